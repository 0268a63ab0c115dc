//! Keeps the explorer's index in step with the battles.

use std::collections::HashSet;

use crate::arena::battle::{Battle, DeckName, Player, numbered};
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
    fn listed_facts(&self) -> impl PartialEq {
        let names = (&self.name, self.players(), self.deck_names());
        (self.listed, self.phase(), names)
    }

    fn listing(&self) -> Option<Listing> {
        let shown = self.listed && self.phase() != Phase::CalledOff;
        Some(Listing {
            battle: self.id,
            guild: self.guild().filter(|_| shown)?,
            players: self.users(),
            phase: self.phase(),
            format: self.format,
            created: self.created,
            search: self.search_text(),
        })
    }

    fn folded_title(&self, lang: Lang) -> String {
        folded(&self.name.clone().unwrap_or_else(|| self.id().name(lang)))
    }

    /// One name a line, the battle's own first.
    fn search_text(&self) -> String {
        let mut names = Vec::new();
        for player in self.players() {
            names.extend(Lang::ALL.map(|lang| player.name(lang)));
            if let Player::Person(person) = player {
                names.push(person.username.clone());
            }
        }
        for deck in self.deck_names().into_iter().flatten() {
            names.extend(Lang::ALL.map(|lang| deck.name(lang)));
        }
        let titles = Lang::ALL.map(|lang| numbered(&self.folded_title(lang), self.number));
        let mut lines = Vec::from(titles);
        lines.extend(names.iter().map(|name| folded(name)));
        lines.dedup();
        lines.join("\n")
    }
}

fn folded(name: &str) -> String {
    clip(&fold(name), FOLDED_LENGTH)
}

/// A stored search text as it would be written today.
pub fn refold(search: &str) -> String {
    Vec::from_iter(search.lines().map(fold)).join("\n")
}

/// Numbers a battle that is about to be listed, if an unfinished one of its server has its name.
pub async fn name_apart(tx: &mut Tx, battle: &mut Battle) -> Result<()> {
    let Some(guild) = battle.guild().filter(|_| battle.listed) else {
        return Ok(());
    };
    let title = battle.folded_title(Lang::ALL[0]);
    let others = tx.live_listings(guild, &title).await?;
    let taken: HashSet<&str> = others.iter().filter_map(|it| it.lines().next()).collect();
    let is_free = |number| !taken.contains(numbered(&title, number).as_str());
    battle.number = match is_free(None) {
        true => None,
        false => (2..).find(|&number| is_free(Some(number))),
    };
    Ok(())
}

/// `before` is none for a new battle.
pub async fn relist(tx: &mut Tx, before: Option<&Battle>, after: &Battle) -> Result<()> {
    match before {
        Some(before) if is_listed_alike(before, after) => return Ok(()),
        Some(_) => tx.unlist(after.id).await?,
        None => {}
    }
    if let Some(listing) = after.listing() {
        tx.list(&listing).await?;
    }
    Ok(())
}

fn is_listed_alike<'a>(one: &'a Battle, other: &'a Battle) -> bool {
    one.listed_facts() == other.listed_facts()
}
