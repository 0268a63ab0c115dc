//! Translations, names and escaping.

mod escape;
mod lang;
mod names;

pub use escape::{clip, escape, fold, plain};
pub use lang::Lang;
pub(crate) use lang::tr;
pub use names::Named;
