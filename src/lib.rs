//! Three Towers, a tactics card game played inside Discord.

pub mod ai;
mod app;
mod clock;
mod discord;
pub mod game;
mod lab;
mod message;
mod metrics;
mod render;
mod sandbox;
mod text;

/// What this crate's own binary, tests and benchmarks need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub mod lab {
        pub use crate::lab::train::train;
    }
    pub mod ai {
        pub use crate::ai::solver::*;
        pub use crate::ai::turn::play_turn;
    }
    pub mod app {
        pub use crate::app::*;
    }
    pub mod diagram {
        pub use crate::game::diagram::*;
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
