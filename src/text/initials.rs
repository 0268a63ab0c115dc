//! The two letters that stand for a piece on the text board.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{Lang, Named, fold};
use crate::game::{Card, Kind};

static INITIALS: LazyLock<[BTreeMap<Kind, String>; Lang::ALL.len()]> =
    LazyLock::new(|| Lang::ALL.map(share_out));

/// In lower case. No two kinds have the same.
pub fn initials(kind: Kind, lang: Lang) -> &'static str {
    &INITIALS[lang as usize][&kind]
}

/// Each gets its first letter, and the next of its letters that makes a new pair. Cards are only
/// ever appended, so a new one takes no older one's.
fn share_out(lang: Lang) -> BTreeMap<Kind, String> {
    let mut given = BTreeMap::new();
    for kind in [Kind::Tower, Kind::Goblin]
        .into_iter()
        .chain(Card::all().map(Kind::Unit))
    {
        let name = fold(&kind.short_name(lang));
        let mut letters = name
            .chars()
            .filter(char::is_ascii_lowercase)
            .chain('a'..='z');
        let first = letters.next().unwrap_or_default();
        let mut pairs = letters.map(|second| format!("{first}{second}"));
        let free = pairs.find(|pair| given.values().all(|taken| taken != pair));
        given.insert(kind, free.unwrap_or_default());
    }
    given
}
