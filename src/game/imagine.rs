use rand::Rng;
use rand::seq::SliceRandom;

use super::setup::Loot;
use super::{BySide, Card, Cards, Game, PlayerView, PublicView, Side};

impl PlayerView {
    /// A game that looks exactly like this view to its player, with everything hidden drawn by lot.
    pub fn imagine(&self, rng: &mut impl Rng) -> Game {
        let (public, opponent) = (&self.public, self.side.opponent());
        let mut own: Vec<Card> = self.library.collect();
        own.shuffle(rng);

        let shown = public.shown_cards(opponent);
        let cards = public.ruleset.cards();
        let mut unseen: Vec<Card> = cards.filter(|&card| !shown.contains(card)).collect();
        unseen.shuffle(rng);
        let mut unseen = unseen.into_iter();
        let zones = &public.zones[opponent];

        let mut game = Game {
            public: public.clone(),
            hands: BySide::default(),
            libraries: BySide::default(),
            loot: public.unlooted(),
        };
        game.hands[self.side] = self.hand;
        game.libraries[self.side].extend(own);
        game.hands[opponent] = unseen.by_ref().take(zones.hand.into()).collect();
        game.libraries[opponent].extend(unseen.take(zones.library.into()));
        game.loot.shuffle(rng);
        game
    }
}

impl PublicView {
    fn shown_cards(&self, side: Side) -> Cards {
        let living = self.units(side).filter_map(|at| Some(self.unit(at)?.1));
        let dead = self.zones[side].graveyard.iter().copied();
        living.chain(dead).collect()
    }

    fn unlooted(&self) -> Loot {
        let zones = Side::BOTH.map(|side| &self.zones[side]);
        let held = zones.map(|zones| [zones.pouch, zones.exile]);
        let found = |item| held.as_flattened().iter().any(|set| set.contains(item));
        self.ruleset
            .loot(self.format)
            .filter(|&item| !found(item))
            .collect()
    }
}
