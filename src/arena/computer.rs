//! The computer's turns, played an order at a time so that people can follow them.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::battle::Stage;
use super::{Arena, BattleId, Result};
use crate::ai::{self, Level};
use crate::clock::Time;
use crate::game::{Action, PlayerView};

const PAUSE_BETWEEN_ORDERS: Duration = Duration::from_millis(1200);

/// The rest of a computer's turn. It is stored, so a restart carries on with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Script {
    level: Level,
    /// Empty when the computer has to think.
    orders: Vec<Action>,
    pub due: Time,
}

impl Script {
    pub fn new(level: Level, now: Time) -> Script {
        Script {
            level,
            orders: Vec::new(),
            due: now,
        }
    }

    /// For a player who leaves their turn to the computer.
    pub fn auto(now: Time) -> Script {
        Script::new(Level::Knight, now)
    }
}

/// Half the cores, so that thinking leaves room for clicks.
pub(super) fn thinkers() -> usize {
    std::thread::available_parallelism().map_or(1, |cores| (cores.get() / 2).max(1))
}

impl Arena {
    /// Gives the computer's next order, if it has the turn.
    pub async fn computer_step(&self, id: BattleId) -> Result<()> {
        let battle = self.load(id).await?;
        let Some(duel) = battle.duel() else {
            return Ok(());
        };
        let Some((side, script)) = duel.to_move().zip(duel.script.as_ref()) else {
            return Ok(());
        };
        let orders = match script.orders.as_slice() {
            [] => {
                self.think(duel.history.game().view(side), script.level)
                    .await
            }
            planned => planned.to_vec(),
        };
        let (&next, rest) = orders.split_first().unwrap_or((&Action::EndTurn, &[]));

        let planned_for = duel.position;
        self.update(id, |battle, now| {
            let Stage::Dealt(duel) = &mut battle.stage else { return };
            if duel.position != planned_for {
                return;
            }
            duel.script = Some(Script { level: script.level, orders: rest.to_vec(), due: now + PAUSE_BETWEEN_ORDERS });
            if let Err(refusal) = duel.play(next, &mut battle.notices, now) {
                tracing::error!(%id, %next, %refusal, "the computer's order was illegal, so its turn ends");
                duel.play(Action::EndTurn, &mut battle.notices, now).ok();
            }
        })
        .await
    }

    /// With no plan the turn ends, as no clock would end it.
    async fn think(&self, view: PlayerView, level: Level) -> Vec<Action> {
        let _turn = self.thinkers.acquire().await;
        let plan = tokio::task::spawn_blocking(move || ai::plan(&view, level, rand::random()));
        (plan.await)
            .inspect_err(|error| tracing::error!(%error, "the computer failed to think"))
            .unwrap_or_default()
    }
}
