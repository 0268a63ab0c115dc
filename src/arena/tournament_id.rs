//! What names a tournament, and one of its pairings.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::id::BattleId;
use crate::store::Parent;

/// Drawn and written like a battle's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TournamentId(pub i64);

/// One pairing of one round. Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    pub tournament: TournamentId,
    pub round: usize,
    pub pairing: usize,
}

impl TournamentId {
    pub fn random() -> TournamentId {
        TournamentId(BattleId::random().0)
    }
}

impl Fixture {
    /// Names its battle, so that it has only one however often it is dealt.
    pub fn origin(self) -> String {
        let (id, round, pairing) = (self.tournament, self.round, self.pairing);
        format!("tournament {id} round {round} pairing {pairing}")
    }
}

impl From<TournamentId> for Parent {
    fn from(id: TournamentId) -> Parent {
        Parent::Tournament(id.0)
    }
}

impl fmt::Display for TournamentId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        BattleId(self.0).fmt(f)
    }
}

impl FromStr for TournamentId {
    type Err = ();

    fn from_str(text: &str) -> Result<TournamentId, ()> {
        text.parse().map(|BattleId(id)| TournamentId(id))
    }
}
