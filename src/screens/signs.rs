//! The application's emoji: one for each side, piece and item.

use std::sync::LazyLock;

use crate::game::{Card, Class, Item, Side};
use crate::message::{Emoji, File};
use crate::render::{Emblem, Subject};

/// Each emblem with its placeholder, as text.
static SIGNS: LazyLock<Vec<(Emblem, String)>> = LazyLock::new(|| {
    let placeholders = Emoji::PLACEHOLDERS.map(String::from);
    emblems().zip(placeholders).collect()
});

/// In the order of uploading, so that the commonest are there first.
fn emblems() -> impl Iterator<Item = Emblem> {
    let subjects = (Card::all().map(Subject::Card))
        .chain([Subject::Goblin, Subject::Tower])
        .chain(Item::ALL.iter().copied().map(Subject::Item));
    let sides = Side::BOTH.into_iter().map(Emblem::Side);
    sides.chain(subjects.map(Emblem::Subject))
}

/// It goes wherever a Unicode emoji can, except in a picture.
pub(super) fn sign(emblem: Emblem) -> &'static str {
    let found = SIGNS.iter().find(|(known, _)| *known == emblem);
    found.map_or(unicode(emblem), |(_, sign)| sign)
}

/// Every emoji that a screen can name.
pub fn application_emoji() -> Vec<Emoji> {
    let emoji = |(emblem, placeholder): (Emblem, char)| {
        let name = format!("{}_{:08x}", emblem.id().replace('-', "_"), emblem.digest());
        Emoji {
            placeholder,
            unicode: unicode(emblem),
            picture: File::new(format!("{name}.png"), "", move || emblem.png()),
            name,
        }
    };
    emblems().zip(Emoji::PLACEHOLDERS).map(emoji).collect()
}

fn unicode(emblem: Emblem) -> &'static str {
    match emblem {
        Emblem::Side(Side::South) => "🔵",
        Emblem::Side(Side::North) => "🔴",
        Emblem::Subject(Subject::Tower) => "🏰",
        Emblem::Subject(Subject::Goblin) => "👺",
        Emblem::Subject(Subject::Item(_)) => "🧪",
        Emblem::Subject(Subject::Card(card)) => match card.class() {
            Class::Knight => "⚜️",
            Class::Viking => "🪓",
            Class::Archer => "🏹",
            Class::Mage => "🔮",
        },
    }
}
