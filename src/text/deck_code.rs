//! Deck codes, such as `TT-0H3K9Q`.
//!
//! A deck's rank is its place among all sets of seven cards in the combinatorial number system,
//! which new cards only extend. The code is `rank × 1021 + 1` in base 32. As 1021 is a prime
//! above 32, one wrong digit or two swapped neighbours never give another code.

use super::base32;
use crate::game::{Card, Cards, Deck};

pub(super) const PREFIX: &str = "TT";
const MODULUS: u64 = 1021;
/// Not 0, or a code with a 0 added at the end would be another code.
const REMAINDER: u64 = 1;
/// Six digits hold every deck of 27 cards, and eight of all that the catalogue has room for.
pub(super) const DIGITS: std::ops::RangeInclusive<usize> = 6..=8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    Mistyped,
    /// It comes from a version that has more cards.
    UnknownCard,
}

pub fn deck_code(deck: &Deck) -> String {
    let sorted: Cards = deck.cards().iter().copied().collect();
    let terms = sorted.zip(1..).map(|(card, k)| choose(card.index(), k));
    let number = terms.sum::<u64>() * MODULUS + REMAINDER;
    format!("{PREFIX}-{}", base32::write(number, *DIGITS.start()))
}

/// Reads what follows the prefix.
pub(super) fn decode(digits: &str) -> Result<Cards, CodeError> {
    let number = base32::read(digits)
        .filter(|number| DIGITS.contains(&digits.len()) && number % MODULUS == REMAINDER);
    let mut rank = number.ok_or(CodeError::Mistyped)? / MODULUS;
    if rank >= choose(Card::all().len(), Deck::SIZE) {
        return Err(CodeError::UnknownCard);
    }
    let highest_first = (1..=Deck::SIZE).rev().filter_map(|k| {
        let fitting = Card::all().take_while(|card| choose(card.index(), k) <= rank);
        let card = fitting.last()?;
        rank -= choose(card.index(), k);
        Some(card)
    });
    Ok(highest_first.collect())
}

/// The binomial coefficient.
fn choose(n: usize, k: usize) -> u64 {
    (0..k).fold(1, |ways, i| {
        ways * n.saturating_sub(i) as u64 / (i as u64 + 1)
    })
}
