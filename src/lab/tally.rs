use std::collections::BTreeMap;
use std::fmt;

use super::rate::Z;

/// How often each value of a count occurred.
#[derive(Default)]
pub struct Tally {
    times: BTreeMap<u16, u64>,
    games: u64,
}

/// A value, with its 95% interval.
#[derive(Clone, Copy)]
pub struct Percentile {
    pub value: u16,
    pub interval: [u16; 2],
}

impl Tally {
    /// Adds the values of one game. They go together, so intervals count them as one.
    pub fn add(&mut self, values: impl IntoIterator<Item = u16>) {
        for value in values {
            *self.times.entry(value).or_default() += 1;
        }
        self.games += 1;
    }

    pub fn mean(&self) -> f64 {
        let times = self.times.iter();
        let sum: u64 = times.map(|(&value, times)| u64::from(value) * times).sum();
        sum as f64 / self.total().max(1) as f64
    }

    /// The least value that this percentage do not exceed. The interval is that of its rank.
    pub fn percentile(&self, percent: u8) -> Percentile {
        let share = f64::from(percent) / 100.0;
        let margin = 100.0 * Z * (share * (1.0 - share) / self.games.max(1) as f64).sqrt();
        let at = |offset: f64| self.covering((f64::from(percent) + offset).min(100.0));
        Percentile {
            value: at(0.0),
            interval: [at(-margin), at(margin)],
        }
    }

    fn covering(&self, percent: f64) -> u16 {
        let (mut covered, wanted) = (0, percent * self.total() as f64);
        let reached = self.times.iter().find(|&(_, times)| {
            covered += times;
            100.0 * covered as f64 >= wanted
        });
        reached.map_or(0, |(&value, _)| value)
    }

    fn total(&self) -> u64 {
        self.times.values().sum()
    }
}

impl fmt::Display for Percentile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [low, high] = self.interval;
        write!(f, "{} ({low}-{high})", self.value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentile_has_the_interval_of_its_rank() {
        let mut tally = Tally::default();
        (1..=100).for_each(|value| tally.add([value]));
        assert_eq!(tally.percentile(50).to_string(), "50 (41-60)");
        assert_eq!(tally.percentile(95).to_string(), "95 (91-100)");
        assert_eq!(tally.mean(), 50.5);
    }

    #[test]
    fn two_values_from_one_game_narrow_nothing() {
        let mut tally = Tally::default();
        (1..=100).for_each(|value| tally.add([value, value]));
        assert_eq!(tally.percentile(50).to_string(), "50 (41-60)");
    }
}
