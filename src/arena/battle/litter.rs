//! Messages that have served and are still in their channel.

use serde::{Deserialize, Serialize};

use crate::clock::Time;
use crate::store::Surface;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Posted {
    pub channel: u64,
    pub message: u64,
}

impl Surface {
    /// Its message, once it has one.
    pub fn posted(&self) -> Option<Posted> {
        let (channel, message) = (self.location.channel, self.location.message?);
        Some(Posted { channel, message })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Litter {
    #[serde(rename = "litter")]
    messages: Vec<Posted>,
    /// It moves whenever some are deleted, so that the rest are a new job.
    #[serde(rename = "littered")]
    due: Time,
}

impl Litter {
    pub fn messages(&self) -> &[Posted] {
        &self.messages
    }

    /// When it is to be deleted, unless there is none.
    pub fn due(&self) -> Option<Time> {
        (!self.messages.is_empty()).then_some(self.due)
    }

    pub fn add(&mut self, posted: Posted, due: Time) {
        if self.messages.is_empty() {
            self.due = due;
        }
        if !self.messages.contains(&posted) {
            self.messages.push(posted);
        }
    }

    pub fn remove(&mut self, gone: &[Posted], now: Time) {
        self.messages.retain(|posted| !gone.contains(posted));
        self.due = now;
    }
}
