//! What a series says about the game: its figures over all and by map, and those of cards and decks.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use serde_json::Value;

use super::battle::Battle;
use super::decks::{cards_of, starter_of};
use super::figures::Figures;
use super::rate::Rate;
use super::series::Series;
use super::table::section;
use crate::game::{BySide, Card, Map, Side, Starter};

pub struct Report {
    series: Series,
    all: Figures,
    maps: HashMap<Map, Figures>,
    cards: BTreeMap<Card, Rate>,
    starters: BTreeMap<Starter, Rate>,
    pairings: BTreeMap<[Starter; 2], Rate>,
}

impl Report {
    pub fn new(series: Series) -> Report {
        Report {
            series,
            all: Figures::default(),
            maps: HashMap::new(),
            cards: BTreeMap::new(),
            starters: BTreeMap::new(),
            pairings: BTreeMap::new(),
        }
    }

    pub fn add(&mut self, battle: &Battle) {
        self.all.add(battle);
        let map = battle.record.setup().map();
        self.maps.entry(map).or_default().add(battle);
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

    /// In the ruleset's order.
    fn map_rows(&self) -> impl Iterator<Item = (&str, &Figures)> {
        let maps = self.series.ruleset.maps().iter();
        maps.filter_map(|map| Some((map.id(), self.maps.get(map)?)))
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
        let maps = self.map_rows().map(|(id, figures)| (id, figures.json()));
        let mut report = self.all.json();
        report["ruleset"] = self.series.ruleset.number().into();
        report["format"] = self.series.format.id().into();
        report["seed"] = self.series.seed.into();
        report["south"] = south.into();
        report["north"] = north.into();
        report["maps"] = maps.collect();
        report["cards"] = object(self.card_rows());
        report["starters"] = object(self.starter_rows());
        report["pairings"] = object(self.pairing_rows());
        report
    }

    fn write_maps(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut by_map = |title, figure: fn(&Figures) -> String| {
            let rows = self.map_rows().map(|(id, figures)| (id, figure(figures)));
            section(f, title, rows)
        };
        by_map("Maps: first player wins", |it| it.first_player.to_string())?;
        by_map("Maps: medians", Figures::length)?;
        by_map("Maps: quiet turns", |it| it.quiet_turns.to_string())?;
        by_map("Maps: ended by three towers", |it| it.by_towers.to_string())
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
        write!(f, "{format}, ruleset {ruleset}, seed {}", series.seed)?;
        if let Some(map) = series.map {
            write!(f, ", map {}", map.id())?;
        }
        write!(f, "\n\nGames, with 95% intervals\n{}", self.all)?;
        if self.maps.len() > 1 {
            self.write_maps(f)?;
        }
        section(f, "Cards, when only one side has them", self.card_rows())?;
        section(f, "Starter decks", self.starter_rows())?;
        section(f, "Starter pairings", self.pairing_rows())
    }
}
