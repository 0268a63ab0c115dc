//! How long some games were, how busy, and how they ended.

use std::fmt;

use serde_json::{Value, json};

use super::battle::Battle;
use super::rate::Rate;
use super::table::row;
use super::tally::Tally;
use super::turn_share::TurnShare;
use crate::game::{Ending, Side};

#[derive(Default)]
pub struct Figures {
    pub rounds: Tally,
    /// Each player's summons, orders and items.
    pub actions: Tally,
    pub quiet_turns: TurnShare,
    pub by_towers: Rate,
    pub by_round_limit: Rate,
    pub draws: Rate,
    pub first_player: Rate,
    pub comebacks: Rate,
}

impl Figures {
    pub fn add(&mut self, battle: &Battle) {
        let outcome = battle.outcome;
        self.rounds.add([battle.rounds.into()]);
        self.actions
            .add(Side::BOTH.map(|side| battle.actions[side]));
        self.quiet_turns.add(battle.quiet_turns, battle.later_turns);
        self.by_towers.count(outcome.by == Ending::Towers);
        self.by_round_limit.count(outcome.by == Ending::RoundLimit);
        self.draws.count(outcome.winner.is_none());
        self.first_player.count(battle.won(Side::South));
        if let Some(side) = battle.first_breached {
            self.comebacks.count(outcome.winner == Some(side));
        }
    }

    pub fn json(&self) -> Value {
        json!({
            "games": self.draws.games(),
            "rounds": {
                "mean": self.rounds.mean(),
                "p10": self.rounds.percentile(10).value,
                "median": self.rounds.percentile(50).value,
                "median_interval": self.rounds.percentile(50).interval,
                "p90": self.rounds.percentile(90).value,
            },
            "actions": {
                "mean": self.actions.mean(),
                "median": self.actions.percentile(50).value,
                "median_interval": self.actions.percentile(50).interval,
                "p95": self.actions.percentile(95).value,
                "p95_interval": self.actions.percentile(95).interval,
            },
            "quiet_turns": self.quiet_turns.json(),
            "endings": {
                "towers": self.by_towers.json(),
                "round-limit": self.by_round_limit.json(),
            },
            "draws": self.draws.json(),
            "first_player": self.first_player.json(),
            "comebacks": self.comebacks.json(),
        })
    }

    /// The medians alone, for a row of a table.
    pub fn length(&self) -> String {
        let [rounds, actions] = [&self.rounds, &self.actions].map(|it| it.percentile(50));
        format!("{rounds} rounds, {actions} actions")
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [short, median, long] = [10, 50, 90].map(|part| self.rounds.percentile(part));
        let (mean, short, long) = (self.rounds.mean(), short.value, long.value);
        let rounds = format!("mean {mean:.1}, median {median}, 80% from {short} to {long}");
        row(f, "rounds", rounds)?;
        let [median, most] = [50, 95].map(|part| self.actions.percentile(part));
        let actions = format!("median {median}, 95th percentile {most}");
        row(f, "actions a player", actions)?;
        row(f, "quiet turns after round 1", &self.quiet_turns)?;
        row(f, "ended by three towers", self.by_towers)?;
        row(f, "ended by the round limit", self.by_round_limit)?;
        row(f, "drawn", self.draws)?;
        row(f, "first player wins", self.first_player)?;
        row(f, "first to lose a tower wins", self.comebacks)
    }
}
