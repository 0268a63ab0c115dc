//! Permissions as Discord's bits.

use crate::message::{Extras, Permission};
use serenity::all::{ChannelType, PartialChannel, Permissions};

const ADMINISTRATOR: u64 = 1 << 3;
const READ_MESSAGE_HISTORY: u64 = 1 << 16;
const MANAGE_THREADS: u64 = 1 << 34;
const MANAGE_ROLES: u64 = 1 << 28;
const CREATE_PUBLIC_THREADS: u64 = 1 << 35;

/// What the invite link asks for.
const INVITED: u64 = Permission::ViewChannel.bit()
    | Permission::SendMessages.bit()
    | Permission::SendMessagesInThreads.bit()
    | Permission::EmbedLinks.bit()
    | Permission::AttachFiles.bit()
    | READ_MESSAGE_HISTORY;

impl Permission {
    pub const fn bit(self) -> u64 {
        match self {
            Self::ViewChannel => 1 << 10,
            Self::SendMessages => 1 << 11,
            Self::EmbedLinks => 1 << 14,
            Self::AttachFiles => 1 << 15,
            Self::Connect => 1 << 20,
            Self::SendMessagesInThreads => 1 << 38,
        }
    }
}

pub fn extras(app_permissions: u64) -> Extras {
    let has = |bits| app_permissions & bits == bits || app_permissions & ADMINISTRATOR != 0;
    Extras {
        threads: has(CREATE_PUBLIC_THREADS | Permission::SendMessagesInThreads.bit()),
        roles: has(MANAGE_ROLES),
    }
}

pub(super) fn invite_link(application: u64) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={INVITED}"
    )
}

/// What an interaction shows of the bot's own access to its channel. Answers need none of it, so
/// a command can succeed where later posts and edits fail.
#[derive(Clone, Debug, Default)]
pub struct Access {
    pub missing: Vec<Permission>,
    /// The thread is locked, and the bot may not post in such.
    pub is_locked: bool,
    /// It is an active private thread, which is closed to the bot unless it has been added.
    pub needs_joining: bool,
}

impl Access {
    /// `granted` is none in a direct message.
    pub fn new(channel: Option<&PartialChannel>, granted: Option<Permissions>) -> Access {
        let Some(granted) = granted.map(|granted| granted.bits()) else {
            return Access::default();
        };
        let kind = channel.map_or(ChannelType::Text, |channel| channel.kind);
        let thread = channel.and_then(|channel| channel.thread_metadata);
        let is_moderator = granted & (MANAGE_THREADS | ADMINISTRATOR) != 0;
        let is_active = thread.is_none_or(|thread| !thread.archived);
        Access {
            missing: missing_permissions(granted, kind),
            is_locked: !is_moderator && thread.is_some_and(|thread| thread.locked),
            needs_joining: !is_moderator && is_active && kind == ChannelType::PrivateThread,
        }
    }
}

fn missing_permissions(granted: u64, kind: ChannelType) -> Vec<Permission> {
    use ChannelType::{NewsThread, PrivateThread, PublicThread, Stage, Voice};
    use Permission::*;
    let to_send: &[Permission] = match kind {
        NewsThread | PrivateThread | PublicThread => &[SendMessagesInThreads],
        Voice | Stage => &[Connect, SendMessages],
        _ => &[SendMessages],
    };
    let mut needed = [&[ViewChannel], to_send, &[EmbedLinks, AttachFiles]].concat();
    needed.retain(|needed| granted & (needed.bit() | ADMINISTRATOR) == 0);
    needed
}

#[cfg(test)]
mod tests {
    use super::Permission::*;
    use super::*;

    #[test]
    fn the_invitation_asks_for_all_that_is_needed() {
        assert_eq!(INVITED, 274_878_024_704);
        assert_eq!(missing_permissions(INVITED, ChannelType::Text), []);
        assert_eq!(missing_permissions(INVITED, ChannelType::PublicThread), []);
        assert_eq!(
            missing_permissions(ADMINISTRATOR, ChannelType::PublicThread),
            []
        );
    }

    #[test]
    fn a_thread_has_its_own_permission_to_send() {
        let granted = ViewChannel.bit() | SendMessages.bit() | EmbedLinks.bit();
        assert_eq!(
            missing_permissions(granted, ChannelType::Text),
            [AttachFiles]
        );
        assert_eq!(
            missing_permissions(granted, ChannelType::PublicThread),
            [SendMessagesInThreads, AttachFiles]
        );
    }
}
