use arrayvec::ArrayVec;

use super::cell::{self, number};
use crate::game::board::Board;
use crate::game::map::Ground;
use crate::game::{
    BySide, Card, Deck, Ending, Format, Game, Item, Items, Map, Outcome, PublicView, Ruleset, Side,
    Square, Squares, Terrain, Theme,
};

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiagramError {
    /// This line, counted from 1, is wrong in itself.
    #[error("line {0}: {1}")]
    Line(usize, String),
    /// The lines together are no position that a battle can have.
    #[error("{0}")]
    Impossible(String),
}

type Fault<T = ()> = Result<T, String>;

/// The position that a diagram shows.
pub fn parse(text: &str) -> Result<Game, DiagramError> {
    let mut game = blank();
    let mut lines: Vec<(usize, &str)> = (1..).zip(text.lines().map(str::trim)).collect();
    // What a line may say depends on these, wherever they stand.
    let is_basic = |line: &str| {
        ["ruleset", "format", "turn", "map"]
            .iter()
            .any(|key| line.starts_with(key))
    };
    lines.sort_by_key(|&(_, line)| !is_basic(line));

    let (mut seen, mut drawn, mut theme) = (Vec::new(), Ground::PLAIN, Theme::Meadow);
    for (number, line) in lines.into_iter().filter(|(_, line)| !line.is_empty()) {
        let label = line.split([':', '|']).next().unwrap_or_default().trim();
        let sketched = is_sketched(&game.public, &seen);
        let read = match (line.split_once('|'), line.split_once(':')) {
            _ if seen.contains(&label) => Err(format!("{label:?} is there twice")),
            (Some((rank, cells)), _) => {
                read_rank(&mut game.public, &mut drawn, sketched, rank.trim(), cells)
            }
            (_, Some((_, value))) if label == "theme" && sketched => Theme::from_id(value.trim())
                .map(|named| theme = named)
                .ok_or_else(|| format!("theme cannot be {:?}", value.trim())),
            (_, Some((_, value))) => read_fact(&mut game, label, value.trim()),
            _ => Err("expected \"name: value\" or \"rank | squares\"".into()),
        };
        read.map_err(|cause| DiagramError::Line(number, cause))?;
        seen.push(label);
    }
    if is_sketched(&game.public, &seen) {
        game.public.map = Map::sketch(theme, drawn);
    }
    check(&game).map_err(DiagramError::Impossible)?;
    Ok(game)
}

fn blank() -> Game {
    Game {
        public: PublicView {
            ruleset: Ruleset::One,
            format: Format::Standard,
            map: Map::CLASSIC,
            board: Board::EMPTY,
            zones: BySide::default(),
            round: 1,
            turn: Side::South,
            orders_given: 0,
            acted: false,
            outcome: None,
        },
        hands: BySide::default(),
        libraries: BySide::default(),
        loot: ArrayVec::new(),
    }
}

/// Whether the diagram draws its own ground, given the labels of the lines read so far.
fn is_sketched(view: &PublicView, labels: &[&str]) -> bool {
    view.ruleset.has_terrain() && !labels.contains(&"map")
}

fn read_rank(
    view: &mut PublicView,
    drawn: &mut Ground,
    sketched: bool,
    rank: &str,
    cells: &str,
) -> Fault {
    let rank = number(rank, 1..=Square::PER_ROW)? - 1;
    for (file, text) in (0..).zip(cells.split_whitespace()) {
        let square = Square::new(file, rank).ok_or("a rank has 10 squares")?;
        if view.piece(square).is_some() || drawn.mark(square).is_some() {
            return Err(format!("{square} is drawn twice"));
        }
        let piece = drawn.read(square, text)?;
        if !sketched {
            check_ground(view.map.ground(), drawn, square)?;
        }
        if let Some(piece) = piece {
            view.board.put(square, cell::parse(view, piece)?);
        }
    }
    Ok(())
}

fn check_ground(real: &Ground, drawn: &Ground, square: Square) -> Fault {
    let name = |ground: &Ground| ground.terrain(square).map_or("bridge", Terrain::id);
    match real.mark(square) {
        mark if mark == drawn.mark(square) => Ok(()),
        Some(mark) if name(real) == "water" => Err(format!("{square} is water, written {mark}")),
        Some(mark) => Err(format!("{square} is a {}, written {mark}", name(real))),
        None => Err(format!("there is no {} on {square}", name(drawn))),
    }
}

