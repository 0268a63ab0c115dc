//! A finished battle, opened to be stepped through or exported.

use super::{Arena, BattleId, BattleView, Denial, Result, Visit};
use crate::game::{Game, Record, Side};
use crate::store::Phase;
use crate::text::{Lang, Named};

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

impl Arena {
    /// The record names the players and their decks in `lang`.
    pub async fn replay(&self, visit: &Visit, id: BattleId, lang: Lang) -> Result<Replay> {
        let battle = self.load(id).await?;
        battle.show_to(visit)?;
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
}
