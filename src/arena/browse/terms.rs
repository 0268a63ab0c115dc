//! What someone typed to find a battle, and what it asks for.

use crate::arena::id::BattleId;
use crate::clip::start_of;
use crate::store::Word;
use crate::text::{fold, plain};

/// In UTF-16 units: what a control has room for.
pub const SEARCH_LENGTH: usize = 40;
/// A number this long is a user's ID.
const SNOWFLAKE_DIGITS: usize = 17;
/// They stand between the names in a row, so people type them too.
const LINKING_WORDS: [&str; 4] = ["vs", "vs.", "contra", "·"];

/// Text to look for: one line, short enough to ride in a control.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Search(String);

/// A battle must match every term of a search, in any order.
#[derive(Clone, Copy, Debug)]
pub enum Term<'a> {
    Player(u64),
    /// Part of a name, or the start of an ID.
    Text(&'a str),
}

impl Search {
    /// Keeps the start of a longer text, which still finds all that the whole would.
    pub fn new(typed: &str) -> Search {
        // Cleaned first, as an invisible character may stand within a mention.
        let spaced = plain(&plain(typed).replace("<@", " <@"));
        Search(start_of(&spaced, SEARCH_LENGTH).trim_end().into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn terms(&self) -> impl Iterator<Item = Term<'_>> {
        let words = self.0.split_whitespace();
        words.map(|word| mentioned(word).map_or(Term::Text(word), Term::Player))
    }

    pub(super) fn players(&self) -> impl Iterator<Item = u64> {
        self.terms().filter_map(|term| match term {
            Term::Player(user) => Some(user),
            Term::Text(_) => None,
        })
    }

    pub(super) fn words(&self) -> Vec<Word> {
        let texts = self.terms().filter_map(|term| match term {
            Term::Text(text) => Some(word(text)),
            Term::Player(_) => None,
        });
        let has_several = self.terms().nth(1).is_some();
        let is_linking = |word: &Word| has_several && LINKING_WORDS.contains(&word.text.as_str());
        texts.filter(|word| !is_linking(word)).collect()
    }
}

fn mentioned(word: &str) -> Option<u64> {
    let digits = match word.strip_prefix("<@") {
        Some(mention) => mention.split_once('>')?.0.trim_start_matches('!'),
        None => Some(word).filter(|word| word.len() >= SNOWFLAKE_DIGITS)?,
    };
    digits.parse().ok().filter(|&user| user != 0)
}

/// Without the signs that people put around a name or an ID. A form leaves "@name" as it was typed.
fn word(typed: &str) -> Word {
    let bare = typed.trim_matches(['@', '#', '`', ',', '"']);
    let text = fold(if bare.is_empty() { typed } else { bare });
    let battles = BattleId::starting_with(&text).unwrap_or_default();
    Word { text, battles }
}
