//! One battle in a few lines.

use crate::arena::{BattleView, ListedBattle, StageView, State};
use crate::game::Side;
use crate::message::{Choice, Field};
use crate::screens::parts::{countdown, dotted, duration, lines, safe};
use crate::screens::{Control, result};
use crate::text::{Lang, Named, literal, plain, tr};

/// Two of these and an ID fit a menu choice.
const SHORT_NAME: usize = 32;

pub(super) fn state_name(lang: Lang, state: State) -> String {
    match state {
        State::Available => tr!(lang, "state-available"),
        State::InProgress => tr!(lang, "state-in-progress"),
        State::Finished => tr!(lang, "state-finished"),
    }
}

pub(super) fn state_emoji(state: State) -> &'static str {
    match state {
        State::Available => "🟢",
        State::InProgress => "⚔️",
        State::Finished => "🏁",
    }
}

fn state(battle: &BattleView) -> State {
    match battle.stage {
        StageView::Offered(_) => State::Available,
        _ if battle.is_final() => State::Finished,
        _ => State::InProgress,
    }
}

pub(super) fn field(lang: Lang, listed: &ListedBattle) -> Field {
    let battle = &listed.battle;
    let emoji = state_emoji(state(battle));
    Field {
        name: format!("{emoji} {} · {}", safe(battle, lang), battle.id),
        value: details(lang, listed),
        inline: false,
    }
}

pub(super) fn details(lang: Lang, ListedBattle { battle, views }: &ListedBattle) -> String {
    let duel = battle.duel();
    let progress = duel.map(|duel| match duel.ended {
        Some(ended) => duration(lang, ended.since(duel.began)),
        None => tr!(lang, "explorer-round", round = duel.game.round()),
    });
    let date = match state(battle) {
        State::Finished => format!("<t:{}:d>", battle.created.seconds()),
        _ => countdown(battle.created),
    };
    let verdict = duel.and_then(|duel| Some(result::headline(duel, duel.game.outcome()?, lang)));
    lines([
        line_up(lang, battle),
        verdict.unwrap_or_default(),
        dotted([
            state_name(lang, state(battle)),
            battle.format.name(lang),
            progress.unwrap_or_default(),
            date,
            tr!(lang, "explorer-views", count = *views),
        ]),
    ])
}

/// Who plays and, once that is no secret, with which deck.
fn line_up(lang: Lang, battle: &BattleView) -> String {
    match &battle.stage {
        StageView::Offered(offer) => {
            let host = safe(&offer.host, lang);
            match &offer.invited {
                Some(guest) => tr!(
                    lang,
                    "explorer-challenges",
                    host = host,
                    guest = safe(guest, lang)
                ),
                None => tr!(lang, "explorer-open-seat", host = host),
            }
        }
        StageView::CalledOff { .. } => String::new(),
        StageView::Dealt(duel) => {
            let [first, second] = Side::BOTH.map(|side| {
                let fighter = &duel.fighters[side];
                let (name, deck) = (safe(&fighter.player, lang), safe(&fighter.deck_name, lang));
                format!("**{name}** ({deck})")
            });
            tr!(lang, "versus", first = first, second = second)
        }
    }
}

/// "7K3QX9A · Name vs Name", as plain text.
pub fn title(lang: Lang, battle: &BattleView) -> String {
    let players = battle.players();
    let mut names = (players.into_iter()).map(|player| literal(&player.name(lang), SHORT_NAME));
    let players = match (names.next().unwrap_or_default(), names.next()) {
        (first, Some(second)) => tr!(lang, "versus", first = first, second = second),
        (host, None) => host,
    };
    dotted([battle.id.to_string(), players])
}

pub(in crate::screens) fn choice(lang: Lang, battle: &BattleView, control: Control) -> Choice {
    Choice::new(control, title(lang, battle))
        .describe(dotted([
            plain(&battle.name(lang)),
            battle.format.name(lang),
        ]))
        .emoji(state_emoji(state(battle)))
}
