//! One turn as a short animation. It opens on the turn's outcome with all its traces, because a
//! client that does not play it shows only that frame.

use super::board::{Board, Recalled, motion};
use super::picture::fit_alt;
use super::reel::Reel;
use super::{Picture, Scene, Still};
use crate::game::{Event, PublicView, Side};
use crate::message::File;
use crate::text::tr;

/// In hundredths of a second.
const OUTCOME_DELAY: u16 = 220;
const STEP_DELAY: u16 = 90;
const MOTION_DELAY: u16 = 8;
const MOMENT_DELAY: u16 = 180;

#[derive(Clone, Debug)]
pub struct LastTurn {
    /// The position as the turn began. Its trail holds the shots of the catapults that opened it.
    pub start: Board,
    pub steps: Vec<Step>,
    pub side: Side,
    pub round: u8,
}

/// What one action did, and the position after it.
#[derive(Clone, Debug)]
pub struct Step {
    pub events: Vec<Event>,
    pub view: PublicView,
}

/// How much an animation shows. Each has all that those before it have.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Detail {
    Outcome,
    Steps,
    Moments,
    Motion,
}

impl LastTurn {
    pub const MAX_BYTES: usize = 300_000;

    /// The fullest that fits in `max_bytes`, or else the first frame alone.
    pub fn gif(&self, max_bytes: usize) -> Vec<u8> {
        let mut details = [Detail::Motion, Detail::Moments, Detail::Steps].into_iter();
        let fitting = details.find_map(|detail| self.encode(detail, max_bytes));
        (fitting.or_else(|| self.encode(Detail::Outcome, usize::MAX))).unwrap_or_default()
    }

    fn encode(&self, detail: Detail, max_bytes: usize) -> Option<Vec<u8>> {
        let mut reel = Reel::new();
        for (scene, delay) in self.frames(detail) {
            reel.show(&scene, delay);
            if reel.bytes() > max_bytes {
                return None;
            }
        }
        Some(reel.finish())
    }

    fn frames(&self, detail: Detail) -> Vec<(Scene, u16)> {
        let turn = Recalled {
            side: self.side,
            round: self.round,
        };
        let mut frames = vec![(self.outcome().recalled(turn), OUTCOME_DELAY)];
        if detail == Detail::Outcome {
            return frames;
        }
        let mut before = self.start.clone();
        frames.push((before.recalled(turn), STEP_DELAY));
        for step in &self.steps {
            let after = Board {
                view: step.view.clone(),
                trail: step.events.clone(),
                ..self.start.clone()
            };
            if detail >= Detail::Motion {
                before.trail.clear();
                let scenes = motion::between(&before, &after, turn).into_iter();
                frames.extend(scenes.map(|scene| (scene, MOTION_DELAY)));
            }
            frames.push((after.recalled(turn), STEP_DELAY));
            if detail >= Detail::Moments {
                frames.extend(after.recalled_moment(turn).zip(Some(MOMENT_DELAY)));
            }
            before = after;
        }
        frames
    }

    fn outcome(&self) -> Board {
        let mut board = self.start.clone();
        for step in &self.steps {
            board.view.clone_from(&step.view);
            board.trail.extend(&step.events);
        }
        board
    }
}

impl Picture for LastTurn {
    fn file(self) -> File {
        let outcome = self.outcome();
        let alt = tr!(outcome.lang, "picture-last-turn-alt", board = outcome.alt());
        File::new("last-turn.gif", fit_alt(&alt), move || {
            self.gif(LastTurn::MAX_BYTES).into()
        })
    }
}
