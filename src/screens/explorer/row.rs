//! One battle in a few lines.

use crate::arena::{BattleView, DuelView, ListedBattle, StageView, State};
use crate::game::Side;
use crate::message::{Choice, Embed};
use crate::screens::parts::{GOLD, conditions, countdown, dotted, duration, lines, safe, small};
use crate::screens::{Control, audience};
use crate::text::{Lang, Named, clip, escape, literal, plain, tr};

/// Two of these and the score, or two decks, fit one line of a phone.
const NAME_IN_A_ROW: usize = 16;
const DECK_IN_A_ROW: usize = 22;
/// Two of these and an ID fit a menu choice.
const SHORT_NAME: usize = 32;

pub(super) fn state_name(lang: Lang, state: State) -> String {
    match state {
        State::Available => tr!(lang, "state-available"),
        State::InProgress => tr!(lang, "state-in-progress"),
        State::Finished => tr!(lang, "state-finished"),
    }
}

fn state_emoji(state: State) -> &'static str {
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

fn state_colour(state: State) -> u32 {
    match state {
        State::Available => 0x3ba55d,
        State::InProgress => GOLD,
        State::Finished => 0x80848e,
    }
}

pub(super) fn embed(lang: Lang, listed: &ListedBattle) -> Embed {
    let (battle, state) = (&listed.battle, state(&listed.battle));
    let (emoji, name) = (state_emoji(state), safe(battle, lang));
    Embed {
        description: lines([
            format!("{emoji} **{name}** `{}`", battle.id),
            line_up(lang, battle),
            small(facts(lang, listed)),
        ]),
        colour: Some(state_colour(state)),
        ..Embed::default()
    }
}

fn facts(lang: Lang, ListedBattle { battle, views }: &ListedBattle) -> String {
    let (state, age) = (state_name(lang, state(battle)), countdown(battle.created));
    let Some(duel) = battle.duel() else {
        let map = match &battle.stage {
            StageView::Offered(offer) => offer.map.map(|map| map.name(lang.code()).to_owned()),
            _ => None,
        };
        return dotted([
            state,
            battle.format.name(lang),
            map.unwrap_or_default(),
            age,
        ]);
    };
    let lasted = (duel.ended).map(|ended| duration(lang, ended.since(duel.began)));
    let onlookers = match duel.ended.is_none() && battle.watching > 0 {
        true => audience::watching(battle, lang),
        false => tr!(lang, "explorer-views", count = *views),
    };
    dotted([
        state,
        conditions(battle, duel, lang),
        tr!(lang, "explorer-round", round = duel.game.round()),
        lasted.unwrap_or_default(),
        age,
        onlookers,
    ])
}

/// Who plays and, once that is no secret, with which deck.
fn line_up(lang: Lang, battle: &BattleView) -> String {
    match &battle.stage {
        StageView::Offered(offer) => {
            let host = short(&offer.host, NAME_IN_A_ROW, lang);
            match &offer.invited {
                Some(guest) => {
                    let guest = short(guest, NAME_IN_A_ROW, lang);
                    tr!(lang, "explorer-challenges", host = host, guest = guest)
                }
                None => tr!(lang, "explorer-open-seat", host = host),
            }
        }
        StageView::CalledOff { .. } => String::new(),
        StageView::Dealt(duel) => {
            let [first, second] =
                Side::BOTH.map(|side| short(&duel.fighters[side].deck_name, DECK_IN_A_ROW, lang));
            lines([score(lang, duel), small(format!("{first} – {second}"))])
        }
    }
}

/// The players, with the towers that each has standing. A winner has the cup.
fn score(lang: Lang, duel: &DuelView) -> String {
    let winner = duel.game.outcome().and_then(|outcome| outcome.winner);
    let [first, second] = Side::BOTH.map(|side| {
        let cup = if winner == Some(side) { "🏆 " } else { "" };
        let name = short(&duel.fighters[side].player, NAME_IN_A_ROW, lang);
        format!("{cup}**{name}**")
    });
    let [[south, ..], [north, ..]] = Side::BOTH.map(|side| duel.game.standing(side));
    format!("{first} {south} 🏰 {north} {second}")
}

fn short(named: &impl Named, length: usize, lang: Lang) -> String {
    escape(&clip(&plain(&named.name(lang)), length))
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
