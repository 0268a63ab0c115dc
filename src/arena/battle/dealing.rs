//! How a battle's field and cards are drawn.

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::game::{BySide, Deck, Format, Map, Ruleset, Setup, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealing {
    /// With none, or one that new battles are no longer fought on, it is drawn by lot.
    pub map: Option<Map>,
    /// Whether both sides get the same cards in the same order, so that only play decides.
    pub mirror: bool,
}

impl Dealing {
    /// With its lot drawn, so that a challenge can show its field.
    pub fn settled(self) -> Dealing {
        let maps = Ruleset::CURRENT.maps();
        let chosen = self.map.filter(|map| maps.contains(map));
        let map = chosen.or_else(|| maps.choose(&mut rand::rng()).copied());
        Dealing { map, ..self }
    }

    /// In a mirror battle, both sides play South's deck.
    pub fn deal(self, format: Format, decks: BySide<Deck>) -> Setup {
        let mut setup = Setup::deal(Ruleset::CURRENT, format, decks, &mut rand::rng());
        if self.mirror {
            let alike = [setup.deck(Side::South); 2];
            setup = Setup::new(setup.ruleset(), format, alike, setup.loot()).unwrap_or(setup);
        }
        let placed = self.settled().map.map(|map| setup.clone().on(map));
        placed.and_then(Result::ok).unwrap_or(setup)
    }
}
