//! Three Towers, a tactics card game played inside Discord.

pub mod ai;
mod app;
mod arena;
mod bot;
mod clip;
mod clock;
mod commands;
mod discord;
pub mod game;
mod lab;
mod message;
mod metrics;
mod render;
mod sandbox;
mod screens;
mod sort;
mod store;
mod text;
mod thread_pool;
mod workers;

/// What this crate's own binary, tests and benchmarks need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub mod lab {
        pub use crate::lab::decks::Pool;
        pub use crate::lab::player::Player;
        pub use crate::lab::puzzles::{ideas, odds};
        pub use crate::lab::series::Series;
        pub use crate::lab::wins::{Wins, turn_starts};
    }
    pub mod ai {
        pub use crate::ai::puzzle::*;
        pub use crate::ai::rival::Rival;
        pub use crate::ai::solver::*;
        pub use crate::ai::turn::play_turn;
    }
    pub mod mission {
        pub use crate::ai::mission::*;
        pub use crate::lab::campaign::{Aspirant, best_win};
    }
    pub mod app {
        pub use crate::app::*;
    }
    pub mod arena {
        pub use crate::arena::*;
    }
    pub mod commands {
        pub use crate::commands::declarations;
    }
    pub mod screens {
        pub use crate::screens::*;
    }
    pub mod store {
        pub use crate::store::*;
    }
    pub mod danger {
        pub use crate::game::danger::*;
    }
    pub mod diagram {
        pub use crate::game::diagram::*;
    }
    pub mod map {
        pub use crate::game::map::parse;
    }
    pub mod discord {
        pub use crate::discord::*;
    }
    pub mod metrics {
        pub use crate::metrics::*;
    }
    pub mod clock {
        pub use crate::clock::*;
    }
    pub mod render {
        pub use crate::render::*;
    }
    pub mod sandbox {
        pub use crate::sandbox::*;
    }
    pub mod text {
        pub use crate::text::*;
    }
    pub mod message {
        pub use crate::message::*;
    }
}
