//! The start menu, and the viewer's open battles.

use super::deck::DeckControl;
use super::parts::{button, countdown, dotted, lines, menu_button, small};
use super::rankings::{leaderboard_button, profile_button};
use super::settings::SettingsControl;
use super::solo::{invitation, puzzle_button, tutorial_button};
use super::{Bout, Control, Shelf, Topic};
use crate::arena::solo::Progress;
use crate::arena::{BattleView, Player, StageView, TimeControl};
use crate::message::{Button, Choice, Menu, Message, Style};
use crate::render::{Picture, Welcome};
use crate::text::{Lang, Named, escape, literal, plain, tr};

/// The list below has them all.
const BATTLES_IN_TEXT: usize = 5;
/// More would wrap on a phone.
const DOORS_PER_ROW: usize = 3;

pub fn menu(
    lang: Lang,
    user: u64,
    battles: &[BattleView],
    is_newcomer: bool,
    progress: &Progress,
) -> Message {
    let intro = lines([
        tr!(lang, "menu-goal"),
        invitation(lang, is_newcomer, progress),
        battle_lines(lang, user, battles),
    ]);
    let message = Message::text(intro)
        .file(Welcome { lang }.file())
        .menu(battle_menu(lang, user, battles));
    (doors(lang).chunks(DOORS_PER_ROW)).fold(message, |message, row| message.buttons(row.to_vec()))
}

/// A button to every part of the game.
fn doors(lang: Lang) -> Vec<Button> {
    let door = |control, key, emoji| button(control, lang, key).emoji(emoji);
    vec![
        door(Control::HowToChallenge, "button-challenge", "⚔️").style(Style::Primary),
        door(
            Control::Ladder(Bout::SUGGESTED, false),
            "button-practice",
            "🤖",
        )
        .style(Style::Success),
        super::explorer::door(lang),
        tutorial_button(lang),
        puzzle_button(lang),
        door(Control::Rules(Topic::Goal), "button-rules", "📜"),
        door(Control::Gallery(Shelf::Cards, None), "button-cards", "🃏"),
        door(Control::Deck(DeckControl::Show(None)), "button-decks", "🎴"),
        door(
            Control::Settings(SettingsControl::Show),
            "button-settings",
            "⚙️",
        ),
        leaderboard_button(lang),
        profile_button(lang),
    ]
}

/// For `/play` when there is not exactly one battle to open.
pub fn battle_picker(lang: Lang, user: u64, battles: &[BattleView]) -> Message {
    let text = if battles.is_empty() {
        tr!(lang, "play-none")
    } else {
        battle_lines(lang, user, battles)
    };
    Message::text(text)
        .menu(battle_menu(lang, user, battles))
        .buttons([menu_button(lang)])
}

/// "Your turn · against Name · Standard", as plain text.
pub fn battle_title(lang: Lang, user: u64, battle: &BattleView) -> String {
    let standing = Standing::of(battle, user);
    let against = standing
        .opponent
        .map(|player| tr!(lang, "open-against", name = literal(&player.name(lang), 32)));
    dotted([
        tr!(lang, standing.key),
        against.unwrap_or_default(),
        battle.format.name(lang),
    ])
}

fn pressing_first(user: u64, battles: &[BattleView]) -> Vec<&BattleView> {
    let mut sorted: Vec<&BattleView> = battles.iter().collect();
    sorted.sort_by_key(|battle| !Standing::of(battle, user).awaits_viewer);
    sorted
}

fn battle_lines(lang: Lang, user: u64, battles: &[BattleView]) -> String {
    if battles.is_empty() {
        return String::new();
    }
    let line = |battle: &BattleView| {
        let deadline = battle.duel().and_then(|duel| duel.deadline);
        let deadline = deadline.map(|when| tr!(lang, "open-ends", when = countdown(when)));
        let title = escape(&battle_title(lang, user, battle));
        format!(
            "{} {}",
            Standing::of(battle, user).emoji(),
            dotted([title, deadline.unwrap_or_default()])
        )
    };
    let shown = pressing_first(user, battles)
        .into_iter()
        .take(BATTLES_IN_TEXT)
        .map(line);
    let hidden = battles.len().saturating_sub(BATTLES_IN_TEXT);
    let more = (hidden > 0).then(|| small(tr!(lang, "open-more", count = hidden)));
    lines(
        [tr!(lang, "open-heading")]
            .into_iter()
            .chain(shown)
            .chain(more),
    )
}

fn battle_menu(lang: Lang, user: u64, battles: &[BattleView]) -> Menu {
    let choice = |battle: &BattleView| {
        let control = match battle.stage {
            StageView::Offered(_) => Control::PickDeck(battle.id, None),
            _ => Control::Play(battle.id),
        };
        Choice::new(control, battle_title(lang, user, battle))
            .describe(dotted([battle.id.to_string(), plain(&battle.name(lang))]))
            .emoji(Standing::of(battle, user).emoji())
    };
    let choices = pressing_first(user, battles)
        .into_iter()
        .take(Menu::MAX_CHOICES)
        .map(choice);
    Menu::new(Control::List(0), tr!(lang, "open-placeholder"), choices)
}

/// How an open battle stands for one of its players.
struct Standing<'a> {
    key: &'static str,
    awaits_viewer: bool,
    opponent: Option<&'a Player>,
}

impl<'a> Standing<'a> {
    fn of(battle: &'a BattleView, user: u64) -> Standing<'a> {
        let (key, awaits_viewer, opponent) = match &battle.stage {
            StageView::Offered(offer) if offer.host.user() == Some(user) => {
                ("open-sent", false, offer.invited.as_ref())
            }
            StageView::Offered(offer) => ("open-received", true, Some(&offer.host)),
            StageView::CalledOff { .. } => ("open-their-turn", false, None),
            StageView::Dealt(duel) => {
                let side = duel.side_of(user);
                let opponent = side.map(|side| &duel.fighters[side.opponent()].player);
                match (duel.absent() == side, duel.game.to_move() == side) {
                    (true, _) => ("open-awaited", true, opponent),
                    _ if TimeControl::of(battle.format).waits_for_both
                        && duel.absent().is_some() =>
                    {
                        ("open-waiting", false, opponent)
                    }
                    (_, true) => ("open-your-turn", true, opponent),
                    _ => ("open-their-turn", false, opponent),
                }
            }
        };
        Standing {
            key,
            awaits_viewer,
            opponent,
        }
    }

    fn emoji(&self) -> &'static str {
        if self.awaits_viewer { "🟢" } else { "⏳" }
    }
}
