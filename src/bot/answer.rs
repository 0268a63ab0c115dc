//! One answer to an interaction, which gets through in a plainer form if Discord refuses the usual one.

use futures_util::future::BoxFuture;

use crate::arena::{self, Denial, TournamentDenial};
use crate::discord::{Failure, Reply, Sent};
use crate::message::Message;
use crate::screens::Restraint;
use crate::text::Lang;

/// Why an interaction did not get the answer that it asked for.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error(transparent)]
    Arena(#[from] arena::Error),
    #[error(transparent)]
    Delivery(#[from] Failure),
    #[error("the handler panicked")]
    Panic,
}

impl From<Denial> for Trouble {
    fn from(denial: Denial) -> Trouble {
        Trouble::Arena(denial.into())
    }
}

impl From<TournamentDenial> for Trouble {
    fn from(denial: TournamentDenial) -> Trouble {
        Trouble::Arena(denial.into())
    }
}

/// Where an answer appears.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Showing {
    /// Privately, in place of the message that was clicked if that is private too.
    InPlace,
    /// In a new private message.
    Aside,
    /// In a new public message.
    Publicly,
}

pub struct Answer<'a> {
    pub reply: &'a Reply,
    pub showing: Showing,
    /// Whether the interaction came from a private message.
    pub from_private: bool,
    /// The language of those who will see it.
    pub lang: Lang,
}

impl Answer<'_> {
    /// Without the message's files if they are refused.
    pub async fn send(&self, message: &Message) -> Result<Sent, Failure> {
        match self.send_as_is(message).await {
            Err(Failure::TooLarge | Failure::BadRequest(_)) if !message.files.is_empty() => {
                let restraint = Restraint {
                    no_files: true,
                    ..Restraint::default()
                };
                self.send_as_is(&restraint.message(message.clone(), self.lang))
                    .await
            }
            sent => sent,
        }
    }

    pub(super) fn send_as_is<'a>(
        &'a self,
        message: &'a Message,
    ) -> BoxFuture<'a, Result<Sent, Failure>> {
        Box::pin(async move {
            match self.showing {
                Showing::Publicly => self.reply.public(message).await,
                Showing::InPlace if self.from_private => self.reply.update(message).await,
                Showing::InPlace | Showing::Aside => self.reply.private(message).await,
            }
        })
    }
}
