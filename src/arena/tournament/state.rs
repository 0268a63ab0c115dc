//! A tournament as it is stored, from the sign-up to the champion.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::contest::{Contest, Seed};
use super::herald::Herald;
use super::plan::Plan;
use crate::arena::battle::{Entrant, Venue};
use crate::arena::id::BattleId;
use crate::arena::title::TitleId;
use crate::arena::tournament_denial::TournamentDenial;
use crate::arena::tournament_id::{Fixture, TournamentId};
use crate::arena::visit::{Manager, Visit};
use crate::clock::Time;
use crate::store::Phase;

/// How long a tournament with no start time waits for Start.
const SIGN_UP: Duration = Duration::from_hours(7 * 24);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    #[serde(skip)]
    pub id: TournamentId,
    /// None, like the organiser, once they have deleted their data.
    pub name: Option<String>,
    pub organiser: Option<u64>,
    pub venue: Venue,
    #[serde(default)]
    pub thread: Option<u64>,
    pub plan: Plan,
    pub created: Time,
    /// In the order in which they joined and, from the start, by seed.
    pub entrants: Vec<Entrant>,
    /// Who was removed during the sign-up, and may not join again.
    pub barred: Vec<u64>,
    pub contest: Option<Contest>,
    pub called_off: Option<Cancellation>,
    /// When the workers next attend to it.
    pub look_at: Option<Time>,
    /// Pairings that no longer depend on their battles, which are still to be stopped.
    pub overruled: Vec<Fixture>,
    pub herald: Herald,
    /// Its battles that were fought out.
    #[serde(default)]
    pub fought: Vec<BattleId>,
    /// Those that its end earned.
    #[serde(default)]
    pub titles: Vec<(Seed, TitleId)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cancellation {
    Cancelled,
    /// Its start time came with fewer than two players.
    TooFewPlayers,
    NeverStarted,
}

impl Tournament {
    pub fn new(name: String, plan: Plan, visit: &Visit) -> Tournament {
        let mut tournament = Tournament {
            id: TournamentId::random(),
            name: Some(name),
            organiser: Some(visit.person.id),
            venue: Venue::of(visit),
            thread: None,
            plan,
            created: visit.at,
            entrants: Vec::new(),
            barred: Vec::new(),
            contest: None,
            called_off: None,
            look_at: None,
            overruled: Vec::new(),
            herald: Herald::default(),
            fought: Vec::new(),
            titles: Vec::new(),
        };
        tournament.look_at = Some(tournament.sign_up_ends());
        tournament
    }

    pub fn sign_up_ends(&self) -> Time {
        self.plan.starts.unwrap_or(self.created + SIGN_UP)
    }

    /// It is offered during its sign-up.
    pub fn phase(&self) -> Phase {
        match &self.contest {
            _ if self.called_off.is_some() => Phase::CalledOff,
            None => Phase::Offered,
            Some(contest) if contest.is_over => Phase::Over,
            Some(_) => Phase::Playing,
        }
    }

    /// Its contest, while that is being played.
    pub fn running(&self) -> Option<&Contest> {
        (self.contest.as_ref()).filter(|_| self.phase() == Phase::Playing)
    }

    pub(super) fn running_mut(&mut self) -> Option<&mut Contest> {
        let is_running = self.phase() == Phase::Playing;
        self.contest.as_mut().filter(|_| is_running)
    }

    pub fn seed_of(&self, user: u64) -> Option<Seed> {
        (self.entrants.iter()).position(|entrant| entrant.player.user() == Some(user))
    }

    /// Everyone whom it names, with the medal that they have won.
    pub fn users(&self) -> Vec<(u64, Option<usize>)> {
        let medallists = self.contest.as_ref().map(Contest::medallists);
        let medal = |seed: Seed| {
            let mut all = medallists.iter().flatten();
            all.find(|it| it.seed == seed).map(|it| it.place)
        };
        let entrants = self.entrants.iter().enumerate();
        let players = entrants.filter_map(|(seed, it)| Some((it.player.user()?, medal(seed))));
        let others = self.organiser.iter().chain(&self.barred);
        let others = others.filter(|&&user| self.seed_of(user).is_none());
        players.chain(others.map(|&user| (user, None))).collect()
    }

    /// Its server's members may know of it, and its players wherever they are.
    pub fn show_to(&self, visit: &Visit) -> Result<(), TournamentDenial> {
        let user = visit.person.id;
        let is_theirs = self.organiser == Some(user) || self.seed_of(user).is_some();
        (is_theirs || visit.place.guild == self.venue.place.guild)
            .then_some(())
            .ok_or(TournamentDenial::Unknown)
    }

    /// Its organiser may run it, and so may the managers of its server.
    pub fn require_charge(
        &self,
        user: u64,
        manager: Option<Manager>,
    ) -> Result<(), TournamentDenial> {
        let manages = manager.is_some_and(|it| Some(it.guild) == self.venue.place.guild);
        (manages || self.organiser == Some(user))
            .then_some(())
            .ok_or(TournamentDenial::NotInCharge)
    }

    pub fn require_unfinished(&self) -> Result<(), TournamentDenial> {
        match self.phase() {
            Phase::Offered | Phase::Playing => Ok(()),
            Phase::Over => Err(TournamentDenial::Over),
            Phase::CalledOff => Err(TournamentDenial::CalledOff),
        }
    }

    pub fn fixture(&self, round: usize, pairing: usize) -> Fixture {
        Fixture {
            tournament: self.id,
            round,
            pairing,
        }
    }
}
