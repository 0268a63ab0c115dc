//! From a strategy's idea of a turn to actions that are safe to play.

use rand::SeedableRng;

use super::dice::Dice;
use crate::game::{Action, Event, Game, PlayerView, Side};

/// A way to play.
pub trait Strategy {
    /// The rest of the turn of a player who is to move. Past a draw or loot it is only a guess.
    fn whole_turn(&self, view: &PlayerView, dice: &mut Dice) -> Vec<Action>;
}

/// [`plan`](super::plan) for any strategy.
pub fn plan(view: &PlayerView, strategy: &impl Strategy, seed: u64) -> Vec<Action> {
    if !view.is_to_move() {
        return Vec::new();
    }
    let mut dice = Dice::seed_from_u64(seed);
    let mut actions = strategy.whole_turn(view, &mut dice);
    let mut game = view.imagine(&mut dice);
    let reveals = |events: Vec<Event>| events.iter().any(Event::reveals);
    let mut played = actions.iter().map(|&action| game.play(action));
    if let Some(last) = played.position(|events| events.is_ok_and(reveals)) {
        actions.truncate(last + 1);
    }
    actions
}

/// Plays the rest of the current turn, planning again after each draw or loot.
pub fn play_turn(game: &mut Game, strategy: &impl Strategy, seed: u64) -> Vec<Action> {
    let (turn, mut played) = (whose_turn(game), Vec::new());
    while let (_, Some(side)) = turn
        && whose_turn(game) == turn
    {
        for action in plan(&game.view(side), strategy, seed) {
            game.apply(action).expect("a plan holds legal actions");
            played.push(action);
        }
    }
    played
}

/// The round and the player to move, which together tell one turn from the next.
pub fn whose_turn(game: &Game) -> (u8, Option<Side>) {
    (game.public().round(), game.public().to_move())
}
