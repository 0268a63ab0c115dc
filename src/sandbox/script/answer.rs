//! Following an interaction through to what the user sees.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::timeout;

use super::Error;
use crate::sandbox::interaction::{Deed, Step};
use crate::sandbox::snapshot::{Message, Modal, Outcome};
use crate::sandbox::state::Shared;

/// The first thing that the user saw come of a command or click.
#[derive(Debug)]
pub struct Answer {
    pub outcome: Outcome,
    /// Whether the bot acknowledged first and answered afterwards.
    pub deferred: bool,
    later: UnboundedReceiver<Step>,
    patience: Duration,
}

impl Answer {
    /// The new or updated message. Panics on any other outcome.
    #[track_caller]
    pub fn message(self) -> Message {
        match self.outcome {
            Outcome::Created(message) | Outcome::Updated(message) => message,
            other => panic!("expected a message, got {other:?}"),
        }
    }

    /// Panics on any other outcome.
    #[track_caller]
    pub fn modal(self) -> Modal {
        match self.outcome {
            Outcome::Modal(modal) => modal,
            other => panic!("expected a modal, got {other:?}"),
        }
    }

    /// Whether it changed the clicked message, rather than adding one.
    pub fn is_update(&self) -> bool {
        matches!(self.outcome, Outcome::Updated(_))
    }

    /// The first ephemeral message written with this interaction's token, now or later.
    pub async fn private(self) -> Result<Message, Error> {
        self.first("a private answer", |message| message.ephemeral)
            .await
    }

    /// The first public message written with this interaction's token, now or later.
    pub async fn public(self) -> Result<Message, Error> {
        self.first("a public answer", |message| !message.ephemeral)
            .await
    }

    async fn first(mut self, what: &str, wanted: fn(&Message) -> bool) -> Result<Message, Error> {
        loop {
            if let Outcome::Created(message) | Outcome::Updated(message) = &self.outcome
                && wanted(message)
            {
                return Ok(message.clone());
            }
            match timeout(self.patience, self.later.recv()).await {
                Ok(Some(Step::Done(outcome))) => self.outcome = *outcome,
                _ => return Err(Error::Timeout(format!("{what}, after {:#?}", self.outcome))),
            }
        }
    }

    pub(super) async fn to(shared: &Arc<Shared>, deed: Deed<'_>) -> Result<Self, Error> {
        let patience = shared.config.patience;
        let (id, mut later) = shared
            .write(|state| state.begin(deed))
            .ok_or(Error::Offline)?;
        let mut step = timeout(shared.config.answer_within, later.recv())
            .await
            .unwrap_or_else(|_| {
                shared.write(|state| state.give_up(id));
                later.try_recv().ok()
            });
        let deferred = matches!(step, Some(Step::Deferred));
        if deferred {
            step = timeout(patience, later.recv()).await.ok().flatten();
            if step.as_ref().is_some_and(is_filler) {
                step = timeout(patience, later.recv()).await.ok().flatten();
            }
        }
        match step {
            Some(Step::Done(outcome)) => Ok(Self {
                outcome: *outcome,
                deferred,
                later,
                patience,
            }),
            _ if deferred => {
                shared.write(|state| state.abandon(id));
                Err(Error::Unfinished(latest_breaches(shared)))
            }
            _ => Err(Error::NoAnswer(latest_breaches(shared))),
        }
    }
}

/// A private placeholder must be filled before a public answer can follow it. A user waits for that answer.
fn is_filler(step: &Step) -> bool {
    matches!(step, Step::Done(outcome) if matches!(&**outcome,
        Outcome::Created(message) | Outcome::Updated(message) if message.ephemeral && message.content == "…"))
}

pub(super) fn latest_breaches(shared: &Shared) -> String {
    let state = shared.read();
    let breaches = &state.ledger.breaches;
    let latest = breaches.iter().skip(breaches.len().saturating_sub(3));
    latest.map(|breach| format!("\n{breach}")).collect()
}
