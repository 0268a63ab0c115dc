//! The viewer's open battles and challenges.

use super::Control;
use super::links::{challenge_button, practice_button};
use super::parts::{button, countdown, dotted, lines, menu_button, small};
use crate::arena::{BattleView, Player, StageView, TimeControl};
use crate::message::{Choice, Menu, Message, Row};
use crate::sort::Sort;
use crate::text::{Lang, Named, escape, literal, plain, tr};

/// What fits a phone. The list below has the rest.
const BATTLES_IN_TEXT: usize = 3;

/// For `/play` when there is not exactly one battle to open.
pub fn battle_picker(lang: Lang, user: u64, battles: &[BattleView]) -> Message {
    let text = if battles.is_empty() {
        tr!(lang, "play-none")
    } else {
        battle_lines(lang, user, battles)
    };
    let mut message = Message::text(text);
    let choices = battle_choices(lang, user, battles);
    let menus = choices
        .chunks(Menu::MAX_CHOICES)
        .take(Row::MAX_PER_MESSAGE - 1);
    for (number, some) in (0..).zip(menus) {
        let key = if number == 0 {
            "open-placeholder"
        } else {
            "open-placeholder-more"
        };
        message = message.menu(Menu::new(
            Control::List(number),
            tr!(lang, key),
            some.to_vec(),
        ));
    }
    // Among several it would not say which it means, so each has its own once it is opened.
    let acts = match battles {
        [only] if Standing::of(only, user).group == Group::Sent => {
            vec![button(Control::Cancel(only.id), lang, "button-cancel")]
        }
        [] => vec![challenge_button(lang), practice_button(lang)],
        _ => Vec::new(),
    };
    message.buttons(acts.into_iter().chain([menu_button(lang)]))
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

/// Whether nothing more happens in it until this player acts.
pub fn awaits(battle: &BattleView, user: u64) -> bool {
    Standing::of(battle, user).group == Group::AwaitsViewer
}

fn pressing_first(user: u64, battles: &[BattleView]) -> Vec<&BattleView> {
    let mut sorted: Vec<&BattleView> = battles.iter().collect();
    sorted.order_by_key(|battle| Standing::of(battle, user).group);
    sorted
}

pub fn battle_lines(lang: Lang, user: u64, battles: &[BattleView]) -> String {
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
    let sorted = pressing_first(user, battles);
    let (shown, hidden) = sorted.split_at(BATTLES_IN_TEXT.min(sorted.len()));
    let is_received = |battle: &&&BattleView| Standing::of(battle, user).group == Group::Received;
    let received = hidden.iter().filter(is_received).count();
    let more = [
        (!hidden.is_empty()).then(|| tr!(lang, "open-more", count = hidden.len())),
        (received > 0).then(|| tr!(lang, "open-more-received", count = received)),
    ];
    lines(
        [tr!(lang, "open-heading")]
            .into_iter()
            .chain(shown.iter().copied().map(line))
            .chain([small(dotted(more.into_iter().flatten()))]),
    )
}

pub fn battle_choices(lang: Lang, user: u64, battles: &[BattleView]) -> Vec<Choice> {
    let choice = |battle: &BattleView| {
        let control = match battle.stage {
            StageView::Offered(_) => Control::PickDeck(battle.id, None),
            _ => Control::Play(battle.id),
        };
        Choice::new(control, battle_title(lang, user, battle))
            .describe(dotted([battle.id.to_string(), plain(&battle.name(lang))]))
            .emoji(Standing::of(battle, user).emoji())
    };
    pressing_first(user, battles)
        .into_iter()
        .map(choice)
        .collect()
}

/// In the order in which they are listed. Challenges received come last, as anyone can add to them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    AwaitsViewer,
    AwaitsOpponent,
    Sent,
    Received,
}

/// How an open battle stands for one of its players.
struct Standing<'a> {
    key: &'static str,
    group: Group,
    opponent: Option<&'a Player>,
}

impl<'a> Standing<'a> {
    fn of(battle: &'a BattleView, user: u64) -> Standing<'a> {
        let (key, group, opponent) = match &battle.stage {
            StageView::Offered(offer) if offer.host.user() == Some(user) => {
                ("open-sent", Group::Sent, offer.invited.as_ref())
            }
            StageView::Offered(offer) => ("open-received", Group::Received, Some(&offer.host)),
            StageView::CalledOff { .. } => ("open-their-turn", Group::AwaitsOpponent, None),
            StageView::Dealt(duel) => {
                let side = duel.side_of(user);
                let opponent = side.map(|side| &duel.fighters[side.opponent()].player);
                let is_awaited = side.is_some_and(|side| !duel.fighters[side].present);
                match (is_awaited, duel.game.to_move() == side) {
                    (true, _) => ("open-awaited", Group::AwaitsViewer, opponent),
                    _ if TimeControl::of(battle.format).waits_for_both
                        && duel.absent().is_some() =>
                    {
                        ("open-waiting", Group::AwaitsOpponent, opponent)
                    }
                    (_, true) => ("open-your-turn", Group::AwaitsViewer, opponent),
                    _ => ("open-their-turn", Group::AwaitsOpponent, opponent),
                }
            }
        };
        Standing {
            key,
            group,
            opponent,
        }
    }

    fn emoji(&self) -> &'static str {
        match self.group {
            Group::AwaitsViewer | Group::Received => "🟢",
            Group::AwaitsOpponent | Group::Sent => "⏳",
        }
    }
}
