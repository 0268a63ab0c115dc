//! Which decks the games of a series are played with.

use rand::seq::SliceRandom;

use crate::ai::Dice;
use crate::game::{Card, Cards, Deck, Ruleset, Starter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Pool {
    /// Random decks and starter pairings in turn
    Mixed,
    /// Seven cards drawn by lot for each player
    Random,
    /// Each pair of different starter decks in turn, both ways round
    Starters,
}

impl Pool {
    /// After how many deals every pool is back at the kind of decks with which it began.
    pub fn period() -> u32 {
        4 * pairings().count() as u32
    }

    /// The decks of the deal with this number.
    pub fn decks(self, ruleset: Ruleset, deal: u32, dice: &mut Dice) -> [Deck; 2] {
        match self {
            Pool::Mixed if deal.is_multiple_of(2) => Pool::Random.decks(ruleset, deal / 2, dice),
            Pool::Mixed => Pool::Starters.decks(ruleset, deal / 2, dice),
            Pool::Random => [(); 2].map(|()| random_deck(ruleset, dice)),
            Pool::Starters => {
                let both_ways = pairings().flat_map(|[a, b]| [[a, b], [b, a]]);
                let pairs: Vec<_> = both_ways.collect();
                pairs[deal as usize % pairs.len()].map(Starter::deck)
            }
        }
    }
}

/// Each pair of different starter decks, once.
pub fn pairings() -> impl Iterator<Item = [Starter; 2]> {
    let starters = || Starter::ALL.iter().copied();
    starters().flat_map(move |a| starters().filter(move |&b| a < b).map(move |b| [a, b]))
}

pub fn random_deck(ruleset: Ruleset, dice: &mut Dice) -> Deck {
    let mut cards: Vec<Card> = ruleset.cards().collect();
    cards.shuffle(dice);
    deck_of_first(&cards)
}

/// The deck of the first cards in a ranking of them all.
pub fn deck_of_first(ranking: &[Card]) -> Deck {
    Deck::new(&ranking[..Deck::SIZE]).expect("a ranking has every card once")
}

pub fn cards_of(deck: Deck) -> Cards {
    deck.cards().iter().copied().collect()
}

pub fn starter_of(deck: Deck) -> Option<Starter> {
    let mut starters = Starter::ALL.iter().copied();
    starters.find(|starter| cards_of(starter.deck()) == cards_of(deck))
}

/// A starter's id, or seven card ids with commas between them.
pub fn parse_deck(text: &str) -> Result<Deck, String> {
    if let Some(starter) = Starter::from_id(text) {
        return Ok(starter.deck());
    }
    let card = |id: &str| {
        Card::from_id(id.trim()).ok_or_else(|| format!("no starter deck or card is called {id:?}"))
    };
    let cards: Vec<Card> = text.split(',').map(card).collect::<Result<_, _>>()?;
    Deck::new(&cards).map_err(|error| error.to_string())
}

/// As [`parse_deck`] reads it.
pub fn write_deck(deck: Deck) -> String {
    cards_of(deck).map(Card::id).collect::<Vec<_>>().join(",")
}
