//! Keeps the explorer's index in step with the battles.

use crate::arena::battle::{Battle, DeckName, Player};
use crate::arena::error::Result;
use crate::clip::clip;
use crate::game::Side;
use crate::store::{Listing, Phase, Tx};
use crate::text::{Lang, Named, fold};

/// Folding can make a name many times longer, and PostgreSQL bounds the size of an index entry.
const FOLDED_LENGTH: usize = 64;

impl Battle {
    /// Decks are secret until the start.
    fn deck_names(&self) -> Option<[&DeckName; 2]> {
        let duel = self.duel()?;
        Some(Side::BOTH.map(|side| &duel.seats[side].entrant.deck_name))
    }

    /// All of its listing that can change.
    fn billing(&self) -> impl PartialEq {
        let names = (&self.name, self.players(), self.deck_names());
        (self.listed, self.phase(), names)
    }

    fn listing(&self) -> Option<Listing> {
        let shown = self.listed && self.phase() != Phase::CalledOff;
        Some(Listing {
            battle: self.id,
            guild: self.guild().filter(|_| shown)?,
            players: (self.players().into_iter().filter_map(Player::user)).collect(),
            phase: self.phase(),
            format: self.format,
            created: self.created,
            search: self.search_text(),
        })
    }

    /// One name a line, so that no search matches across two.
    fn search_text(&self) -> String {
        let title = |lang| self.name.clone().unwrap_or_else(|| self.id().name(lang));
        let mut names = Vec::from(Lang::ALL.map(title));
        for player in self.players() {
            names.extend(Lang::ALL.map(|lang| player.name(lang)));
            if let Player::Person(person) = player {
                names.push(person.username.clone());
            }
        }
        for deck in self.deck_names().into_iter().flatten() {
            names.extend(Lang::ALL.map(|lang| deck.name(lang)));
        }
        let line = |name: &String| clip(&fold(name), FOLDED_LENGTH);
        let mut lines: Vec<String> = names.iter().map(line).collect();
        lines.dedup();
        lines.join("\n")
    }
}

/// `before` is none for a new battle.
pub async fn relist(tx: &mut Tx, before: Option<&Battle>, after: &Battle) -> Result<()> {
    match before {
        Some(before) if is_billed_alike(before, after) => return Ok(()),
        Some(_) => tx.unlist(after.id).await?,
        None => {}
    }
    if let Some(listing) = after.listing() {
        tx.list(&listing).await?;
    }
    Ok(())
}

fn is_billed_alike<'a>(one: &'a Battle, other: &'a Battle) -> bool {
    one.billing() == other.billing()
}
