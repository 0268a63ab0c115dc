//! Creating and editing messages, whichever the route.

use std::sync::Arc;

use super::body::Body;
use crate::sandbox::check::{self, Audience, Draft, Node};
use crate::sandbox::refusal::{
    Refusal, THREAD_ARCHIVED, THREAD_LOCKED, UNKNOWN_CHANNEL, UNKNOWN_MESSAGE,
};
use crate::sandbox::snapshot::Message;
use crate::sandbox::state::State;
use crate::sandbox::world::{Permissions, Ping, Room, RoomKind};

impl State {
    pub(super) fn room(&self, channel: u64) -> Result<&Room, Refusal> {
        self.world
            .rooms
            .get(&channel)
            .ok_or_else(|| Refusal::code(UNKNOWN_CHANNEL))
    }

    pub(super) fn message(&self, id: Option<u64>) -> Result<Arc<Message>, Refusal> {
        let message = id.and_then(|id| self.history.get(id));
        message
            .cloned()
            .ok_or_else(|| Refusal::code(UNKNOWN_MESSAGE))
    }

    pub(super) fn blank(&mut self, channel: u64) -> Message {
        Message {
            id: self.snowflake(),
            channel,
            ..Message::default()
        }
    }

    pub(super) fn draft(
        &mut self,
        base: Message,
        fields: &Node,
        body: &Body,
    ) -> Result<Draft, Refusal> {
        let mut draft = check::draft(base, fields, &body.uploads, || self.snowflake())?;
        self.check_markup(&draft.message)?;
        for (rule, detail) in draft.slips.drain(..) {
            self.ledger.breach(rule, detail);
        }
        Ok(draft)
    }

    /// Adds a message to its channel. A public one reopens an archived thread.
    pub(super) fn post(
        &mut self,
        message: Message,
        audience: Audience,
    ) -> Result<Arc<Message>, Refusal> {
        let room = self.world.rooms.get_mut(&message.channel);
        let room = room.ok_or_else(|| Refusal::code(UNKNOWN_CHANNEL))?;
        if !message.ephemeral {
            if room.locked && !room.permissions.has(Permissions::MANAGE_THREADS) {
                return Err(Refusal::code(THREAD_LOCKED));
            }
            room.archived = false;
            let place = room.place;
            self.notify(&message, place, audience);
        }
        Ok(self.store(message))
    }

    /// Replaces a message. An edit notifies nobody and cannot change who sees it.
    pub(super) fn amend(&mut self, mut message: Message) -> Result<Arc<Message>, Refusal> {
        let room = self.room(message.channel)?;
        if room.archived && !message.ephemeral {
            return Err(Refusal::code(THREAD_ARCHIVED));
        }
        if !std::mem::take(&mut message.thinking) {
            message.edits += 1;
            message.edited_at = Some(self.now);
        }
        Ok(self.store(message))
    }

    fn notify(&mut self, message: &Message, place: RoomKind, audience: Audience) {
        let users = match (audience, place) {
            (Audience::Silent, _) => Vec::new(),
            (_, RoomKind::Dm { user }) => vec![user],
            (Audience::Users(users), _) => users,
            (Audience::Everyone, _) => self.world.people.keys().copied().collect(),
        };
        for user in users {
            if let Some(person) = self.world.people.get_mut(&user) {
                person.notify(Ping {
                    channel: message.channel,
                    message: message.id,
                    content: message.content.clone(),
                });
            }
        }
    }
}
