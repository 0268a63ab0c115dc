//! What must happen to a tournament without a click.

use std::time::Duration;

use super::contest::{Pairing, Seed};
use super::herald::Occasion;
use super::state::Tournament;
use crate::clock::Time;
use crate::store::{Job, JobKind, Phase};

/// A battle reports its own end. One that is lost or damaged cannot, and is noticed within this time.
const CHECK_EVERY: Duration = Duration::from_mins(5);

impl Tournament {
    /// The workers have done what they found to do.
    pub fn attended(&mut self, now: Time) {
        self.look_at = match self.phase() {
            Phase::Offered => Some(self.sign_up_ends()),
            Phase::Playing => Some(now + CHECK_EVERY),
            Phase::Over | Phase::CalledOff => None,
        };
    }

    /// Draws the consequences of any change: work for the workers, and news for the players.
    pub fn follow_through(&mut self, now: Time) {
        if self.is_dealing() || !self.overruled.is_empty() {
            self.look_at = Some(self.look_at.map_or(now, |at| at.min(now)));
        } else if self.require_unfinished().is_err() {
            self.look_at = None;
        }
        if let Some((occasion, audience)) = self.occasion()
            && self.herald.occasion != Some(occasion)
        {
            self.herald.proclaim(occasion, audience, now);
        }
    }

    /// What there is to tell, and to whom.
    fn occasion(&self) -> Option<(Occasion, Vec<Seed>)> {
        let contest = self.contest.as_ref()?;
        let paired = contest.open_round().iter().flat_map(Pairing::seeds);
        let paired = paired.filter(|&seed| contest.exits[seed].is_none());
        match self.phase() {
            Phase::CalledOff => Some((Occasion::CalledOff, paired.collect())),
            Phase::Over => {
                let medallists = contest.medallists().into_iter();
                Some((Occasion::End, medallists.map(|it| it.seed).collect()))
            }
            _ if self.is_dealing() => None,
            _ => Some((Occasion::Round(contest.round()), paired.collect())),
        }
    }

    /// As a battle's, they follow from the state alone.
    pub fn jobs(&self) -> Vec<Job> {
        let parent = self.id.into();
        let job = |kind, due: Option<Time>| due.map(|due| Job { parent, kind, due });
        let jobs = [
            job(JobKind::Tournament, self.look_at),
            job(JobKind::Notice, self.herald.call_due()),
            job(JobKind::Tidy, self.herald.litter.due()),
            job(
                JobKind::Thread,
                self.awaits_thread().then_some(self.created),
            ),
        ];
        jobs.into_iter().flatten().collect()
    }
}
