//! Reads a record as people save it, and says where it is wrong.

use std::str::FromStr;

use super::record::is_setup_header;
use super::setup::Misfit;
use super::{Action, Card, Deck, Format, Game, Item, Map, Record, RecordError, Ruleset, Setup};

/// No action or name is this long, so an error need quote no more.
const LONGEST_QUOTE: usize = 40;

impl Record {
    /// Reads a file's bytes: UTF-8, or UTF-16 with a byte order mark. Every action must be legal.
    pub fn from_bytes(bytes: &[u8]) -> Result<Record, RecordError> {
        check_size(bytes.len())?;
        read(&encoding_rs::UTF_8.decode(bytes).0)
    }
}

impl FromStr for Record {
    type Err = RecordError;

    /// Every action must be legal, so that the error is always the first one.
    fn from_str(text: &str) -> Result<Record, RecordError> {
        check_size(text.len())?;
        read(text.trim_start_matches('\u{feff}'))
    }
}

fn check_size(bytes: usize) -> Result<(), RecordError> {
    if bytes > Record::MAX_BYTES {
        let cause = "the file is over 1 MB, far more than any battle needs";
        return Err(RecordError::new(None, None, cause));
    }
    Ok(())
}

/// A line of the file, without its comment.
#[derive(Clone, Copy)]
struct SourceLine<'a> {
    number: usize,
    text: &'a str,
}

impl<'a> SourceLine<'a> {
    fn header(self) -> Option<(&'a str, SourceLine<'a>)> {
        let (name, text) = self.text.split_once(':')?;
        let first_word = self.text.split_whitespace().next()?;
        let starts_the_actions = tidy(first_word).parse::<Action>().is_ok();
        (!starts_the_actions).then(|| (name.trim(), SourceLine { text, ..self }))
    }

    fn fault(self, cause: impl ToString) -> RecordError {
        RecordError::new(None, Some(self.number), cause)
    }

    fn one<T>(self, what: &str, find: impl Fn(&str) -> Option<T>) -> Result<T, RecordError> {
        let id = tidy(self.text.trim());
        find(&id).ok_or_else(|| self.fault(format!("{id:?} is not {what}")))
    }

    fn list<T>(self, what: &str, find: fn(&str) -> Option<T>) -> Result<Vec<T>, RecordError> {
        let words = self.text.split_whitespace();
        words
            .map(|text| SourceLine { text, ..self }.one(what, find))
            .collect()
    }

    fn deck(self) -> Result<Deck, RecordError> {
        Deck::new(&self.list("a card", Card::from_id)?).map_err(|error| self.fault(error))
    }
}

fn tidy(word: &str) -> String {
    let start = word.chars().take(LONGEST_QUOTE);
    start.map(|c| c.to_ascii_lowercase()).collect()
}

fn read(text: &str) -> Result<Record, RecordError> {
    let text = text.replace("\r\n", "\n");
    let lines: Vec<SourceLine<'_>> = (1..)
        .zip(text.split(['\n', '\r']))
        .map(|(number, line)| (number, line.split_once('#').map_or(line, |(text, _)| text)))
        .map(|(number, text)| SourceLine { number, text })
        .filter(|line| !line.text.trim().is_empty())
        .collect();
    let headers: Vec<_> = lines.iter().map_while(|line| line.header()).collect();
    let body = &lines[headers.len()..];

    let setup = read_setup(&headers, body.first())?;
    let actions = read_actions(&setup, body)?;
    let ruleset = setup.ruleset();
    let others = headers
        .into_iter()
        .filter(|(name, _)| !is_setup_header(ruleset, &tidy(name)));
    Ok(
        others.fold(Record::new(setup, actions), |record, (name, value)| {
            record.with_header(name, value.text)
        }),
    )
}

fn read_setup(
    headers: &[(&str, SourceLine<'_>)],
    next: Option<&SourceLine<'_>>,
) -> Result<Setup, RecordError> {
    let header = |name: &str| {
        let mut found = headers.iter().filter(|(n, _)| n.eq_ignore_ascii_case(name));
        match (found.next(), found.next()) {
            (Some(&(_, line)), None) => Ok(line),
            (_, Some((_, again))) => Err(again.fault(format!("\"{name}:\" is there twice"))),
            (None, None) => Err(missing_header(name, next)),
        }
    };
    let ruleset = header("ruleset")?.one("a ruleset that this version knows", |number| {
        Ruleset::from_number(number.parse().ok()?)
    })?;
    let format = header("format")?.one("standard, daily or blitz", Format::from_id)?;
    let decks = [header("south")?.deck()?, header("north")?.deck()?];
    let loot = header("loot")?;
    let items = loot.list("an item", Item::from_id)?;
    let setup = Setup::new(ruleset, format, decks, &items).or_else(|error| match error.0 {
        Misfit::Card(_, side, _) => Err(header(side.id())?.fault(error)),
        _ => Err(loot.fault(error)),
    })?;
    if !ruleset.has_terrain() {
        return Ok(setup);
    }
    let map = header("map")?;
    let found = map.one("a map that this version knows", Map::from_id)?;
    setup.on(found).map_err(|error| map.fault(error))
}

fn missing_header(name: &str, next: Option<&SourceLine<'_>>) -> RecordError {
    let cause = format!("the header has no \"{name}:\" line");
    match next {
        Some(line) => line.fault(format!("{cause} before {:?}", tidy(line.text.trim()))),
        None => RecordError::new(None, None, cause),
    }
}

fn read_actions(setup: &Setup, body: &[SourceLine<'_>]) -> Result<Vec<Action>, RecordError> {
    let mut game = Game::new(setup);
    let mut actions = Vec::new();
    for line in body {
        for word in line.text.split_whitespace() {
            let (number, line) = (actions.len() + 1, Some(line.number));
            let action = tidy(word)
                .parse()
                .map_err(|error| RecordError::new(Some(number), line, error))?;
            game.apply(action)
                .map_err(|refusal| RecordError::illegal(number, line, action, refusal))?;
            actions.push(action);
        }
    }
    Ok(actions)
}
