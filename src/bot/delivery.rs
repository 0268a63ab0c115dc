//! Answering a click with a message that the workers then keep current.

use std::sync::Arc;
use std::time::Duration;

use super::answer::{Answer, Showing, Trouble};
use super::refusals::Refusals;
use super::strays::Strays;
use super::traffic::Traffic;
use crate::arena::{self, Live, Surface, SurfaceKey, Upkeep};
use crate::discord::{Address, Failure, Sender, Sent};
use crate::message::Message;
use crate::screens::Restraint;

/// After an answer that may or may not have arrived.
const RESEND_AFTER: Duration = Duration::from_secs(1);

pub struct Delivery {
    pub traffic: Arc<Traffic>,
    pub refusals: Refusals,
    pub strays: Strays,
    upkeep: Upkeep,
    sender: Sender,
}

impl Delivery {
    pub fn new(upkeep: Upkeep, sender: Sender) -> Delivery {
        Delivery {
            traffic: Traffic::new(upkeep.clone()),
            refusals: Refusals::new(upkeep.clock().clone()),
            strays: Strays::new(upkeep.clone(), sender.clone()),
            upkeep,
            sender,
        }
    }

    /// Has `record` store the live message with this key, answers with the `screen` of its view,
    /// and notes what became of that.
    pub async fn answer_live<V>(
        &self,
        answer: Answer<'_>,
        key: SurfaceKey,
        record: impl Future<Output = arena::Result<Live<V>>>,
        screen: impl Fn(&V, Restraint) -> Message,
    ) -> Result<V, Trouble> {
        // Until this click is answered its token edits nothing, so the workers must keep off.
        let _lane = self.traffic.enter(key);
        let live = record.await?;
        let screen = |restraint| screen(&live.view, restraint);
        let sent = self.send(&answer, key, screen).await;
        match answer.showing {
            Showing::Publicly => self.note_public(&live, &sent).await?,
            _ => self.note_private(&answer, &live.surface, &sent).await?,
        }
        sent?;
        Ok(live.view)
    }

    /// Deletes a public message that no longer follows anything, and would otherwise look live.
    pub async fn remove(&self, channel: u64, message: Option<u64>) {
        let Some(message) = message else { return };
        let address = Address::Channel { channel, message };
        if let Err(failure) = self.sender.delete(&address).await {
            tracing::debug!(%failure, "a message that was once live was left behind");
        }
    }

    async fn send(
        &self,
        answer: &Answer<'_>,
        key: SurfaceKey,
        screen: impl Fn(Restraint) -> Message,
    ) -> Result<Sent, Failure> {
        let mut restraint = self.refusals.restraint(key);
        loop {
            let message = restraint.message(screen(restraint), answer.lang);
            match answer.send_as_is(&message).await {
                Ok(sent) => return Ok(sent),
                Err(failure) => {
                    restraint = (self.refusals.plainer(key, restraint, &failure)).ok_or(failure)?;
                }
            }
        }
    }

    /// If the answer was lost, the workers post the message.
    async fn note_public<V>(
        &self,
        live: &Live<V>,
        sent: &Result<Sent, Failure>,
    ) -> arena::Result<()> {
        if let Some(message) = sent.as_ref().ok().and_then(|sent| sent.message) {
            self.upkeep.answered_with(live, message).await?;
        } else if let Err(Failure::Busy { .. }) = sent {
            self.strays.doubt(live.surface.key);
        }
        self.remove(live.surface.location.channel, live.replaces)
            .await;
        Ok(())
    }

    async fn note_private(
        &self,
        answer: &Answer<'_>,
        ours: &Surface,
        sent: &Result<Sent, Failure>,
    ) -> arena::Result<()> {
        let (upkeep, key) = (&self.upkeep, ours.key);
        // A new message beside a private one is a followup if the click was acknowledged first.
        let in_place = answer.showing == Showing::InPlace || !answer.from_private;
        match sent {
            Ok(Sent {
                address: Address::Followup { message, .. },
                ..
            }) => upkeep.surface_is(key, Some(*message)).await,
            // The second is an event that reached two processes, and the other has answered.
            Ok(_) | Err(Failure::AlreadyAnswered) => Ok(()),
            Err(Failure::Busy { .. }) if in_place => {
                upkeep
                    .resend(key, upkeep.clock().now() + RESEND_AFTER)
                    .await
            }
            // The token is dead or stands for some other message, so nothing may be sent with it.
            Err(_) => match upkeep.surface(key).await? {
                Some(stored) if stored.location.token == ours.location.token => {
                    upkeep.abandon_surface(&stored).await
                }
                _ => Ok(()),
            },
        }
    }
}
