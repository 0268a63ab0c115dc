//! A battle's latest turn, position by position. It is all public, so a live battle has one too.

use std::ops::Range;

use super::Browse;
use crate::arena::battle::{BattleView, Entry};
use crate::arena::denial::Denial;
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::quota::{Limits, QuotaPermit};
use crate::arena::visit::Visit;
use crate::game::{Event, Game, PublicView};

/// Enough to see every turn of a battle. Each costs about as much as six boards.
pub(super) const LAST_TURNS: Limits = Limits {
    kind: "animation",
    per_user: 30,
    in_total: 3000,
    at_once: 32,
    too_many: |limit, until| Denial::TooManyLastTurns { limit, until },
    busy: Denial::LastTurnsBusy,
};

#[derive(Clone, Debug)]
pub struct PastTurn {
    pub battle: BattleView,
    /// Where its actions are in the battle's log.
    pub actions: Range<usize>,
    /// The position before the first action, then the one after each.
    pub positions: Vec<PublicView>,
}

impl Browse {
    pub async fn last_turn(&self, visit: &Visit, id: BattleId) -> Result<PastTurn> {
        let battle = self.battles.load_for(visit, id).await?;
        let history = &battle.duel().ok_or(Denial::NoTurnYet)?.history;
        let (log, record) = (history.entries(), history.record());
        let actions = latest(log).ok_or(Denial::NoTurnYet)?;
        let mut game = Game::new(record.setup());
        let mut positions = Vec::new();
        for (played, entry) in log[..actions.end].iter().enumerate() {
            if actions.contains(&played) {
                positions.push(game.public().clone());
            }
            let replayed = game.apply(entry.action);
            debug_assert!(replayed.is_ok(), "the rules are deterministic");
        }
        positions.push(game.public().clone());
        Ok(PastTurn {
            battle: battle.view(visit.at),
            actions,
            positions,
        })
    }

    /// A place in the queue for one animation, to be held until it is sent.
    pub async fn admit_last_turn(&self, visit: &Visit) -> Result<QuotaPermit> {
        self.last_turns.admit(visit.person.id, visit.at).await
    }
}

/// The latest turn that is over or, until one is, the first as far as it has gone.
fn latest(log: &[Entry]) -> Option<Range<usize>> {
    let last = (log.iter().rposition(Entry::ends_turn)).or(log.len().checked_sub(1))?;
    // A turn that holds nothing but a resignation has nothing to show, so the one before is added.
    let is_bare = matches!(log[last].events[..], [Event::Ended(_)]);
    let before = &log[..last.saturating_sub(is_bare.into())];
    let start = before.iter().rposition(Entry::ends_turn);
    Some(start.map_or(0, |end| end + 1)..last + 1)
}
