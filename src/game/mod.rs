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
mod deck;
pub(crate) mod diagram;
mod effects;
mod event;
mod forecast;
mod imagine;
mod item;
mod legal;
mod piece;
mod play;
mod reader;
mod record;
mod resolve;
mod ruleset;
mod setup;
mod side;
mod square;
mod study;
mod turn;
mod view;

pub use ability::{Ability, Condition, Effect, Step, Target, Trigger};
pub use action::{Action, NotationError, Strike};
pub use card::{Card, Cards, Class, Stats};
pub use check::Refusal;
pub use deck::{Deck, DeckError, Starter};
pub use event::{Ending, Event, Figure, Outcome};
pub use forecast::{Forecast, Harm};
pub use item::{Item, Items};
pub use piece::{Kind, Piece};
pub use play::Game;
pub use reader::RecordError;
pub use record::Record;
pub use ruleset::{Format, Ruleset};
pub use setup::{LootError, Setup};
pub use side::{BySide, Side};
pub use square::{Square, Squares};
pub use view::{PlayerView, PublicView, Zones};
