//! A position that is played alone, as the duel with no clock that a panel needs.

use std::time::Duration;

use crate::arena::{DeckName, Display, DuelView, Entry, Fighter, Opponent, OwnView, Player, Visit};
use crate::game::{BySide, PlayerView};

pub struct Alone<'a> {
    pub visit: &'a Visit,
    pub cards: PlayerView,
    pub opponent: Opponent,
    /// What the plates say in place of the decks' names.
    pub captions: BySide<DeckName>,
    pub log: &'a [Entry],
    pub position: u32,
    pub can_undo: bool,
}

impl Alone<'_> {
    pub fn views(self) -> (OwnView, DuelView) {
        let fighter = |side| Fighter {
            player: match side == self.cards.side() {
                true => Player::Person(self.visit.person.clone()),
                false => Player::Computer(self.opponent),
            },
            deck_name: self.captions[side].clone(),
            deck: None,
            present: true,
            time_left: Duration::ZERO,
        };
        let duel = DuelView {
            game: self.cards.public().clone(),
            fighters: BySide::from_fn(fighter),
            log: self.log.to_vec(),
            position: self.position,
            deadline: None,
            awaits_panel: false,
            timing: Default::default(),
            computer_is_moving: false,
            draw_offer: None,
            began: self.visit.at,
            ended: None,
            settlement: None,
            tournament: None,
        };
        let own = OwnView {
            cards: self.cards,
            may_order: true,
            can_undo: self.can_undo,
            may_offer_draw: false,
            is_newcomer: false,
            display: Display {
                threats: false,
                text_board: self.visit.text_board,
            },
            draft: String::new(),
        };
        (own, duel)
    }
}
