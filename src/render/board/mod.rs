//! The battlefield between the two players' plates. South is always blue and North red.

mod alt;
mod grid;
mod ground;
mod highlights;
mod layers;
mod model;
mod pieces;
mod plan;
mod plate;
mod route;
mod trail;

pub use grid::TOP as FIELD_TOP;
#[cfg(test)]
pub use layers::openings;
pub use layers::{HEIGHT, WIDTH, warm_up};
pub use model::{Board, Marks, Plate};
pub use plan::Plan;
