//! Servers and channels, and what their owners can do to them.

use std::sync::Arc;

use super::User;
use crate::sandbox::snapshot::Message;
use crate::sandbox::state::Shared;
use crate::sandbox::world::{Permissions, Profile, Room, RoomKind};

#[derive(Clone)]
pub struct Guild {
    pub(super) shared: Arc<Shared>,
    pub(super) id: u64,
}

impl Guild {
    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn add_channel(&self, name: &str) -> Channel {
        Channel::add(&self.shared, name, RoomKind::Text { guild: self.id })
    }

    /// The chat of a voice channel, which is closed to the bot without `CONNECT`.
    pub fn add_voice_channel(&self, name: &str) -> Channel {
        let channel = self.add_channel(name);
        channel.change(|room| room.is_voice = true);
        channel
    }

    pub fn set_locale(&self, locale: &str) {
        self.shared
            .write(|state| state.world.guilds.insert(self.id, locale.into()));
    }

    /// Takes away all of the bot's access, as removing it from the server does.
    pub fn remove_bot(&self) {
        self.shared.write(|state| {
            let rooms = state.world.rooms.values_mut();
            for room in rooms.filter(|room| room.guild() == Some(self.id)) {
                room.permissions = Permissions::NONE;
            }
        });
    }
}

/// A text channel, a thread or a direct conversation with the bot.
#[derive(Clone)]
pub struct Channel {
    pub(super) shared: Arc<Shared>,
    pub(super) id: u64,
    pub(super) guild: Option<u64>,
}

impl Channel {
    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn mention(&self) -> String {
        format!("<#{}>", self.id)
    }

    /// None for a direct conversation.
    pub fn guild(&self) -> Option<Guild> {
        self.guild.map(|id| Guild {
            shared: self.shared.clone(),
            id,
        })
    }

    /// A new user, looking at this channel.
    pub fn add_user(&self, profile: impl Into<Profile>) -> User {
        let id = self
            .shared
            .write(|state| state.world.add_person(profile.into()));
        User {
            id,
            channel: self.clone(),
        }
    }

    /// Panics in a direct conversation, which has no threads.
    pub fn add_thread(&self, name: &str) -> Channel {
        let guild = self.guild.expect("only a server's channel has threads");
        Self::add(
            &self.shared,
            name,
            RoomKind::Thread {
                guild,
                parent: self.id,
            },
        )
    }

    /// It takes commands, but is closed to the bot until [`set_bot_member`](Self::set_bot_member).
    pub fn add_private_thread(&self, name: &str) -> Channel {
        let thread = self.add_thread(name);
        thread.change(|room| room.is_private = true);
        thread
    }

    /// Adds the bot to the thread, as mentioning it does, or removes it.
    pub fn set_bot_member(&self, is_member: bool) {
        self.change(|room| room.has_bot = is_member);
    }

    /// The public messages, oldest first.
    pub fn messages(&self) -> Vec<Message> {
        let state = self.shared.read();
        let public = state
            .history
            .in_channel(self.id)
            .filter(|message| !message.ephemeral);
        public.map(|message| Message::clone(message)).collect()
    }

    pub fn set_bot_permissions(&self, permissions: Permissions) {
        self.change(|room| room.permissions = permissions);
    }

    /// The thread refuses edits and commands until a new message reopens it.
    pub fn archive(&self) {
        self.change(|room| room.archived = true);
    }

    /// Archives the thread so that the bot cannot reopen it.
    pub fn lock(&self) {
        self.change(|room| (room.archived, room.locked) = (true, true));
    }

    /// Locks the thread and leaves it active, so that it still takes commands.
    pub fn lock_active(&self) {
        self.change(|room| room.locked = true);
    }

    pub fn reopen(&self) {
        self.change(|room| (room.archived, room.locked) = (false, false));
    }

    pub fn delete(&self) {
        self.shared.write(|state| {
            let ids: Vec<_> = state
                .history
                .in_channel(self.id)
                .map(|message| message.id)
                .collect();
            for id in ids {
                state.erase(id);
            }
            state.world.rooms.remove(&self.id);
        });
    }

    fn add(shared: &Arc<Shared>, name: &str, place: RoomKind) -> Self {
        shared.write(|state| {
            let id = state.world.add_room(name, place);
            let guild = state.world.rooms.get(&id).and_then(Room::guild);
            Self {
                shared: shared.clone(),
                id,
                guild,
            }
        })
    }

    fn change(&self, change: impl FnOnce(&mut Room)) {
        self.shared.write(|state| {
            // A call that was hopeless may now be worth making.
            state.warnings.forget_hopeless();
            state.world.rooms.get_mut(&self.id).map(change)
        });
    }
}
