//! The battlefield between the two players' plates.

mod alt;
mod arrow;
mod badges;
mod fall;
mod grid;
mod ground;
mod highlights;
mod layers;
mod model;
pub mod motion;
mod pieces;
mod plan;
mod plate;
mod route;
mod trail;

pub use grid::TOP as FIELD_TOP;
#[cfg(test)]
pub use layers::openings;
pub use layers::{HEIGHT, WIDTH, warm_up};
pub use model::{Board, Danger, Marks};
pub use pieces::{draw_tower, towers};
pub use plan::Plan;
pub use plate::Recalled;
