use super::art::Art;
use super::colour::LILAC;
use super::label::{Label, paragraph};
use super::small_card::{self, Look, SmallCard};
use super::{Scene, Still, Subject, subject};
use crate::game::{Card, Deck, Ruleset};
use crate::sort::Sort;
use crate::text::{Lang, tr};

const WIDTH: i32 = 680;
const HEIGHT: i32 = 280;
/// Less than the picture, because the outer cards lean outwards.
const FAN_WIDTH: i32 = 650;

/// A player's cards in a fan. Those that cost too much are grey.
#[derive(Clone, Debug)]
pub struct Hand {
    pub cards: Vec<Card>,
    pub ruleset: Ruleset,
    pub energy: u16,
    pub selected: Option<Card>,
    pub lang: Lang,
}

impl Still for Hand {
    fn stem(&self) -> &'static str {
        "hand"
    }

    fn alt(&self) -> String {
        if self.cards.is_empty() {
            return tr!(self.lang, "picture-hand-empty");
        }
        let cards = subject::list(&self.cards, self.lang, self.ruleset);
        tr!(
            self.lang,
            "picture-hand-alt",
            energy = self.energy,
            cards = cards
        )
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::new(WIDTH, HEIGHT);
        scene.put(Art("frames", "table").sized(WIDTH, HEIGHT), 0, 0);
        if self.cards.is_empty() {
            self.empty(&mut scene);
        } else {
            self.fan(&mut scene);
        }
        scene
    }
}

impl Hand {
    fn fan(&self, scene: &mut Scene) {
        let count = self.cards.len().min(Deck::SIZE) as i32;
        // A big hand shrinks rather than overlaps, so that no number is hidden.
        let pitch = (FAN_WIDTH / count).min(small_card::WIDTH + 6);
        let scale = (100 * (pitch + 2) / small_card::WIDTH).min(100);
        let mut fan: Vec<(Card, i32)> = self.cards.iter().copied().zip(0..count).collect();
        fan.order_by_key(|&(card, _)| self.selected == Some(card));
        for (card, place) in fan {
            // In half places from the middle.
            let offset = 2 * place - (count - 1);
            let look = self.look(card);
            let lift = if look == Look::Selected { 8 } else { 0 };
            let card = SmallCard {
                look,
                // Few angles, so that hands of every size share their sprites.
                degrees: (offset + offset.signum()) / 2 * 3 / 2,
                ..SmallCard::upright(Subject::Card(card), self.ruleset, self.lang, scale)
            };
            let y = 137 + offset * offset * 3 / 4 - lift;
            scene.put(card, WIDTH / 2 + offset * pitch / 2, y);
        }
    }

    fn look(&self, card: Card) -> Look {
        if self.selected == Some(card) {
            Look::Selected
        } else if u16::from(self.ruleset.stats(card).cost) > self.energy {
            Look::Unaffordable
        } else {
            Look::Plain
        }
    }

    fn empty(&self, scene: &mut Scene) {
        scene.put(Art::icon("hand").square(96), WIDTH / 2 - 48, 24);
        let title = Label::new(tr!(self.lang, "picture-hand-empty"), 32, LILAC);
        scene.put(title, WIDTH / 2, 160);
        let hint = tr!(self.lang, "picture-hand-empty-hint");
        for (line, y) in paragraph(&hint, 23, LILAC, (520, 70)) {
            scene.put(line, WIDTH / 2, 196 + y);
        }
    }
}
