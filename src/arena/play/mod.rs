//! Starting a battle and playing it.

mod bringing;
mod challenge;
mod computer;
mod deal;
mod moderation;
mod open;
mod orders;
mod practice;
mod rematch;
mod simulation;

pub use challenge::{Offered, Withdrawn};
pub use computer::Computer;
pub use deal::NewBattle;
pub use rematch::Rematch;
pub use simulation::Matchup;

use crate::arena::accounts::Accounts;
use crate::arena::commit::Battles;

#[derive(Clone)]
pub struct Play {
    battles: Battles,
    accounts: Accounts,
}

impl Play {
    pub(super) fn new(battles: Battles, accounts: Accounts) -> Play {
        Play { battles, accounts }
    }
}
