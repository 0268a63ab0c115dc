//! Why an action was not taken, and what to do next. The texts are Markdown.

use super::{Lang, Named, clip, escape, plain, tr};
use crate::game::{NotationError, Refusal, Square};

/// How much of what someone typed is quoted back.
const QUOTE: usize = 40;

pub fn refusal_text(lang: Lang, refusal: &Refusal) -> String {
    let at = |key: &str, square: Square| tr!(lang, key, square = square.to_string());
    match *refusal {
        Refusal::GameOver => tr!(lang, "illegal-game-over"),
        Refusal::NoBattleClock => tr!(lang, "illegal-no-battle-clock"),
        Refusal::NotYourTurn => tr!(lang, "illegal-not-your-turn"),
        Refusal::NotInRuleset(card) => tr!(lang, "illegal-not-in-ruleset", name = card.name(lang)),
        Refusal::NotInHand(card) => tr!(lang, "illegal-not-in-hand", name = card.name(lang)),
        Refusal::TooLittleEnergy { cost, energy } => {
            tr!(lang, "illegal-energy", cost = cost, energy = energy)
        }
        Refusal::NotFirstRow(square) => at("illegal-not-first-row", square),
        Refusal::Occupied(square) => at("illegal-occupied", square),
        Refusal::Water(square) => at("illegal-water", square),
        Refusal::BeyondForest(square) => at("illegal-beyond-forest", square),
        Refusal::NotInPouch(item) => tr!(lang, "illegal-not-in-pouch", name = item.name(lang)),
        Refusal::NoUnit(square) => at("illegal-no-unit", square),
        Refusal::Spent(square) => at("illegal-spent", square),
        Refusal::Stunned(square) => at("illegal-stunned", square),
        Refusal::OutOfReach(square) => at("illegal-out-of-reach", square),
        Refusal::RangedMoved => tr!(lang, "illegal-ranged-moved"),
        Refusal::NoEnemy(square) => at("illegal-no-enemy", square),
        Refusal::OutOfRange(square) => at("illegal-out-of-range", square),
        Refusal::NotFacing(square) => at("illegal-not-facing", square),
        Refusal::BehindRock(square) => at("illegal-behind-rock", square),
        Refusal::NoActive(card) => tr!(lang, "illegal-no-active", name = card.name(lang)),
        Refusal::CoolingDown(square) => at("illegal-cooling-down", square),
    }
}

pub fn notation_text(lang: Lang, error: &NotationError) -> String {
    let (key, text) = match error {
        NotationError::Square(text) => ("notation-square", text),
        NotationError::Name(text) => ("notation-name", text),
        NotationError::Shape(text) => ("notation-shape", text),
    };
    tr!(lang, key, text = quoted(text))
}

pub(super) fn quoted(typed: &str) -> String {
    escape(&clip(&plain(typed), QUOTE))
}
