//! Roles, the threads that the bot makes, and granting it what those need.

use std::sync::Arc;

use super::{Channel, Guild};
use crate::sandbox::role::RoleState;
use crate::sandbox::state::Shared;
use crate::sandbox::world::{Permissions, RoomKind};

#[derive(Clone)]
pub struct Role {
    shared: Arc<Shared>,
    id: u64,
}

impl Guild {
    /// It is below the bot's own role.
    pub fn add_role(&self, name: &str, permissions: Permissions) -> Role {
        let role = RoleState {
            guild: self.id,
            name: name.into(),
            permissions: permissions.0,
            is_above_bot: false,
            wearers: Default::default(),
        };
        let id = self.shared.write(|state| {
            let id = state.world.next_id();
            state.world.roles.insert(id, role);
            id
        });
        let shared = self.shared.clone();
        Role { shared, id }
    }

    /// Gives the bot more permissions in every channel that the server has now.
    pub fn grant_bot(&self, permissions: Permissions) {
        self.shared.write(|state| {
            state.warnings.forget_hopeless();
            let rooms = state.world.rooms.values_mut();
            for room in rooms.filter(|room| room.guild() == Some(self.id)) {
                room.permissions = room.permissions | permissions;
            }
        });
    }
}

impl Channel {
    /// Oldest first.
    pub fn threads(&self) -> Vec<Channel> {
        let state = self.shared.read();
        let is_ours = |place| matches!(place, RoomKind::Thread { parent, .. } if parent == self.id);
        let rooms = state
            .world
            .rooms
            .iter()
            .filter(|(_, room)| is_ours(room.place));
        let thread = |(&id, _)| Channel { id, ..self.clone() };
        let mut threads: Vec<Channel> = rooms.map(thread).collect();
        threads.sort_by_key(Channel::id);
        threads
    }
}

impl Role {
    pub fn mention(&self) -> String {
        format!("<@&{}>", self.id)
    }

    pub fn wearers(&self) -> Vec<u64> {
        let state = self.shared.read();
        let role = state.world.roles.get(&self.id);
        role.map_or_else(Vec::new, |role| role.wearers.iter().copied().collect())
    }

    pub fn set_above_bot(&self, above: bool) {
        self.shared.write(|state| {
            state.warnings.forget_hopeless();
            if let Some(role) = state.world.roles.get_mut(&self.id) {
                role.is_above_bot = above;
            }
        });
    }

    pub fn delete(&self) {
        self.shared
            .write(|state| state.world.roles.remove(&self.id));
    }
}
