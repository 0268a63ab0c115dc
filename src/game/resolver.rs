//! What every part of the resolution shares.

use arrayvec::ArrayVec;

use super::{Card, Event, Figure, Outcome, PublicView, Side, Square};

/// A change to a hidden zone, left to whoever holds the secrets.
#[derive(Clone, Copy)]
pub(super) enum Owed {
    Draw(Side),
    Loot(Side),
    Return(Side, Card),
}

/// Stops the resolution: once the battle has a result, nothing else happens.
pub(super) type Flow = Result<(), Outcome>;

pub(super) struct Resolver<'a> {
    pub view: &'a mut PublicView,
    /// At most four draws, two loots and two returned cards.
    pub owed: ArrayVec<Owed, 8>,
    events: Option<&'a mut Vec<Event>>,
}

impl<'a> Resolver<'a> {
    pub fn new(view: &'a mut PublicView, events: Option<&'a mut Vec<Event>>) -> Self {
        Self {
            view,
            owed: ArrayVec::new(),
            events,
        }
    }

    pub fn tell(&mut self, event: Event) {
        if let Some(events) = &mut self.events {
            events.push(event);
        }
    }

    pub fn figure(&self, square: Square) -> Option<Figure> {
        self.view
            .piece(square)
            .map(|piece| Figure::of(piece, square))
    }
}
