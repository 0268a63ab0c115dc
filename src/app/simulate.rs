//! `three-towers simulate`: self-play and its statistics.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::files::print;
use super::options::{Conditions, progress_bar};
use crate::game::{Deck, Record};
use crate::lab::decks::{Pool, parse_deck};
use crate::lab::player::Player;
use crate::lab::report::Report;
use crate::lab::series::Series;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    conditions: Conditions,
    /// The first player: random, squire, knight, warlord, warlord:POSITIONS, a rival's id,
    /// classic-warlord, novice, rush, turtle or sitter. A rival brings its own deck
    #[arg(long, default_value = "knight")]
    south: Player,
    /// The second player
    #[arg(long, default_value = "knight")]
    north: Player,
    /// Where the decks come from
    #[arg(long, value_enum, default_value_t = Pool::Mixed)]
    decks: Pool,
    /// South's deck instead: crown, raiders, greenwood, ashen, or seven card ids with commas
    #[arg(long, value_name = "DECK", value_parser = parse_deck)]
    south_deck: Option<Deck>,
    /// North's deck instead
    #[arg(long, value_name = "DECK", value_parser = parse_deck)]
    north_deck: Option<Deck>,
    /// Save each game's record in this folder
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let series = Series {
        decks: [
            args.south_deck.or(args.south.deck()),
            args.north_deck.or(args.north.deck()),
        ],
        ..args
            .conditions
            .series([args.south, args.north], args.decks)?
    };
    if let Some(folder) = &args.records {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create the folder {}", folder.display()))?;
    }
    let mut report = Report::new(series);
    series.try_play(&progress_bar(series.games), |number, battle| {
        report.add(&battle);
        match &args.records {
            Some(folder) => save(folder, &series, number, &battle.record),
            None => Ok(()),
        }
    })?;
    print(&match args.json {
        true => format!("{:#}\n", report.json()),
        false => report.to_string(),
    })
}

/// Never replaces a different file: another run's game gets the next free name.
fn save(folder: &Path, series: &Series, number: u32, record: &Record) -> anyhow::Result<()> {
    let (text, stem) = (
        record.to_string(),
        format!("seed{}-{:05}", series.seed, number + 1),
    );
    let mut path = folder.join(format!("{stem}.txt"));
    for copy in 2.. {
        if !fs::read(&path).is_ok_and(|old| old != text.as_bytes()) {
            break;
        }
        path = folder.join(format!("{stem}-{copy}.txt"));
    }
    fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))
}
