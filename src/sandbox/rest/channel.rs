//! The channel routes, which unlike an interaction's need permissions.

use std::sync::Arc;

use serde_json::{Value, json};

use super::body::Body;
use super::{Route, Served};
use crate::sandbox::check::{Draft, Node, length};
use crate::sandbox::ids::birth;
use crate::sandbox::refusal::{
    DM_REFUSED, EMPTY_MESSAGE, MISSING_ACCESS, MISSING_PERMISSIONS, Refusal, UNKNOWN_MESSAGE,
    UNKNOWN_USER,
};
use crate::sandbox::route::Target;
use crate::sandbox::snapshot::Message;
use crate::sandbox::state::State;
use crate::sandbox::wire;
use crate::sandbox::world::{BOT, Permissions, RoomKind};

/// Discord says "a few minutes".
const NONCE_LIFE: i64 = 2 * 60 * 1000;
const NONCES_KEPT: usize = 10_000;

impl State {
    pub(super) fn open_dm(&self, body: &Value) -> Served {
        let user = Node::root(body).get("recipient_id").id()?;
        let person = self
            .world
            .people
            .get(&user)
            .ok_or_else(|| Refusal::code(UNKNOWN_USER))?;
        let mut channel = wire::channel(person.dm, self.room(person.dm)?);
        channel["recipients"] = vec![wire::user(user, &person.profile)].into();
        Ok(Some(channel))
    }

    /// The server's unarchived threads that the bot can see, and its membership of each that it is in.
    pub(super) fn active_threads(&self, target: Target) -> Served {
        let rooms = self.world.rooms.iter().filter(|(_, room)| {
            let is_thread = matches!(room.place, RoomKind::Thread { .. });
            is_thread && room.guild() == target.guild && !room.archived && room.admits_bot()
        });
        let threads = rooms.clone().map(|(&id, room)| wire::channel(id, room));
        let members = (rooms.filter(|(_, room)| room.has_bot))
            .map(|(id, _)| json!({ "id": id.to_string(), "user_id": BOT.to_string(), "flags": 0 }));
        Ok(Some(json!({
            "threads": Value::from_iter(threads),
            "members": Value::from_iter(members),
            "has_more": false,
        })))
    }

    pub(super) fn channel_create(&mut self, target: Target, body: &Body) -> Served {
        let channel = target.channel.unwrap_or_default();
        self.may_post(channel, body)?;
        if let Some(earlier) = self.sent_before(body)? {
            return Ok(Some(wire::message(self, &earlier)));
        }
        let blank = self.blank(channel);
        let draft = self.permitted_draft(blank, body)?;
        let message = self.post(draft.message, draft.audience)?;
        if let Some(nonce) = body.nonce() {
            self.nonces.truncate(NONCES_KEPT - 1);
            self.nonces.push_front((nonce, message.id));
        }
        Ok(Some(wire::message(self, &message)))
    }

    pub(super) fn channel_message(&mut self, target: Target, body: &Body) -> Served {
        let channel = target.channel.unwrap_or_default();
        self.require(channel, Permissions::NONE)?;
        let message = self.message(target.message)?;
        if message.ephemeral || message.channel != channel {
            return Err(Refusal::code(UNKNOWN_MESSAGE));
        }
        match target.route {
            Route::ChannelEdit => {
                let draft = self.permitted_draft(Message::clone(&message), body)?;
                let message = self.amend(draft.message)?;
                Ok(Some(wire::message(self, &message)))
            }
            Route::ChannelDelete => {
                self.erase(message.id);
                Ok(None)
            }
            _ => {
                self.require(channel, Permissions::READ_MESSAGE_HISTORY)?;
                Ok(Some(wire::message(self, &message)))
            }
        }
    }

    fn may_post(&self, channel: u64, body: &Body) -> Result<(), Refusal> {
        if !body.json["message_reference"].is_null() {
            self.require(channel, Permissions::READ_MESSAGE_HISTORY)?;
        }
        match self.room(channel)?.place {
            RoomKind::Text { .. } => self.require(channel, Permissions::SEND_MESSAGES),
            RoomKind::Thread { .. } => self.require(channel, Permissions::SEND_MESSAGES_IN_THREADS),
            RoomKind::Dm { user } => match self.world.people.get(&user) {
                Some(person) if person.accepts_dms && !person.profile.bot => Ok(()),
                _ => Err(Refusal::code(DM_REFUSED)),
            },
        }
    }

    pub(super) fn require(&self, channel: u64, needed: Permissions) -> Result<(), Refusal> {
        match self.room(channel)? {
            room if !room.admits_bot() => Err(Refusal::code(MISSING_ACCESS)),
            room if !room.permissions.has(needed) => Err(Refusal::code(MISSING_PERMISSIONS)),
            _ => Ok(()),
        }
    }

    fn permitted_draft(&mut self, base: Message, body: &Body) -> Result<Draft, Refusal> {
        let channel = base.channel;
        if !body.uploads.is_empty() {
            self.require(channel, Permissions::ATTACH_FILES)?;
        }
        let fields = Node::root(&body.json);
        let mut draft = self.draft(base, &fields, body)?;
        fields.get("flags").require(
            !draft.wants_ephemeral,
            "Only an interaction's answer can be ephemeral.",
        )?;
        // Without the permission, embeds are dropped and nothing is said.
        if self.require(channel, Permissions::EMBED_LINKS).is_err() {
            draft.message.embeds.clear();
            if draft.message.text().is_empty() {
                return Err(Refusal::code(EMPTY_MESSAGE));
            }
        }
        Ok(draft)
    }

    fn sent_before(&self, body: &Body) -> Result<Option<Arc<Message>>, Refusal> {
        let fields = Node::root(&body.json);
        let Some(nonce) = body.nonce() else {
            return Ok(None);
        };
        fields
            .get("nonce")
            .require(length(&nonce) <= 25, "Must be 25 or fewer in length.")?;
        let mut recent = self
            .nonces
            .iter()
            .take_while(|(_, id)| self.now - birth(*id) < NONCE_LIFE);
        let earlier = recent
            .find(|(used, _)| *used == nonce)
            .and_then(|(_, id)| self.history.get(*id));
        let enforced = fields.get("enforce_nonce").flag()?;
        Ok(earlier.filter(|_| enforced).cloned())
    }
}
