//! The actions of a battle, and the position that they lead to.

use serde::{Deserialize, Serialize};

use crate::arena::error::Result;
use crate::game::{
    Action, BySide, Deck, Event, Format, Game, Item, Map, Record, Refusal, Ruleset, Setup, Side,
};

/// One action and what came of it. It holds no secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Whose turn it was.
    pub side: Side,
    pub round: u8,
    pub action: Action,
    pub events: Vec<Event>,
}

impl Entry {
    pub fn play(game: &mut Game, action: Action) -> Result<Entry, Refusal> {
        let view = game.public();
        let (side, round) = (view.to_move().ok_or(Refusal::GameOver)?, view.round());
        let events = game.play(action)?;
        Ok(Entry {
            side,
            round,
            action,
            events,
        })
    }

    pub fn ends_turn(&self) -> bool {
        self.events
            .iter()
            .any(|event| matches!(event, Event::TurnBegan(..) | Event::Ended(_)))
    }

    /// Whether it left the turn open and showed nothing that was hidden.
    pub fn can_be_undone(&self) -> bool {
        !self.ends_turn() && !self.reveals()
    }

    pub fn reveals(&self) -> bool {
        self.events.iter().any(Event::reveals)
    }
}

/// A set-up and the actions so far. Only those are stored; the rest is replayed on loading.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct History {
    setup: Setup,
    entries: Vec<Entry>,
    game: Game,
}

impl History {
    pub fn new(setup: Setup) -> History {
        History {
            game: Game::new(&setup),
            setup,
            entries: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn record(&self) -> Record {
        let actions: Vec<Action> = self.entries.iter().map(|entry| entry.action).collect();
        Record::new(self.setup.clone(), actions)
    }

    pub fn play(&mut self, action: Action) -> Result<&Entry, Refusal> {
        Ok(self.entries.push_mut(Entry::play(&mut self.game, action)?))
    }

    pub fn can_undo(&self) -> bool {
        self.entries.last().is_some_and(Entry::can_be_undone)
    }

    pub fn undo(&mut self) {
        self.entries.pop();
        self.game = Game::new(&self.setup);
        for entry in &self.entries {
            let replayed = self.game.apply(entry.action);
            debug_assert!(replayed.is_ok(), "the rules are deterministic");
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    ruleset: Ruleset,
    format: Format,
    /// Rulesets 1 and 2 have only one, which was not always stored.
    #[serde(default)]
    map: Option<Map>,
    decks: BySide<Deck>,
    loot: Vec<Item>,
    actions: Vec<Action>,
}

impl From<History> for Stored {
    fn from(History { setup, entries, .. }: History) -> Stored {
        Stored {
            ruleset: setup.ruleset(),
            format: setup.format(),
            map: Some(setup.map()),
            decks: BySide::from_fn(|side| setup.deck(side)),
            loot: setup.loot().to_vec(),
            actions: entries.iter().map(|entry| entry.action).collect(),
        }
    }
}

impl TryFrom<Stored> for History {
    type Error = Box<dyn std::error::Error>;

    fn try_from(stored: Stored) -> Result<History, Self::Error> {
        let setup = Setup::new(stored.ruleset, stored.format, stored.decks, &stored.loot)?;
        let mut history = History::new(setup.on(stored.map.unwrap_or(Map::CLASSIC))?);
        for action in stored.actions {
            history.play(action)?;
        }
        Ok(history)
    }
}
