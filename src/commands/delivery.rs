//! Answers that get through in a plainer form when Discord refuses the usual one.

use std::time::Duration;

use super::request::{Answered, Request};
use crate::arena::{self, SurfaceKey};
use crate::discord::{Address, Failure, Sent};
use crate::message::Message;
use crate::screens::Restraint;
use crate::text::Lang;

/// After an answer that may or may not have arrived.
const RESEND_AFTER: Duration = Duration::from_secs(1);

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

impl Request {
    pub async fn send_private(&self, message: &Message) -> Result<Sent, Failure> {
        self.deliver(Showing::InPlace, message).await
    }

    /// Answers, without the message's files if they are refused.
    pub async fn deliver(&self, showing: Showing, message: &Message) -> Result<Sent, Failure> {
        match self.send(showing, message).await {
            Err(Failure::TooLarge | Failure::BadRequest(_)) if !message.files.is_empty() => {
                let restraint = Restraint {
                    no_files: true,
                    ..Restraint::default()
                };
                let words = restraint.message(message.clone(), self.lang_for(showing));
                self.send(showing, &words).await
            }
            sent => sent,
        }
    }

    /// Answers with the private message of this request's [window](Request::window).
    pub async fn follow(
        &self,
        key: SurfaceKey,
        showing: Showing,
        screen: impl Fn(Restraint) -> Message,
    ) -> Answered {
        let (arena, sent) = (self.arena(), self.send_live(key, showing, screen).await);
        // A new message beside a private one is a followup if the click was acknowledged first.
        let in_place = showing == Showing::InPlace || !self.is_from_private_message();
        match &sent {
            Ok(Sent {
                address: Address::Followup { message, .. },
                ..
            }) => {
                arena.surface_is(key, Some(*message)).await?;
            }
            // The second is an event that reached two processes, and the other has answered.
            Ok(_) | Err(Failure::AlreadyAnswered) => {}
            Err(Failure::Busy { .. }) if in_place => {
                arena
                    .resend(key, arena.clock().now() + RESEND_AFTER)
                    .await?;
            }
            Err(_) => self.close_window(key).await?,
        }
        Ok(sent.map(drop)?)
    }

    /// The token is dead or stands for some other message, so nothing may be sent with it.
    async fn close_window(&self, key: SurfaceKey) -> arena::Result<()> {
        let ours = self.window(String::new()).spot.token;
        match self.arena().surface(key).await? {
            Some(surface) if surface.spot.token == ours => {
                self.arena().abandon_surface(&surface).await
            }
            _ => Ok(()),
        }
    }

    /// Answers with a message that follows a battle. `screen` makes it from a restrained view.
    pub async fn send_live(
        &self,
        key: SurfaceKey,
        showing: Showing,
        screen: impl Fn(Restraint) -> Message,
    ) -> Result<Sent, Failure> {
        let refusals = &self.bot.refusals;
        let mut restraint = refusals.restraint(key);
        loop {
            let message = restraint.message(screen(restraint), self.lang_for(showing));
            match self.send(showing, &message).await {
                Ok(sent) => return Ok(sent),
                Err(failure) => {
                    restraint = refusals.plainer(key, restraint, &failure).ok_or(failure)?;
                }
            }
        }
    }

    async fn send(&self, showing: Showing, message: &Message) -> Result<Sent, Failure> {
        match showing {
            Showing::Publicly => self.reply.public(message).await,
            Showing::InPlace if self.is_from_private_message() => self.reply.update(message).await,
            Showing::InPlace | Showing::Aside => self.reply.private(message).await,
        }
    }

    fn is_from_private_message(&self) -> bool {
        self.source.is_some_and(|source| source.private)
    }

    fn lang_for(&self, showing: Showing) -> Lang {
        match showing {
            Showing::Publicly => self.visit.public_lang,
            Showing::InPlace | Showing::Aside => self.lang,
        }
    }
}
