//! Telling the players of each round and of the end. A round's posts are deleted when it has passed.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::contest::Seed;
use crate::arena::battle::{Litter, Posted};
use crate::clock::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occasion {
    /// Its battles are ready. It counts from 0.
    Round(usize),
    End,
    CalledOff,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Herald {
    /// The latest.
    pub occasion: Option<Occasion>,
    /// Who is still to be told of it.
    pub owed: Vec<Seed>,
    since: Time,
    standing: Vec<Posted>,
    #[serde(flatten)]
    pub litter: Litter,
}

impl Herald {
    pub fn call_due(&self) -> Option<Time> {
        (!self.owed.is_empty()).then_some(self.since)
    }

    /// What was owed or said of the occasion before no longer holds.
    pub(super) fn proclaim(&mut self, occasion: Occasion, to: Vec<Seed>, now: Time) {
        for posted in std::mem::take(&mut self.standing) {
            self.litter.add(posted, now);
        }
        // A job is known by its due time, so no two occasions may share one.
        self.since = now.max(self.since + Duration::from_millis(1));
        (self.occasion, self.owed) = (Some(occasion), to);
    }

    /// These players have been told, or cannot be. `posted` is the message, if it is in a channel.
    pub fn told(&mut self, occasion: Occasion, seeds: &[Seed], posted: Option<Posted>, now: Time) {
        let new = posted.filter(|posted| !self.standing.contains(posted));
        if self.occasion == Some(occasion) {
            self.owed.retain(|seed| !seeds.contains(seed));
            self.standing.extend(new);
        } else if let Some(outdated) = new {
            self.litter.add(outdated, now);
        }
    }
}
