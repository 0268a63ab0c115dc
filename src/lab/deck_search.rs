//! Searches for the strongest deck, and for a deck that beats it.
//!
//! Every card has a merit. Decks are drawn with a leaning towards merit, and after each generation
//! the cards of the winners gain some. As the leaning grows, cards are tried mostly beside the
//! other favourites, so combinations count.

use std::fmt;

use indicatif::ProgressBar;
use rand::RngExt;
use rayon::prelude::*;

use super::battle::Battle;
use super::decks::{Pool, cards_of, deck_of_first, write_deck};
use super::duel::Duel;
use super::player::Player;
use super::rate::Rate;
use super::series::{Series, dice_for, on_map};
use super::table::section;
use crate::ai::Dice;
use crate::game::{Card, Deck, Format, Map, Ruleset, Setup, Side, Starter};
use crate::sort::Sort;

const GENERATION: u32 = 100;
/// How far merits move over a whole search. A lead of 1 puts a card ahead in every draw.
const LEARNING: f32 = 15.0;

#[derive(Clone, Copy)]
pub struct DeckSearch {
    pub ruleset: Ruleset,
    pub format: Format,
    pub map: Option<Map>,
    pub seed: u64,
    /// Who plays the games of each search, and how many.
    pub scout: Player,
    pub games: u32,
    /// Who plays the fresh games that measure each find, and how many.
    pub judge: Player,
    pub trials: u32,
    /// How many counters to look for, each to the deck before it.
    pub counters: u32,
}

/// A deck that a search settled on, and its score against others.
pub struct Find {
    title: &'static str,
    deck: Deck,
    scores: Vec<(&'static str, Rate)>,
}

impl DeckSearch {
    pub fn total_games(&self) -> u64 {
        let searches = 1 + u64::from(self.counters);
        let duels = searches + Starter::ALL.len() as u64;
        searches * u64::from(self.games) + duels * u64::from(self.trials)
    }

    pub fn run(&self, progress: &ProgressBar) -> Vec<Find> {
        let mut deck = self.evolve(None, 0, progress);
        let starters = Starter::ALL.iter().map(|it| (it.id(), Some(it.deck())));
        let rivals = std::iter::once(("random decks", None)).chain(starters);
        let scores = rivals.map(|(name, rival)| (name, self.measure(deck, rival, progress)));
        let mut finds = vec![Find {
            title: "Strongest deck",
            deck,
            scores: scores.collect(),
        }];
        for search in 1..=self.counters {
            let rival = Some(deck);
            deck = self.evolve(rival, search, progress);
            finds.push(Find {
                title: "Its counter",
                deck,
                scores: vec![("the deck above", self.measure(deck, rival, progress))],
            });
        }
        finds
    }

    /// The best deck against the rival or, with none, against the other decks being tried.
    fn evolve(&self, rival: Option<Deck>, search: u32, progress: &ProgressBar) -> Deck {
        let seed = dice_for(self.seed, search).random();
        let mut merits = vec![0.0; Card::all().len()];
        for first in (0..self.games).step_by(GENERATION as usize) {
            let numbers = first..self.games.min(first.saturating_add(GENERATION));
            let play = |number| self.try_deck(&merits, rival, number, &mut dice_for(seed, number));
            let results: Vec<(Deck, f32)> = numbers.into_par_iter().flat_map_iter(play).collect();
            let mean = results.iter().map(|(_, score)| score).sum::<f32>() / results.len() as f32;
            for (deck, score) in results {
                for card in cards_of(deck) {
                    merits[card.index()] += LEARNING * (score - mean) / self.games as f32;
                }
            }
            progress.inc(GENERATION.min(self.games - first).into());
        }
        best_cards(self.ruleset, |card| merits[card.index()])
    }

    /// Plays one game, and returns each deck that was drawn for it with its score from 0 to 1.
    fn try_deck(
        &self,
        merits: &[f32],
        rival: Option<Deck>,
        number: u32,
        dice: &mut Dice,
    ) -> Vec<(Deck, f32)> {
        let mut draw = || {
            best_cards(self.ruleset, |card| {
                merits[card.index()] + dice.random::<f32>()
            })
        };
        let mut decks = [draw(), draw()];
        let rivals_seat = rival.map(|rival| {
            decks[number as usize % 2] = rival;
            Side::BOTH[number as usize % 2]
        });
        let setup = Setup::deal(self.ruleset, self.format, decks, dice);
        // A rival changes seats with each game, and must have both on every map.
        let setup = on_map(setup, self.map, number / 2);
        let battle = Battle::play(setup, [self.scout; 2].into(), dice);
        let seats = decks.into_iter().zip(Side::BOTH);
        seats
            .filter(|&(_, side)| Some(side) != rivals_seat)
            .map(|(deck, side)| (deck, battle.won(side).map_or(0.5, f32::from)))
            .collect()
    }

    fn measure(&self, deck: Deck, rival: Option<Deck>, progress: &ProgressBar) -> Rate {
        let series = Series {
            ruleset: self.ruleset,
            format: self.format,
            map: self.map,
            seed: self.seed,
            games: self.trials,
            players: [self.judge; 2],
            pool: Pool::Random,
            decks: [Some(deck), rival],
            swap_sides: true,
        };
        Duel::play(&series, progress).score
    }
}

fn best_cards(ruleset: Ruleset, mut merit: impl FnMut(Card) -> f32) -> Deck {
    let mut cards: Vec<(f32, Card)> = ruleset.cards().map(|card| (merit(card), card)).collect();
    cards.order_by(|a, b| b.0.total_cmp(&a.0));
    deck_of_first(&cards.iter().map(|&(_, card)| card).collect::<Vec<_>>())
}

impl fmt::Display for Find {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = format!("{}: {}", self.title, write_deck(self.deck));
        let scores = self.scores.iter();
        section(
            f,
            &title,
            scores.map(|(name, rate)| (format!("against {name}"), rate)),
        )
    }
}
