//! Pictures. Each one describes itself as a [`Scene`] of placed sprites; resvg rasterises a sprite
//! once, and a frame is then a few hundred copies and one fast compression.

mod art;
mod banner;
mod battlefield;
mod board;
mod cache;
mod canvas;
mod card;
mod cell;
mod chances;
mod chart;
mod colour;
mod deck;
mod field;
mod film;
mod font;
mod hand;
mod label;
mod ladder;
mod lzw;
mod palette;
mod picture;
mod raster;
mod scene;
mod scenery;
mod sheet;
mod small_card;
mod sprite;
mod subject;
mod token;

pub use banner::{Banner, Verdict, Welcome};
pub use battlefield::Battlefield;
pub use board::{Board, Marks, Plan, Plate, warm_up};
pub use card::CardFace;
pub use chances::ChancesChart;
pub use chart::RatingChart;
pub use deck::DeckSheet;
pub use film::Film;
pub use hand::Hand;
pub use ladder::{Ladder, Rung};
pub use picture::{Picture, Still};
pub use raster::render_svg;
pub use scene::Scene;
pub use sheet::Sheet;
pub use subject::Subject;
