//! The standings, and who wins a medal.

use std::cmp::Reverse;

use super::contest::{Contest, Run, Score, Seed, System};
use crate::sort::Sort;

const MEDALS: usize = 3;

#[derive(Clone, Debug)]
pub struct Placing {
    pub seed: Seed,
    /// From 1. In a knockout, those who fell in the same round share one.
    pub place: usize,
    pub run: Run,
    /// In quarters: Buchholz in a Swiss, Sonneborn-Berger in a league.
    pub tie_break: Option<u32>,
    /// False for one who withdrew, or who forfeited and never played.
    pub is_contender: bool,
    /// In a knockout, how many rounds they have come through.
    pub survived: usize,
}

impl Contest {
    /// The first place first.
    pub fn table(&self) -> Vec<Placing> {
        let runs = self.runs();
        let mut table: Vec<Placing> = (0..runs.len()).map(|it| self.placing(it, &runs)).collect();
        table.order_by_key(|placing| Reverse(self.merit(placing)));
        for at in 0..table.len() {
            let is_level = |above: &usize| self.merit(&table[*above]) == self.merit(&table[at]);
            let shared =
                (at.checked_sub(1)).filter(|it| self.system == System::Knockout && is_level(it));
            table[at].place = shared.map_or(at + 1, |above| table[above].place);
        }
        table
    }

    /// The champion first. Empty before the end, and if nobody is fit to be champion.
    pub fn medallists(&self) -> Vec<Placing> {
        let mut table = if self.is_over {
            self.table()
        } else {
            Vec::new()
        };
        let is_champion = |first: &Placing| {
            let has_won = self.system != System::Knockout || first.survived == self.planned_rounds;
            first.is_contender && has_won
        };
        let has_champion = table.first().is_some_and(is_champion);
        table.retain(|it| has_champion && it.is_contender && it.place <= MEDALS);
        table
    }

    fn placing(&self, seed: Seed, runs: &[Run]) -> Placing {
        let run = runs[seed].clone();
        let battles = run.outings.iter();
        let battles = battles.filter_map(|it| Some((it.score, runs[it.against?.0].points)));
        let tie_break = match self.system {
            System::Swiss => Some(battles.map(|(_, theirs)| 2 * theirs).sum()),
            System::League => Some(
                battles
                    .map(|(score, theirs)| score.points(self.system) * theirs)
                    .sum(),
            ),
            System::Knockout => None,
        };
        let forfeits = run.count(Score::Forfeit);
        let never_came = forfeits > 0 && forfeits == run.opponents().count();
        let pairings = self.rounds.iter().flatten();
        Placing {
            seed,
            place: 0,
            tie_break,
            is_contender: self.exits[seed].is_none() && !never_came,
            survived: pairings.filter(|it| it.survivor() == Some(seed)).count(),
            run,
        }
    }

    /// What ranks players, most telling first. Between equals, the better seed is ahead.
    fn merit(&self, placing: &Placing) -> [usize; 4] {
        let (contends, run) = (usize::from(placing.is_contender), &placing.run);
        match placing.tie_break {
            Some(tie_break) => [
                contends,
                run.points as usize,
                tie_break as usize,
                run.count(Score::Win),
            ],
            None => [placing.survived, contends, 0, 0],
        }
    }
}
