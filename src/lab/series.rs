use std::convert::Infallible;

use indicatif::ProgressBar;
use parking_lot::Mutex;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::battle::Battle;
use super::decks::Pool;
use super::player::Player;
use crate::ai::Dice;
use crate::game::{Deck, Format, Ruleset, Setup, Side};

/// A number of games between two players.
#[derive(Clone, Copy, Debug)]
pub struct Series {
    pub ruleset: Ruleset,
    pub format: Format,
    pub seed: u64,
    pub games: u32,
    pub players: [Player; 2],
    pub pool: Pool,
    /// A player's own deck, instead of the pool's.
    pub decks: [Option<Deck>; 2],
    /// Whether each deal is played twice, the second time with the first player as North.
    pub swap_sides: bool,
}

impl Series {
    /// The first player's side in the game with this number, from 0.
    pub fn seat(&self, number: u32) -> Side {
        Side::BOTH[usize::from(self.swap_sides && number % 2 == 1)]
    }

    pub fn battle(&self, number: u32) -> Battle {
        let deal = if self.swap_sides { number / 2 } else { number };
        let mut dice = dice_for(self.seed, deal);
        let mut decks = self.pool.decks(self.ruleset, deal, &mut dice);
        let (mut players, mut own) = (self.players, self.decks);
        if self.seat(number) == Side::North {
            players.reverse();
            own.reverse();
        }
        for (deck, own) in decks.iter_mut().zip(own) {
            *deck = own.unwrap_or(*deck);
        }
        let setup = Setup::deal(self.ruleset, self.format, decks, &mut dice);
        Battle::play(setup, players.into(), &mut dice)
    }

    /// Plays on all cores and hands over each game with its number, in no fixed order.
    pub fn try_play<E: Send>(
        &self,
        progress: &ProgressBar,
        each: impl FnMut(u32, Battle) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        let each = Mutex::new(each);
        (0..self.games).into_par_iter().try_for_each(|number| {
            let battle = self.battle(number);
            progress.inc(1);
            each.lock()(number, battle)
        })
    }

    pub fn play(&self, progress: &ProgressBar, mut each: impl FnMut(u32, Battle) + Send) {
        let Ok(()) = self.try_play::<Infallible>(progress, |number, battle| {
            each(number, battle);
            Ok(())
        });
    }
}

/// Dice for one of many games. Neighbouring seeds share none.
pub fn dice_for(seed: u64, number: u32) -> Dice {
    let base: u64 = Dice::seed_from_u64(seed).random();
    Dice::seed_from_u64(base ^ u64::from(number))
}
