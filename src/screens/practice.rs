//! Choosing a computer opponent.

use super::Control;
use super::parts::{lines, menu_button};
use crate::ai::Level;
use crate::game::Format;
use crate::message::{Button, Choice, Menu, Message, Style};
use crate::text::{Lang, Named, tr};

/// The levels worth playing against.
pub(super) const LEVELS: [Level; 3] = [Level::Squire, Level::Knight, Level::Warlord];

pub fn practice(lang: Lang, format: Format) -> Message {
    let name = |level: Level| tr!(lang, format!("practice-{}", level.id()));
    let about = |level: Level| {
        format!(
            "**{}**: {}",
            name(level),
            tr!(lang, format!("practice-{}-about", level.id()))
        )
    };
    let start = |level| {
        Button::new(Control::Practice(format, Some(level)), name(level)).style(Style::Primary)
    };
    Message::text(lines(
        [tr!(lang, "practice-intro")]
            .into_iter()
            .chain(LEVELS.map(about)),
    ))
    .menu(format_menu(lang, 0, format, |format| {
        Control::Practice(format, None)
    }))
    .buttons(LEVELS.map(start).into_iter().chain([menu_button(lang)]))
}

pub(super) fn format_menu(
    lang: Lang,
    number: u8,
    chosen: Format,
    control: impl Fn(Format) -> Control,
) -> Menu {
    let choice = |&format: &Format| {
        Choice::new(control(format), format.name(lang))
            .describe(tr!(lang, format!("format-{}-terms", format.id())))
            .selected(format == chosen)
    };
    Menu::new(
        Control::List(number),
        tr!(lang, "practice-format"),
        Format::ALL.iter().map(choice),
    )
}
