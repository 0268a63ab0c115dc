use three_towers::game::{Action, Game, Setup, Side};
use three_towers::internal::arena::{Entry, SeatView, StageView};

use super::World;

/// A battle without a bot or a database, for tests that look at the screens of many positions.
#[derive(Clone)]
pub struct Table {
    pub game: Game,
    pub log: Vec<Entry>,
    /// From a real battle. It supplies everything but the game.
    frame: SeatView,
}

impl Table {
    pub async fn new(setup: &Setup) -> Table {
        let world = World::start().await;
        let duel = world.duel(&[]).await;
        let (_, upkeep) = world.arena().await;
        let frame = upkeep
            .seat_view(duel.id, duel.south.user.id())
            .await
            .unwrap();
        Table {
            game: Game::new(setup),
            log: Vec::new(),
            frame,
        }
    }

    /// The same players at the start of another battle.
    pub fn dealt(&self, setup: &Setup) -> Table {
        Table {
            game: Game::new(setup),
            log: Vec::new(),
            frame: self.frame.clone(),
        }
    }

    pub fn play(&mut self, action: Action) {
        let (side, round) = (
            self.game.public().to_move().unwrap(),
            self.game.public().round(),
        );
        let events = self.game.play(action).unwrap();
        self.log.push(Entry {
            side,
            round,
            action,
            events,
        });
    }

    pub fn seat(&self, side: Side) -> SeatView {
        let mut seat = self.frame.clone();
        let (StageView::Dealt(duel), Some(own)) = (&mut seat.battle.stage, &mut seat.own) else {
            unreachable!()
        };
        seat.battle.format = self.game.public().format();
        (duel.game, duel.log) = (self.game.public().clone(), self.log.clone());
        own.cards = self.game.view(side);
        own.may_order = own.cards.is_to_move();
        seat
    }
}
