//! Why a request to a tournament came to nothing, and what to do next.

use crate::arena::TournamentDenial;
use crate::text::{Lang, tr};

pub fn denial(lang: Lang, denial: TournamentDenial) -> String {
    use TournamentDenial as Denial;
    let limited = |key: &str, limit: usize| tr!(lang, key, limit = limit);
    let key = match denial {
        Denial::TooManyOwn(limit) => return limited("denied-tournaments-own", limit),
        Denial::TooManyToday(limit) => return limited("denied-tournaments-today", limit),
        Denial::TooManyInServer(limit) => return limited("denied-tournaments-in-server", limit),
        Denial::FieldTooLarge(limit) => return limited("denied-tournament-field", limit),
        Denial::Full(limit) => return limited("denied-tournament-full", limit),
        Denial::StartOutOfRange(days) => {
            return tr!(lang, "denied-tournament-start-range", days = days);
        }
        Denial::JoinElsewhere(channel) => {
            return tr!(
                lang,
                "denied-tournament-elsewhere",
                channel = format!("<#{channel}>")
            );
        }
        Denial::Unknown => "denied-tournament-unknown",
        Denial::NeedsServer => "denied-tournament-needs-server",
        Denial::OnlyManagersCreate => "denied-tournament-managers",
        Denial::BlankName => "denied-tournament-name",
        Denial::RoundsAreFixed => "denied-tournament-rounds",
        Denial::UnreadableStart => "denied-tournament-start",
        Denial::Barred => "denied-tournament-barred",
        Denial::SignUpClosed => "denied-tournament-begun",
        Denial::TooFewPlayers => "denied-tournament-too-few",
        Denial::NotEntered => "denied-tournament-not-entered",
        Denial::AlreadyOut => "denied-tournament-already-out",
        Denial::NothingLeftToPlay => "denied-tournament-nothing-left",
        Denial::NotInCharge => "denied-tournament-not-in-charge",
        Denial::RoundClosed => "denied-tournament-round-closed",
        Denial::AlreadyHere => "denied-tournament-already-here",
        Denial::Over => "denied-tournament-over",
        Denial::CalledOff => "denied-tournament-called-off",
        Denial::NotOver => "denied-tournament-not-over",
    };
    tr!(lang, key)
}
