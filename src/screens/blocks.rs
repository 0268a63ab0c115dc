//! A user's block list.

use super::Control;
use super::parts::{lines, small};
use super::settings::{SettingsControl, button};
use crate::arena::{BattleId, Block, Person};
use crate::message::{Choice, Menu, Message};
use crate::text::{Lang, escape, literal, plain, tr};

/// With the words before it, a name must fit a choice's label.
const NAME_LENGTH: usize = 64;

/// What was just done.
pub enum BlockNews {
    Blocked(Person),
    Unblocked,
}

/// `met` are those whom the viewer has met lately, each with the battle in which they did.
pub fn list(
    lang: Lang,
    blocked: &[Block],
    met: &[(BattleId, Person)],
    page: u8,
    news: Option<BlockNews>,
) -> Message {
    let pages: Vec<&[Block]> = blocked.chunks(Menu::MAX_CHOICES).collect();
    let last = pages.len().saturating_sub(1) as u8;
    let page = page.min(last);
    let news = news.map(|news| match news {
        BlockNews::Blocked(other) => tr!(lang, "blocks-added", name = escape(&other.name)),
        BlockNews::Unblocked => tr!(lang, "blocks-removed"),
    });
    let content = lines([
        tr!(lang, "blocks-heading", count = blocked.len()),
        tr!(lang, "blocks-effect"),
        small(tr!(lang, "blocks-hint")),
        news.unwrap_or_default(),
    ]);

    let is_free = |other: &Person| blocked.iter().all(|block| !block.is_of(other.id));
    let additions = (met.iter().filter(|(_, other)| is_free(other))).map(|(id, other)| {
        let control = Control::Settings(SettingsControl::Block(*id));
        Choice::new(control, literal(&other.name, NAME_LENGTH)).describe(plain(&other.username))
    });
    let shown = pages.get(usize::from(page)).copied().unwrap_or_default();
    let removals = shown.iter().map(|block| {
        let name = block.name.as_deref().map_or_else(
            || tr!(lang, "player-departed"),
            |name| literal(name, NAME_LENGTH),
        );
        let control = Control::Settings(SettingsControl::Unblock(block.user, page));
        Choice::new(control, tr!(lang, "blocks-remove", name = name))
    });
    let turn = |to, key| button(SettingsControl::Blocks(to), lang, key);
    let buttons = [
        (page > 0).then(|| turn(page - 1, "button-previous")),
        (page < last).then(|| turn(page + 1, "button-next")),
        Some(super::settings::door(lang)),
    ];
    Message::text(content)
        .menu(Menu::new(
            Control::List(0),
            tr!(lang, "blocks-add-placeholder"),
            additions,
        ))
        .menu(Menu::new(
            Control::List(1),
            tr!(lang, "blocks-remove-placeholder"),
            removals,
        ))
        .buttons(buttons.into_iter().flatten())
}
