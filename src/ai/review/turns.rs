//! Turns as they were played, and as they might have been.

use rand::SeedableRng;

use crate::ai::dice::Dice;
use crate::ai::solver::{self, Solution};
use crate::ai::turn::whose_turn;
use crate::ai::{finale, level};
use crate::game::{Action, Event, Game, Harm, Kind, PlayerView, Record, Squares};

/// The budget of the search for a win, which most positions end at once.
pub(super) const WIN_NODES: u32 = 10_000;

/// An action and what came of it.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayedAction {
    /// What was done.
    pub action: Action,
    /// What came of it before the next turn began.
    pub events: Vec<Event>,
    /// What the start of the next turn brought, such as the shots of catapults.
    pub(super) sequel: Vec<Event>,
}

/// A whole turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Variation {
    /// In order.
    pub deeds: Vec<PlayedAction>,
    /// What its player sees next. In a turn that was not played, draws and loot are imagined.
    pub(super) after: PlayerView,
}

pub(super) struct PlayedTurn {
    pub view: PlayerView,
    pub line: Variation,
    /// The player's view after the last draw or loot that they could act on, and how many deeds
    /// came before it.
    pub informed: Option<(PlayerView, usize)>,
}

impl PlayedAction {
    fn new(action: Action, mut events: Vec<Event>) -> PlayedAction {
        let begins_next = |event: &Event| matches!(event, Event::TurnBegan(..));
        let sequel = events.split_off(events.iter().position(begins_next).unwrap_or(events.len()));
        PlayedAction {
            action,
            events,
            sequel,
        }
    }
}

impl Variation {
    /// Everything that happens in it.
    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.deeds.iter().flat_map(|deed| &deed.events)
    }

    /// Where the player's towers stood that enemy catapults destroyed as the next turn began.
    pub(super) fn shelled(&self) -> Squares {
        let sequel = self.deeds.iter().flat_map(|deed| &deed.sequel);
        let lost = Harm::tally(sequel).into_iter().filter(|harm| {
            harm.fatal && harm.on.kind == Kind::Tower && harm.on.side == Some(self.after.side())
        });
        lost.map(|harm| harm.on.square).collect()
    }

    pub(super) fn wins(&self) -> bool {
        let outcome = self.after.public().outcome();
        outcome.is_some_and(|it| it.winner == Some(self.after.side()))
    }

    /// The best turn found that counts on no draw and no loot.
    pub(super) fn best(view: &PlayerView, nodes: u32) -> Variation {
        let mut dice = Dice::seed_from_u64(0);
        let held = |action| match action {
            Action::Summon(card, _) => view.hand().contains(card),
            Action::UseItem(item, _) => view.public().zones(view.side()).pouch().contains(item),
            _ => true,
        };
        let mut actions = match solver::solve(view, WIN_NODES) {
            Solution::Win(actions) => actions,
            _ => finale::best_turn(&view.imagine(&mut Dice::seed_from_u64(0)), held)
                .unwrap_or_else(|| level::warlord(view, nodes, &mut dice)),
        };
        actions.retain(|&action| held(action));
        let mut game = view.imagine(&mut dice);
        let mut deeds = rehearse(&mut game, actions);
        for event in deeds.iter_mut().flat_map(|deed| &mut deed.events) {
            if let Event::Looted(_, imagined) = event {
                *imagined = None;
            }
        }
        let after = game.view(view.side());
        Variation { deeds, after }
    }
}

/// Plays those of the actions that are legal in this world, and ends the turn.
pub(super) fn rehearse(
    game: &mut Game,
    actions: impl IntoIterator<Item = Action>,
) -> Vec<PlayedAction> {
    let turn = whose_turn(game);
    let play = |action| {
        let events = (whose_turn(game) == turn).then(|| game.play(action).ok())??;
        Some(PlayedAction::new(action, events))
    };
    let ended = actions.into_iter().chain([Action::EndTurn]);
    ended.filter_map(play).collect()
}

/// The turns that were played out. One that the battle's end cut short is not among them.
pub(super) fn split(record: &Record) -> Vec<PlayedTurn> {
    let mut game = Game::new(record.setup());
    let stops =
        |action: &Action| matches!(action, Action::Resign(_) | Action::Draw | Action::TimeUp);
    let mut actions = record.actions().iter().copied().take_while(|it| !stops(it));
    std::iter::from_fn(|| next_turn(&mut game, &mut actions)).collect()
}

pub(super) fn next_turn(
    game: &mut Game,
    actions: &mut impl Iterator<Item = Action>,
) -> Option<PlayedTurn> {
    let (turn, side) = (whose_turn(game), game.public().to_move()?);
    let (view, mut deeds, mut informed) = (game.view(side), Vec::new(), None);
    while whose_turn(game) == turn {
        let action = actions.next()?;
        let events = game.play(action).ok()?;
        if whose_turn(game) == turn && events.iter().any(Event::reveals) {
            informed = Some((game.view(side), deeds.len() + 1));
        }
        deeds.push(PlayedAction::new(action, events));
    }
    let after = game.view(side);
    Some(PlayedTurn {
        view,
        line: Variation { deeds, after },
        informed,
    })
}
