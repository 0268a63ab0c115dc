//! Three Towers, a tactics card game played inside Discord.

mod clock;
mod message;

/// What this crate's own binary, tests and benchmarks need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub mod clock {
        pub use crate::clock::*;
    }
    pub mod message {
        pub use crate::message::*;
    }
}
