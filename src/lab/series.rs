use std::convert::Infallible;

use indicatif::ProgressBar;
use parking_lot::Mutex;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::battle::Battle;
use super::decks::Pool;
use super::player::Player;
use crate::ai::Dice;
use crate::game::{Deck, Format, Map, Ruleset, Setup, Side};

/// A number of games between two players.
#[derive(Clone, Copy, Debug)]
pub struct Series {
    pub ruleset: Ruleset,
    pub format: Format,
    /// The one map to play on, instead of each of the ruleset's in turn.
    pub map: Option<Map>,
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
        let setup = on_map(setup, self.map, deal);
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

/// Moves the deal with this number to the chosen map or, with none, to the ruleset's next.
pub fn on_map(setup: Setup, chosen: Option<Map>, deal: u32) -> Setup {
    // The maps slip by one each time that a pool repeats, so that every pairing meets every map.
    let place = deal % Pool::period() + deal / Pool::period();
    let maps = setup.ruleset().maps();
    let map = chosen.unwrap_or(maps[place as usize % maps.len()]);
    setup.on(map).expect("a chosen map is the ruleset's")
}

/// Dice for one of many games. Neighbouring seeds share none.
pub fn dice_for(seed: u64, number: u32) -> Dice {
    let base: u64 = Dice::seed_from_u64(seed).random();
    Dice::seed_from_u64(base ^ u64::from(number))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::lab::decks::starter_of;

    #[test]
    fn random_decks_and_every_pairing_meet_every_map() {
        let (ruleset, dice) = (Ruleset::Three, &mut dice_for(1, 0));
        let maps = ruleset.maps().len();
        let meeting = |deal| {
            let decks = Pool::Mixed.decks(ruleset, deal, dice);
            let setup = Setup::deal(ruleset, Format::Standard, decks, dice);
            (on_map(setup, None, deal).map(), decks.map(starter_of))
        };
        let met: HashSet<_> = (0..Pool::period() * maps as u32).map(meeting).collect();
        assert_eq!(met.len(), (1 + 12) * maps);
    }
}
