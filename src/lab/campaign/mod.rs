//! How hard the missions are, and how each can be won with every star.

mod aspirant;
mod search;

use std::fmt;

use indicatif::ProgressBar;
use rayon::prelude::*;

pub use aspirant::Aspirant;
pub use search::best_win;

use super::rate::Rate;
use super::series::dice_for;
use crate::ai::mission::{Chapter, Mission};

/// Each mission's wins, for each of [`Aspirant::ALL`].
pub struct WinRates<'a>(Vec<(&'a Mission, [Vec<bool>; 4])>);

impl<'a> WinRates<'a> {
    pub fn measure(
        missions: &'a [Mission],
        games: u32,
        seed: u64,
        progress: &ProgressBar,
    ) -> WinRates<'a> {
        let wins = |mission, player: Aspirant| {
            let play = |number| {
                progress.inc(1);
                player.play(mission, &mut dice_for(seed, number)).stars() > 0
            };
            (0..games).into_par_iter().map(play).collect()
        };
        let row = |mission| (mission, Aspirant::ALL.map(|player| wins(mission, player)));
        WinRates(missions.iter().map(row).collect())
    }

    /// Over the missions that are wanted, unless there are none.
    fn row(
        &self,
        f: &mut fmt::Formatter<'_>,
        label: &str,
        wanted: impl Fn(&Mission) -> bool,
    ) -> fmt::Result {
        let mut rates = [Rate::default(); 4];
        for (_, wins) in self.0.iter().filter(|(mission, _)| wanted(mission)) {
            for (rate, wins) in rates.iter_mut().zip(wins) {
                wins.iter().for_each(|&won| rate.count(won));
            }
        }
        match rates[0].games() {
            0 => Ok(()),
            _ => columns(f, label, rates.map(|rate| rate.to_string())),
        }
    }
}

fn columns(f: &mut fmt::Formatter<'_>, label: &str, cells: [String; 4]) -> fmt::Result {
    let cells: String = cells.map(|cell| format!(" {cell:<28}")).concat();
    writeln!(f, "{label:<20}{}", cells.trim_end())
}

impl fmt::Display for WinRates<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        columns(f, "", Aspirant::ALL.map(|it| format!(" {}", it.id())))?;
        for (mission, _) in &self.0 {
            self.row(f, &mission.id, |it| std::ptr::eq(it, *mission))?;
        }
        writeln!(f)?;
        Chapter::all()
            .try_for_each(|chapter| self.row(f, chapter.id(), |it| it.chapter() == chapter))
    }
}
