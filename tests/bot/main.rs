//! Tests of the real bot against the sandbox.

mod challenges;
mod clocks;
mod decks;
mod delivery;
mod duel;
mod explorer;
mod formats;
mod harness;
mod hosting;
mod panel;
mod practice;
mod rankings;
mod reach;
mod reference;
mod replays;
mod sandbox;
mod startup;
mod store;
mod watching;
