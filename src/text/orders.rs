//! Reads a turn as people type it.

use super::refusals::quoted;
use super::{Lang, Named, Thing, find_thing, fold, notation_text, tr};
use crate::game::{Action, NotationError, Square};

/// The most characters that a typed turn may have; the longest real one has about 300.
pub const MAX_ORDERS_LENGTH: usize = 1000;

/// The signs that join the parts of one action.
const SIGNS: [char; 3] = ['-', '!', '@'];
/// Arrows, and the end of a turn as its button or its speaker has it.
const LONGER_FORMS: [(&str, &str); 8] = [
    ("->", "-"),
    ("=>", "-"),
    (">", "-"),
    ("end turn", "end"),
    ("fin del turno", "fin"),
    ("fin de turno", "fin"),
    ("terminar turno", "fin"),
    ("terminar", "fin"),
];

/// Why a typed turn cannot be read. Each quotes the piece at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OrdersError {
    Empty,
    TooLong,
    Notation(NotationError),
    Misspelt(String, Thing),
    NoSquare(Thing),
    /// A time-out, a draw or a resignation.
    NotAnOrder(String),
    AfterEnd(String),
}

impl OrdersError {
    /// Markdown, in which what was typed is escaped.
    pub fn text(&self, lang: Lang) -> String {
        match self {
            Self::Empty => tr!(lang, "typed-empty"),
            Self::TooLong => tr!(lang, "typed-too-long", limit = MAX_ORDERS_LENGTH),
            Self::Notation(error) => notation_text(lang, error),
            Self::Misspelt(text, nearest) => {
                let name = nearest.name(lang);
                tr!(lang, "typed-nearest", text = quoted(text), name = name)
            }
            Self::NoSquare(thing) => {
                let (name, example) = (thing.name(lang), fold(&thing.short_name(lang)) + "@h1");
                tr!(lang, "typed-no-square", name = name, example = example)
            }
            Self::NotAnOrder(text) => tr!(lang, "typed-not-here", text = quoted(text)),
            Self::AfterEnd(text) => tr!(lang, "typed-after-end", text = quoted(text)),
        }
    }
}

/// The actions of a typed turn: summons, orders, items and at most one `end`, which is last.
pub fn parse_orders(text: &str) -> Result<Vec<Action>, OrdersError> {
    if text.chars().nth(MAX_ORDERS_LENGTH).is_some() {
        return Err(OrdersError::TooLong);
    }
    let mut actions = Vec::new();
    let text = fold(&text.replace(['\n', '\r'], ","));
    for piece in text.split([',', ';']).flat_map(pieces) {
        if actions.last() == Some(&Action::EndTurn) {
            return Err(OrdersError::AfterEnd(piece));
        }
        actions.push(action(&piece)?);
    }
    if actions.is_empty() {
        return Err(OrdersError::Empty);
    }
    Ok(actions)
}

/// Actions as a speaker of this language would type them.
pub fn write_orders(lang: Lang, actions: &[Action]) -> String {
    let placing = |thing: Thing, square| {
        format!(
            "{}@{square}",
            fold(&thing.short_name(lang)).replace(' ', "-")
        )
    };
    let write = |&action: &Action| match action {
        Action::Summon(card, square) => placing(Thing::Card(card), square),
        Action::UseItem(item, square) => placing(Thing::Item(item), square),
        Action::EndTurn => tr!(lang, "typed-end"),
        other => other.to_string(),
    };
    actions.iter().map(write).collect::<Vec<_>>().join(" ")
}

/// Cuts a folded phrase into the texts of its actions, in the record's letters and signs.
fn pieces(phrase: &str) -> Vec<String> {
    let phrase: String = phrase.chars().map(notation_sign).collect();
    let shorten = |phrase: String, (long, short): &(&str, &str)| phrase.replace(long, short);
    let phrase = LONGER_FORMS.iter().fold(phrase, shorten);
    let mut pieces: Vec<String> = Vec::new();
    for word in phrase.split_whitespace() {
        match pieces.last_mut() {
            Some(last) if is_signed(last, word) => last.push_str(word),
            Some(last) if is_name_so_far(last) && word.parse::<Square>().is_ok() => {
                last.push('@');
                last.push_str(word);
            }
            Some(last) if is_name_so_far(last) && !is_order(word) => {
                last.push(' ');
                last.push_str(word);
            }
            _ => pieces.push(word.into()),
        }
    }
    pieces
}

/// Phones offer their own signs and end a phrase with a stop; chat adds quotes and backticks.
fn notation_sign(c: char) -> char {
    match c {
        // The second is what the hyphen's key gives on a Japanese keyboard.
        '→' | 'ー' => '-',
        '×' | '✕' | '✖' => 'x',
        '¡' => '!',
        '.' | '\'' | '"' => ' ',
        _ => c,
    }
}

/// Whether the space between two words is only one beside a sign.
fn is_signed(before: &str, after: &str) -> bool {
    let rank = |c: char| c.is_ascii_digit();
    let hanging_x = before.strip_suffix('x').is_some_and(|s| s.ends_with(rank));
    let leading_x = after.starts_with('x') && before.ends_with(rank);
    before.ends_with(SIGNS) || after.starts_with(SIGNS) || hanging_x || leading_x
}

