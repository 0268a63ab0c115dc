use super::art::Art;
use super::colour::{CREAM, DUSK, GOLD, LILAC, SLATE};
use super::label::Label;
use super::small_card::{self, SmallCard};
use super::sprite::Sprite;
use super::{Scene, Still, Subject, player, subject};
use crate::game::{Card, Deck, Ruleset};
use crate::text::{Lang, tr};

const WIDTH: i32 = 680;
const HEADING: i32 = 68;
const SCALE: i32 = 118;
const CARD_WIDTH: i32 = small_card::WIDTH * SCALE / 100;
const CARD_HEIGHT: i32 = small_card::HEIGHT * SCALE / 100;
const GAP: i32 = 12;

/// A deck, whole or in the making. Its cost curve takes the eighth place.
#[derive(Clone, Debug)]
pub struct DeckSheet {
    pub name: String,
    pub cards: Vec<Card>,
    pub ruleset: Ruleset,
    pub lang: Lang,
}

impl Still for DeckSheet {
    fn stem(&self) -> &'static str {
        "deck"
    }

    fn alt(&self) -> String {
        tr!(
            self.lang,
            "picture-deck-alt",
            name = self.name.as_str(),
            count = self.cards.len(),
            size = Deck::SIZE,
            cards = subject::list(&self.cards, self.lang, self.ruleset),
        )
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::new(WIDTH, HEADING + 2 * (CARD_HEIGHT + GAP));
        let name = player::written_deck(&self.name, self.lang);
        scene.put(Label::new(name, 36, GOLD).left().within(560), GAP, 46);
        let count = format!("{}/{}", self.cards.len(), Deck::SIZE);
        scene.put(Label::new(count, 32, LILAC).right(), WIDTH - GAP, 46);
        for place in 0..Deck::SIZE {
            let (x, y) = corner(place);
            if let Some(&card) = self.cards.get(place) {
                let card = SmallCard::upright(Subject::Card(card), self.ruleset, self.lang, SCALE);
                scene.put(card, x + CARD_WIDTH / 2, y + CARD_HEIGHT / 2);
            } else {
                scene.put(
                    Art("frames", "empty-slot").sized(CARD_WIDTH, CARD_HEIGHT),
                    x,
                    y,
                );
            }
        }
        self.curve(&mut scene, corner(Deck::SIZE));
        scene
    }
}

impl DeckSheet {
    /// A column for each cost that a card can have, and in it a block for each card.
    fn curve(&self, scene: &mut Scene, (left, top): (i32, i32)) {
        const BLOCK: i32 = 24;
        scene.put(Sprite::panel(CARD_WIDTH, CARD_HEIGHT, 12, DUSK), left, top);
        let title = Label::new(tr!(self.lang, "stat-cost"), 24, LILAC);
        scene.put(title, left + CARD_WIDTH / 2, top + 32);

        let cost = |card| self.ruleset.stats(card).cost;
        let cheapest = Card::all().map(cost).min().unwrap_or_default();
        let costs = cheapest..=Card::all().map(cost).max().unwrap_or_default();
        let pitch = (CARD_WIDTH - 16) / costs.len() as i32;
        let floor = top + CARD_HEIGHT - 42;
        for (price, column) in costs.zip(0..) {
            let x = left + 9 + column * pitch;
            let cards = self.cards.iter().take(Deck::SIZE);
            let count = cards.filter(|&&card| cost(card) == price).count() as i32;
            for block in 1..=count {
                scene.put(
                    Sprite::panel(pitch - 6, BLOCK - 3, 4, GOLD),
                    x + 3,
                    floor - block * BLOCK,
                );
            }
            if count > 0 {
                scene.put(
                    Label::new(count, 21, GOLD),
                    x + pitch / 2,
                    floor - count * BLOCK - 7,
                );
            }
            scene.put(Sprite::panel(pitch - 6, 3, 0, SLATE), x + 3, floor);
            scene.put(Label::new(price, 24, CREAM), x + pitch / 2, floor + 29);
        }
    }
}

fn corner(place: usize) -> (i32, i32) {
    let (column, row) = (place as i32 % 4, place as i32 / 4);
    (
        GAP + column * (CARD_WIDTH + GAP),
        HEADING + row * (CARD_HEIGHT + GAP),
    )
}
