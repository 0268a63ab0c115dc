//! Translations, names, and what people type.

pub mod base32;
mod cards;
mod deck_code;
mod deck_import;
mod escape;
mod initials;
mod lang;
mod lookup;
mod names;
mod orders;
mod refusals;
mod terrain;
mod typing;
mod when;

pub use crate::clip::clip;
pub use cards::{ability_text, goblin_text, item_text, tower_text};
pub use deck_code::{CodeError, deck_code};
pub use deck_import::{Import, ImportProblem, MAX_IMPORT_LENGTH, import_deck};
pub use escape::{escape, literal};
pub use initials::initials;
pub use lang::Lang;
pub(crate) use lang::tr;
pub use lookup::{Thing, find_card, find_thing, suggest};
pub use names::Named;
pub use orders::{MAX_ORDERS_LENGTH, OrdersError, parse_orders, write_orders};
pub use refusals::{notation_text, refusal_text};
pub use terrain::{
    TERRAINS, standing_text, terrain_effect, terrain_squares, terrain_text, terrains_of,
};
pub use typing::{fold, given_name, is_blank, plain};
pub use when::parse_moment;
