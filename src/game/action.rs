//! Actions and their notation.

use std::fmt;
use std::str::FromStr;

use super::{Card, Item, NotationError, Side, Square};

/// One step of a battle. It prints and parses in the record's notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// `dawn-lancer@h1`: summons the card on the square.
    Summon(Card, Square),
    /// `whetstone@h4`: uses the item with the unit on the square.
    UseItem(Item, Square),
    /// `h1-h4`.
    Move {
        /// Where the unit stands.
        from: Square,
        /// Where it stops.
        to: Square,
    },
    /// `h4xh5`, `h1-h4xh5`, `c7!c6` or `d1-d4!d5`.
    Strike {
        /// Where the unit stands.
        from: Square,
        /// Where it moves first, if it does.
        via: Option<Square>,
        /// What it strikes with.
        with: Strike,
        /// The enemy's square.
        target: Square,
    },
    /// `end`.
    EndTurn,
    /// `timeout`: the clock of the player to move runs out.
    Timeout,
    /// `south-resigns` or `north-resigns`, on either player's turn.
    Resign(Side),
    /// `draw`: both players agree to one.
    Draw,
    /// `time-up`: the clock of a whole Blitz battle runs out, and the tie-break decides.
    TimeUp,
}

/// How a unit strikes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strike {
    /// With its attack.
    Attack,
    /// With its active ability.
    Ability,
}

impl Action {
    /// The square of the unit that takes this order, if it is one.
    pub fn orders(self) -> Option<Square> {
        match self {
            Action::Move { from, .. } | Action::Strike { from, .. } => Some(from),
            _ => None,
        }
    }

    /// Where the unit that is summoned, ordered or equipped stands afterwards.
    pub fn stand(self) -> Option<Square> {
        match self {
            Action::Summon(_, square) | Action::UseItem(_, square) => Some(square),
            Action::Move { to, .. } => Some(to),
            Action::Strike { from, via, .. } => Some(via.unwrap_or(from)),
            _ => None,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Action::Summon(card, square) => write!(f, "{}@{square}", card.id()),
            Action::UseItem(item, square) => write!(f, "{}@{square}", item.id()),
            Action::Move { from, to } => write!(f, "{from}-{to}"),
            Action::Strike {
                from,
                via,
                with,
                target,
            } => {
                let sign = if with == Strike::Attack { 'x' } else { '!' };
                match via {
                    Some(via) => write!(f, "{from}-{via}{sign}{target}"),
                    None => write!(f, "{from}{sign}{target}"),
                }
            }
            Action::EndTurn => f.write_str("end"),
            Action::Timeout => f.write_str("timeout"),
            Action::Resign(side) => write!(f, "{}-resigns", side.id()),
            Action::Draw => f.write_str("draw"),
            Action::TimeUp => f.write_str("time-up"),
        }
    }
}

impl FromStr for Action {
    type Err = NotationError;

    fn from_str(word: &str) -> Result<Action, NotationError> {
        match word {
            "end" => Ok(Action::EndTurn),
            "timeout" => Ok(Action::Timeout),
            "south-resigns" => Ok(Action::Resign(Side::South)),
            "north-resigns" => Ok(Action::Resign(Side::North)),
            "draw" => Ok(Action::Draw),
            "time-up" => Ok(Action::TimeUp),
            _ => match word.split_once('@') {
                Some((name, square)) => parse_placing(name, square),
                None => parse_order(word),
            },
        }
    }
}

fn parse_placing(name: &str, square: &str) -> Result<Action, NotationError> {
    match (Card::from_id(name), Item::from_id(name)) {
        (Some(card), _) => Ok(Action::Summon(card, square.parse()?)),
        (_, Some(item)) => Ok(Action::UseItem(item, square.parse()?)),
        _ => Err(NotationError::Name(name.into())),
    }
}

fn parse_order(word: &str) -> Result<Action, NotationError> {
    let shapeless = || NotationError::Shape(word.into());
    if !word.contains(|c: char| c.is_ascii_digit()) {
        return Err(shapeless());
    }
    let (path, strike) = match (word.split_once('x'), word.split_once('!')) {
        (Some((path, target)), _) => (path, Some((Strike::Attack, target))),
        (_, Some((path, target))) => (path, Some((Strike::Ability, target))),
        _ => (word, None),
    };
    match (path.split_once('-'), strike) {
        (None, None) => Err(shapeless()),
        (Some((from, to)), None) => Ok(Action::Move {
            from: from.parse()?,
            to: to.parse()?,
        }),
        (moved, Some((with, target))) => Ok(Action::Strike {
            from: moved.map_or(path, |(from, _)| from).parse()?,
            via: moved.map(|(_, via)| via.parse()).transpose()?,
            with,
            target: target.parse()?,
        }),
    }
}
