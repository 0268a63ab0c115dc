//! Threads, roles, and the list of a channel's messages.

use serde_json::Value;

use super::{Route, Served};
use crate::sandbox::check::Node;
use crate::sandbox::ledger::Rule;
use crate::sandbox::refusal::{
    MISSING_PERMISSIONS, Refusal, THREAD_EXISTS, UNKNOWN_GUILD, UNKNOWN_MEMBER, UNKNOWN_MESSAGE,
    UNKNOWN_ROLE, WRONG_CHANNEL_TYPE,
};
use crate::sandbox::route::Target;
use crate::sandbox::state::State;
use crate::sandbox::wire;
use crate::sandbox::world::{Permissions, RoomKind};

const ARCHIVE_MINUTES: [u64; 4] = [60, 1440, 4320, 10080];

impl State {
    /// The thread has the id of its message, and the permissions of its channel.
    pub(super) fn thread_create(&mut self, target: Target, body: &Value) -> Served {
        let parent = target.channel.unwrap_or_default();
        self.require(parent, Permissions::CREATE_PUBLIC_THREADS)?;
        let RoomKind::Text { guild } = self.room(parent)?.place else {
            return Err(Refusal::code(WRONG_CHANNEL_TYPE).blame(Rule::Body));
        };
        let message = self.message(target.message)?;
        if message.ephemeral || message.channel != parent {
            return Err(Refusal::code(UNKNOWN_MESSAGE));
        }
        let fields = Node::root(body);
        let (name, life) = (
            fields.get("name").text(1..=100)?,
            fields.get("auto_archive_duration"),
        );
        let is_known = ARCHIVE_MINUTES.contains(&life.number_or(1440, 0..=u64::MAX)?);
        life.require(is_known, "Must be 60, 1440, 4320 or 10080.")?;
        if self.world.rooms.contains_key(&message.id) {
            return Err(Refusal::code(THREAD_EXISTS));
        }
        let permissions = self.room(parent)?.permissions;
        let thread = (self.world).put_room(message.id, &name, RoomKind::Thread { guild, parent });
        thread.permissions = permissions;
        let described = wire::channel(message.id, thread);
        if self.page.channels.contains(&parent) {
            self.page.channels.push(message.id);
        }
        Ok(Some(described))
    }

    pub(super) fn member_role(&mut self, target: Target) -> Served {
        let guild = target.guild.filter(|id| self.world.guilds.contains_key(id));
        let guild = guild.ok_or_else(|| Refusal::code(UNKNOWN_GUILD))?;
        let mut rooms = self
            .world
            .rooms
            .values()
            .filter(|it| it.guild() == Some(guild));
        let may_manage = rooms.any(|room| room.permissions.has(Permissions::MANAGE_ROLES));
        let user = target.user.filter(|id| self.world.people.contains_key(id));
        let user = user.ok_or_else(|| Refusal::code(UNKNOWN_MEMBER))?;
        let role = target.role.and_then(|id| self.world.roles.get_mut(&id));
        let role = role.filter(|role| role.guild == guild);
        let role = role.ok_or_else(|| Refusal::code(UNKNOWN_ROLE))?;
        if !may_manage || role.is_above_bot {
            return Err(Refusal::code(MISSING_PERMISSIONS));
        }
        match target.route {
            Route::RoleAdd => role.wearers.insert(user),
            _ => role.wearers.remove(&user),
        };
        Ok(None)
    }

    /// The first public messages after an id or else the last of all, newest first. Without the permission there are none.
    pub(super) fn channel_list(&self, target: Target, query: &str) -> Served {
        let channel = target.channel.unwrap_or_default();
        self.require(channel, Permissions::NONE)?;
        let may_read = self
            .require(channel, Permissions::READ_MESSAGE_HISTORY)
            .is_ok();
        let number = |name: &str| -> Option<u64> {
            let mut pairs = query.split('&');
            pairs.find_map(|pair| pair.strip_prefix(name)?.parse().ok())
        };
        let (after, limit) = (number("after="), number("limit=").unwrap_or(50));
        if !(1..=100).contains(&limit) {
            return Err(Refusal::invalid("limit", "Must be from 1 to 100."));
        }
        let messages = (self.history.in_channel(channel))
            .filter(|message| may_read && !message.ephemeral && Some(message.id) > after);
        let listed = match after {
            Some(_) => Vec::from_iter(messages.take(limit as usize)),
            None => Vec::from_iter(messages),
        };
        let listed = listed.into_iter().rev().take(limit as usize);
        Ok(Some(listed.map(|it| wire::message(self, it)).collect()))
    }
}
