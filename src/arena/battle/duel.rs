//! A battle once it is dealt: seats, actions, clocks and draw offers.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::dealing::Dealing;
use super::emotes::Emotes;
use super::history::History;
use super::honours::{Honours, is_fought_out};
use super::notices::{Notices, Reason};
use super::players::Entrant;
use super::remark::Remark;
use super::script::Script;
use super::settlement::Settlement;
use super::time_control::TimeControl;
use super::timer::Timer;
use crate::arena::error::Result;
use crate::clock::Time;
use crate::game::{Action, BySide, Format, Refusal, Side};

const ROUNDS_BETWEEN_OFFERS: u8 = 3;

/// How a player likes their panel drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Display {
    pub threats: bool,
    pub text_board: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub entrant: Entrant,
    /// Whether the player has opened their panel.
    pub present: bool,
    pub display: Display,
    /// Typed orders that were not given, kept so that the player need not type them again.
    pub draft: String,
    /// The first round in which the player may offer a draw.
    pub next_offer: u8,
    /// The record does not tell the computer's orders from the player's own.
    #[serde(default)]
    pub has_used_auto: bool,
    /// Written by the commit that ends the battle.
    #[serde(default)]
    pub honours: Honours,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    pub seats: BySide<Seat>,
    pub history: History,
    /// Rises with every action and every Undo. An order names the position that it was meant for.
    pub position: u32,
    pub timer: Timer,
    pub draw_offer: Option<Side>,
    #[serde(default)]
    pub emotes: Emotes,
    /// Present while the computer has the turn.
    pub script: Option<Script>,
    pub began: Time,
    pub ended: Option<Time>,
    /// Written by the commit that ends it.
    pub settlement: Option<Settlement>,
}

impl Duel {
    pub fn deal(
        format: Format,
        untimed: bool,
        dealing: Dealing,
        entrants: BySide<Entrant>,
        now: Time,
    ) -> Duel {
        let decks = BySide::from_fn(|side| entrants[side].deck);
        let seat = |side: Side| Seat {
            entrant: entrants[side].clone(),
            present: entrants[side].player.user().is_none(),
            display: Display::default(),
            draft: String::new(),
            next_offer: 1,
            has_used_auto: false,
            honours: Honours::default(),
        };
        Duel {
            seats: BySide::from_fn(seat),
            history: History::new(dealing.deal(format, decks)),
            position: 0,
            timer: Timer::new(format, untimed),
            draw_offer: None,
            emotes: Emotes::default(),
            script: None,
            began: now,
            ended: None,
            settlement: None,
        }
    }

    fn time_control(&self) -> TimeControl {
        self.timer.control()
    }

    pub fn round(&self) -> u8 {
        self.history.game().public().round()
    }

    pub fn turns_ended(&self) -> usize {
        let entries = self.history.entries().iter();
        entries.filter(|entry| entry.ends_turn()).count()
    }

    pub fn recent_emotes(&self) -> Emotes {
        self.emotes.recent(self.turns_ended())
    }

    pub fn to_move(&self) -> Option<Side> {
        self.history.game().public().to_move()
    }

    pub fn is_fought_out(&self) -> bool {
        is_fought_out(self.history.entries(), self.history.game().public())
    }

    pub fn side_of(&self, user: u64) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.seats[side].entrant.player.user() == Some(user))
    }

    /// Whether it still waits for a player to open their panel. No clock runs meanwhile.
    pub fn is_gathering(&self) -> bool {
        self.to_move().is_some() && self.first_absent().is_some()
    }

    pub fn first_absent(&self) -> Option<Side> {
        (Side::BOTH.into_iter()).find(|&side| !self.seats[side].present)
    }

    /// Whether this player may give orders now, and if not, why.
    pub fn may_order(&self, side: Side) -> Result<(), Remark> {
        if self.to_move() != Some(side) || self.script.is_some() {
            Err(Remark::NotYourTurn)
        } else if self.is_gathering() && self.time_control().waits_for_both {
            Err(Remark::OpponentAbsent)
        } else {
            Ok(())
        }
    }

    /// Plays an action, and hands the turn over or ends the battle if it does that.
    pub fn play(
        &mut self,
        action: Action,
        notices: &mut Notices,
        now: Time,
    ) -> Result<(), Refusal> {
        let entry = self.history.play(action)?;
        let (mover, ends_turn) = (entry.side, entry.ends_turn());
        self.position += 1;
        if ends_turn {
            self.timer.stop(now);
            if self.script.take().is_some() {
                self.timer.charge_computer(mover, now);
            }
            self.seats[mover].draft.clear();
            let onlooker = match action {
                Action::Resign(side) => side.opponent(),
                Action::Draw => self.draw_offer.unwrap_or(mover),
                _ => mover.opponent(),
            };
            // An offer stands until its receiver has finished a turn.
            self.draw_offer = self
                .draw_offer
                .filter(|&by| by == mover && self.to_move().is_some());
            if !self.is_gathering() {
                self.begin_turn(notices, now);
            }
            if self.ended.is_some() && self.time_control().is_correspondence {
                notices.call(onlooker, Reason::Over, now);
                if action == Action::Timeout {
                    notices.call(mover, Reason::Over, now);
                }
            }
        }
        Ok(())
    }

    pub fn begin_turn(&mut self, notices: &mut Notices, now: Time) {
        notices.clear(now);
        let Some(side) = self.to_move() else {
            self.ended = Some(self.timer.finish(now));
            return;
        };
        match self.seats[side].entrant.player.computer() {
            Some(opponent) => self.script = Some(Script::new(opponent, now)),
            None => {
                self.timer.start(side, now);
                let deadline = self.timer.deadline().unwrap_or(now);
                notices.turn_began(side, self.time_control(), now, deadline);
            }
        }
    }

    /// Ends the turn or the battle if its time is over. Returns whether it did.
    pub fn enforce_clocks(&mut self, notices: &mut Notices, now: Time) -> bool {
        let deadline = self.timer.deadline();
        if self.timer.is_untimed() || deadline.is_none_or(|deadline| now <= deadline) {
            return false;
        }
        if deadline != self.timer.ends() {
            self.play(Action::Timeout, notices, now).ok();
        }
        if self.timer.ends().is_some_and(|ends| now > ends) {
            self.play(Action::TimeUp, notices, now).ok();
        }
        true
    }

    /// What this player can give their opponent now. The computer neither needs time nor gives it.
    pub fn time_to_give(&self, from: Side, has_stakes: bool, now: Time) -> Option<Duration> {
        let is_person = |&side: &Side| self.seats[side].entrant.player.user().is_some();
        let is_running = self.to_move().is_some() && !self.is_gathering();
        let is_out = (self.history.game().public().zones(from.opponent())).is_out_of_time();
        let may_give = !has_stakes && is_running && !is_out && Side::BOTH.iter().all(is_person);
        self.timer.gift(from, now).filter(|_| may_give)
    }

    pub fn undo(&mut self) -> Result<(), Remark> {
        if !self.history.can_undo() {
            return Err(Remark::NothingToUndo);
        }
        self.history.undo();
        self.position += 1;
        Ok(())
    }

    pub fn offer_draw(&mut self, side: Side) -> Result<(), Remark> {
        let (round, seat) = (self.round(), &mut self.seats[side]);
        if round < seat.next_offer {
            return Err(Remark::DrawTooSoon {
                round: seat.next_offer,
            });
        }
        seat.next_offer = round + ROUNDS_BETWEEN_OFFERS;
        self.draw_offer = Some(side);
        Ok(())
    }
}
