//! Whether the winning chances that a review shows come true.

use std::fmt;

use indicatif::ProgressBar;
use rayon::prelude::*;

use super::rate::Rate;
use super::series::Series;
use super::table::row;
use crate::ai::review::forecasts;
use crate::game::Side;

const BUCKETS: usize = 10;
const BUCKET_WIDTH: usize = 100 / BUCKETS;

/// South's chances after each turn but a game's last, against South's result. Sums are in percent.
#[derive(Default)]
pub struct Calibration {
    games: u32,
    buckets: [Decile; BUCKETS],
    all: Rate,
    squared_errors: u64,
    squared_results: u64,
}

#[derive(Default)]
struct Decile {
    predicted: u64,
    observed: Rate,
}

impl Calibration {
    pub fn measure(series: &Series, progress: &ProgressBar) -> Calibration {
        let play = |number| {
            let battle = series.battle(number);
            let mut moments = forecasts(&battle.record);
            moments.pop();
            progress.inc(1);
            let chances = moments.iter().map(|moment| moment.chances(Side::South));
            (chances.collect(), battle.won(Side::South))
        };
        let games: Vec<(Vec<u8>, _)> = (0..series.games).into_par_iter().map(play).collect();
        let mut calibration = Calibration::default();
        for (chances, won) in games {
            calibration.add(&chances, won);
        }
        calibration
    }

    fn add(&mut self, chances: &[u8], won: Option<bool>) {
        let result = won.map_or(50, |won| 100 * u64::from(won));
        self.games += 1;
        for &percent in chances {
            let bucket = &mut self.buckets[(usize::from(percent) / BUCKET_WIDTH).min(BUCKETS - 1)];
            bucket.predicted += u64::from(percent);
            bucket.observed.count(won);
            self.all.count(won);
            self.squared_errors += result.abs_diff(percent.into()).pow(2);
            self.squared_results += result.pow(2);
        }
    }

    /// The Brier score of the chances, and of always answering with South's mean result.
    fn brier(&self) -> Option<[f64; 2]> {
        let mean = |squares: u64| squares as f64 / 1e4 / self.all.games() as f64;
        let constant = mean(self.squared_results) - self.all.share()?.powi(2);
        Some([mean(self.squared_errors), constant])
    }
}

impl fmt::Display for Calibration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} positions of {} games", self.all.games(), self.games)?;
        row(f, "South's chances", "predicted  observed  positions")?;
        for (bucket, low) in self.buckets.iter().zip((0..).step_by(BUCKET_WIDTH)) {
            row(f, format_args!("{low}-{}%", low + BUCKET_WIDTH - 1), bucket)?;
        }
        self.brier().map_or(Ok(()), |[brier, constant]| {
            row(f, "Brier score", format_args!("{brier:.3}"))?;
            row(f, "of the best constant", format_args!("{constant:.3}"))
        })
    }
}

impl fmt::Display for Decile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Some(share), count) = (self.observed.share(), self.observed.games()) else {
            return f.write_str("no positions");
        };
        let (predicted, observed) = (self.predicted as f64 / count as f64, 100.0 * share);
        write!(f, "{predicted:8.1}% {observed:8.1}% {count:10}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_and_the_scores_are_as_worked_out_on_paper() {
        let mut calibration = Calibration::default();
        calibration.add(&[70, 90], Some(true));
        calibration.add(&[78], Some(false));
        calibration.add(&[10], None);
        let printed = calibration.to_string();
        let printed = printed.split_whitespace().collect::<Vec<_>>().join(" ");
        for part in [
            "4 positions of 3 games",
            "0-9% no positions 10-19% 10.0% 50.0% 1",
            "70-79% 74.0% 50.0% 2",
            // (0.09 + 0.01 + 0.6084 + 0.16) / 4, and 2.25 / 4 - 0.625².
            "Brier score 0.217 of the best constant 0.172",
        ] {
            assert!(printed.contains(part), "{part} in {printed}");
        }
    }
}
