//! Reads a deck as someone typed or pasted it: a code, or a list of card names.

use unicode_normalization::UnicodeNormalization;

use super::deck_code::{self, CodeError, DIGITS, PREFIX};
use super::lookup::{card_named, resembles};
use super::{find_card, fold};
use crate::game::{Card, Cards};

pub const MAX_IMPORT_LENGTH: u16 = 1000;
/// The longest name has four words, and stray spaces make more.
const WORDS_IN_A_NAME: usize = 6;

/// The cards that were recognised, however many, and what was not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Import {
    pub cards: Cards,
    pub problems: Vec<ImportProblem>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportProblem {
    Code(CodeError),
    Unknown {
        typed: String,
        nearest: Option<Card>,
    },
    Repeated(Card),
}

pub fn import_deck(text: &str) -> Import {
    let text: String = text.nfkc().collect();
    let mut list = Import::default();
    text.split(ends_entry).for_each(|entry| list.read(entry));
    match find_code(&fold(&text), list.cards.is_empty()) {
        Some(Ok(cards)) => Import {
            cards,
            problems: Vec::new(),
        },
        Some(Err(error)) => Import {
            cards: Cards::default(),
            problems: vec![ImportProblem::Code(error)],
        },
        None => list,
    }
}

/// The whole text as a code, or else a code among its words: phones copy whole messages.
fn find_code(text: &str, names_no_card: bool) -> Option<Result<Cards, CodeError>> {
    let compact = |text: &str| -> String {
        let kept = text.chars().filter(|c| c.is_alphanumeric());
        kept.map(|c| c.to_ascii_uppercase()).collect()
    };
    let marked = |text: &str| {
        let digits = compact(text).strip_prefix(PREFIX)?.to_owned();
        (digits.len() <= *DIGITS.end()).then(|| deck_code::decode(&digits))
    };
    // A word that only looks like a code, such as a player's name, must hide neither a list nor a real one.
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '-');
    let among = words
        .filter_map(marked)
        .filter(|code| names_no_card || *code != Err(CodeError::Mistyped))
        .min_by_key(Result::is_err);
    let bare = deck_code::decode(&compact(text))
        .ok()
        .filter(|_| card_named(text).is_none());
    let apart = marked(text)
        .into_iter()
        .chain(among)
        .min_by_key(Result::is_err);
    match apart {
        Some(Ok(_)) => apart,
        _ => touching_code(text).map(Ok).or(apart).or(bare.map(Ok)),
    }
}

/// A code with no space before or after it, as is usual in Chinese and Japanese. `text` is folded.
fn touching_code(text: &str) -> Option<Cards> {
    let prefix = format!("{}-", PREFIX.to_lowercase());
    text.split(&prefix).skip(1).find_map(|rest| {
        let run = rest
            .trim_start()
            .split(|c: char| !c.is_ascii_alphanumeric())
            .next()?;
        let (length, cards) = DIGITS
            .rev()
            .find_map(|length| Some((length, deck_code::decode(run.get(..length)?).ok()?)))?;
        // One character too many may be a slip inside the code, which could mean another deck.
        let without = |at: usize| deck_code::decode(&[&run[..at], &run[at + 1..]].concat());
        let is_rival = |at: usize| without(at).is_ok_and(|other| other != cards);
        let is_ambiguous = run.len() == length + 1 && (0..length).any(is_rival);
        (!is_ambiguous).then_some(cards)
    })
}

/// Spaces, hyphens and the like may also stand inside a name, so they end nothing.
fn ends_entry(c: char) -> bool {
    !c.is_alphanumeric() && !" -_.'’\u{ad}\u{200b}".contains(c)
}

/// What is left of "1x", "a)" and "…, Jarl and Witch".
fn is_filler(word: &str) -> bool {
    word.chars().count() == 1 || word.eq_ignore_ascii_case("and")
}

impl Import {
    /// Its cards, with the nearest match for each name that was not found.
    pub fn with_guesses(&self) -> Cards {
        let guesses = self.problems.iter().filter_map(|problem| match problem {
            ImportProblem::Unknown { nearest, .. } => *nearest,
            _ => None,
        });
        self.cards.chain(guesses).collect()
    }

    fn read(&mut self, entry: &str) {
        let words = entry.split(|c: char| !c.is_alphabetic());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let (cards, strays) = pick_out_cards(&words);
        let nearest = |stray: &str| find_card(stray).map_or_else(|nearest| nearest, Some);
        // "Dawm Lancer" is one misspelt name, not a stray word and a card.
        if let &[card] = cards.as_slice()
            && !strays.is_empty()
            && (resembles(card, entry)
                || strays
                    .iter()
                    .all(|stray| nearest(stray).is_none_or(|near| near == card)))
        {
            return self.report(ImportProblem::Unknown {
                typed: words.join(" "),
                nearest: Some(card),
            });
        }
        for card in cards {
            if self.cards.contains(card) {
                self.report(ImportProblem::Repeated(card));
            }
            self.cards.insert(card);
        }
        for typed in strays {
            let nearest = nearest(&typed);
            self.report(ImportProblem::Unknown { typed, nearest });
        }
    }

    fn report(&mut self, problem: ImportProblem) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }
}

/// The names among some words, longest first, and the runs of words between them.
fn pick_out_cards(mut words: &[&str]) -> (Vec<Card>, Vec<String>) {
    let (mut cards, mut runs, mut run) = (Vec::new(), Vec::new(), Vec::new());
    while let Some((&first, rest)) = words.split_first() {
        let mut lengths = (1..=words.len().min(WORDS_IN_A_NAME)).rev();
        match lengths.find_map(|n| Some((card_named(&words[..n].concat())?, n))) {
            Some((card, length)) => {
                cards.push(card);
                runs.push(std::mem::take(&mut run));
                words = &words[length..];
            }
            None => {
                run.extend(Some(first).filter(|word| !is_filler(word)));
                words = rest;
            }
        }
    }
    runs.push(run);
    let strays = runs.iter().filter(|run| !run.is_empty());
    (cards, strays.map(|run| run.join(" ")).collect())
}
