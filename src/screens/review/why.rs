//! Why a turn was a turning point, in one sentence.

use crate::ai::review::Cause;
use crate::game::{Ending, Kind, Square};
use crate::text::{Lang, Named, tr};

pub fn sentence(cause: Cause, lang: Lang) -> String {
    let piece = |key: &str, kind: Kind, square: Square| {
        let piece = format!("{} {square}", kind.short_name(lang));
        tr!(lang, key, piece = piece, kind = kind.id())
    };
    let damage =
        |key: &str, played: u16, better: u16| tr!(lang, key, played = played, better = better);
    match cause {
        Cause::MissedWin(Ending::Towers) => tr!(lang, "why-missed-win"),
        Cause::MissedWin(_) => tr!(lang, "why-missed-tie-break"),
        Cause::MissedDraw => tr!(lang, "why-missed-draw"),
        Cause::Clock => tr!(lang, "why-clock"),
        Cause::AllowedWin => tr!(lang, "why-allowed-win"),
        Cause::MissedKill(victim) => piece("why-missed-kill", victim.kind, victim.square),
        Cause::Exposed(kind, square) => piece("why-exposed", kind, square),
        Cause::Shelled(square) => piece("why-shelled", Kind::Tower, square),
        Cause::MissedGround(terrain, card, square) => tr!(
            lang,
            "why-missed-ground",
            terrain = terrain.id(),
            name = card.short_name(lang),
            square = square.to_string()
        ),
        Cause::Lost(card) => tr!(lang, "why-lost", name = card.short_name(lang)),
        Cause::Unsummoned(card) => tr!(lang, "why-unsummoned", name = card.short_name(lang)),
        Cause::TowerDamage(played, better) => damage("why-tower-damage", played, better),
        Cause::Damage(played, better) => damage("why-damage", played, better),
        Cause::OtherSummon(played, better) => tr!(
            lang,
            "why-other-summon",
            played = played.short_name(lang),
            better = better.short_name(lang),
        ),
        Cause::InReach(card, square) => piece("why-in-reach", Kind::Unit(card), square),
        Cause::MissedThreat(kind, square) => piece("why-missed-threat", kind, square),
        Cause::Placement(card, played, better) => tr!(
            lang,
            "why-placement",
            name = card.short_name(lang),
            played = played.to_string(),
            better = better.to_string(),
        ),
        Cause::Choices => tr!(lang, "why-choices"),
    }
}
