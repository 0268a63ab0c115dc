//! The evaluation: a small neural network, trained by self-play (`three-towers lab train`).
//!
//! Each unit passes through one layer. The results are summed for each player and, with the facts
//! of the whole battle, pass through a second. Only `+`, `*`, `/` and square roots are used, which
//! give the same bits on every platform.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;
use std::sync::LazyLock;

use super::beam::verdict;
use super::features::{
    BATTLE_INPUTS, FIELD_INPUTS, FOOTING_INPUTS, Features, UNIT_INPUTS, UnitFeatures,
};
use crate::game::{Card, Format, PublicView, Side};

pub const WIDTH: usize = 24;
/// The weights from one input to every neuron of a layer.
pub type Row = [f32; WIDTH];

/// Where each layer's rows are. A `role` is 0 for the player to move and 1 for the other.
pub mod layout {
    use super::*;

    pub const FIELD: Range<usize> = 0..FIELD_INPUTS;

    pub const fn footing(role: usize) -> Range<usize> {
        let start = FIELD.end + role * FOOTING_INPUTS;
        start..start + FOOTING_INPUTS
    }

    /// The rows before this one are for terrain.
    pub const OUTPUT: usize = footing(1).end;
    pub const BATTLE: Range<usize> = OUTPUT + 1..OUTPUT + 1 + BATTLE_INPUTS;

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
    pub knows_terrain: bool,
}

/// A text is not a network's weights.
#[derive(Debug, thiserror::Error)]
#[error("expected the weights that `lab train` prints")]
pub struct WeightsError;

/// What the layers computed for one position.
pub struct Activity {
    pub armies: [Row; 2],
    pub hidden: Row,
    /// Above 0 when the player to move stands better.
    pub score: f32,
}

impl Network {
    /// The weights that ship for a battle's ruleset and format.
    pub fn trained(view: &PublicView) -> &'static Network {
        static NETWORKS: LazyLock<[Network; 2]> = LazyLock::new(|| {
            let standard = include_str!("weights/terrain-standard.txt");
            [standard, include_str!("weights/terrain-blitz.txt")].map(Network::shipped)
        });
        match view.ruleset().has_terrain() {
            true => &NETWORKS[usize::from(view.format() == Format::Blitz)],
            false => Network::classic(view.format()),
        }
    }

    /// The weights of rulesets 1 and 2, which know no terrain.
    pub fn classic(format: Format) -> &'static Network {
        static NETWORKS: LazyLock<[Network; 2]> = LazyLock::new(|| {
            let standard = include_str!("weights/standard.txt");
            [standard, include_str!("weights/blitz.txt")].map(Network::shipped)
        });
        &NETWORKS[usize::from(format == Format::Blitz)]
    }

    fn shipped(text: &str) -> Network {
        text.parse().expect("the shipped weights are well formed")
    }

    pub fn zeroed() -> Network {
        Network {
            rows: vec![[0.0; WIDTH]; layout::rows()],
            knows_terrain: false,
        }
    }

    /// What it reads of a position in which this side is to move.
    pub fn features(&self, view: &PublicView, mover: Side) -> Features {
        Features::of(view, mover, self.knows_terrain)
    }

    /// How well a side stands at the start of either player's turn; 0 is even.
    pub fn score(&self, view: &PublicView, side: Side) -> f32 {
        let Some(mover) = view.to_move() else {
            return verdict(view, side).unwrap_or(0.0);
        };
        let score = self.run(&self.features(view, mover)).score;
        if mover == side { score } else { -score }
    }

    pub fn run(&self, features: &Features) -> Activity {
        let mut armies = [[0.0; WIDTH]; 2];
        let mut sum = weigh([0.0; WIDTH], &features.battle, &self.rows[layout::BATTLE]);
        if let Some(field) = &features.field {
            sum = weigh(sum, field, &self.rows[layout::FIELD]);
        }
        for (role, army) in armies.iter_mut().enumerate() {
            for unit in &features.units[role] {
                add_scaled(army, 1.0, &self.unit(role, unit));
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

    pub fn unit(&self, role: usize, unit: &UnitFeatures) -> Row {
        let own = self.rows[layout::card(unit.card, role)];
        let mut sum = weigh(own, &unit.inputs, &self.rows[layout::unit(role)]);
        if let Some(footing) = &unit.footing {
            sum = weigh(sum, footing, &self.rows[layout::footing(role)]);
        }
        rectify(sum)
    }
}

/// The format of the files in `weights/`: a row to a line. Those for terrain, if there are any,
/// follow an empty line.
impl fmt::Display for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (terrain, common) = self.rows.split_at(layout::OUTPUT);
        write_rows(f, common)?;
        if self.knows_terrain {
            writeln!(f)?;
            write_rows(f, terrain)?;
        }
        Ok(())
    }
}

impl FromStr for Network {
    type Err = WeightsError;

    fn from_str(text: &str) -> Result<Network, WeightsError> {
        let mut lines = text.lines();
        let (common, terrain) = (read_rows(&mut lines)?, read_rows(&mut lines)?);
        let knows_terrain = !terrain.is_empty();
        let mut rows = terrain;
        if !knows_terrain {
            rows.resize(layout::OUTPUT, [0.0; WIDTH]);
        }
        let sizes = layout::unit(1).end..=layout::rows();
        if rows.len() != layout::OUTPUT || !sizes.contains(&(rows.len() + common.len())) {
            return Err(WeightsError);
        }
        rows.extend(common);
        rows.resize(layout::rows(), [0.0; WIDTH]);
        Ok(Network {
            rows,
            knows_terrain,
        })
    }
}

fn write_rows(f: &mut fmt::Formatter<'_>, rows: &[Row]) -> fmt::Result {
    rows.iter().try_for_each(|row| {
        let words = row.map(|weight| ((weight * PRECISION).round() as i32).to_string());
        writeln!(f, "{}", words.join(" "))
    })
}

/// Reads up to an empty line or the end.
fn read_rows(lines: &mut std::str::Lines<'_>) -> Result<Vec<Row>, WeightsError> {
    let weight = |word: &str| Some(word.parse::<i32>().ok()? as f32 / PRECISION);
    let row = |line: &str| {
        let weights: Option<Vec<f32>> = line.split_whitespace().map(weight).collect();
        weights
            .and_then(|it| it.try_into().ok())
            .ok_or(WeightsError)
    };
    lines.take_while(|line| !line.is_empty()).map(row).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_read_back_as_written_and_a_cut_file_is_refused() {
        let classic = include_str!("weights/standard.txt");
        let terrain = include_str!("weights/terrain-standard.txt");
        for (text, knows_terrain) in [(classic, false), (terrain, true)] {
            let network: Network = text.parse().unwrap();
            assert_eq!(network.knows_terrain, knows_terrain);
            let again: Network = network.to_string().parse().unwrap();
            assert_eq!(again.rows, network.rows);
        }
        let without_last_row = terrain.trim_end().rsplit_once('\n').unwrap().0;
        for bad in ["", "1 2 3", "NaN", without_last_row] {
            assert!(bad.parse::<Network>().is_err());
        }
    }
}
