//! Tests of the real bot against the sandbox.

mod admin;
mod challenges;
mod chaos;
mod clocks;
mod decks;
mod delivery;
mod duel;
mod explorer;
mod faults;
mod formats;
mod harness;
mod hosting;
mod panel;
mod practice;
mod privacy;
mod rankings;
mod reach;
mod reference;
mod replays;
mod reviews;
mod sandbox;
mod settings;
mod solo;
mod startup;
mod store;
mod watching;
