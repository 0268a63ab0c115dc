//! The titles of a battle's players, in the transactions that create and end it.

use super::feats::Performance;
use super::merits::Merits;
use crate::ai::rival::Rival;
use crate::arena::battle::{Battle, DeckName, Duel, Honours, Player, Stage, Withheld};
use crate::arena::deed::{Count, Deed};
use crate::arena::document;
use crate::arena::error::Result;
use crate::arena::solo::{Progress, Scores};
use crate::arena::title::{Title, TitleId};
use crate::game::{Format, Map, Side};
use crate::sort::Sort;
use crate::store::Tx;

/// Gives a new challenge the title that its maker wears.
pub async fn name_challengers_title(tx: &mut Tx, battle: &mut Battle) -> Result<()> {
    if battle.other_server().is_none()
        && let Stage::Offered(offer) = &mut battle.stage
        && let Some(user) = offer.host.player.user()
    {
        offer.title = document::read_in::<Merits>(tx, user).await?.worn;
    }
    Ok(())
}

/// Part of the transaction that ends the battle, so it counts once. A deletion goes through a
/// user's battles before it deletes their titles, so this cannot come after it.
pub async fn honour_players(tx: &mut Tx, battle: &mut Battle) -> Result<()> {
    let mut players = battle.users();
    // Every transaction takes them in the same order, so that none waits for another in a circle.
    players.order_by(Ord::cmp);
    for user in players {
        let Some((side, duel)) = battle.side_of(user).zip(battle.duel()) else {
            continue;
        };
        let mut honours = honour(tx, user, &Participant { battle, duel, side }).await?;
        if battle.other_server().is_some() {
            honours.worn = None;
        }
        if let Stage::Dealt(duel) = &mut battle.stage {
            duel.seats[side].honours = honours;
        }
    }
    Ok(())
}

async fn honour(tx: &mut Tx, user: u64, participant: &Participant<'_>) -> Result<Honours> {
    let before: Merits = document::read_in(tx, user).await?;
    let record = match participant.rival() {
        Some(_) => document::read_in::<Progress>(tx, user).await?.rivals,
        None => Scores::default(),
    };
    let mut trial = before.clone();
    let would_earn = !participant.add_to(&mut trial, &record).is_empty();
    let withheld = participant.why_withheld();
    let mut earned = Vec::new();
    // Most losses change nothing, and those need no row.
    if withheld.is_none() && trial != before {
        let add = |merits: &mut Merits| Ok(participant.add_to(merits, &record));
        (_, earned, _) = document::change_in(tx, user, add).await?;
    }
    Ok(Honours {
        worn: before.worn,
        earned,
        withheld: withheld.filter(|_| would_earn),
    })
}

/// One player's part in a battle that is over.
struct Participant<'a> {
    battle: &'a Battle,
    duel: &'a Duel,
    side: Side,
}

impl Participant<'_> {
    fn opponent(&self) -> &Player {
        &self.duel.seats[self.side.opponent()].entrant.player
    }

    /// As on the ladder, a rival counts only with their own deck.
    fn rival(&self) -> Option<Rival> {
        match self.duel.seats[self.side.opponent()].entrant.deck_name {
            DeckName::Rival(rival) => Some(rival),
            _ => None,
        }
    }

    /// The computer is nobody's accomplice, so any battle against it is an honest one.
    fn why_withheld(&self) -> Option<Withheld> {
        if self.duel.seats[self.side].has_used_auto {
            Some(Withheld::Auto)
        } else if self.opponent().computer().is_none() && !self.duel.is_fought_out() {
            Some(Withheld::Unfought)
        } else {
            None
        }
    }

    /// Returns the titles that it earns. The `record` against the rivals does not have it yet.
    fn add_to(&self, merits: &mut Merits, record: &Scores) -> Vec<TitleId> {
        let end = self.duel.history.game().public();
        let performance = Performance {
            log: self.duel.history.entries(),
            end,
            side: self.side,
            is_in_tournament: self.battle.fixture.is_some(),
        };
        merits.goblins = merits.goblins.saturating_add(performance.goblins());
        let beaten = self.rival().filter(|_| performance.has_won());
        if performance.has_won() {
            let is_blitz = end.format() == Format::Blitz;
            merits.wins = merits.wins.saturating_add(1);
            merits.blitz_wins = merits.blitz_wins.saturating_add(is_blitz.into());
            merits.cards.extend(performance.summons());
            if end.map() != Map::CLASSIC {
                merits.add_field(end.map());
            }
            if let Some(user) = self.opponent().user() {
                merits.add_person(user);
            }
        }
        let rivals =
            Rival::all().filter(|&rival| record.has_beaten(rival) || beaten == Some(rival));
        let rivals = rivals.count() as u32;
        let is_due = |title: Title| match title.deed() {
            Deed::Feat(feat) => performance.includes(feat),
            Deed::Beat(id) => beaten.is_some_and(|rival| rival.id() == id),
            Deed::Count(Count::Rivals, needed) => rivals >= needed,
            Deed::Count(..) | Deed::Medal { .. } => false,
        };
        let occasion = format!("battle {}", self.battle.id());
        merits.award(is_due, &occasion, self.duel.ended.unwrap_or_default())
    }
}
