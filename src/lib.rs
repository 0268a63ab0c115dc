//! Three Towers, a tactics card game played inside Discord.

mod clock;
pub mod game;
mod message;
mod text;

/// What this crate's own binary, tests and benchmarks need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub mod clock {
        pub use crate::clock::*;
    }
    pub mod text {
        pub use crate::text::*;
    }
    pub mod message {
        pub use crate::message::*;
    }
}
