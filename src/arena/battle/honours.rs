//! Whether a battle can earn a title, and the titles that its result shows.

use serde::{Deserialize, Serialize};

use super::history::Entry;
use crate::arena::title::{Title, TitleId};
use crate::game::{BySide, Ending, Event, Format, Kind, PublicView, Side};

/// Giving up after losing so many saves the winner next to no work.
const TOWERS_BEFORE_GIVING_UP: u32 = 2;
/// What each side must deal to the other's units and towers, so that neither merely stood by.
const LEAST_DAMAGE: u32 = 5;

/// One player's titles as of the end of a battle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Honours {
    pub(in crate::arena) worn: Option<TitleId>,
    pub(in crate::arena) earned: Vec<TitleId>,
    /// Present only if the battle would otherwise have earned one.
    pub withheld: Option<Withheld>,
}

/// Why a battle counts for no title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Withheld {
    Auto,
    Unfought,
}

impl Honours {
    pub fn worn(&self) -> Option<Title> {
        self.worn.as_ref()?.title()
    }

    /// Those that this battle earned.
    pub fn earned(&self) -> Vec<Title> {
        self.earned.iter().filter_map(TitleId::title).collect()
    }
}

/// Whether both sides fought and the board decided it. Nothing else between two people counts for
/// a title, as they could have arranged it in a few clicks.
pub fn is_fought_out(log: &[Entry], end: &PublicView) -> bool {
    let (mut dealt, mut lost) = (BySide::new(0, 0), BySide::new(0, 0));
    for event in log.iter().flat_map(|entry| &entry.events) {
        match *event {
            Event::Hit { by, on, wound, .. } => {
                if let Some((side, _)) = by.side.zip(on.side) {
                    dealt[side] += u32::from(wound);
                }
            }
            Event::Died { victim, .. } if victim.kind == Kind::Tower => {
                if let Some(side) = victim.side {
                    lost[side] += 1;
                }
            }
            // The rest of that player's turns pass, so it is a way of giving up.
            Event::TimedOut(side)
                if end.format() == Format::Blitz && lost[side] < TOWERS_BEFORE_GIVING_UP =>
            {
                return false;
            }
            _ => {}
        }
    }
    let is_decided = end.outcome().is_some_and(|outcome| match outcome.by {
        Ending::Towers => true,
        Ending::RoundLimit | Ending::TimeUp => Side::BOTH.iter().any(|&side| lost[side] > 0),
        Ending::Resignation | Ending::Idle => (outcome.winner)
            .is_some_and(|winner| lost[winner.opponent()] >= TOWERS_BEFORE_GIVING_UP),
        Ending::Agreement => false,
    });
    is_decided && Side::BOTH.iter().all(|&side| dealt[side] >= LEAST_DAMAGE)
}
