//! `three-towers replay`: checks a battle record and shows where it ends.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde_json::{Value, json};

use super::files::{print, read_record};
use crate::game::{
    BySide, Card, Deck, Game, Item, Map, Record, Side, Square, Squares, Starter, diagram,
};
use crate::render::{Board, Film, Marks, Plate, Portrait, Still};
use crate::sort::Sort;
use crate::text::{Lang, Named, given_name};

#[derive(clap::Args)]
pub struct Args {
    /// The battle record
    file: PathBuf,
    /// Print the final position as JSON
    #[arg(long)]
    json: bool,
    /// Draw the final position
    #[arg(long, value_name = "OUT")]
    png: Option<PathBuf>,
    /// Draw the whole battle as an animation
    #[arg(long, value_name = "OUT")]
    gif: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let record = read_record(&args.file)?;
    let game = record.replay()?;
    if let Some(path) = &args.png {
        save(path, &args.file, &board(&record, &game).scene().png())?;
    }
    if let Some(path) = &args.gif {
        save(path, &args.file, &film(&record)?.gif())?;
    }
    print(&if args.json {
        format!("{:#}\n", position(&game))
    } else {
        diagram::print(&game)
    })
}

fn save(path: &Path, record: &Path, picture: &[u8]) -> anyhow::Result<()> {
    let existing = path.canonicalize().ok();
    ensure!(
        existing.is_none() || existing != record.canonicalize().ok(),
        "{} is the record itself: give the picture another name",
        path.display()
    );
    fs::write(path, picture).with_context(|| format!("cannot write {}", path.display()))
}

fn film(record: &Record) -> anyhow::Result<Film> {
    let mut game = Game::new(record.setup());
    let mut frames = vec![board(record, &game)];
    for &action in record.actions() {
        let trail = game.play(action)?;
        frames.push(Board {
            trail,
            ..board(record, &game)
        });
    }
    Ok(Film { frames })
}

fn board(record: &Record, game: &Game) -> Board {
    Board {
        view: game.public().clone(),
        bottom: Side::South,
        viewer: None,
        plates: BySide::from_fn(|side| plate(record, side)),
        marks: Marks::default(),
        trail: Vec::new(),
        lang: Lang::English,
    }
}

fn plate(record: &Record, side: Side) -> Plate {
    let header = |what| record.header(&format!("{}-{what}", side.id()));
    let cards = |deck: Deck| sorted(deck.cards().iter().copied());
    let dealt = cards(record.setup().deck(side));
    let starter = Starter::ALL.iter().find(|it| cards(it.deck()) == dealt);
    let deck = header("deck").and_then(given_name);
    Plate {
        name: header("player").and_then(given_name).unwrap_or_default(),
        username: format!("{side:?}"),
        deck: deck
            .or(starter.map(|it| it.name(Lang::English)))
            .unwrap_or_default(),
        portrait: Portrait::of_deck(record.setup().deck(side), record.setup().ruleset()),
    }
}

fn position(game: &Game) -> Value {
    let view = game.public();
    let result = view
        .outcome()
        .map(|outcome| json!({ "winner": outcome.winner.map(Side::id), "by": outcome.by.id() }));
    let pieces = view.pieces().map(|(square, piece)| {
        json!({
            "square": square.to_string(),
            "kind": piece.kind.id(),
            "side": piece.side.map(Side::id),
            "hp": piece.hp,
            "defence": piece.defence,
        })
    });
    let mut position = json!({
        "ruleset": view.ruleset().number(),
        "format": view.format().id(),
        "round": view.round(),
        "to_move": view.to_move().map(Side::id),
        "result": result,
        "south": zones(game, Side::South),
        "north": zones(game, Side::North),
        "pieces": pieces.collect::<Value>(),
        "legal": sorted(game.legal_actions().iter().map(ToString::to_string)),
    });
    if view.ruleset().has_terrain() {
        position["map"] = view.map().id().into();
        position["terrain"] = terrain(view.map());
    }
    position
}

fn terrain(map: Map) -> Value {
    let entry = |square: Square| Some((square.to_string(), map.terrain(square)?.id().into()));
    Value::Object(Squares::ALL.filter_map(entry).collect())
}

fn zones(game: &Game, side: Side) -> Value {
    let zones = game.public().zones(side);
    let in_order = |cards: &[Card]| cards.iter().map(|card| card.id()).collect::<Value>();
    json!({
        "energy": zones.energy(),
        "hand": sorted(game.hand(side).map(Card::id)),
        "library": in_order(game.library(side)),
        "graveyard": in_order(zones.graveyard()),
        "pouch": sorted(zones.pouch().iter().map(Item::id)),
        "exile": sorted(zones.exile().iter().map(Item::id)),
    })
}

fn sorted<T: Ord>(things: impl Iterator<Item = T>) -> Vec<T> {
    let mut things: Vec<T> = things.collect();
    things.order_by(Ord::cmp);
    things
}
