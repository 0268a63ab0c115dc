//! What brings a server's members together.

mod opponents;
mod tournament;

pub use opponents::{ALERT_GAP, Alerting, Found, GameNightView, Lobby};
pub use tournament::{Ruling, TournamentList, Trophies};

use crate::arena::accounts::Accounts;
use crate::arena::commit::Battles;
use crate::arena::play::Play;

#[derive(Clone)]
pub struct Events {
    battles: Battles,
    accounts: Accounts,
    play: Play,
}

impl Events {
    pub(super) fn new(battles: Battles, accounts: Accounts, play: Play) -> Events {
        Events {
            battles,
            accounts,
            play,
        }
    }
}
