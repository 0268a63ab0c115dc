//! The buttons by which one screen leads to another, so that neither needs to know the other.

use super::parts::button;
use super::{AlertControl, Bout, Control, SeasonControl, TitleControl, Watch};
use crate::ai::Level;
use crate::arena::{BattleId, DeckChoice, Matchup, TitleGroup};
use crate::game::{BySide, Format, Starter};
use crate::message::{Button, Style};
use crate::text::Lang;

/// What a simulation's set-up opens with.
const FIRST_MATCHUP: Matchup = Matchup {
    decks: BySide::new(
        DeckChoice::Starter(Starter::Crown),
        DeckChoice::Starter(Starter::Raiders),
    ),
    format: Format::Standard,
    level: Level::Knight,
};

pub(super) fn watch_button(id: BattleId, lang: Lang) -> Button {
    button(Control::Watch(Watch::Open(id)), lang, "button-watch").emoji("👁️")
}

pub(super) fn replay_button(id: BattleId, lang: Lang) -> Button {
    button(Control::Replay(id), lang, "button-replay").emoji("🎞️")
}

pub(super) fn last_turn_button(id: BattleId, lang: Lang) -> Button {
    button(Control::LastTurn(id), lang, "button-last-turn")
}

pub(super) fn review_button(id: BattleId, lang: Lang) -> Button {
    button(Control::Review(id, None), lang, "button-review").emoji("🔍")
}

pub(super) fn challenge_button(lang: Lang) -> Button {
    button(Control::HowToChallenge, lang, "button-challenge").emoji("⚔️")
}

pub(super) fn practice_button(lang: Lang) -> Button {
    button(
        Control::Ladder(Bout::SUGGESTED, false),
        lang,
        "button-practice",
    )
    .emoji("🤖")
}

pub(super) fn alerts_button(lang: Lang) -> Button {
    button(Control::Alerts(AlertControl::Show), lang, "button-alerts").emoji("🔔")
}

pub(super) fn season_button(lang: Lang) -> Button {
    let table = Control::Season(SeasonControl::Table(None, 0));
    button(table, lang, "button-season").emoji("📅")
}

pub(super) fn titles_button(group: Option<TitleGroup>, lang: Lang) -> Button {
    let show = Control::Titles(TitleControl::Show(group));
    button(show, lang, "button-titles").emoji("🎖️")
}

pub(super) fn simulate_button(lang: Lang) -> Button {
    button(
        Control::Simulate(FIRST_MATCHUP, false),
        lang,
        "button-simulate",
    )
}

pub(super) fn ladder_button(format: Format, lang: Lang) -> Button {
    let bout = Bout {
        format,
        ..Bout::SUGGESTED
    };
    button(Control::Ladder(bout, false), lang, "button-rivals").emoji("🪜")
}

pub fn next_step_button(lang: Lang) -> Button {
    button(Control::NextStep, lang, "button-next-step").style(Style::Success)
}
