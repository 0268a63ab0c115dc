//! What a user does, and how far the bot has answered it.

use std::collections::BTreeMap;
use std::time::Instant;

use serde_json::Value;
use tokio::sync::mpsc;

use super::snapshot::{Message, Outcome};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Command = 2,
    Component = 3,
    Autocomplete = 4,
    ModalSubmit = 5,
}

/// Something that a user does.
pub struct Deed<'a> {
    pub kind: Kind,
    pub user: u64,
    pub channel: u64,
    pub data: Value,
    pub message: Option<&'a Message>,
    pub command: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Acknowledgement {
    Waiting,
    Acknowledged,
    /// It was not acknowledged in time.
    Dead,
}

/// What the user is told as the bot answers.
#[derive(Debug)]
pub enum Step {
    Deferred,
    Done(Box<Outcome>),
    Failed,
}

pub struct Interaction {
    pub kind: Kind,
    pub user: u64,
    pub channel: u64,
    pub command: Option<String>,
    /// The message whose control started it.
    pub clicked: Option<u64>,
    pub original: Option<u64>,
    pub followups: Vec<u64>,
    pub stage: Acknowledgement,
    pub started: Instant,
    /// The connection that got it, unless it was repeated, held up or hit by a fault.
    pub clean_link: Option<u64>,
    pub steps: mpsc::UnboundedSender<Step>,
}

impl Interaction {
    pub fn tell(&self, step: Step) {
        // The user may have stopped looking.
        self.steps.send(step).ok();
    }

    pub fn kill(&mut self) {
        if self.stage == Acknowledgement::Waiting {
            self.stage = Acknowledgement::Dead;
            self.clean_link = None;
            self.tell(Step::Failed);
        }
    }
}

pub type Interactions = BTreeMap<u64, Interaction>;
