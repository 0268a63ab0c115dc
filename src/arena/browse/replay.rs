//! A finished battle, opened to be stepped through or exported.

use super::Browse;
use crate::arena::battle::BattleView;
use crate::arena::denial::Denial;
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::quota::{Limits, QuotaPermit};
use crate::arena::visit::Visit;
use crate::game::{Game, Record, Side};
use crate::store::Phase;
use crate::text::{Lang, Named};

/// Each costs as much drawing and uploading as many boards.
pub(super) const GIFS: Limits = Limits {
    kind: "gif",
    per_user: 5,
    in_total: 300,
    at_once: 8,
    too_many: |limit, until| Denial::TooManyGifs { limit, until },
    busy: Denial::GifsBusy,
};

/// It holds both hands, so only a battle that is over becomes one.
#[derive(Clone, Debug)]
pub struct Replay {
    pub battle: BattleView,
    pub record: Record,
}

impl Replay {
    /// The opening position, then the one after each action.
    pub fn positions(&self) -> impl Iterator<Item = Game> {
        let mut actions = self.record.actions().iter();
        std::iter::successors(Some(Game::new(self.record.setup())), move |game| {
            let mut next = game.clone();
            next.apply(*actions.next()?).ok().map(|_| next)
        })
    }
}

impl Browse {
    /// The record names the players and their decks in `lang`.
    pub async fn replay(&self, visit: &Visit, id: BattleId, lang: Lang) -> Result<Replay> {
        let battle = self.battles.load_for(visit, id).await?;
        let finished = battle.duel().filter(|_| battle.phase() == Phase::Over);
        let duel = finished.ok_or(Denial::NoReplay)?;

        let mut record = duel.history.record().with_header("battle", &id.to_string());
        if let Ok(began) = time::OffsetDateTime::from_unix_timestamp(duel.began.seconds()) {
            record = record.with_header("date", &began.date().to_string());
        }
        for side in Side::BOTH {
            let (entrant, side) = (&duel.seats[side].entrant, side.id());
            record = record
                .with_header(&format!("{side}-player"), &entrant.player.name(lang))
                .with_header(&format!("{side}-deck"), &entrant.deck_name.name(lang));
        }
        Ok(Replay {
            battle: battle.view(visit.at),
            record,
        })
    }

    /// A place in the queue for one GIF, to be held until it is sent.
    pub async fn admit_gif(&self, visit: &Visit) -> Result<QuotaPermit> {
        self.gifs.admit(visit.person.id, visit.at).await
    }
}
