use rand::seq::SliceRandom;

use crate::ai::Dice;
use crate::game::{Card, Deck};

pub fn random_deck(dice: &mut Dice) -> Deck {
    let mut cards: Vec<Card> = Card::all().collect();
    cards.shuffle(dice);
    Deck::new(&cards[..Deck::SIZE]).expect("the cards are distinct")
}
