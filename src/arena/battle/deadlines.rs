//! What must happen to a battle without a click, and when.

use super::state::{Battle, CallOff, Stage};
use crate::clock::Time;
use crate::game::{Action, Side};
use crate::store::{Job, JobKind};

impl Battle {
    pub fn deadline(&self) -> Option<Time> {
        match &self.stage {
            Stage::Offered(_) => Some(self.expires),
            Stage::Dealt(duel) if duel.is_gathering() => Some(self.expires),
            Stage::Dealt(duel) => duel.timer.deadline(),
            Stage::CalledOff { .. } => None,
        }
    }

    /// Jobs follow from the state alone, so none can be forgotten or outlive its reason.
    pub fn jobs(&self) -> Vec<Job> {
        let dues = [
            (
                JobKind::Deadline,
                self.deadline()
                    .map(|deadline| deadline + self.time_control().lateness),
            ),
            (JobKind::Notice, self.notices.next().map(|call| call.due)),
            (
                JobKind::FollowUp,
                (self.is_final() && !self.follow_ups.is_empty()).then_some(self.created),
            ),
            (JobKind::Tidy, self.notices.litter.due()),
            (
                JobKind::Alert,
                (self.pairing.alert).due(self.created, self.seeker().is_some()),
            ),
            (
                JobKind::Thread,
                self.venues_awaiting_threads().next().map(|_| self.created),
            ),
            (
                JobKind::Computer,
                self.duel()
                    .and_then(|duel| duel.script.as_ref())
                    .map(|script| script.due),
            ),
        ];
        dues.into_iter()
            .filter_map(|(kind, due)| {
                Some(Job {
                    parent: self.id().into(),
                    kind,
                    due: due?,
                })
            })
            .collect()
    }

    /// Expires the challenge or ends the turn or the battle, if its deadline has passed.
    pub fn enforce_deadline(&mut self, now: Time) {
        if self.deadline().is_none_or(|deadline| now <= deadline) {
            return;
        }
        // In a tournament, one of two absent players must not be given the win.
        let is_conceded = self.duel().is_some_and(|duel| match self.fixture {
            Some(_) => Side::BOTH.iter().any(|&side| duel.seats[side].present),
            None => self.rated,
        });
        match &mut self.stage {
            // Not coming is then leaving, which a rated battle's settlement may excuse.
            Stage::Dealt(duel) if duel.is_gathering() && is_conceded => {
                let absent = Side::BOTH[usize::from(duel.seats[Side::South].present)];
                duel.play(Action::Resign(absent), &mut self.notices, now)
                    .ok();
            }
            Stage::Dealt(duel) if duel.is_gathering() => self.call_off(CallOff::NoShow, now),
            Stage::Dealt(_) if self.untimed => self.call_off(CallOff::Abandoned, now),
            Stage::Dealt(duel) => {
                duel.enforce_clocks(&mut self.notices, now);
            }
            _ => self.call_off(CallOff::Expired, now),
        }
    }

    /// Moves to `now` whatever seems to begin later, which a clock that was set back leaves behind.
    /// No turn is shortened, so doing it twice or without cause is harmless.
    pub fn rewind(&mut self, now: Time) {
        let before = self.deadline().unwrap_or(now);
        self.created = self.created.min(now);
        self.refunded = self.refunded.min(now);
        self.expires = self.expires.min(now + self.time_control().patience);
        if let Stage::Dealt(duel) = &mut self.stage {
            duel.began = duel.began.min(now);
            duel.timer.rewind(now);
        }
        self.notices
            .bring_forward(before.since(self.deadline().unwrap_or(now)));
    }

    /// Gives back as much of an outage as it has not been given yet.
    pub fn refund(&mut self, from: Time, until: Time) {
        let from = from.max(self.refunded);
        let Some(deadline) = self
            .deadline()
            .filter(|&deadline| from < until && from <= deadline)
        else {
            return;
        };
        self.refunded = until;
        self.expires = self.expires + until.since(from);
        if let Stage::Dealt(duel) = &mut self.stage {
            duel.timer.refund(from, until);
        }
        self.notices
            .postpone_warning(self.deadline().unwrap_or(deadline).since(deadline));
    }
}
