//! The board without a picture, for screen readers and slow connections.

use super::parts::{GOLD, dotted, joined, lines, safe, side_mark, small, statuses};
use crate::arena::DuelView;
use crate::game::{Kind, Map, PublicView, Side, Square, Squares, Terrain};
use crate::message::{Embed, Field, File, Message};
use crate::render::{Board, Danger, Marks, Picture};
use crate::text::{Lang, Named, initials, standing_text, terrain_squares, terrains_of, tr};

const BRIDGE: char = '=';

/// The board's picture, with the text board to stand in for it.
pub fn picture_or_text(duel: &DuelView, board: Board) -> File {
    let (duel, bottom, marks, lang) = (duel.clone(), board.bottom, board.marks.clone(), board.lang);
    let in_text = move || message(String::new(), &duel, bottom, &marks, lang);
    board.file().or_else(in_text)
}

/// The grid under some text, with the dangers' figures and the legend.
pub fn message(text: String, duel: &DuelView, bottom: Side, marks: &Marks, lang: Lang) -> Message {
    let tab = |danger: &Danger| match danger.deadly {
        true => format!("{} ☠", danger.square),
        false => format!("{} −{}", danger.square, danger.loss),
    };
    let tabs = joined(marks.dangers.iter().map(tab), ", ");
    let tabs = (!tabs.is_empty()).then(|| small(tr!(lang, "text-dangers", squares = tabs)));
    let grid = grid(&duel.game, bottom, marks, lang);
    Message::text(lines([text, grid, tabs.unwrap_or_default()]))
        .embed(legend(duel, bottom, marks, lang))
}

/// A grid in a code block. The bottom side's pieces are in capitals.
pub fn grid(game: &PublicView, bottom: Side, marks: &Marks, lang: Lang) -> String {
    let turned = |index: u8| {
        if bottom == Side::South {
            index
        } else {
            Square::PER_ROW - 1 - index
        }
    };
    let files = || (0..Square::PER_ROW).map(turned);
    let row = |rank: u8| {
        let squares = files().filter_map(|file| Square::new(file, rank));
        format!(
            "{:>2} {}",
            rank + 1,
            joined(
                squares.map(|square| cell(game, square, bottom, marks, lang)),
                " "
            )
        )
    };
    let letters: String = files()
        .map(|file| format!("  {}", char::from(b'a' + file)))
        .collect();
    format!(
        "```\n{}\n {letters}\n```",
        lines((0..Square::PER_ROW).rev().map(turned).map(row))
    )
}

fn cell(game: &PublicView, square: Square, bottom: Side, marks: &Marks, lang: Lang) -> String {
    let Some(piece) = game.piece(square) else {
        return ground(game.map(), square, marks);
    };
    let initials = initials(piece.kind, lang);
    if piece.side == Some(bottom) {
        initials.to_uppercase()
    } else {
        initials.into()
    }
}

/// An empty square: its terrain, and then its mark if it has one.
fn ground(map: Map, square: Square, marks: &Marks) -> String {
    let is_marked = marks.dangers.iter().any(|danger| danger.square == square);
    let danger = is_marked || marks.threats.contains(square);
    let bridge = map.bridges().contains(square).then_some(BRIDGE);
    let sign = map.terrain(square).map(sign).or(bridge);
    match (sign, marks.reach.contains(square), danger) {
        (None, true, true) => "+!".into(),
        (None, true, false) => "+ ".into(),
        (None, false, true) => "! ".into(),
        (None, false, false) => ". ".into(),
        (Some(sign), true, true) => format!("{sign}?"),
        (Some(sign), true, false) => format!("{sign}+"),
        (Some(sign), false, true) => format!("{sign}!"),
        (Some(sign), false, false) => format!("{sign}{sign}"),
    }
}

fn sign(terrain: Terrain) -> char {
    match terrain {
        Terrain::Rock => '#',
        Terrain::Water => '~',
        Terrain::Forest => '*',
        Terrain::Hill => '^',
        Terrain::Catapult => '@',
    }
}

/// What the grid's signs mean. It names only the terrain that the map has.
fn key(game: &PublicView, lang: Lang) -> String {
    let map = game.map();
    let entry = |sign: char, name: String| format!("{sign}{sign} {}", name.to_lowercase());
    let terrains = terrains_of(map).map(|terrain| entry(sign(terrain), terrain.name(lang)));
    let bridge = (!map.bridges().is_empty()).then(|| entry(BRIDGE, tr!(lang, "terrain-bridge")));
    let signs = dotted(terrains.chain(bridge));
    let both = game
        .ruleset()
        .has_terrain()
        .then(|| tr!(lang, "text-key-both"));
    dotted([
        tr!(lang, "text-key", terrain = signs),
        both.unwrap_or_default(),
    ])
}

/// Everything that the picture's badges and plates would show.
pub fn legend(duel: &DuelView, bottom: Side, marks: &Marks, lang: Lang) -> Embed {
    let game = &duel.game;
    let line = |square: Square| {
        let sign = cell(game, square, bottom, &Marks::default(), lang);
        format!("`{sign}` {}", piece_line(game, square, lang))
    };
    let listed = |squares: Squares| lines(squares.map(line));
    let army = |side: Side| {
        let (fighter, zones) = (&duel.fighters[side], game.zones(side));
        let counts = tr!(
            lang,
            "text-zones",
            energy = zones.energy(),
            hand = zones.hand_size(),
            library = zones.library_size(),
            graveyard = zones.graveyard().len(),
        );
        let items = joined(zones.pouch().iter().map(|item| item.name(lang)), ", ");
        Field {
            name: format!(
                "{} {} ({})",
                side_mark(side),
                safe(&fighter.player, lang),
                safe(&fighter.deck_name, lang)
            ),
            value: lines([
                dotted([counts, items]),
                listed(game.towers(side)),
                listed(game.units(side)),
            ]),
            inline: false,
        }
    };
    // A screen reader makes nothing of the grid, so the terrain is listed too.
    let field = game.ruleset().has_terrain().then(|| Field {
        name: game.map().name(lang.code()).into(),
        value: terrain_squares(lang, game.map()),
        inline: false,
    });
    Embed {
        title: tr!(
            lang,
            "text-round",
            round = game.round(),
            limit = marks.round_limit(game)
        ),
        description: listed(game.goblins()),
        colour: Some(GOLD),
        fields: [army(bottom), army(bottom.opponent())]
            .into_iter()
            .chain(field)
            .collect(),
        footer: key(game, lang),
        ..Embed::default()
    }
}

/// "Lancer h4: 9 HP, 2 Defence, spent, on a hill".
pub fn piece_line(game: &PublicView, square: Square, lang: Lang) -> String {
    let Some(piece) = game.piece(square) else {
        return String::new();
    };
    let shield = matches!(piece.kind, Kind::Unit(_))
        .then(|| tr!(lang, "text-shield", amount = piece.defence));
    let state = [
        tr!(lang, "text-hp", amount = piece.hp),
        shield.unwrap_or_default(),
        statuses(lang, piece),
        standing_text(lang, game.map(), square).unwrap_or_default(),
    ];
    format!(
        "{} {square}: {}",
        piece.kind.short_name(lang),
        joined(state, ", ")
    )
}
