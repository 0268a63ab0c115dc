//! Which of two players is stronger, and what their thinking costs.

use std::fmt;
use std::time::Duration;

use indicatif::ProgressBar;

use super::player::Player;
use super::rate::Rate;
use super::series::Series;
use super::table::row;

pub struct Duel {
    players: [Player; 2],
    /// The first player's.
    pub score: Rate,
    thinking: [Thinking; 2],
}

#[derive(Default)]
struct Thinking {
    turns: u64,
    total: Duration,
    longest: Duration,
}

impl Duel {
    pub fn play(series: &Series, progress: &ProgressBar) -> Duel {
        let mut duel = Duel {
            players: series.players,
            score: Rate::default(),
            thinking: Default::default(),
        };
        series.play(progress, |number, battle| {
            let seat = series.seat(number);
            duel.score.count(battle.won(seat));
            for (thinking, side) in duel.thinking.iter_mut().zip([seat, seat.opponent()]) {
                battle.thinking[side]
                    .iter()
                    .for_each(|&it| thinking.add(it));
            }
        });
        duel
    }
}

impl Thinking {
    fn add(&mut self, turn: Duration) {
        self.turns += 1;
        self.total += turn;
        self.longest = self.longest.max(turn);
    }
}

impl fmt::Display for Thinking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [total, longest] = [self.total, self.longest].map(|time| 1e3 * time.as_secs_f64());
        let mean = total / self.turns.max(1) as f64;
        write!(f, "{mean:.2} ms of one core a turn, at most {longest:.0}")
    }
}

impl fmt::Display for Duel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.players;
        row(f, format_args!("{first} beats {second}"), self.score)?;
        let mut costs = self.players.iter().zip(&self.thinking);
        costs.try_for_each(|(player, thinking)| row(f, player, thinking))
    }
}
