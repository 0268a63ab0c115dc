//! The rules: pure, deterministic and integer.
//!
//! All chance is in the [`Setup`], so a set-up and a list of actions replay a whole battle.
//!
//! ```
//! use three_towers::game::{Format, Game, Ruleset, Setup, Side, Starter};
//!
//! let decks = [Starter::Crown.deck(), Starter::Raiders.deck()];
//! let setup = Setup::deal(Ruleset::One, Format::Standard, decks, &mut rand::rng());
//! let mut game = Game::new(&setup);
//! game.play("end".parse()?)?;
//! assert_eq!(game.public().to_move(), Some(Side::North));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod ability;
mod action;
mod board;
mod card;
mod catalogue;
mod check;
pub(crate) mod danger;
mod deck;
pub(crate) mod diagram;
mod edition;
mod effects;
mod event;
mod forecast;
mod format;
mod imagine;
mod item;
mod legal;
pub(crate) mod map;
mod notation_error;
mod piece;
mod play;
mod reader;
mod record;
mod record_error;
mod resolve;
mod resolver;
mod ruleset;
mod setup;
mod side;
mod square;
mod stats;
mod study;
mod turn;
mod view;

pub use ability::{Ability, Condition, Effect, Step, Target, Trigger};
pub use action::{Action, Strike};
pub use card::{Card, Cards};
pub use check::Refusal;
pub use deck::{Deck, DeckError, Starter};
pub use event::{Ending, Event, Figure, Outcome};
pub use forecast::{Forecast, Harm};
pub use format::Format;
pub use item::{Item, Items};
pub(crate) use map::Theme;
pub use map::{Map, Terrain};
pub use notation_error::NotationError;
pub use piece::{Kind, Piece};
pub use play::Game;
pub use record::Record;
pub use record_error::RecordError;
pub use ruleset::Ruleset;
pub use setup::{LootError, Setup, SetupError};
pub use side::{BySide, Side};
pub use square::{Square, Squares};
pub use stats::{Class, Stats};
pub use view::{PlayerView, PublicView, Zones};
