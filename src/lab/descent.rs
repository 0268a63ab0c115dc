//! Gradient descent on the evaluation network, by back-propagation and Adam.

use rand::RngExt;

use crate::ai::Dice;
use crate::ai::features::Features;
use crate::ai::network::{Network, Row, add_scaled, expectation, layout};

const MOMENTUM: f32 = 0.9;
const STEADINESS: f32 = 0.995;
/// Pulls unused weights to zero.
const DECAY: f32 = 0.01;

pub struct Descent {
    network: Network,
    gradient: Network,
    /// Running means of each weight's gradient and of its square.
    moments: Vec<(f32, f32)>,
}

impl Descent {
    /// Starts from these weights, or from none, with a little noise that wakes unused neurons.
    pub fn new(start: Option<Network>, knows_terrain: bool, dice: &mut Dice) -> Descent {
        let noise = if start.is_some() { 0.02 } else { 0.15 };
        let mut network = start.unwrap_or_else(Network::zeroed);
        network.knows_terrain = knows_terrain;
        let weights = network.rows.as_flattened_mut();
        for weight in &mut *weights {
            *weight += dice.random_range(-noise..noise);
        }
        Descent {
            moments: vec![(0.0, 1.0); weights.len()],
            network,
            gradient: Network::zeroed(),
        }
    }

    pub fn network(&self) -> &Network {
        &self.network
    }

    /// Adds one position's error to the gradient.
    pub fn observe(&mut self, features: &Features, target: f32) {
        let (network, gradient) = (&self.network, &mut self.gradient.rows);
        let activity = network.run(features);
        let error = expectation(activity.score) - target;
        add_scaled(&mut gradient[layout::OUTPUT], error, &activity.hidden);

        let output = network.rows[layout::OUTPUT].map(|weight| weight * error);
        let hidden = where_active(&output, &activity.hidden);
        spread(&mut gradient[layout::BATTLE], &features.battle, &hidden);
        if let Some(field) = &features.field {
            spread(&mut gradient[layout::FIELD], field, &hidden);
        }
        for (role, army) in activity.armies.iter().enumerate() {
            spread(&mut gradient[layout::army(role)], army, &hidden);
            let rows = &network.rows[layout::army(role)];
            let pooled: Row = std::array::from_fn(|neuron| dot(&rows[neuron], &hidden));
            for unit in &features.units[role] {
                let errors = where_active(&pooled, &network.unit(role, unit));
                spread(&mut gradient[layout::unit(role)], &unit.inputs, &errors);
                if let Some(footing) = &unit.footing {
                    spread(&mut gradient[layout::footing(role)], footing, &errors);
                }
                add_scaled(&mut gradient[layout::card(unit.card, role)], 1.0, &errors);
            }
        }
    }

    /// Moves the weights against the gradient, and clears it.
    pub fn step(&mut self, rate: f32) {
        let weights = self.network.rows.as_flattened_mut().iter_mut();
        let slopes = self.gradient.rows.as_flattened_mut();
        for ((weight, slope), (mean, square)) in weights.zip(slopes).zip(&mut self.moments) {
            // The tiny addition keeps an idle weight's means clear of slow subnormal numbers.
            let slope = std::mem::take(slope) + 1e-12;
            *mean += (1.0 - MOMENTUM) * (slope - *mean);
            *square += (1.0 - STEADINESS) * (slope * slope - *square);
            *weight -= rate * (*mean / (square.sqrt() + 1e-4) + DECAY * *weight);
        }
    }
}

/// A rectified neuron passes an error back only if it fired.
fn where_active(errors: &Row, neurons: &Row) -> Row {
    std::array::from_fn(|at| if neurons[at] > 0.0 { errors[at] } else { 0.0 })
}

fn spread(rows: &mut [Row], inputs: &[f32], errors: &Row) {
    for (row, &input) in rows.iter_mut().zip(inputs) {
        add_scaled(row, input, errors);
    }
}

fn dot(a: &Row, b: &Row) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
