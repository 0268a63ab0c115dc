//! Mentions for a player who is away. A player has one at a time in a battle, deleted once it has served.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::litter::{Litter, Posted};
use super::time_control::TimeControl;
use crate::clock::Time;
use crate::game::{BySide, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Accepted,
    YourTurn,
    Warning,
    /// A Daily battle ended while the player was away.
    Over,
}

/// A mention that is owed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    pub side: Side,
    pub reason: Reason,
    pub due: Time,
    /// Differs for each mention of a battle, to make its nonce.
    pub serial: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notices {
    /// In the order in which they fall due.
    owed: Vec<Call>,
    issued: u32,
    standing: BySide<Option<Posted>>,
    #[serde(flatten)]
    pub litter: Litter,
}

impl Notices {
    pub fn next(&self) -> Option<Call> {
        self.owed.first().copied()
    }

    pub fn call(&mut self, side: Side, reason: Reason, due: Time) {
        self.issued += 1;
        self.owed.push(Call {
            side,
            reason,
            due,
            serial: self.issued,
        });
    }

    pub fn turn_began(&mut self, side: Side, time: TimeControl, now: Time, deadline: Time) {
        self.call(side, Reason::YourTurn, now + time.mention_after);
        if let Some(ahead) = time.warning {
            self.call(side, Reason::Warning, deadline - ahead);
        }
    }

    /// The player clicked, so only a warning is still worth sending.
    pub fn seen(&mut self, by: Side, now: Time) {
        self.owed
            .retain(|call| call.side != by || call.reason == Reason::Warning);
        self.discard_standing(by, now);
    }

    /// What was owed or said no longer holds.
    pub fn clear(&mut self, now: Time) {
        self.owed.clear();
        for side in Side::BOTH {
            self.discard_standing(side, now);
        }
    }

    pub fn postpone_warning(&mut self, by: Duration) {
        for call in self
            .owed
            .iter_mut()
            .filter(|call| call.reason == Reason::Warning)
        {
            call.due = call.due + by;
        }
    }

    pub fn bring_forward(&mut self, by: Duration) {
        for call in &mut self.owed {
            call.due = call.due - by;
        }
    }

    pub fn sent(&mut self, call: Call, posted: Option<Posted>, now: Time) {
        let still_owed = self.owed.iter().any(|owed| owed.serial == call.serial);
        self.owed.retain(|owed| owed.serial != call.serial);
        let Some(posted) = posted.filter(|&posted| self.standing[call.side] != Some(posted)) else {
            return;
        };
        if still_owed {
            self.discard_standing(call.side, now);
            self.standing[call.side] = Some(posted);
        } else {
            self.litter.add(posted, now);
        }
    }

    fn discard_standing(&mut self, side: Side, now: Time) {
        if let Some(posted) = self.standing[side].take() {
            self.litter.add(posted, now);
        }
    }
}
