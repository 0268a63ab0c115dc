//! Why a request came to nothing, and what to do next.

use super::parts::{countdown, joined};
use crate::arena::{Denial, Remark};
use crate::game::Deck;
use crate::message::Permission;
use crate::text::{Lang, clip, escape, refusal_text, tr, write_orders};

const QUOTE_LENGTH: usize = 100;

pub fn denial(lang: Lang, denial: &Denial) -> String {
    let quote = |typed| escape(&clip(typed, QUOTE_LENGTH));
    let key = match denial {
        Denial::UnknownBattle => "denied-unknown-battle",
        Denial::UnknownTask => "denied-unknown-task",
        Denial::ChapterLocked(stars) => return tr!(lang, "denied-chapter-locked", stars = *stars),
        Denial::NothingToShare => "denied-nothing-to-share",
        Denial::NobodyToShareWith => "denied-nobody-to-share-with",
        Denial::AlreadyShared => "denied-already-shared",
        Denial::SharedEnough(limit) => return tr!(lang, "denied-shared-enough", limit = *limit),
        Denial::Tournament(denial) => return super::tournament::denial(lang, *denial),
        Denial::NotAPlayer => "denied-not-a-player",
        Denial::ChallengedSelf => "denied-self",
        Denial::BlitzNeedsClock => "denied-blitz-needs-clock",
        Denial::RatedNeedsClock => "denied-rated-needs-clock",
        Denial::OwnChallenge => "denied-own-challenge",
        Denial::NotInvited => "denied-not-invited",
        Denial::NotYourChallenge => "denied-not-your-challenge",
        Denial::NotAccepted => "denied-not-accepted",
        Denial::NotTakingChallenges => "denied-not-taking-challenges",
        Denial::BlockedByYou => "denied-blocked-by-you",
        Denial::CannotBlock => "denied-cannot-block",
        Denial::TooManyBlocks(limit) => return tr!(lang, "denied-too-many-blocks", limit = *limit),
        Denial::Taken => "denied-taken",
        Denial::Begun => "denied-begun",
        Denial::CalledOff => "denied-called-off",
        Denial::ChallengeExpired => "denied-expired",
        Denial::ChallengeCancelled => "denied-cancelled",
        Denial::ChallengeDeclined => "denied-declined",
        Denial::NotOver => "denied-not-over",
        Denial::NoReplay => "denied-no-replay",
        Denial::TooManyExports { limit, until } => {
            let when = countdown(*until);
            return tr!(lang, "denied-too-many-exports", limit = *limit, when = when);
        }
        Denial::ExportTooLarge => "denied-export-too-large",
        Denial::NoTurnYet => "denied-no-turn-yet",
        Denial::ExportsBusy => "denied-exports-busy",
        Denial::GifsBusy => "denied-gifs-busy",
        Denial::NoRankingsHere => "denied-no-rankings-here",
        Denial::TooManyGifs { limit, until } => {
            return tr!(
                lang,
                "denied-too-many-gifs",
                limit = *limit,
                when = countdown(*until)
            );
        }
        Denial::LastTurnsBusy => "denied-last-turns-busy",
        Denial::TooManyLastTurns { limit, until } => {
            return tr!(
                lang,
                "denied-too-many-last-turns",
                limit = *limit,
                when = countdown(*until)
            );
        }
        Denial::NoReview => "denied-no-review",
        Denial::ReviewsBusy => "denied-reviews-busy",
        Denial::TooManyReviews { limit, until } => {
            let when = countdown(*until);
            return tr!(lang, "denied-too-many-reviews", limit = *limit, when = when);
        }
        Denial::SimulationsBusy => "denied-simulations-busy",
        Denial::TooManySimulations(limit) => {
            return tr!(lang, "denied-too-many-simulations", limit = *limit);
        }
        Denial::Over => "denied-over",
        Denial::OtherServer => "denied-other-server",
        Denial::RematchAsked => "denied-rematch-asked",
        Denial::OpponentDeparted => "denied-opponent-left",
        Denial::NotInServer => "denied-not-in-server",
        Denial::NothingToEnd => "denied-nothing-to-end",
        Denial::TooManyChannels(limit) => {
            return tr!(lang, "denied-too-many-channels", limit = *limit);
        }
        Denial::UnknownDeck => "denied-deck-gone",
        Denial::TooManyDecks(limit) => return tr!(lang, "denied-too-many-decks", limit = *limit),
        Denial::BadDeckName(limit) => return tr!(lang, "denied-deck-name", limit = *limit),
        Denial::DeckNameTaken(name) => {
            return tr!(lang, "denied-deck-name-taken", name = escape(name));
        }
        Denial::OneOptionAtATime => "admin-one-option",
        Denial::NotAManager => "denied-not-a-manager",
        Denial::ChallengedBot => "denied-bot",
        Denial::ChallengeNeedsServer => "denied-direct-message",
        Denial::AlreadyWaiting => "denied-already-waiting",
        Denial::OneWayToChallenge => "denied-one-way-to-challenge",
        Denial::CodeSetsTerms => "denied-code-sets-terms",
        Denial::UnknownCode => "denied-unknown-code",
        Denial::NotYourCode => "denied-not-your-code",
        Denial::AnywhereNotAllowed => "denied-anywhere",
        Denial::ServerClosed => "denied-server-closed",
        Denial::OtherServerClosed => "denied-other-server-closed",
        Denial::AlertsNeedServer => "denied-alerts-need-server",
        Denial::LobbyInThread => "denied-lobby-in-thread",
        Denial::RoleNotGivable => "denied-role-not-givable",
        Denial::RoleHasPowers => "denied-role-has-powers",
        Denial::UnknownCommand => "trouble-unknown-command",
        Denial::ExplorerNeedsServer => "explorer-needs-server",
        Denial::WhichBattle => "play-which",
        Denial::BotHasNoProfile => "denied-bot-profile",
        Denial::TitleNotEarned => "denied-title-not-earned",
        Denial::NoProfile => "denied-no-profile",
        Denial::TooSlowForForm => "trouble-slow-form",
        Denial::UnknownControl => "trouble-unknown-control",
        Denial::NoLiveMatch => "watch-no-match",
        Denial::Ambiguous(typed) => return tr!(lang, "denied-ambiguous", text = quote(typed)),
        Denial::NoSuchDeck(typed) => return tr!(lang, "denied-unknown-deck", name = quote(typed)),
        Denial::NoSuchCard(typed) => return tr!(lang, "gallery-unknown", text = quote(typed)),
        Denial::NoSuchRival(typed) => {
            return tr!(lang, "denied-unknown-rival", name = quote(typed));
        }
        Denial::RivalOrLevel => "denied-rival-or-level",
        Denial::IncompleteDeck => return tr!(lang, "denied-deck-size", size = Deck::SIZE),
        Denial::WrongChannel(allowed) => {
            let channels = allowed.iter().map(|channel| format!("<#{channel}>"));
            return tr!(lang, "denied-channel", channels = joined(channels, ", "));
        }
        Denial::LacksPermissions(lacking) => {
            let names = permission_names(lang, lacking).unwrap_or_default();
            return tr!(lang, "denied-permissions", names = names);
        }
        Denial::CannotSeeChannel { lacking, invite } => {
            let names = permission_names(lang, lacking).unwrap_or_default();
            return tr!(
                lang,
                "denied-unseen-channel",
                names = names,
                url = invite.as_str()
            );
        }
        Denial::ThreadLocked => "denied-thread-locked",
        Denial::OutsideThread => "denied-outside-thread",
        Denial::UnreadableInteraction => "trouble-unreadable",
        Denial::NotBegun => "denied-not-begun",
        Denial::PrivateBattle => "denied-private-battle",
        Denial::NoMirror => "denied-no-mirror",
        Denial::NotYourMirror => "denied-not-your-mirror",
        Denial::MirrorTaken => "denied-mirror-taken",
        Denial::MirrorComing => "denied-mirror-coming",
        Denial::BoardJustBrought(until) => {
            return tr!(lang, "denied-just-brought", when = countdown(*until));
        }
        Denial::JoinInChannel(channel) => return super::explorer::join_in(lang, *channel),
        Denial::TooManyMirrors(limit) => return super::watch::limit_text(lang, *limit),
        Denial::TooManyBattles(limit) => return tr!(lang, "denied-too-many", limit = *limit),
    };
    tr!(lang, key)
}

