//! Tests of the real bot against the sandbox.

mod delivery;
mod duel;
mod harness;
mod reference;
mod replays;
mod sandbox;
