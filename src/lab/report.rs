//! What a series says about the game: length, endings, seats, cards and decks.

use std::collections::BTreeMap;
use std::fmt;

use serde_json::{Value, json};

use super::battle::Battle;
use super::decks::{cards_of, starter_of};
use super::rate::Rate;
use super::series::Series;
use super::table::{row, section};
use crate::game::{BySide, Card, Ending, Side, Starter};

pub struct Report {
    series: Series,
    /// How many games ended in each round.
    rounds: BTreeMap<u8, u64>,
    by_towers: Rate,
    by_round_limit: Rate,
    draws: Rate,
    first_player: Rate,
    comebacks: Rate,
    cards: BTreeMap<Card, Rate>,
    starters: BTreeMap<Starter, Rate>,
    pairings: BTreeMap<[Starter; 2], Rate>,
}

impl Report {
    pub fn new(series: Series) -> Report {
        Report {
            series,
            rounds: BTreeMap::new(),
            by_towers: Rate::default(),
            by_round_limit: Rate::default(),
            draws: Rate::default(),
            first_player: Rate::default(),
            comebacks: Rate::default(),
            cards: BTreeMap::new(),
            starters: BTreeMap::new(),
            pairings: BTreeMap::new(),
        }
    }

    pub fn add(&mut self, battle: &Battle) {
        let outcome = battle.outcome;
        *self.rounds.entry(battle.rounds).or_default() += 1;
        self.by_towers.count(outcome.by == Ending::Towers);
        self.by_round_limit.count(outcome.by == Ending::RoundLimit);
        self.draws.count(outcome.winner.is_none());
        self.first_player.count(battle.won(Side::South));
        if let Some(side) = battle.first_breached {
            self.comebacks.count(outcome.winner == Some(side));
        }
        self.add_decks(battle);
    }

    /// What both sides hold says nothing, and two starters say nothing of any one card.
    fn add_decks(&mut self, battle: &Battle) {
        let decks = BySide::from_fn(|side| battle.record.setup().deck(side));
        let starters = BySide::from_fn(|side| starter_of(decks[side]));
        for side in Side::BOTH {
            let (won, other) = (battle.won(side), side.opponent());
            if let Some(starter) = starters[side].filter(|&own| starters[other] != Some(own)) {
                self.starters.entry(starter).or_default().count(won);
            }
            match (starters[side], starters[other]) {
                (Some(own), Some(theirs)) if own < theirs => {
                    self.pairings.entry([own, theirs]).or_default().count(won);
                }
                (Some(_), Some(_)) => {}
                _ => cards_of(decks[side])
                    .filter(|&card| !cards_of(decks[other]).contains(card))
                    .for_each(|card| self.cards.entry(card).or_default().count(won)),
            }
        }
    }

    /// The round by which this percentage of the games had ended.
    fn rounds_percentile(&self, percent: u64) -> u8 {
        let mut ended = 0;
        let reached = self.rounds.iter().find(|&(_, games)| {
            ended += games;
            100 * ended >= percent * self.draws.games()
        });
        reached.map_or(0, |(&round, _)| round)
    }

    fn mean_rounds(&self) -> f64 {
        let rounds = self.rounds.iter();
        let total: u64 = rounds.map(|(&round, games)| u64::from(round) * games).sum();
        total as f64 / self.draws.games().max(1) as f64
    }

    fn card_rows(&self) -> impl Iterator<Item = (&str, Rate)> {
        self.cards.iter().map(|(card, &rate)| (card.id(), rate))
    }

    fn starter_rows(&self) -> impl Iterator<Item = (&str, Rate)> {
        self.starters.iter().map(|(deck, &rate)| (deck.id(), rate))
    }

    fn pairing_rows(&self) -> impl Iterator<Item = (String, Rate)> {
        let pairings = self.pairings.iter();
        pairings.map(|([a, b], &rate)| (format!("{} against {}", a.id(), b.id()), rate))
    }

    pub fn json(&self) -> Value {
        let [south, north] = self.series.players.map(|player| player.to_string());
        json!({
            "ruleset": self.series.ruleset.number(),
            "format": self.series.format.id(),
            "seed": self.series.seed,
            "games": self.draws.games(),
            "south": south,
            "north": north,
            "rounds": {
                "mean": self.mean_rounds(),
                "p10": self.rounds_percentile(10),
                "median": self.rounds_percentile(50),
                "p90": self.rounds_percentile(90),
            },
            "endings": {
                "towers": self.by_towers.json(),
                "round-limit": self.by_round_limit.json(),
            },
            "draws": self.draws.json(),
            "first_player": self.first_player.json(),
            "comebacks": self.comebacks.json(),
            "cards": object(self.card_rows()),
            "starters": object(self.starter_rows()),
            "pairings": object(self.pairing_rows()),
        })
    }
}

fn object(rows: impl Iterator<Item = (impl Into<String>, Rate)>) -> Value {
    rows.map(|(name, rate)| (name, rate.json())).collect()
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (series, [south, north]) = (&self.series, self.series.players);
        let (format, ruleset) = (series.format.id(), series.ruleset.number());
        writeln!(f, "{south} (South) against {north} (North)")?;
        writeln!(f, "{format}, ruleset {ruleset}, seed {}", series.seed)?;
        writeln!(f, "\nGames, with 95% intervals")?;
        let [short, median, long] = [10, 50, 90].map(|part| self.rounds_percentile(part));
        let mean = self.mean_rounds();
        let rounds = format!("mean {mean:.1}, median {median}, 80% from {short} to {long}");
        row(f, "rounds", rounds)?;
        row(f, "ended by three towers", self.by_towers)?;
        row(f, "ended by the round limit", self.by_round_limit)?;
        row(f, "drawn", self.draws)?;
        row(f, "first player wins", self.first_player)?;
        row(f, "first to lose a tower wins", self.comebacks)?;
        section(f, "Cards, when only one side has them", self.card_rows())?;
        section(f, "Starter decks", self.starter_rows())?;
        section(f, "Starter pairings", self.pairing_rows())
    }
}
