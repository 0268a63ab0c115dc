//! What onlookers see. These screens are made from a [`BattleView`], which has no hand in it.

use super::links::watch_button;
use super::parts::{button, lines, menu_button, picture, small};
use super::{Control, Watch, board, challenge, explorer, one_line, result};
use crate::arena::{BattleId, BattleView, DuelView, Findings, MirrorLimit, StageView};
use crate::game::Side;
use crate::message::{Button, Menu, Message, Row, Style};
use crate::render::Picture;
use crate::text::{Lang, tr};

fn view_button(id: BattleId, side: Side, lang: Lang, key: &str) -> Button {
    button(Control::Watch(Watch::View(id, side)), lang, key)
}

/// A private live view.
pub fn view(battle: &BattleView, bottom: Side, lang: Lang) -> Message {
    while_live(battle, bottom, lang, |duel| {
        let buttons = [
            view_button(battle.id, bottom.opponent(), lang, "button-flip"),
            view_button(battle.id, bottom, lang, "button-refresh"),
            board::last_turn(battle, duel, lang),
        ];
        board::live(battle, duel, bottom, lang, buttons)
    })
}

/// A private view that has stopped following. It has no countdown, which would run on.
pub fn paused(battle: &BattleView, bottom: Side, lang: Lang) -> Message {
    while_live(battle, bottom, lang, |duel| {
        let resume = button(
            Control::Watch(Watch::Resume(battle.id, bottom)),
            lang,
            "button-resume",
        );
        Message::text(tr!(lang, "watch-paused"))
            .file(picture(duel, bottom, lang).file())
            .buttons([resume.emoji("▶️").style(Style::Primary)])
    })
}

/// A public live board in `channel`.
pub fn mirror(battle: &BattleView, bottom: Side, lang: Lang, channel: u64) -> Message {
    if let Some(duel) = battle.duel().filter(|_| battle.has_short_result)
        && let Some(outcome) = duel.game.outcome()
    {
        let ending = one_line::short_result(battle, duel, outcome, String::new(), lang);
        return without(ending, &Control::Rematch(battle.id));
    }
    let stop = Control::Watch(Watch::Stop(battle.id, channel));
    while_live(battle, bottom, lang, |duel| {
        let buttons = [
            watch_button(battle.id, lang),
            board::last_turn(battle, duel, lang),
            button(stop, lang, "button-stop-mirror"),
        ];
        board::live(battle, duel, bottom, lang, buttons)
    })
}

/// `live` for a battle in progress, and otherwise how it ended.
fn while_live(
    battle: &BattleView,
    bottom: Side,
    lang: Lang,
    live: impl FnOnce(&DuelView) -> Message,
) -> Message {
    match &battle.stage {
        StageView::Offered(_) => Message::text(tr!(lang, "denied-not-begun")),
        StageView::CalledOff { players, why } => challenge::called_off(lang, players, *why),
        StageView::Dealt(duel) => match duel.game.outcome() {
            Some(outcome) => {
                let ending = result::result_from(battle, duel, outcome, None, bottom, lang);
                without(ending, &Control::Rematch(battle.id))
            }
            None => live(duel),
        },
    }
}

fn without(mut message: Message, control: &Control) -> Message {
    let id = control.to_string();
    for row in &mut message.rows {
        if let Row::Buttons(buttons) = row {
            buttons.retain(|button| button.id != id);
        }
    }
    message
}

/// For `/watch` when there is not exactly one battle in progress.
pub fn mirror_picker(lang: Lang, live: &Findings, side: Side) -> Message {
    let text = match live.rows.is_empty() {
        true => tr!(lang, "watch-none"),
        false => tr!(lang, "watch-which"),
    };
    let more = live.next.map(|_| small(tr!(lang, "watch-more")));
    let choices = live.rows.iter().map(|row| {
        let control = Control::Watch(Watch::Mirror(row.battle.id, side));
        explorer::choice(lang, &row.battle, control)
    });
    let placeholder = tr!(lang, "explorer-choose");
    Message::text(lines([text, more.unwrap_or_default()]))
        .menu(Menu::new(Control::List(0), placeholder, choices))
        .buttons([explorer::door(lang), menu_button(lang)])
}

pub(super) fn limit_text(lang: Lang, limit: MirrorLimit) -> String {
    let most = limit.most();
    match limit {
        MirrorLimit::User => tr!(lang, "mirror-limit-user", limit = most),
        MirrorLimit::Server => tr!(lang, "mirror-limit-server", limit = most),
        MirrorLimit::Bot => tr!(lang, "mirror-limit-bot", limit = most),
    }
}

/// Why there is no room for a mirror of this battle, with a way to stop each of the user's own.
pub fn no_room(lang: Lang, id: BattleId, limit: MirrorLimit, own: &[(BattleId, u64)]) -> Message {
    let line = |(number, (battle, channel)): (usize, &(BattleId, u64))| {
        format!("{}. `{battle}` · <#{channel}>", number + 1)
    };
    let stop = |(number, &(battle, channel)): (usize, &(BattleId, u64))| {
        let control = Watch::Stop(battle, channel);
        let label = tr!(lang, "button-stop-numbered", number = number + 1);
        Button::new(Control::Watch(control), label)
    };
    let mirrors = lines(own.iter().enumerate().map(line));
    Message::text(lines([limit_text(lang, limit), mirrors])).buttons(
        (own.iter().enumerate().map(stop)).chain([watch_button(id, lang).style(Style::Primary)]),
    )
}
