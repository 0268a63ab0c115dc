//! Orders drawn on the position before them.

use super::grid::Grid;
use super::pieces::PORTRAIT;
use super::{Board, Marks, alt};
use crate::game::{Event, Harm, Squares};
use crate::render::art::Art;
use crate::render::colour::GOLD;
use crate::render::label::Label;
use crate::render::token::Token;
use crate::render::{Scene, Still, Subject};

/// A board whose trail is still to come.
#[derive(Clone, Debug)]
pub struct Plan(Board);

impl Plan {
    /// The events of the side to move take the place of the board's trail, reach and targets.
    pub fn new<'a>(board: Board, events: impl IntoIterator<Item = &'a Event>) -> Plan {
        let mut trail: Vec<Event> = events.into_iter().copied().collect();
        let ends = trail.iter().filter_map(|event| match *event {
            Event::Moved(_, to) => Some(to),
            _ => None,
        });
        let mut targets = Harm::tally(&trail);
        targets.retain(|harm| harm.on.side != board.view.to_move());
        let marks = Marks {
            reach: ends.collect::<Squares>() & board.view.empty(),
            targets,
            ..board.marks
        };
        // Hits and deaths would be drawn as already suffered, and catapults fire in the next turn.
        trail.retain(|event| {
            !matches!(
                event,
                Event::Hit { .. } | Event::Died { .. } | Event::Fired(..)
            )
        });
        Plan(Board {
            marks,
            trail,
            ..board
        })
    }

    /// The cards and items played. A unit yet to come has a plus sign in place of its badges.
    fn played(&self, grid: &mut Grid) {
        let mut free = self.0.view.empty();
        let mut insets = Vec::new();
        let mut inset = |grid: &mut Grid, square, subject: Subject| {
            let place = insets.iter().filter(|&&it| it == square).count() as i32;
            insets.push(square);
            grid.put(square, subject.portrait().square(32), -8, 16 * place - 8);
        };
        for event in &self.0.trail {
            match *event {
                Event::UsedItem(unit, item) => inset(grid, unit.square, Subject::Item(item)),
                Event::Summoned(unit) => match unit.kind.card().zip(unit.side) {
                    Some((card, side)) if free.contains(unit.square) => {
                        free = free - Squares::from(unit.square);
                        let token = Token::new(Subject::Card(card).portrait(), side, PORTRAIT);
                        grid.fill(unit.square, Art("marks", "reach"));
                        grid.put(unit.square, token, 9, 3);
                        grid.put(unit.square, Label::new('+', 40, GOLD).outlined(), 52, 54);
                    }
                    Some((card, _)) => inset(grid, unit.square, Subject::Card(card)),
                    None => {}
                },
                _ => {}
            }
        }
    }
}

impl Still for Plan {
    fn stem(&self) -> &'static str {
        self.0.stem()
    }

    fn alt(&self) -> String {
        alt::describe_plan(&self.0)
    }

    fn scene(&self) -> Scene {
        let mut grid = self.0.layers(None, Squares::NONE);
        self.played(&mut grid);
        grid.scene
    }
}
