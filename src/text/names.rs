use super::{Lang, tr};
use crate::game::{Ability, Card, Class, Format, Item, Kind, Starter, Terrain};

/// Something of the game that has a name in each language.
pub trait Named {
    fn name(&self, lang: Lang) -> String;

    /// One word where there is one, for labels: "Lancer".
    fn short_name(&self, lang: Lang) -> String {
        self.name(lang)
    }
}

impl Named for Card {
    fn name(&self, lang: Lang) -> String {
        tr!(lang, format!("card-{}", self.id()))
    }

    fn short_name(&self, lang: Lang) -> String {
        tr!(lang, format!("card-{}-short", self.id()))
    }
}

impl Named for Kind {
    fn name(&self, lang: Lang) -> String {
        match self {
            Kind::Unit(card) => card.name(lang),
            _ => tr!(lang, format!("piece-{}", self.id())),
        }
    }

    fn short_name(&self, lang: Lang) -> String {
        match self {
            Kind::Unit(card) => card.short_name(lang),
            Kind::Goblin => tr!(lang, "piece-goblin-short"),
            Kind::Tower => self.name(lang),
        }
    }
}

impl Named for Ability {
    fn name(&self, lang: Lang) -> String {
        tr!(lang, format!("ability-{}", self.id))
    }
}

macro_rules! named_by_id {
    ($($type:ty => $prefix:literal),+) => {$(
        impl Named for $type {
            fn name(&self, lang: Lang) -> String {
                tr!(lang, format!("{}-{}", $prefix, self.id()))
            }
        }
    )+};
}
named_by_id!(Item => "item", Class => "class", Starter => "starter", Format => "format", Terrain => "terrain");
