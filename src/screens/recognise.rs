//! Telling from a public message, as Discord has it, whether it looks live and what it follows.

use super::tournament::TournamentControl;
use super::{Control, Watch};
use crate::arena::{Parent, SurfaceKind};
use crate::text::{Lang, tr};

/// None for whatever is not kept current, such as a mention, a signpost or a result.
pub fn follows(text: &str, buttons: &[String], guild: u64) -> Option<(Parent, SurfaceKind)> {
    let board = |parent| Some((parent, SurfaceKind::Board));
    let is_lobby = |lang: Lang| text.starts_with(&tr!(lang, "lobby-heading"));
    let mut controls = buttons.iter().filter_map(|id| Control::parse(id));
    controls.find_map(|control| match control {
        Control::Cancel(id) => board(id.into()),
        // A mention has this button too but no ID, and a signpost links to its thread.
        Control::Play(id) if text.contains(&format!("`{id}`")) && !text.contains("<#") => {
            board(id.into())
        }
        Control::Watch(Watch::Stop(id, _)) => Some((id.into(), SurfaceKind::Mirror)),
        Control::Tournament(TournamentControl::Manage(id)) => board(id.into()),
        Control::OpenChallenge(_) if Lang::ALL.into_iter().any(is_lobby) => {
            board(Parent::Server(guild))
        }
        _ => None,
    })
}
