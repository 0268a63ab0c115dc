use std::fmt;

use serde_json::{Value, json};

/// The normal quantile of a 95% interval.
pub const Z: f64 = 1.96;

/// How often something happened. A draw counts as half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rate {
    halves: u64,
    games: u64,
}

impl Rate {
    /// Counts a yes, a no or, with `None`, a draw.
    pub fn count(&mut self, happened: impl Into<Option<bool>>) {
        self.halves += happened.into().map_or(1, |yes| 2 * u64::from(yes));
        self.games += 1;
    }

    pub fn games(self) -> u64 {
        self.games
    }

    pub fn share(self) -> Option<f64> {
        (self.games > 0).then(|| self.halves as f64 / (2 * self.games) as f64)
    }

    /// Wilson's 95% interval, which stays sound near 0 and 1.
    pub fn interval(self) -> Option<[f64; 2]> {
        let (share, games) = (self.share()?, self.games as f64);
        let prior = Z * Z / games;
        let margin = Z * ((share * (1.0 - share) + prior / 4.0) / games).sqrt();
        let bound = |margin: f64| ((share + prior / 2.0 + margin) / (1.0 + prior)).clamp(0.0, 1.0);
        Some([bound(-margin), bound(margin)])
    }

    pub fn json(self) -> Value {
        json!({ "games": self.games, "rate": self.share(), "interval": self.interval() })
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Some(share), Some([low, high])) = (self.share(), self.interval()) else {
            return f.write_str("no games");
        };
        let [share, low, high] = [share, low, high].map(|part| 100.0 * part);
        let interval = format!("({low:.1}-{high:.1})");
        write!(f, "{share:5.1}% {interval:<13} of {}", self.games)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rate(wins: u32, draws: u32, losses: u32) -> String {
        let mut rate = Rate::default();
        for (count, result) in [(wins, Some(true)), (draws, None), (losses, Some(false))] {
            (0..count).for_each(|_| rate.count(result));
        }
        let words = rate.to_string();
        words.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn intervals_are_wilsons() {
        assert_eq!(rate(50, 0, 50), "50.0% (40.4-59.6) of 100");
        assert_eq!(rate(10, 0, 0), "100.0% (72.2-100.0) of 10");
        assert_eq!(rate(0, 0, 10), "0.0% (0.0-27.8) of 10");
    }

    #[test]
    fn a_draw_is_half_a_win() {
        assert_eq!(rate(40, 20, 40), rate(50, 0, 50));
    }

    #[test]
    fn no_games_give_no_rate() {
        assert_eq!(rate(0, 0, 0), "no games");
    }
}