pub fn remark(lang: Lang, remark: &Remark) -> String {
    match remark {
        Remark::Stale => tr!(lang, "remark-stale"),
        Remark::Paired => tr!(lang, "remark-paired"),
        Remark::TooLate => tr!(lang, "remark-too-late"),
        Remark::FourthOrder => tr!(lang, "remark-fourth-order"),
        Remark::TooManyOrders => tr!(lang, "remark-too-many-orders"),
        Remark::NoTimeToGive => tr!(lang, "remark-no-time-to-give"),
        Remark::NotYourTurn => tr!(lang, "remark-not-your-turn"),
        Remark::OpponentAbsent => tr!(lang, "remark-opponent-absent"),
        Remark::Refused(action, why) => tr!(
            lang,
            "remark-refused",
            order = write_orders(lang, &[*action]),
            why = refusal_text(lang, why)
        ),
        Remark::Unreadable(error) => {
            tr!(lang, "remark-unreadable", why = error.text(lang))
        }
        Remark::Paused(rest) => tr!(lang, "remark-paused", rest = write_orders(lang, rest)),
        Remark::NothingToUndo => tr!(lang, "remark-nothing-to-undo"),
        Remark::EmoteTooSoon(until) => tr!(lang, "remark-emote-too-soon", when = countdown(*until)),
        Remark::TooManyEmotes(limit) => tr!(lang, "remark-too-many-emotes", limit = *limit),
        Remark::DrawTooSoon { round } => tr!(lang, "remark-draw-too-soon", round = *round),
        Remark::NoDrawOffer => tr!(lang, "remark-no-draw-offer"),
        Remark::AutoInRated => tr!(lang, "remark-auto-rated"),
    }
}

/// None for an empty list.
pub fn permission_names(lang: Lang, permissions: &[Permission]) -> Option<String> {
    let name = |permission: &Permission| {
        let key = match permission {
            Permission::ViewChannel => "permission-view",
            Permission::SendMessages => "permission-send",
            Permission::SendMessagesInThreads => "permission-send-in-threads",
            Permission::EmbedLinks => "permission-embed",
            Permission::Connect => "permission-connect",
            Permission::AttachFiles => "permission-attach",
        };
        tr!(lang, key)
    };
    let names: Vec<String> = permissions.iter().map(name).collect();
    (!names.is_empty()).then(|| names.join(", "))
}
