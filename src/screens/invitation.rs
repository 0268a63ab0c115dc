//! An invite code, for the challenger's eyes.

use super::parts::{lines, small};
use crate::arena::InviteCode;
use crate::message::Message;
use crate::text::{Lang, tr};

/// The code has a line to itself, so that it is easy to copy.
pub fn invitation(lang: Lang, code: InviteCode) -> Message {
    Message::text(lines([
        tr!(lang, "invite-intro"),
        format!("`{code}`"),
        small(tr!(lang, "invite-terms")),
    ]))
}
