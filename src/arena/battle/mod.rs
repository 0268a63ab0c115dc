//! A battle as pure state. Nothing here reads a clock or touches the database.

mod access;
mod deadlines;
mod dealing;
mod duel;
mod emotes;
mod history;
mod honours;
mod invite_code;
mod litter;
mod matching;
mod notices;
mod offer;
mod pairing;
mod players;
mod privacy;
mod remark;
mod script;
mod settlement;
mod sitting;
mod state;
mod threads;
mod time_control;
mod timer;
mod venue;
mod view;

pub use dealing::Dealing;
pub use duel::{Display, Duel};
pub use emotes::{Emote, Emotes};
pub use history::Entry;
pub use honours::{Honours, Withheld, is_fought_out};
pub use invite_code::InviteCode;
pub use litter::{Litter, Posted};
pub use notices::{Call, Reason};
pub use offer::seat_by_lot;
pub use pairing::{Alert, Reach};
pub use players::{DeckChoice, DeckName, Entrant, Opponent, Player};
pub use privacy::export_entrant;
pub use remark::Remark;
pub use settlement::{Rating, RatingChange, Settlement, Unrated, has_acted};
pub use sitting::Intent;
pub use state::{Battle, CallOff, FollowUp, Offer, Stage, Terms};
pub use time_control::TimeControl;
pub use venue::{CutOff, Venue};
pub use view::{
    BattleView, ChallengeView, DuelView, Fighter, OwnView, SeatView, StageView, Timing,
    WaitingClock, numbered,
};