fn is_name_so_far(piece: &str) -> bool {
    !piece.contains(|c: char| c.is_ascii_digit() || c == '@') && !is_end(piece)
}

fn is_order(word: &str) -> bool {
    is_end(word) || word.contains(|c: char| c.is_ascii_digit()) && !word.contains('@')
}

fn is_end(word: &str) -> bool {
    matches!(word, "end" | "fin")
}

fn action(piece: &str) -> Result<Action, OrdersError> {
    if is_end(piece) {
        return Ok(Action::EndTurn);
    }
    if matches!(piece, "resign" | "rendirse" | "rendirme" | "tablas") {
        return Err(OrdersError::NotAnOrder(piece.into()));
    }
    if let Some((name, square)) = piece.split_once('@') {
        return placing(name.trim(), square);
    }
    match piece.parse() {
        Ok(order @ (Action::Move { .. } | Action::Strike { .. })) => Ok(order),
        Ok(_) => Err(OrdersError::NotAnOrder(piece.into())),
        Err(error) => Err(match find_thing(piece) {
            Ok(thing) => OrdersError::NoSquare(thing),
            Err(_) => OrdersError::Notation(whole(error, piece)),
        }),
    }
}

fn placing(name: &str, square: &str) -> Result<Action, OrdersError> {
    let thing = find_thing(name).map_err(|nearest| match nearest {
        Some(nearest) => OrdersError::Misspelt(name.into(), nearest),
        None if name.is_empty() => {
            OrdersError::Notation(NotationError::Shape(format!("@{square}")))
        }
        None => OrdersError::Notation(NotationError::Name(name.into())),
    })?;
    if square.is_empty() {
        return Err(OrdersError::NoSquare(thing));
    }
    let square: Square = square.parse().map_err(OrdersError::Notation)?;
    Ok(match thing {
        Thing::Card(card) => Action::Summon(card, square),
        Thing::Item(item) => Action::UseItem(item, square),
    })
}

/// A square that was left out cannot be quoted, so the whole piece is.
fn whole(error: NotationError, piece: &str) -> NotationError {
    match error {
        NotationError::Square(text) if text.is_empty() => NotationError::Shape(piece.into()),
        error => error,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        match parse_orders(text) {
            Ok(actions) => {
                let words: Vec<_> = actions.iter().map(Action::to_string).collect();
                words.join(" ")
            }
            Err(error) => error.text(Lang::English).replace(['\\', '\u{200b}'], ""),
        }
    }

    #[test]
    fn one_turn_can_be_typed_in_many_ways() {
        let turn = "dawn-lancer@h1 h1-h4xh5 fire-flask@h4 c7!c6 end";
        for typed in [
            turn,
            "Dawn Lancer @ H1, H1 - H4 x H5; Fire Flask@h4\r\nc7 ! c6\nEND",
            "lancero@h1 h1–h4×h5 frasco de fuego @h4 c7¡c6 fin.",
            "  `LANCERO DEL ALBA@ h1   h1 —h4 xh5,,fireflask@h4 c7! c6 Fin`",
            "lancer h1 h1-h4xh5 frasco h4 c7!c6 end",
            "dawn - lancer\u{a0}@\th1 h1-h4x h5 fire–flask＠h4 c7！c6 end;",
        ] {
            assert_eq!(read(typed), turn, "{typed}");
        }
    }

    #[test]
    fn what_is_written_in_either_language_reads_back() {
        let square = "c1".parse().unwrap();
        let placing = |thing| match thing {
            Thing::Card(card) => Action::Summon(card, square),
            Thing::Item(item) => Action::UseItem(item, square),
        };
        let actions: Vec<Action> = Thing::all().map(placing).chain([Action::EndTurn]).collect();
        for lang in Lang::ALL {
            assert_eq!(
                parse_orders(&write_orders(lang, &actions)).unwrap(),
                actions
            );
        }
    }

    #[test]
    fn an_x_inside_a_name_is_not_an_attack() {
        assert_eq!(read("a2xa3 gale axeman@a1"), "a2xa3 gale-axeman@a1");
    }

    #[test]
    fn an_error_names_the_bad_piece() {
        for (typed, told) in [
            ("a1-a2 lanser@h1", "“lanser”. Did you mean Dawn Lancer?"),
            ("qqq@h1", "No card or item is called “qqq”. See"),
            ("a1-a2 h1-k4 end", "“k4” is not a square"),
            ("a1-a2 h1-", "“h1-” is not an order"),
            ("h1 h4", "“h1” is not an order"),
            ("@h1", "“@h1” is not an order"),
            ("dawn lancer", "Say where Dawn Lancer goes"),
            ("end a1-a2", "“a1-a2” comes after the end"),
            (" ,; ", "There are no orders"),
            (&"a1-a2 ".repeat(200), "too long"),
        ] {
            assert!(read(typed).contains(told), "{typed}: {}", read(typed));
        }
    }

    #[test]
    fn nobody_can_type_a_result() {
        for word in [
            "timeout",
            "draw",
            "resign",
            "tablas",
            "south-resigns",
            "north-resigns",
        ] {
            let refused = OrdersError::NotAnOrder(word.into());
            assert_eq!(parse_orders(&word.to_uppercase()), Err(refused));
        }
    }
}
