use std::fmt;

use serde_json::{Value, json};

use super::rate::Z;

/// In what share of the turns something happened. The turns of one game resemble each other, so
/// the interval comes from how much the games differ.
#[derive(Default)]
pub struct TurnShare {
    games: u64,
    hits: u64,
    turns: u64,
    /// The sums over the games of hits², hits × turns and turns².
    products: [u64; 3],
}

impl TurnShare {
    /// Adds a game in which it happened in `hits` of its `turns`.
    pub fn add(&mut self, hits: u16, turns: u16) {
        let (hits, turns) = (u64::from(hits), u64::from(turns));
        self.games += 1;
        self.hits += hits;
        self.turns += turns;
        let products = [hits * hits, hits * turns, turns * turns];
        for (sum, product) in self.products.iter_mut().zip(products) {
            *sum += product;
        }
    }

    pub fn share(&self) -> Option<f64> {
        (self.turns > 0).then(|| self.hits as f64 / self.turns as f64)
    }

    /// The 95% interval of a ratio of two sums.
    pub fn interval(&self) -> Option<[f64; 2]> {
        let (share, games) = (self.share()?, self.games as f64);
        if self.games < 2 {
            return Some([0.0, 1.0]);
        }
        let [hits, mixed, turns] = self.products.map(|sum| sum as f64);
        let scatter = (hits - 2.0 * share * mixed + share * share * turns).max(0.0);
        let margin = Z * (scatter * games / (games - 1.0)).sqrt() / self.turns as f64;
        Some([share - margin, share + margin].map(|bound| bound.clamp(0.0, 1.0)))
    }

    pub fn json(&self) -> Value {
        json!({ "turns": self.turns, "rate": self.share(), "interval": self.interval() })
    }
}

impl fmt::Display for TurnShare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Some(share), Some([low, high])) = (self.share(), self.interval()) else {
            return f.write_str("no turns");
        };
        let [share, low, high] = [share, low, high].map(|part| 100.0 * part);
        let interval = format!("({low:.1}-{high:.1})");
        write!(f, "{share:5.1}% {interval:<13} of {} turns", self.turns)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of_games(hits: [u16; 2]) -> String {
        let mut share = TurnShare::default();
        (0..100).for_each(|game| share.add(hits[game % 2], 10));
        let words = share.to_string();
        words.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_interval_is_as_wide_as_the_games_differ() {
        assert_eq!(of_games([5, 5]), "50.0% (50.0-50.0) of 1000 turns");
        assert_eq!(of_games([0, 10]), "50.0% (40.2-59.8) of 1000 turns");
    }
}
