//! The evaluation: a small neural network, trained by self-play (`three-towers lab train`).
//!
//! Each unit passes through one layer. The results are summed for each player and, with the facts
//! of the whole battle, pass through a second. Only `+`, `*`, `/` and square roots are used, which
//! give the same bits on every platform.

use std::fmt;
use std::ops::Range;
use std::sync::LazyLock;

use super::beam::verdict;
use super::features::{BATTLE_INPUTS, Features, UNIT_INPUTS};
use crate::game::{Card, Format, PublicView, Side};

pub const WIDTH: usize = 24;
/// The weights from one input to every neuron of a layer.
pub type Row = [f32; WIDTH];

/// Where each layer's rows are. A `role` is 0 for the player to move and 1 for the other.
pub mod layout {
    use super::*;

    pub const OUTPUT: usize = 0;
    pub const BATTLE: Range<usize> = 1..1 + BATTLE_INPUTS;

    pub const fn army(role: usize) -> Range<usize> {
        let start = BATTLE.end + role * WIDTH;
        start..start + WIDTH
    }

    pub const fn unit(role: usize) -> Range<usize> {
        let start = army(1).end + role * UNIT_INPUTS;
        start..start + UNIT_INPUTS
    }

    /// Cards come last, so that one added after training simply has rows of zeros.
    pub fn card(card: Card, role: usize) -> usize {
        unit(1).end + 2 * card.index() + role
    }

    pub fn rows() -> usize {
        unit(1).end + 2 * Card::all().len()
    }
}

/// Weights are stored as whole numbers of this fraction.
const PRECISION: f32 = 4096.0;

#[derive(Clone)]
pub struct Network {
    pub rows: Vec<Row>,
}

/// What the layers computed for one position.
pub struct Activity {
    pub armies: [Row; 2],
    pub hidden: Row,
    /// Above 0 when the player to move stands better.
    pub score: f32,
}

impl Network {
    /// The weights that ship with the game. Blitz is different enough to have its own.
    pub fn trained(format: Format) -> &'static Network {
        static STANDARD: LazyLock<Network> =
            LazyLock::new(|| Network::read(include_str!("weights/standard.txt")));
        static BLITZ: LazyLock<Network> =
            LazyLock::new(|| Network::read(include_str!("weights/blitz.txt")));
        match format {
            Format::Standard | Format::Daily => &STANDARD,
            Format::Blitz => &BLITZ,
        }
    }

    pub fn zeroed() -> Network {
        Network {
            rows: vec![[0.0; WIDTH]; layout::rows()],
        }
    }

    fn read(text: &'static str) -> Network {
        let mut network = Network::zeroed();
        let weights = network.rows.as_flattened_mut().iter_mut();
        for (weight, word) in weights.zip(text.split_whitespace()) {
            *weight = word.parse::<f32>().expect("weights are numbers") / PRECISION;
        }
        network
    }

    /// How well a side stands at the start of either player's turn; 0 is even.
    pub fn score(&self, view: &PublicView, side: Side) -> f32 {
        let Some(mover) = view.to_move() else {
            return verdict(view, side).unwrap_or(0.0);
        };
        let score = self.run(&Features::of(view, mover)).score;
        if mover == side { score } else { -score }
    }

    pub fn run(&self, features: &Features) -> Activity {
        let mut armies = [[0.0; WIDTH]; 2];
        let mut sum = weigh([0.0; WIDTH], &features.battle, &self.rows[layout::BATTLE]);
        for (role, army) in armies.iter_mut().enumerate() {
            for (card, inputs) in &features.units[role] {
                add_scaled(army, 1.0, &self.unit(role, *card, inputs));
            }
            sum = weigh(sum, army, &self.rows[layout::army(role)]);
        }
        let hidden = rectify(sum);
        let products = hidden.iter().zip(&self.rows[layout::OUTPUT]);
        Activity {
            armies,
            hidden,
            score: products.map(|(neuron, weight)| neuron * weight).sum(),
        }
    }

    pub fn unit(&self, role: usize, card: Card, inputs: &[f32; UNIT_INPUTS]) -> Row {
        let own = self.rows[layout::card(card, role)];
        rectify(weigh(own, inputs, &self.rows[layout::unit(role)]))
    }
}

/// The format of the files in `weights/`: a row to a line.
impl fmt::Display for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows.iter().try_for_each(|row| {
            let words = row.map(|weight| ((weight * PRECISION).round() as i32).to_string());
            writeln!(f, "{}", words.join(" "))
        })
    }
}

/// A score as the expected result, from -1 for a loss to 1 for a win.
pub fn expectation(score: f32) -> f32 {
    score / (1.0 + score * score).sqrt()
}

pub fn add_scaled(sum: &mut Row, factor: f32, row: &Row) {
    for (sum, weight) in sum.iter_mut().zip(row) {
        *sum += factor * weight;
    }
}

fn weigh(mut sum: Row, inputs: &[f32], rows: &[Row]) -> Row {
    for (&input, row) in inputs.iter().zip(rows) {
        add_scaled(&mut sum, input, row);
    }
    sum
}

fn rectify(sum: Row) -> Row {
    sum.map(|value| if value > 0.0 { value } else { 0.0 })
}
