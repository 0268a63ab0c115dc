//! How a battle's field and cards are drawn.

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::game::{BySide, Deck, Format, Map, Ruleset, Setup, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealing {
    /// With none, or one that new battles are no longer fought on, it is drawn by lot.
    pub map: Option<Map>,
    /// Whether both sides get the same cards in the same order, so that only play decides.
    pub mirror_decks: bool,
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
        if self.mirror_decks {
            let alike = [setup.deck(Side::South); 2];
            let mirrored = Setup::new(setup.ruleset(), format, alike, setup.loot());
            setup = mirrored.expect("the current ruleset has every card");
        }
        let map = self.settled().map.unwrap_or(setup.map());
        setup
            .on(map)
            .expect("a settled map is of the current ruleset")
    }
}
