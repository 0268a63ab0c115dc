use arrayvec::ArrayVec;

use super::board::Board;
use super::resolver::{Owed, Resolver};
use super::setup::Loot;
use super::{
    Action, BySide, Card, Cards, Deck, Event, Item, Kind, PlayerView, PublicView, Refusal, Setup,
    Side, Zones,
};

/// A battle with all its secrets. Show people a view of it, never the game itself.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(super) public: PublicView,
    pub(super) hands: BySide<Cards>,
    pub(super) libraries: BySide<ArrayVec<Card, { Deck::SIZE }>>,
    pub(super) loot: Loot,
}

impl Game {
    /// The opening position, with the start steps of South's first turn done.
    pub fn new(setup: &Setup) -> Game {
        let decks = BySide::from_fn(|side| setup.deck(side));
        Game {
            public: opening(setup),
            hands: BySide::from_fn(|side| {
                decks[side].cards()[..Deck::HAND].iter().copied().collect()
            }),
            libraries: BySide::from_fn(|side| {
                decks[side].cards()[Deck::HAND..].iter().copied().collect()
            }),
            loot: setup.loot().iter().copied().collect(),
        }
    }

    /// What a spectator sees.
    pub fn public(&self) -> &PublicView {
        &self.public
    }

    /// What one player sees.
    pub fn view(&self, side: Side) -> PlayerView {
        PlayerView {
            public: self.public.clone(),
            side,
            hand: self.hands[side],
            library: self.library(side).iter().copied().collect(),
        }
    }

    /// A player's hand.
    pub fn hand(&self, side: Side) -> Cards {
        self.hands[side]
    }

    /// A player's undrawn cards, top first.
    pub fn library(&self, side: Side) -> &[Card] {
        &self.libraries[side]
    }

    /// The loot pile, top first.
    pub fn loot(&self) -> &[Item] {
        &self.loot
    }

    /// Every summon, order and item use open to the player to move, and ending the turn.
    pub fn legal_actions(&self) -> Vec<Action> {
        let mut list = Vec::new();
        self.list_actions(&mut list);
        list
    }

    /// Appends the [legal actions](Self::legal_actions) to a list that a search can reuse.
    pub fn list_actions(&self, list: &mut Vec<Action>) {
        self.public.list_actions(self.hands[self.public.turn], list);
    }

    /// Plays an action and tells what happened. A refusal changes nothing.
    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        let mut found = self.resolve(action, Some(&mut events))?.into_iter();
        for event in &mut events {
            if let Event::Looted(_, item) = event {
                *item = found.next();
            }
        }
        Ok(events)
    }

    /// As [`play`](Self::play), without the cost of telling.
    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        self.resolve(action, None).map(drop)
    }

    /// Returns the items that were looted.
    fn resolve(
        &mut self,
        action: Action,
        events: Option<&mut Vec<Event>>,
    ) -> Result<Loot, Refusal> {
        let mover = self.public.turn;
        let legal = self.public.check(self.hands[mover], action)?;
        if let Action::Summon(card, _) = action {
            self.hands[mover].remove(card);
        }
        let mut resolver = Resolver::new(&mut self.public, events);
        resolver.play(&legal);
        let owed = resolver.owed;
        Ok(owed
            .into_iter()
            .filter_map(|owed| self.settle(owed))
            .collect())
    }

    fn settle(&mut self, owed: Owed) -> Option<Item> {
        match owed {
            Owed::Draw(side) => self.hands[side].insert(self.libraries[side].pop_at(0)?),
            Owed::Return(side, card) => self.hands[side].insert(card),
            Owed::Loot(side) => {
                let item = self.loot.pop_at(0)?;
                self.public.zones[side].pouch.insert(item);
                return Some(item);
            }
        }
        None
    }
}

fn opening(setup: &Setup) -> PublicView {
    let zones = |side| Zones {
        energy: setup.ruleset().starting_energy(setup.format(), side),
        hand: Deck::HAND as u8,
        library: (Deck::SIZE - Deck::HAND) as u8,
        ..Zones::default()
    };
    let mut view = PublicView {
        ruleset: setup.ruleset(),
        format: setup.format(),
        map: setup.map(),
        board: Board::EMPTY,
        zones: BySide::from_fn(zones),
        round: 1,
        turn: Side::South,
        orders_given: 0,
        acted: false,
        outcome: None,
    };
    for side in Side::BOTH {
        for square in setup.map().towers(side) {
            view.place(Kind::Tower, Some(side), square);
        }
    }
    for square in setup.map().goblins() {
        view.place(Kind::Goblin, None, square);
    }
    if let Some(item) = setup.ruleset().north_item(setup.format()) {
        view.zones[Side::North].pouch.insert(item);
    }
    Resolver::new(&mut view, None).start_turn();
    view
}
