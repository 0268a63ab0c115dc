//! What an organiser chooses.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::contest::System;
use crate::arena::battle::{Dealing, Terms};
use crate::arena::tournament_denial::TournamentDenial;
use crate::clock::Time;
use crate::game::Format;

const MOST_DAYS_AHEAD: u64 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub system: System,
    pub format: Format,
    /// With no map, each battle draws its own.
    pub dealing: Dealing,
    pub rated: bool,
    /// Of a Swiss. With none, as many as a knockout of its field would have.
    pub rounds: Option<usize>,
    pub most_players: usize,
    /// With none, it waits for Start.
    pub starts: Option<Time>,
}

impl System {
    pub fn most_players(self) -> usize {
        match self {
            System::Swiss | System::Knockout => 128,
            System::League => 16,
        }
    }
}

impl Plan {
    pub fn check(&self, now: Time) -> Result<(), TournamentDenial> {
        let latest = now + Duration::from_hours(24 * MOST_DAYS_AHEAD);
        if self.rounds.is_some() && self.system != System::Swiss {
            Err(TournamentDenial::RoundsAreFixed)
        } else if self.most_players > self.system.most_players() {
            Err(TournamentDenial::FieldTooLarge(self.system.most_players()))
        } else if self.starts.is_some_and(|at| at <= now || at > latest) {
            Err(TournamentDenial::StartOutOfRange(MOST_DAYS_AHEAD))
        } else {
            Ok(())
        }
    }

    /// Those of each of its battles. They do not take its name, which is the organiser's to delete.
    pub fn terms(&self) -> Terms {
        Terms {
            dealing: self.dealing,
            rated: self.rated,
            ..Terms::casual(self.format)
        }
    }
}
