//! A battle as plain text: the set-up as dealt, then the actions.

use std::fmt;

use super::{Action, Card, Game, Item, RecordError, Ruleset, Setup, Side};

/// Whether the header line with this name is a part of the set-up. Where there is only one map,
/// `map` is a line like any other.
pub(super) fn is_setup_header(ruleset: Ruleset, name: &str) -> bool {
    match name {
        "ruleset" | "format" | "south" | "north" | "loot" => true,
        "map" => ruleset.has_terrain(),
        _ => false,
    }
}

/// A whole battle, secrets included. It prints as a record file and parses from one.
///
/// ```
/// use three_towers::game::{Record, Side};
///
/// let record: Record = "
///     ruleset: 1
///     format: standard
///     south: dawn-lancer gate-warden banner-squire gryphon-rider oakhead-ram gale-axeman fjord-reaver
///     north: dawn-lancer gate-warden banner-squire gryphon-rider oakhead-ram gale-axeman fjord-reaver
///     loot: whetstone fire-flask iron-rune
///
///     dawn-lancer@h1 h1-h4xh5 end
/// ".parse()?;
/// assert_eq!(record.replay()?.public().to_move(), Some(Side::North));
/// # Ok::<(), three_towers::game::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    setup: Setup,
    headers: Vec<(String, String)>,
    actions: Vec<Action>,
}

impl Record {
    /// The size of the largest record that is read.
    pub const MAX_BYTES: usize = 1 << 20;

    /// The actions are not checked until the record is [replayed](Self::replay).
    pub fn new(setup: Setup, actions: impl Into<Vec<Action>>) -> Record {
        Record {
            setup,
            headers: Vec::new(),
            actions: actions.into(),
        }
    }

    /// Adds a header line, such as a player or a date. Whatever the two texts are, they stay one
    /// line that reads back the same and cannot pass for a part of the set-up.
    #[must_use]
    pub fn with_header(mut self, name: &str, value: &str) -> Record {
        let name = header_name(self.setup.ruleset(), name);
        self.headers.push((name, header_value(value)));
        self
    }

    /// The battle as dealt.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Every action, in order.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The value of the first added header line with this name.
    pub fn header(&self, name: &str) -> Option<&str> {
        let name = header_name(self.setup.ruleset(), name);
        let (_, value) = self.headers.iter().find(|header| header.0 == name)?;
        Some(value)
    }

    /// The position after the last action.
    pub fn replay(&self) -> Result<Game, RecordError> {
        let mut game = Game::new(&self.setup);
        for (number, &action) in (1..).zip(&self.actions) {
            game.apply(action)
                .map_err(|refusal| RecordError::illegal(number, None, action, refusal))?;
        }
        Ok(game)
    }

    fn write_header(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "ruleset: {}", self.setup.ruleset().number())?;
        writeln!(f, "format: {}", self.setup.format().id())?;
        if self.setup.ruleset().has_terrain() {
            writeln!(f, "map: {}", self.setup.map().id())?;
        }
        for side in Side::BOTH {
            let cards = ids(self.setup.deck(side).cards(), Card::id);
            writeln!(f, "{}: {cards}", side.id())?;
        }
        writeln!(f, "loot: {}", ids(self.setup.loot(), Item::id))?;
        self.headers
            .iter()
            .try_for_each(|(name, value)| writeln!(f, "{name}: {value}"))
    }

    /// Only playing the actions tells where a Blitz turn ends.
    fn write_turns(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let turn_of = |game: &Game| (game.public.round, game.public.turn);
        let mut game = Game::new(&self.setup);
        for (number, &action) in (1..).zip(&self.actions) {
            let (round, side) = turn_of(&game);
            let handed_over = game.apply(action).is_ok() && turn_of(&game) != (round, side);
            write!(f, "{action} ")?;
            if handed_over || number == self.actions.len() {
                writeln!(f, " # round {round}, {side:?}")?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_header(f)?;
        writeln!(f)?;
        self.write_turns(f)
    }
}

fn ids<T: Copy>(things: &[T], id: fn(T) -> &'static str) -> String {
    let ids: Vec<_> = things.iter().copied().map(id).collect();
    ids.join(" ")
}

fn header_name(ruleset: Ruleset, name: &str) -> String {
    let name = name.to_lowercase();
    let words = name.split(|c: char| !c.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    match words.join("-") {
        name if name.is_empty() => "note".into(),
        name if is_setup_header(ruleset, &name) => format!("{name}-note"),
        name => name,
    }
}

fn header_value(value: &str) -> String {
    // A `#` would start a comment, so its full-width twin stands in.
    let value = value.replace('#', "＃").replace(char::is_control, " ");
    value.split_whitespace().collect::<Vec<_>>().join(" ")
}
