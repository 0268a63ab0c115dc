//! What the self-play commands have in common.

use clap::builder::{PossibleValuesParser, RangedI64ValueParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::game::{Format, Ruleset};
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
}

impl Conditions {
    pub fn ruleset(&self) -> Ruleset {
        self.ruleset.unwrap_or(Ruleset::CURRENT)
    }

    pub fn series(&self, players: [Player; 2], pool: Pool) -> Series {
        Series {
            ruleset: self.ruleset(),
            format: self.format,
            seed: self.seed,
            games: self.games,
            players,
            pool,
            decks: players.map(Player::deck),
            swap_sides: false,
        }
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
