//! Who met whom in each round, and what came of it.

use serde::{Deserialize, Serialize};

use crate::arena::id::BattleId;
use crate::game::{BySide, Side};

/// A player, by their rank at the start. The strongest is 0.
pub type Seed = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum System {
    Swiss,
    Knockout,
    League,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    pub system: System,
    /// It ends sooner if its field shrinks too far.
    pub planned_rounds: usize,
    /// For each seed, why they are no longer paired.
    pub exits: Vec<Option<Exit>>,
    /// Until it is over, the last of them is open.
    pub rounds: Vec<Vec<Pairing>>,
    pub is_over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Exit {
    Left,
    Removed,
    /// They forfeited too often.
    Absent,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pairing {
    /// A bye has one player or, where a branch of a knockout has died out, none.
    pub seats: BySide<Option<Seed>>,
    pub verdict: Option<Verdict>,
    pub battle: Option<BattleId>,
    /// Whether its verdict is an organiser's.
    pub is_corrected: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Won(Side),
    Drawn,
    /// This side did not come, or left the tournament.
    Forfeited(Side),
    BothForfeited,
    Bye,
}

/// A verdict, as one of its players has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Playing,
    Win,
    Draw,
    Loss,
    Forfeit,
    Bye,
}

/// One round of one player.
#[derive(Clone, Copy, Debug)]
pub struct Outing {
    pub score: Score,
    /// Their opponent and their own side, unless it was a bye.
    pub against: Option<(Seed, Side)>,
}

/// All of one player's rounds. Nobody returns, so they are the contest's first ones.
#[derive(Clone, Debug, Default)]
pub struct Run {
    pub outings: Vec<Outing>,
    /// In halves, so that a draw is 1.
    pub points: u32,
}

impl Pairing {
    pub fn new(south: Option<Seed>, north: Option<Seed>) -> Pairing {
        Pairing {
            seats: BySide::new(south, north),
            verdict: south.and(north).is_none().then_some(Verdict::Bye),
            battle: None,
            is_corrected: false,
        }
    }

    /// Whoever has had South less often gets it, and then whoever did not have it last.
    pub(super) fn balanced(one: Option<Seed>, other: Option<Seed>, runs: &[Run]) -> Pairing {
        let claim = |seed: Option<Seed>| seed.map(|seed| runs[seed].side_history());
        match claim(one) <= claim(other) {
            true => Pairing::new(one, other),
            false => Pairing::new(other, one),
        }
    }

    /// Both players, unless it is a bye.
    pub fn players(&self) -> Option<BySide<Seed>> {
        Some(BySide::new(
            self.seats[Side::South]?,
            self.seats[Side::North]?,
        ))
    }

    /// Those who are in it.
    pub fn seeds(&self) -> impl Iterator<Item = Seed> {
        Side::BOTH.into_iter().filter_map(|side| self.seats[side])
    }

    pub fn side_of(&self, seed: Seed) -> Option<Side> {
        (Side::BOTH.into_iter()).find(|&side| self.seats[side] == Some(seed))
    }

    pub fn score(&self, side: Side) -> Score {
        match self.verdict {
            None => Score::Playing,
            Some(Verdict::Bye) => Score::Bye,
            Some(Verdict::Drawn) => Score::Draw,
            Some(Verdict::Won(winner)) if winner != side => Score::Loss,
            Some(Verdict::Forfeited(absent)) if absent == side => Score::Forfeit,
            Some(Verdict::BothForfeited) => Score::Forfeit,
            Some(Verdict::Won(_) | Verdict::Forfeited(_)) => Score::Win,
        }
    }
}

impl Score {
    pub fn id(self) -> &'static str {
        match self {
            Score::Playing => "playing",
            Score::Win => "win",
            Score::Draw => "draw",
            Score::Loss => "loss",
            Score::Forfeit => "forfeit",
            Score::Bye => "bye",
        }
    }

    /// In halves. Everyone in a league sits out alike, so there a bye is worth nothing.
    pub fn points(self, system: System) -> u32 {
        match self {
            Score::Bye if system == System::League => 0,
            Score::Win | Score::Bye => 2,
            Score::Draw => 1,
            Score::Playing | Score::Loss | Score::Forfeit => 0,
        }
    }
}

impl Run {
    pub fn count(&self, score: Score) -> usize {
        self.outings.iter().filter(|it| it.score == score).count()
    }

    pub fn opponents(&self) -> impl Iterator<Item = Seed> {
        self.outings.iter().filter_map(|it| Some(it.against?.0))
    }

    /// How many more times they have had South than North; then 1 if they had it last, or -1 for North.
    pub fn side_history(&self) -> (i32, i32) {
        let sides = self.outings.iter().filter_map(|it| it.against);
        let steps = sides.map(|(_, side)| if side == Side::South { 1 } else { -1 });
        steps.fold((0, 0), |(lean, _), step| (lean + step, step))
    }
}

impl Contest {
    pub fn field(&self) -> usize {
        self.exits.len()
    }

    /// Those who have not withdrawn, strongest first. In a knockout, the beaten are among them.
    pub fn remaining(&self) -> impl Iterator<Item = Seed> {
        (0..self.field()).filter(|&seed| self.exits[seed].is_none())
    }

    /// The number of the last round that was paired, from 0.
    pub fn round(&self) -> usize {
        self.rounds.len().saturating_sub(1)
    }

    /// Empty once it is over.
    pub fn open_round(&self) -> &[Pairing] {
        let open = self.rounds.last().filter(|_| !self.is_over);
        open.map_or(&[], Vec::as_slice)
    }

    /// A player's pairing in the open round, by its number, and their side in it.
    pub fn seat_of(&self, seed: Seed) -> Option<(usize, Side)> {
        let mut pairings = self.open_round().iter().enumerate();
        pairings.find_map(|(number, pairing)| Some((number, pairing.side_of(seed)?)))
    }

    /// One for each seed.
    pub fn runs(&self) -> Vec<Run> {
        let mut runs = vec![Run::default(); self.field()];
        for pairing in self.rounds.iter().flatten() {
            for side in Side::BOTH {
                let Some(seed) = pairing.seats[side] else {
                    continue;
                };
                let score = pairing.score(side);
                let against = pairing.seats[side.opponent()].map(|other| (other, side));
                runs[seed].outings.push(Outing { score, against });
                runs[seed].points += score.points(self.system);
            }
        }
        runs
    }
}
