//! What the self-play commands have in common.

use anyhow::Context;
use clap::builder::{PossibleValuesParser, RangedI64ValueParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::game::{Format, Map, Ruleset};
use crate::lab::decks::Pool;
use crate::lab::player::Player;
use crate::lab::series::Series;

const MOST_GAMES: i64 = 10_000_000;

#[derive(clap::Args)]
pub struct Conditions {
    /// How many games to play
    #[arg(long, default_value_t = 400, value_parser = games())]
    pub games: u32,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// The format of the games
    #[arg(long, default_value = "standard", value_parser = one_of(Format::ALL, Format::id))]
    pub format: Format,
    /// The ruleset's number [default: the newest]
    #[arg(long, value_parser = ruleset)]
    ruleset: Option<Ruleset>,
    /// The battlefield [default: each of the ruleset's in turn]
    #[arg(long, value_name = "ID")]
    map: Option<String>,
}

impl Conditions {
    pub fn ruleset(&self) -> Ruleset {
        self.ruleset.unwrap_or(Ruleset::CURRENT)
    }

    /// The map that was asked for, which must be one of the ruleset's.
    pub fn map(&self) -> anyhow::Result<Option<Map>> {
        let (maps, number) = (self.ruleset().maps(), self.ruleset().number());
        let find = |id: &str| {
            let found = maps.iter().find(|map| map.id().eq_ignore_ascii_case(id));
            found.copied().with_context(|| {
                let ids: Vec<_> = maps.iter().map(|map| map.id()).collect();
                format!(
                    "ruleset {number} has no map {id:?}: choose {}",
                    ids.join(", ")
                )
            })
        };
        self.map.as_deref().map(find).transpose()
    }

    pub fn series(&self, players: [Player; 2], pool: Pool) -> anyhow::Result<Series> {
        Ok(Series {
            ruleset: self.ruleset(),
            format: self.format,
            map: self.map()?,
            seed: self.seed,
            games: self.games,
            players,
            pool,
            decks: players.map(Player::deck),
            swap_sides: false,
        })
    }
}

pub fn games() -> RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=MOST_GAMES)
}

/// Parses an id, and lists them all in the help and in errors.
pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    id: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let values = || all.iter().copied();
    PossibleValuesParser::new(values().map(id))
        .try_map(move |name| values().find(|&it| id(it) == name).ok_or("unknown name"))
}

pub fn ruleset(number: &str) -> Result<Ruleset, String> {
    let found = number.parse().ok().and_then(Ruleset::from_number);
    found.ok_or_else(|| format!("the newest ruleset is {}", Ruleset::ALL.len()))
}

/// Drawn on standard error, and only if that is a terminal.
pub fn progress_bar(games: impl Into<u64>) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
    ProgressBar::new(games.into())
        .with_style(style.expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear)
}
