//! One square of a diagram: `RAM9/0,slow3`.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::game::resolve::COOLDOWN;
use crate::game::{Card, Kind, Piece, PublicView, Side};

/// Far above what play reaches, and low enough that nothing added to it overflows.
const LARGEST: u8 = 99;

pub(super) fn parse(view: &PublicView, cell: &str) -> Result<Piece, String> {
    let mut parts = cell.split(',');
    let figure = parts.next().unwrap_or_default();
    let (figure, defence) = figure.split_once('/').unwrap_or((figure, ""));
    let (name, hp) = split_number(figure);
    let (kind, side) = parse_name(name)?;

    let mut piece = Piece::new(kind, side, view.stats(kind));
    if !hp.is_empty() {
        piece.hp = number(hp, 1..=piece.hp)?;
    }
    if kind.card().is_none() && cell.contains([',', '/']) {
        return Err(format!("{cell:?}: only a unit has Defence or statuses"));
    }
    if !defence.is_empty() {
        piece.defence = number(defence, 0..=LARGEST)?;
    }
    for status in parts {
        match split_number(status) {
            ("spent", "") if side == Some(view.turn) => piece.spent = true,
            ("stun", "") => piece.stunned = true,
            ("slow", amount) => piece.slow = number(amount, 1..=LARGEST)?,
            ("rest", turns) => piece.cooldown = number(turns, 1..=COOLDOWN)?,
            ("attack", amount) => piece.bonus_attack = number(amount, 1..=LARGEST)?,
            _ => return Err(format!("{status:?} is no status that {name} can have")),
        }
    }
    Ok(piece)
}

pub(super) fn print(view: &PublicView, piece: &Piece) -> String {
    let name = match piece.kind {
        Kind::Unit(card) => card_word(card),
        Kind::Tower => "t",
        Kind::Goblin => "g",
    };
    let name = match piece.side {
        Some(Side::South) => name.to_uppercase(),
        _ => name.into(),
    };
    let printed = view.stats(piece.kind);
    let counts = [
        ("", piece.hp, printed.hp),
        ("/", piece.defence, printed.defence),
        (",slow", piece.slow, 0),
        (",rest", piece.cooldown, 0),
        (",attack", piece.bonus_attack, 0),
    ];
    let counts = counts
        .into_iter()
        .filter(|(_, value, usual)| value != usual)
        .map(|(mark, value, _)| format!("{mark}{value}"));
    let flags = [(",stun", piece.stunned), (",spent", piece.spent)];
    let flags = flags.into_iter().filter(|flag| flag.1);
    let marks = counts.chain(flags.map(|flag| flag.0.into()));
    std::iter::once(name).chain(marks).collect()
}

fn parse_name(name: &str) -> Result<(Kind, Option<Side>), String> {
    let lower = name.to_lowercase();
    let side = match name {
        _ if name == lower => Side::North,
        _ if name == name.to_uppercase() => Side::South,
        _ => return Err(format!("{name:?} must be all capitals (South) or none")),
    };
    match lower.as_str() {
        "g" => Ok((Kind::Goblin, None)),
        "t" => Ok((Kind::Tower, Some(side))),
        word => Ok((Kind::Unit(card(word)?), Some(side))),
    }
}

/// A word means the oldest card that ends in it, so a new card changes no stored diagram.
pub(super) fn card(word: &str) -> Result<Card, String> {
    let found = Card::all().find(|&card| card.id() == word || last_word(card) == word);
    found.ok_or_else(|| format!("{word:?} is not a card"))
}

pub(super) fn card_word(of: Card) -> &'static str {
    match card(last_word(of)) {
        Ok(meant) if meant == of => last_word(of),
        _ => of.id(),
    }
}

fn last_word(card: Card) -> &'static str {
    card.id().rsplit('-').next().unwrap_or_default()
}

fn split_number(text: &str) -> (&str, &str) {
    text.split_at(text.trim_end_matches(|c: char| c.is_ascii_digit()).len())
}

pub(super) fn number<T>(text: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: FromStr + PartialOrd + std::fmt::Display,
{
    let (least, most) = (range.start(), range.end());
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("{text:?} is not a number from {least} to {most}"))
}
