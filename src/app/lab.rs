//! `three-towers lab`: measures and trains the computer player, and searches for decks.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use rayon::prelude::*;

use super::campaign::{self, RateArgs, WinArgs};
use super::clicks::Clicks;
use super::files::{print, read_record, read_text};
use super::options::{Conditions, games, one_of, progress_bar};
use crate::ai::Level;
use crate::ai::rival::Rival;
use crate::lab::calibration::Calibration;
use crate::lab::deck_search::DeckSearch;
use crate::lab::decks::Pool;
use crate::lab::duel::Duel;
use crate::lab::habits::{HabitTable, Habits};
use crate::lab::player::Player;
use crate::lab::series::Series;
use crate::lab::train::train;
use crate::lab::wins::Wins;
use crate::text::Lang;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    experiment: Experiment,
}

#[derive(clap::Subcommand)]
enum Experiment {
    /// Play each deal twice with sides swapped, and print the first player's score
    Match {
        /// random, squire, knight, warlord, warlord:POSITIONS, a rival's id, classic-warlord,
        /// novice, rush, turtle or sitter
        first: Player,
        /// The opponent
        second: Player,
        #[command(flatten)]
        conditions: Conditions,
    },
    /// Print what each rival does more of than the others, when all play with the same decks
    Styles {
        /// Whom they all play
        #[arg(long, default_value = "knight")]
        against: Player,
        #[command(flatten)]
        conditions: Conditions,
    },
    /// Print the win-this-turn positions that the solver finds in self-play
    Solve(Conditions),
    /// Compare the winning chances that a review shows with the results of self-play
    Calibrate {
        /// Who plays both sides
        #[arg(long, default_value = "knight")]
        player: Player,
        #[command(flatten)]
        conditions: Conditions,
    },
    /// Price the orders of self-play in seconds of clicking on the real panel
    Clicks {
        /// Who plays both sides
        #[arg(long, default_value = "warlord:500")]
        player: Player,
        /// The panel's language, on which it depends how many buttons fit
        #[arg(long, default_value = "en", value_parser = one_of(&Lang::ALL, Lang::code))]
        language: Lang,
        #[command(flatten)]
        conditions: Conditions,
        /// Records to price, instead of playing new games
        records: Vec<PathBuf>,
    },
    /// Count how many of a file's solved positions each level wins
    Wins {
        /// The output of `lab solve`
        file: PathBuf,
        /// The same seed gives the same turns
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Print how often a random, a weak, a middling and a strong player win each mission
    Campaign(RateArgs),
    /// Search for a win of a mission with three stars, and print it
    Mission(WinArgs),
    /// Search for the strongest deck, and for counters to it
    Decks(DeckArgs),
    /// Train the evaluation, and print its weights
    Train {
        /// Weights to start from, instead of random ones
        #[arg(long, value_name = "FILE")]
        from: Option<PathBuf>,
        #[command(flatten)]
        conditions: Conditions,
    },
}

#[derive(clap::Args)]
struct DeckArgs {
    #[command(flatten)]
    conditions: Conditions,
    /// Who plays the games of each search
    #[arg(long, default_value = "warlord:1")]
    scout: Player,
    /// Who plays the games that measure each deck found
    #[arg(long, default_value = "warlord:500")]
    judge: Player,
    /// How many games each measurement takes
    #[arg(long, default_value_t = 400, value_parser = games())]
    trials: u32,
    /// How many counters to search for, each to the deck before it
    #[arg(long, default_value_t = 2)]
    counters: u8,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    print(&match args.experiment {
        Experiment::Match {
            first,
            second,
            conditions,
        } => duel([first, second], &conditions)?,
        Experiment::Calibrate { player, conditions } => calibrate(player, &conditions)?,
        Experiment::Styles {
            against,
            conditions,
        } => styles(against, &conditions)?,
        Experiment::Clicks {
            player,
            language,
            conditions,
            records,
        } => clicks(player, language, &conditions, &records)?,
        Experiment::Solve(conditions) => solve(&conditions)?,
        Experiment::Wins { file, seed } => wins(&file, seed)?,
        Experiment::Campaign(args) => campaign::rates(&args)?,
        Experiment::Mission(args) => campaign::win(&args)?,
        Experiment::Decks(args) => decks(&args)?,
        Experiment::Train { from, conditions } => weights(from.as_deref(), &conditions)?,
    })
}

fn duel(players: [Player; 2], conditions: &Conditions) -> anyhow::Result<String> {
    let series = Series {
        swap_sides: true,
        ..conditions.series(players, Pool::Mixed)?
    };
    Ok(Duel::play(&series, &progress_bar(series.games)).to_string())
}

fn styles(against: Player, conditions: &Conditions) -> anyhow::Result<String> {
    let progress = progress_bar(u64::from(conditions.games) * Rival::all().len() as u64);
    let measure = |player| {
        let series = Series {
            swap_sides: true,
            decks: [None; 2],
            ..conditions.series([player, against], Pool::Mixed)?
        };
        Ok((player, Habits::measure(&series, &progress)))
    };
    let rows: anyhow::Result<_> = Rival::all().map(Player::Rival).map(measure).collect();
    Ok(HabitTable(rows?).to_string())
}

fn calibrate(player: Player, conditions: &Conditions) -> anyhow::Result<String> {
    let series = conditions.series([player; 2], Pool::Mixed)?;
    Ok(Calibration::measure(&series, &progress_bar(series.games)).to_string())
}

fn clicks(
    player: Player,
    lang: Lang,
    conditions: &Conditions,
    files: &[PathBuf],
) -> anyhow::Result<String> {
    let series = conditions.series([player; 2], Pool::Mixed)?;
    let count = match files.len() {
        0 => series.games,
        count => u32::try_from(count)?,
    };
    let progress = progress_bar(count);
    let price = |number: u32| {
        let record = match files.get(number as usize) {
            Some(file) => read_record(file).with_context(|| format!("in {}", file.display()))?,
            None => series.battle(number).record,
        };
        progress.inc(1);
        anyhow::Ok(Clicks::of(&record, lang)?)
    };
    let each: anyhow::Result<Vec<Clicks>> = (0..count).into_par_iter().map(price).collect();
    Ok(each?
        .into_iter()
        .fold(Clicks::default(), Clicks::and)
        .to_string())
}

fn solve(conditions: &Conditions) -> anyhow::Result<String> {
    let series = conditions.series([Player::Level(Level::Knight); 2], Pool::Random)?;
    let (wins, unsolved) = Wins::mine(&series, &progress_bar(series.games));
    let found = wins.0.len();
    writeln!(
        io::stderr(),
        "{found} wins; gave up on {unsolved} positions"
    )?;
    Ok(wins.to_string())
}

fn wins(file: &Path, seed: u64) -> anyhow::Result<String> {
    let wins: Wins = read_text(file)?.parse()?;
    ensure!(!wins.0.is_empty(), "the file holds no position");
    let line = |&level: &Level| {
        let found = wins.found_by(Player::Level(level), seed);
        format!("{:<8} {found}\n", level.id())
    };
    Ok(Level::ALL.iter().map(line).collect())
}

fn decks(args: &DeckArgs) -> anyhow::Result<String> {
    let search = DeckSearch {
        ruleset: args.conditions.ruleset(),
        format: args.conditions.format,
        map: args.conditions.map()?,
        seed: args.conditions.seed,
        scout: args.scout,
        games: args.conditions.games,
        judge: args.judge,
        trials: args.trials,
        counters: args.counters.into(),
    };
    let finds = search.run(&progress_bar(search.total_games()));
    Ok(finds.iter().map(ToString::to_string).collect())
}

fn weights(from: Option<&Path>, conditions: &Conditions) -> anyhow::Result<String> {
    let start = from.map(read_text).transpose()?;
    let start = start.map(|text| text.parse()).transpose()?;
    let (ruleset, progress) = (conditions.ruleset(), progress_bar(conditions.games));
    let (format, games, seed) = (conditions.format, conditions.games, conditions.seed);
    let (map, after_game) = (conditions.map()?, || progress.inc(1));
    Ok(train(start, ruleset, format, map, games, seed, after_game).to_string())
}
