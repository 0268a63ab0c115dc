//! What a mission asks for, judged from the position alone.

use super::{FOE, HERO};
use crate::game::{Card, Kind, PublicView, Side, Square, Squares};

/// What must be done by the mission's last round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Destroy the rival's tower on this square.
    Take(Square),
    /// Keep the tower on this square standing to the end of the last round.
    Hold(Square),
    /// Bring this unit to one of these squares.
    Cross(Card, Squares),
    /// Destroy every tower of a much larger army.
    Odds,
    /// Destroy every tower, starting from a whole deck and no unit.
    Deck,
    /// Kill this unit of the rival's.
    Defeat(Card),
}

/// A win, or why there is none.
pub type Verdict = Result<(), Failure>;

/// How a try was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The last round ended with the goal unmet.
    OutOfRounds,
    /// The tower to hold, or the unit to bring across, is gone.
    WardLost,
    /// The player's last tower fell.
    Overrun,
}

impl Goal {
    /// The rival's pieces that must still fall.
    pub fn targets(self, view: &PublicView) -> Squares {
        match self {
            Goal::Take(tower) => view.towers(FOE) & tower.into(),
            Goal::Odds | Goal::Deck => view.towers(FOE),
            Goal::Defeat(card) => unit(view, FOE, card),
            Goal::Hold(_) | Goal::Cross(..) => Squares::NONE,
        }
    }

    /// Where the player's piece stands that must not fall.
    pub fn ward(self, view: &PublicView) -> Squares {
        match self {
            Goal::Hold(tower) => view.towers(HERO) & tower.into(),
            Goal::Cross(card, _) => unit(view, HERO, card),
            _ => Squares::NONE,
        }
    }

    /// The squares that the board flags.
    pub fn flags(self, view: &PublicView) -> Squares {
        match self {
            Goal::Cross(_, squares) => squares,
            _ => self.targets(view) | self.ward(view),
        }
    }

    /// None while the mission goes on. Winning the battle itself wins any mission.
    pub fn verdict(self, view: &PublicView, last_round: u8) -> Option<Verdict> {
        let (is_past, ward) = (view.round() > last_round, self.ward(view));
        let (is_met, has_ward) = match self {
            Goal::Hold(_) => (is_past && !ward.is_empty(), true),
            Goal::Cross(_, squares) => (!(ward & squares).is_empty(), true),
            _ => (self.targets(view).is_empty(), false),
        };
        // Only holding out needs the rival's last turn.
        let is_late = view.round() == last_round
            && view.to_move() == Some(FOE)
            && !matches!(self, Goal::Hold(_));
        match view.outcome() {
            _ if is_met => Some(Ok(())),
            Some(outcome) if outcome.winner == Some(HERO) => Some(Ok(())),
            _ if has_ward && ward.is_empty() => Some(Err(Failure::WardLost)),
            Some(_) => Some(Err(Failure::Overrun)),
            None => (is_late || is_past).then_some(Err(Failure::OutOfRounds)),
        }
    }

    /// The HP of the ward less that of the targets.
    pub fn margin(self, view: &PublicView) -> f32 {
        f32::from(view.hp_on(self.ward(view))) - f32::from(view.hp_on(self.targets(view)))
    }
}

/// Where a side's unit of this card stands, if it does.
pub(super) fn unit(view: &PublicView, side: Side, card: Card) -> Squares {
    let is_it = |&at: &Square| view.piece(at).is_some_and(|it| it.kind == Kind::Unit(card));
    view.units(side).filter(is_it).collect()
}
