//! Public messages that were posted but never recorded, as when the bot was killed in between.

use std::collections::HashSet;

use parking_lot::Mutex;

use crate::arena::{self, Parent, Surface, SurfaceKey, Upkeep};
use crate::discord::{Address, OwnMessage, Sender};
use crate::screens;

pub struct Strays {
    upkeep: Upkeep,
    sender: Sender,
    /// Those that were still to be posted when this process began, or whose answer may have arrived.
    doubtful: Mutex<HashSet<SurfaceKey>>,
}

impl Strays {
    pub fn new(upkeep: Upkeep, sender: Sender) -> Strays {
        Strays {
            upkeep,
            sender,
            doubtful: Mutex::default(),
        }
    }

    pub async fn note_unposted(&self) -> arena::Result<()> {
        let unposted = self.upkeep.unposted_surfaces().await?;
        self.doubtful.lock().extend(unposted);
        Ok(())
    }

    pub fn doubt(&self, key: SurfaceKey) {
        self.doubtful.lock().insert(key);
    }

    /// The message that an earlier attempt posted for a surface that is thought to have none.
    pub async fn find(&self, surface: &Surface) -> arena::Result<Option<u64>> {
        let key = surface.key;
        if !self.doubtful.lock().remove(&key) || surface.location.message.is_some() {
            return Ok(None);
        }
        let guild = match key.parent {
            Parent::Server(guild) => guild,
            _ => 0,
        };
        let listed = self.sender.own_messages(surface.location.channel, None);
        for it in listed.await.unwrap_or_default() {
            if screens::follows(&it.text, &it.buttons, guild) == Some((key.parent, key.kind))
                && self.upkeep.is_unrecorded(key.parent, it.id).await?
            {
                return Ok(Some(it.id));
            }
        }
        Ok(None)
    }

    /// Deletes a public message that was pressed, if it looks live and nothing keeps it current.
    pub async fn clear(&self, (guild, channel): (u64, u64), pressed: &OwnMessage) {
        let follows = |it: &OwnMessage| screens::follows(&it.text, &it.buttons, guild);
        let (Some((parent, _)), message) = (follows(pressed), pressed.id) else {
            return;
        };
        // In this order, so that one which is recorded in between is not taken for a stray.
        if self.upkeep.is_posting(parent).await.unwrap_or(true)
            || !(self.upkeep.is_unrecorded(parent, message).await).unwrap_or(false)
        {
            return;
        }
        // It may have been given its last frame since the press, and have been let go of for that.
        let listed = self.sender.own_messages(channel, Some(message - 1)).await;
        let is_stale = |it: &OwnMessage| it.id == message && follows(it).is_some();
        if listed.is_ok_and(|listed| listed.iter().any(is_stale))
            && let Err(failure) = (self.sender.delete(&Address::Channel { channel, message })).await
        {
            tracing::debug!(%failure, "a stray copy of a live message was left behind");
        }
    }
}
