//! The released records, action by action. `replay.rs` checks the JSON of their last positions.

use std::fs;

use three_towers::game::{Game, Record};

use super::digest::Digest;
use super::pins;
use crate::project;

pub fn record(name: &str) -> Record {
    let bytes = fs::read(project(&format!("tests/records/{name}.txt"))).expect(name);
    Record::from_bytes(&bytes).expect(name)
}

#[test]
fn every_action_of_a_released_record_does_what_it_did() {
    pins::hold("records.txt", |name| {
        let record = record(name);
        Digest::of(&Game::new(record.setup()), record.actions()).to_string()
    });
}
