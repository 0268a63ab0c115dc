//! A position that the engine plays out, so that a worked example cannot disagree with the rules.
//! Its texts are constants, and a test shows every page.

use super::RULESET;
use crate::game::{
    Action, BySide, Event, Format, Game, Harm, Item, Setup, Side, Square, Starter, Stats, Strike,
    diagram,
};
use crate::render::{Board, Marks, Plate};
use crate::sort::Sort;
use crate::text::{Lang, tr};

const TOWERS: &str = "10 | . t . . . t . . t .
                       1 | . T . . T . . . T .";

pub struct Example {
    pub game: Game,
    trail: Vec<Event>,
}

pub fn square(name: &str) -> Square {
    name.parse().expect("examples name real squares")
}

impl Example {
    /// The Host of the Crown against the Northern Raiders, unshuffled.
    pub fn opening(format: Format) -> Example {
        let decks = [Starter::Crown.deck(), Starter::Raiders.deck()];
        let mut loot: Vec<Item> = RULESET.loot(format).collect();
        loot.order_by_key(|&item| item != Item::Whetstone);
        let setup = Setup::new(RULESET, format, decks, &loot);
        Example::of(Game::new(&setup.expect("the loot is the format's")))
    }

    /// Ranks 2 to 9 of a diagram, between six whole towers.
    pub fn field(ranks: &str) -> Example {
        Example::drawn(&format!(
            "round: 4\nsouth energy: 2\nnorth energy: 3\n{TOWERS}\n{ranks}"
        ))
    }

    pub fn drawn(text: &str) -> Example {
        let text = format!("ruleset: {}\n{text}", RULESET.number());
        Example::of(diagram::parse(&text).expect("examples are positions"))
    }

    fn of(game: Game) -> Example {
        Example {
            game,
            trail: Vec::new(),
        }
    }

    /// Plays an action, which leaves its trace on the picture, and tells whom it hurt.
    pub fn play(&mut self, action: &str) -> Vec<Harm> {
        let action = action.parse().expect("examples are in notation");
        let events = self.game.play(action).expect("examples are legal");
        self.trail.extend(&events);
        Harm::tally(&events)
    }

    pub fn energy(&self) -> u16 {
        self.game.public().zones(Side::South).energy()
    }

    pub fn stats(&self, of: &str) -> Stats {
        let view = self.game.public();
        view.stats(view.piece(square(of)).expect("the piece is drawn").kind)
    }

    /// What South's action would do.
    pub fn forecast(&self, action: Action) -> Vec<Harm> {
        let forecast = self.game.view(Side::South).forecast(action);
        forecast.expect("examples are legal").harms()
    }

    /// What each attack open to South would do.
    pub fn attacks(&self, from: Square) -> Vec<Harm> {
        let mut orders = Vec::new();
        self.game.public().list_orders(from, &mut orders);
        orders.retain(|order| {
            matches!(
                order,
                Action::Strike {
                    with: Strike::Attack,
                    ..
                }
            )
        });
        orders
            .into_iter()
            .flat_map(|order| self.forecast(order))
            .collect()
    }

    pub fn board(self, lang: Lang, marks: Marks) -> Board {
        let plate = |side| {
            let name = match side {
                Side::South => tr!(lang, "rules-you"),
                Side::North => tr!(lang, "rules-opponent"),
            };
            Plate {
                name,
                ..Plate::default()
            }
        };
        Board {
            view: self.game.public().clone(),
            bottom: Side::South,
            viewer: Some(Side::South),
            plates: BySide::from_fn(plate),
            marks,
            trail: self.trail,
            lang,
        }
    }
}
