//! What the gateway asks of the rest of the bot.

use crate::arena::{Denial, Upkeep};
use crate::discord::{Host, Reply, Sender, Unreadable, Waiting};
use crate::message::Message;
use crate::screens;
use crate::text::Lang;

pub struct GatewayHost {
    pub sender: Sender,
    pub upkeep: Upkeep,
}

#[serenity::async_trait]
impl Host for GatewayHost {
    /// Without the database it goes ahead: an Identify that comes too soon is only refused.
    async fn wait_to_identify(&self, bucket: u32) {
        if let Err(error) = self.upkeep.wait_to_identify(bucket).await {
            tracing::warn!(%error, "cannot take turns at identifying");
        }
    }

    async fn apologise(&self, Unreadable { id, token, locale }: Unreadable) {
        let words = screens::denial(Lang::from_locale(&locale), &Denial::UnreadableInteraction);
        let reply = Reply::new(&self.sender, id, &token, Waiting::Privately);
        if let Err(failure) = reply.private(&Message::text(words)).await {
            tracing::warn!(%failure, "cannot tell a user what went wrong");
        }
    }
}
