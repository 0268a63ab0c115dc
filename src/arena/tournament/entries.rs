//! What players and organisers do to a tournament. Doing any of it twice is harmless.

use std::cmp::Reverse;

use super::contest::{Contest, Exit, Seed, Verdict};
use super::state::{Cancellation, Tournament};
use crate::arena::battle::Entrant;
use crate::arena::tournament_denial::TournamentDenial;
use crate::arena::tournament_id::Fixture;
use crate::arena::visit::Visit;
use crate::sort::Sort;
use crate::store::Phase;

type Done = Result<(), TournamentDenial>;

const FEWEST_PLAYERS: usize = 2;

impl Tournament {
    pub fn require_sign_up(&self) -> Done {
        self.require_unfinished()?;
        match self.phase() {
            Phase::Offered => Ok(()),
            _ => Err(TournamentDenial::SignUpClosed),
        }
    }

    /// One who is in already keeps their deck, unless they have picked this one.
    pub fn join(&mut self, visit: &Visit, entrant: Entrant, has_picked: bool) -> Done {
        self.require_sign_up()?;
        match self.seed_of(visit.person.id) {
            Some(seed) if has_picked => self.entrants[seed] = entrant,
            Some(_) => {}
            None if self.bars(visit.person.id) => return Err(TournamentDenial::Barred),
            None if !self.is_held_in(visit.place) => {
                return Err(TournamentDenial::JoinElsewhere(self.venue.place.channel));
            }
            None if self.entrants.len() >= self.plan.most_players => {
                return Err(TournamentDenial::Full(self.plan.most_players));
            }
            None => self.entrants.push(entrant),
        }
        Ok(())
    }

    /// With nothing left to play it is refused, as it could only cost the player their place.
    pub fn leave(&mut self, user: u64) -> Done {
        self.require_unfinished()?;
        let seed = self.seed_of(user).ok_or(TournamentDenial::NotEntered)?;
        if !self.view().prospect(user).may_leave() {
            return Err(TournamentDenial::NothingLeftToPlay);
        }
        self.withdraw(seed, Exit::Left);
        Ok(())
    }

    pub fn remove(&mut self, user: u64) -> Done {
        self.require_unfinished()?;
        let seed = self.seed_of(user).ok_or(TournamentDenial::AlreadyOut)?;
        if self.contest.is_none() && self.organiser != Some(user) {
            self.barred.push(user);
        }
        self.withdraw(seed, Exit::Removed);
        Ok(())
    }

    pub(super) fn withdraw(&mut self, seed: Seed, why: Exit) {
        let Some(contest) = &self.contest else {
            self.entrants.remove(seed);
            return;
        };
        if let Some((pairing, _)) = contest.seat_of(seed) {
            self.overrule(self.fixture(contest.round(), pairing));
        }
        if let Some(contest) = self.running_mut() {
            contest.withdraw(seed, why);
        }
    }

    /// Seeds by rating, and between equals by who joined first.
    pub fn start(&mut self, rating: impl Fn(&Entrant) -> i32) -> Done {
        self.require_unfinished()?;
        if self.contest.is_some() {
            return Ok(());
        }
        let field = self.entrants.len();
        if field < FEWEST_PLAYERS {
            return Err(TournamentDenial::TooFewPlayers);
        }
        self.entrants
            .order_by_key(|entrant| Reverse(rating(entrant)));
        self.contest = Some(Contest::start(self.plan.system, field, self.plan.rounds));
        Ok(())
    }

    /// For when the time of its sign-up has run out.
    pub fn close_sign_up(&mut self, rating: impl Fn(&Entrant) -> i32) {
        if self.phase() == Phase::Offered {
            self.called_off = match self.plan.starts {
                Some(_) => self
                    .start(rating)
                    .err()
                    .map(|_| Cancellation::TooFewPlayers),
                None => Some(Cancellation::NeverStarted),
            };
        }
    }

    pub fn correct(&mut self, fixture: Fixture, verdict: Verdict) -> Done {
        self.require_unfinished()?;
        self.overrule(fixture);
        let correct = |it: &mut Contest| it.correct(fixture.round, fixture.pairing, verdict);
        (self.running_mut().is_some_and(correct))
            .then_some(())
            .ok_or(TournamentDenial::RoundClosed)
    }

    pub fn cancel(&mut self) -> Done {
        if self.called_off.is_none() {
            self.require_unfinished()?;
            let undecided: Vec<_> = self.undecided().map(|(fixture, _)| fixture).collect();
            self.overruled.extend(undecided);
            self.called_off = Some(Cancellation::Cancelled);
        }
        Ok(())
    }

    /// Has a pairing's battle stopped, if the pairing still waits for it.
    fn overrule(&mut self, fixture: Fixture) {
        if self.awaits(fixture) {
            self.overruled.push(fixture);
        }
    }
}
