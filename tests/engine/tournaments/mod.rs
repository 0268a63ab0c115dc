//! The ways of pairing, and what is typed as a start time.

mod cases;
mod properties;
mod starts;
