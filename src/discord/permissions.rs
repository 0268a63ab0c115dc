//! Permissions as Discord's bits.

use crate::message::Permission;

const ADMINISTRATOR: u64 = 1 << 3;
const READ_MESSAGE_HISTORY: u64 = 1 << 16;

/// What the invite link asks for.
pub(super) const INVITED: u64 = Permission::ViewChannel.bit()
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
            Self::SendMessagesInThreads => 1 << 38,
        }
    }
}

/// Answers to interactions need none of these, so a command can succeed where later edits fail.
pub fn missing_permissions(app_permissions: u64, in_thread: bool) -> Vec<Permission> {
    use Permission::*;
    let send = if in_thread {
        SendMessagesInThreads
    } else {
        SendMessages
    };
    [ViewChannel, send, EmbedLinks, AttachFiles]
        .into_iter()
        .filter(|needed| app_permissions & (needed.bit() | ADMINISTRATOR) == 0)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::Permission::*;
    use super::*;

    #[test]
    fn the_invitation_asks_for_all_that_is_needed() {
        assert_eq!(INVITED, 274_878_024_704);
        assert_eq!(missing_permissions(INVITED, false), []);
        assert_eq!(missing_permissions(INVITED, true), []);
        assert_eq!(missing_permissions(ADMINISTRATOR, true), []);
    }

    #[test]
    fn a_thread_has_its_own_permission_to_send() {
        let granted = ViewChannel.bit() | SendMessages.bit() | EmbedLinks.bit();
        assert_eq!(missing_permissions(granted, false), [AttachFiles]);
        assert_eq!(
            missing_permissions(granted, true),
            [SendMessagesInThreads, AttachFiles]
        );
    }
}
