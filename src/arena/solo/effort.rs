//! What a daily puzzle took. It is counted from the positions that the player was shown, so it does
//! not matter which button led to one, or how often it was pressed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Attempt, Day, Outcome, Wish};
use crate::arena::denial::Denial;

/// In how many channels one result may be shared. It bounds the row, too.
const MOST_CHANNELS: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort {
    pub day: Day,
    /// Each order that departs from the line of the try before it begins another.
    pub tries: u32,
    pub hints: u32,
    pub is_solved: bool,
    /// The furthest that the latest try has come.
    line: Vec<u16>,
    /// Where the latest hint was given, and whether in full.
    hinted: Option<(Vec<u16>, bool)>,
    shared_in: BTreeSet<u64>,
}

impl Effort {
    pub(super) fn new(day: Day) -> Effort {
        Effort {
            day,
            tries: 1,
            hints: 0,
            is_solved: false,
            line: Vec::new(),
            hinted: None,
            shared_in: BTreeSet::new(),
        }
    }

    pub(super) fn note(&mut self, attempt: &Attempt, wish: Wish) {
        let line = &attempt.line.0;
        if !self.line.starts_with(line) {
            let departs = !line.starts_with(&self.line);
            self.tries = self.tries.saturating_add(departs.into());
            self.line.clone_from(line);
        }
        if let Wish::Hint { in_full } = wish {
            let hint = Some((line.clone(), in_full));
            self.hints = self.hints.saturating_add((hint != self.hinted).into());
            self.hinted = hint;
        }
        self.is_solved = attempt.outcome == Some(Outcome::Passed);
    }

    pub(super) fn share(&mut self, channel: u64) -> Result<(), Denial> {
        if self.shared_in.contains(&channel) {
            return Err(Denial::AlreadyShared);
        }
        if self.shared_in.len() >= MOST_CHANNELS {
            return Err(Denial::SharedEnough(MOST_CHANNELS));
        }
        self.shared_in.insert(channel);
        Ok(())
    }

    pub(super) fn unshare(&mut self, channel: u64) {
        self.shared_in.remove(&channel);
    }
}
