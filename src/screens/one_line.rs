//! A battle in one line: a result that has shrunk, and the signpost to a thread.

use super::links::watch_button;
use super::parts::{button, dotted, lines, play_button, safe};
use super::titles::players_news;
use super::{Control, Watch, challenge, result};
use crate::arena::{BattleView, DuelView, StageView};
use crate::game::{Outcome, Side};
use crate::message::{Message, Style};
use crate::text::{Lang, Named, literal, tr};

/// Two of these fit a thread's name.
const NAME_LENGTH: usize = 40;

/// `way` leads to the battle's thread, if it has one.
pub(super) fn short_result(
    battle: &BattleView,
    duel: &DuelView,
    outcome: Outcome,
    way: String,
    lang: Lang,
) -> Message {
    let id = battle.id;
    let others = match outcome.winner {
        Some(winner) => {
            let loser = safe(&duel.fighters[winner.opponent()].player, lang);
            tr!(lang, "short-result-against", name = loser)
        }
        None => versus(duel, lang),
    };
    let headline = result::headline(duel, outcome, lang);
    let rematch = button(Control::Rematch(id), lang, "button-rematch").style(Style::Primary);
    let in_full = button(Control::Watch(Watch::Open(id)), lang, "button-full-result");
    let line = dotted([headline, others, way, format!("`{id}`")]);
    Message::text(lines([line, players_news(battle, duel, lang)])).buttons([rematch, in_full])
}

/// What stays in the channel of a battle that has moved into a thread.
pub fn signpost(battle: &BattleView) -> Message {
    let (id, lang) = (battle.id, battle.lang);
    let way = format!("<#{}>", battle.place.channel);
    match &battle.stage {
        StageView::Offered(offer) => challenge::challenge(battle, offer),
        StageView::CalledOff { players, why } => challenge::called_off(lang, players, *why),
        StageView::Dealt(duel) => match duel.game.outcome() {
            Some(outcome) => short_result(battle, duel, outcome, way, lang),
            None => {
                let watch = battle.listed.then(|| watch_button(id, lang));
                let players = format!("⚔️ {}", versus(duel, lang));
                Message::text(dotted([players, way, format!("`{id}`")]))
                    .buttons([play_button(id, lang)].into_iter().chain(watch))
            }
        },
    }
}

pub fn thread_name(battle: &BattleView) -> String {
    let lang = battle.lang;
    let name = |side| {
        (battle.player(side)).map_or_else(String::new, |it| literal(&it.name(lang), NAME_LENGTH))
    };
    tr!(
        lang,
        "versus",
        first = name(Side::South),
        second = name(Side::North)
    )
}

fn versus(duel: &DuelView, lang: Lang) -> String {
    let [first, second] = Side::BOTH.map(|side| safe(&duel.fighters[side].player, lang));
    tr!(lang, "versus", first = first, second = second)
}
