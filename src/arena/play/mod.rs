//! Starting a battle and playing it.

mod challenge;
mod computer;
mod deal;
mod moderation;
mod open;
mod orders;
mod practice;
mod simulation;

use std::sync::Arc;

pub use challenge::{Offered, Rematch, Withdrawn};
pub use computer::Computer;
pub use deal::NewBattle;
pub use simulation::Matchup;

use crate::arena::accounts::Accounts;
use crate::arena::commit::Battles;
use crate::arena::id::BattleId;

#[derive(Clone)]
pub struct Play {
    battles: Battles,
    accounts: Accounts,
    /// Who started each simulation that may still be running. They last minutes, so a restart may forget them.
    simulations: Arc<tokio::sync::Mutex<Vec<(u64, BattleId)>>>,
}

impl Play {
    pub(super) fn new(battles: Battles, accounts: Accounts) -> Play {
        Play {
            battles,
            accounts,
            simulations: Arc::default(),
        }
    }
}
