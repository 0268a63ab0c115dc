//! The computer's turns, played an order at a time so that people can follow them.

use crate::arena::battle::{Battle, Opponent, Stage};
use crate::arena::commit::Battles;
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::thinkers::Thinkers;
use crate::game::{Action, PlayerView};

#[derive(Clone)]
pub struct Computer {
    pub battles: Battles,
    pub thinkers: Thinkers,
}

impl Computer {
    /// Gives the computer's next order, if it has the turn.
    pub async fn step(&self, id: BattleId) -> Result<()> {
        let battle = self.battles.load(id).await?;
        let Some(duel) = battle.duel() else {
            return Ok(());
        };
        let Some((side, script)) = duel.to_move().zip(duel.script.as_ref()) else {
            return Ok(());
        };
        let orders = match script.orders.as_slice() {
            [] => {
                self.think(duel.history.game().view(side), script.opponent)
                    .await
            }
            planned => planned.to_vec(),
        };
        let (&next, rest) = orders.split_first().unwrap_or((&Action::EndTurn, &[]));

        let planned_for = duel.position;
        let give = |battle: &mut Battle, now| {
            let Stage::Dealt(duel) = &mut battle.stage else {
                return;
            };
            if duel.position != planned_for {
                return;
            }
            duel.script = Some(script.continued(rest, now));
            if let Err(refusal) = duel.play(next, &mut battle.notices, now) {
                tracing::error!(%id, %next, %refusal, "the computer's order was illegal, so its turn ends");
                duel.play(Action::EndTurn, &mut battle.notices, now).ok();
            }
        };
        self.battles.update(id, give).await
    }

    /// With no plan the turn ends, as no clock would end it.
    async fn think(&self, view: PlayerView, opponent: Opponent) -> Vec<Action> {
        let plan = self
            .thinkers
            .run(move || opponent.plan(&view, rand::random()));
        (plan.await)
            .inspect_err(|error| tracing::error!(%error, "the computer failed to think"))
            .unwrap_or_default()
    }
}
