use super::cell;
use crate::game::{Card, Game, Item, PublicView, Side, Square, Squares};

/// The whole position, secrets included, as [`parse`](super::parse) reads it back.
pub fn print(game: &Game) -> String {
    let zones = Side::BOTH.into_iter().flat_map(|side| {
        zone_facts(game, side).map(|(zone, value)| (format!("{} {zone}", side.id()), value))
    });
    let facts = game_facts(game).map(|(key, value)| (key.to_owned(), value));
    let facts: String = facts
        .into_iter()
        .chain(zones)
        .filter(|(_, value)| !value.is_empty())
        .map(|(key, value)| format!("{key}: {value}\n"))
        .collect();
    format!("{facts}\n{}", board(&game.public))
}

fn game_facts(game: &Game) -> [(&'static str, String); 10] {
    let view = &game.public;
    let result = view.outcome.map(|outcome| {
        let winner = outcome.winner.map_or("draw", Side::id);
        format!("{winner} {}", outcome.by.id())
    });
    let orders = (view.orders_given > 0).then(|| view.orders_given.to_string());
    let (map, theme) = match (view.ruleset.has_terrain(), view.map.is_sketch()) {
        (false, _) => ("", ""),
        (true, false) => (view.map.id(), ""),
        (true, true) => ("", view.map.theme().id()),
    };
    let acted = view.acted && orders.is_none();
    [
        ("ruleset", view.ruleset.number().to_string()),
        ("format", view.format.id().into()),
        ("map", map.into()),
        ("theme", theme.into()),
        ("round", view.round.to_string()),
        ("turn", view.turn.id().into()),
        ("orders", orders.unwrap_or_default()),
        ("acted", if acted { "yes" } else { "" }.into()),
        ("result", result.unwrap_or_default()),
        ("loot", items(game.loot.iter().copied())),
    ]
}

fn zone_facts(game: &Game, side: Side) -> [(&'static str, String); 7] {
    let zones = game.public.zones(side);
    let clock = match (zones.out_of_time, zones.was_idle) {
        (true, _) => "out",
        (_, true) => "idle",
        _ => "",
    };
    [
        ("energy", zones.energy.to_string()),
        ("hand", cards(game.hand(side))),
        ("library", cards(game.library(side).iter().copied())),
        ("graveyard", cards(zones.graveyard.iter().copied())),
        ("pouch", items(zones.pouch.iter())),
        ("exile", items(zones.exile.iter())),
        ("clock", clock.into()),
    ]
}

fn cards(cards: impl Iterator<Item = Card>) -> String {
    cards.map(cell::card_word).collect::<Vec<_>>().join(" ")
}

fn items(items: impl Iterator<Item = Item>) -> String {
    items.map(Item::id).collect::<Vec<_>>().join(" ")
}

fn board(view: &PublicView) -> String {
    let text = |square: Square| {
        let mark = view.map.ground().mark(square).map(String::from);
        match view.piece(square) {
            Some(piece) => mark.unwrap_or_default() + &cell::print(view, piece),
            None => mark.unwrap_or_else(|| ".".into()),
        }
    };
    let cells: Vec<String> = Squares::ALL.map(text).collect();
    let ranks: Vec<&[String]> = cells.chunks(Square::PER_ROW.into()).collect();
    let width = |file: usize| ranks.iter().map(|rank| rank[file].len()).max();
    let row = |(rank, cells): (usize, &&[String])| {
        let padded = cells.iter().enumerate();
        let padded = padded.map(|(file, cell)| format!(" {cell:0$}", width(file).unwrap_or(0)));
        format!(
            "{:2} |{}\n",
            rank + 1,
            padded.collect::<String>().trim_end()
        )
    };
    ranks.iter().enumerate().rev().map(row).collect()
}