fn read_fact(game: &mut Game, key: &str, value: &str) -> Fault {
    let view = &mut game.public;
    let unknown = || format!("{key} cannot be {value:?}");
    match key {
        "ruleset" => {
            let ruleset = value.parse().ok().and_then(Ruleset::from_number);
            view.ruleset = ruleset.ok_or_else(unknown)?;
        }
        "format" => view.format = Format::from_id(value).ok_or_else(unknown)?,
        "map" => view.map = Map::from_id(value).ok_or_else(unknown)?,
        "round" => view.round = number(value, 1..=view.round_limit())?,
        "turn" => view.turn = Side::from_id(value).ok_or_else(unknown)?,
        "orders" => {
            // Each card can be summoned and then ordered.
            let most = view.format.orders_per_turn();
            view.orders_given = number(value, 0..=most.unwrap_or(2 * Deck::SIZE as u8))?;
            view.acted |= view.orders_given > 0;
        }
        "acted" if value == "yes" => view.acted = true,
        "result" => view.outcome = Some(outcome(value).ok_or_else(unknown)?),
        "loot" => game.loot = list(value, item)?,
        _ => {
            let (side, zone) = key.split_once(' ').unwrap_or_default();
            return read_zone(game, Side::from_id(side).ok_or_else(unknown)?, zone, value);
        }
    }
    Ok(())
}

fn read_zone(game: &mut Game, side: Side, zone: &str, value: &str) -> Fault {
    let zones = &mut game.public.zones[side];
    match (zone, value) {
        ("energy", _) => zones.energy = number(value, 0..=999)?,
        ("hand", _) => {
            let cards: ArrayVec<Card, { Deck::SIZE }> = list(value, cell::card)?;
            zones.hand = cards.len() as u8;
            game.hands[side] = cards.into_iter().collect();
        }
        ("library", _) => {
            game.libraries[side] = list(value, cell::card)?;
            zones.library = game.libraries[side].len() as u8;
        }
        ("graveyard", _) => zones.graveyard = list(value, cell::card)?,
        ("pouch", _) => zones.pouch = items(value)?,
        ("exile", _) => zones.exile = items(value)?,
        ("clock", "idle") => zones.was_idle = true,
        ("clock", "out") => zones.out_of_time = true,
        _ => return Err(format!("{} {zone} cannot be {value:?}", side.id())),
    }
    Ok(())
}

fn list<T: PartialEq, const N: usize>(
    words: &str,
    read: fn(&str) -> Fault<T>,
) -> Fault<ArrayVec<T, N>> {
    let mut list = ArrayVec::new();
    for word in words.split_whitespace() {
        let thing = read(word)?;
        if list.contains(&thing) || list.try_push(thing).is_err() {
            return Err(format!("{word:?} is one too many"));
        }
    }
    Ok(list)
}

fn item(id: &str) -> Fault<Item> {
    Item::from_id(id).ok_or_else(|| format!("{id:?} is not an item"))
}

fn items(words: &str) -> Fault<Items> {
    let mut items = Items::default();
    for item in list::<_, { Item::ALL.len() }>(words, item)? {
        items.insert(item);
    }
    Ok(items)
}

fn outcome(text: &str) -> Option<Outcome> {
    let (winner, by) = text.split_once(' ')?;
    Some(Outcome {
        winner: match winner {
            "draw" => None,
            side => Some(Side::from_id(side)?),
        },
        by: Ending::ALL.iter().copied().find(|end| end.id() == by)?,
    })
}

/// The limits on which the engine's fixed-size lists rely.
fn check(game: &Game) -> Fault {
    let view = &game.public;
    if !view.map.is_sketch() && !view.ruleset.maps().contains(&view.map) {
        return Err(format!("the ruleset has no map called {}", view.map.id()));
    }
    let mut items = game.loot.to_vec();
    for side in Side::BOTH {
        let zones = view.zones(side);
        items.extend(zones.pouch().iter().chain(zones.exile().iter()));
        check_army(game, side)?;
    }
    if let Some(item) = items.iter().find(|it| !view.ruleset.items().contains(it)) {
        return Err(format!("the ruleset has no {}", item.id()));
    }
    if let Some(item) = repeated(&items) {
        return Err(format!("there is only one {}", item.id()));
    }
    if view.goblins().len() > Squares::GOBLINS.len() {
        return Err("there are too many goblins".into());
    }
    if view.outcome.is_none() && view.orders_left() == Some(0) {
        return Err("a turn with no order left has ended by itself".into());
    }
    Ok(())
}

fn check_army(game: &Game, side: Side) -> Fault {
    let view = &game.public;
    let fielded = view.units(side).filter_map(|at| Some(view.unit(at)?.1));
    let mut cards: Vec<Card> = fielded.chain(game.hand(side)).collect();
    cards.extend(game.library(side));
    cards.extend(view.zones(side).graveyard());
    if let Some(card) = cards.iter().find(|&&card| !view.ruleset.has_card(card)) {
        return Err(format!("the ruleset has no {}", card.id()));
    }
    let fault = match repeated(&cards) {
        Some(card) => format!("{} twice", card.id()),
        None if cards.len() > Deck::SIZE => format!("more than {} cards", Deck::SIZE),
        None if view.towers(side).len() > Squares::towers(side).len() => "too many towers".into(),
        None => return Ok(()),
    };
    Err(format!("{} has {fault}", side.id()))
}

fn repeated<T: Copy + PartialEq>(things: &[T]) -> Option<T> {
    let mut numbered = things.iter().enumerate();
    numbered.find_map(|(at, thing)| things[..at].contains(thing).then_some(*thing))
}
