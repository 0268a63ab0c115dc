//! A short number that stands for positions and events.
//!
//! It reads them field by field through the exported API, so a new field leaves it alone.

use std::fmt::{self, Debug};

use three_towers::game::{Action, Event, Figure, Game, Side};

/// FNV-1a, which unlike the standard hasher is the same in every version of Rust.
pub struct Digest(u32);

/// The legal actions in the order in which a lesson's or a puzzle's button counts them.
pub fn choices(game: &Game) -> Vec<String> {
    let mut actions: Vec<_> = game.legal_actions().iter().map(Action::to_string).collect();
    actions.sort();
    actions
}

impl Digest {
    /// Of a position, and of all that happens and every position reached as the actions are played.
    pub fn of(start: &Game, actions: &[Action]) -> Digest {
        let (mut digest, mut game) = (Digest(0x811c_9dc5), start.clone());
        digest.position(&game);
        for &action in actions {
            for event in game.play(action).unwrap() {
                digest.event(event);
            }
            digest.position(&game);
        }
        digest
    }

    fn add(&mut self, value: impl Debug) {
        let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        self.0 = format!("{value:?};").bytes().fold(self.0, mix);
    }

    fn position(&mut self, game: &Game) {
        let view = game.public();
        self.add((view.ruleset().number(), view.format().id(), view.round()));
        self.add((view.to_move(), view.orders_left(), choices(game)));
        for (square, piece) in view.pieces() {
            self.add((square.index(), piece.kind.id(), piece.side));
            self.add((piece.hp, piece.defence, piece.bonus_attack, piece.cooldown));
            self.add((piece.slow, piece.stunned, piece.spent));
        }
        for side in Side::BOTH {
            let zones = view.zones(side);
            self.add((zones.energy(), zones.was_idle(), zones.is_out_of_time()));
            let hand = Vec::from_iter(game.hand(side));
            for cards in [&hand, game.library(side), zones.graveyard()] {
                self.add(Vec::from_iter(cards.iter().map(|card| card.id())));
            }
            for items in [zones.pouch(), zones.exile()] {
                self.add(Vec::from_iter(items.iter()));
            }
        }
        self.add(game.loot());
    }

    fn event(&mut self, event: Event) {
        let who = |figure: Figure| (figure.kind.id(), figure.side, figure.square.index());
        match event {
            Event::Summoned(unit) => self.add(("summoned", who(unit))),
            Event::Moved(unit, to) => self.add(("moved", who(unit), to.index())),
            Event::Struck(by, with, on) => self.add(("struck", who(by), with, who(on))),
            Event::UsedItem(unit, item) => self.add(("used", who(unit), item)),
            Event::Hit {
                by,
                on,
                absorbed,
                wound,
            } => self.add(("hit", who(by), who(on), absorbed, wound)),
            Event::Died { by, victim } => self.add(("died", who(by), who(victim))),
            Event::Healed(unit, by) => self.add(("healed", who(unit), by)),
            Event::Shielded(unit, by) => self.add(("shielded", who(unit), by)),
            Event::Sharpened(unit, by) => self.add(("sharpened", who(unit), by)),
            Event::Slowed(unit, by) => self.add(("slowed", who(unit), by)),
            Event::Stunned(unit) => self.add(("stunned", who(unit))),
            Event::Returned(side, card) => self.add(("returned", side, card.id())),
            Event::Ended(outcome) => self.add(("ended", outcome.winner, outcome.by)),
            other => self.add(other),
        }
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}
