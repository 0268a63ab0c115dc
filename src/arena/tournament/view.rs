//! What the screens are given. It has no field for a deck.

use super::contest::{Contest, Exit, Score, Seed, System};
use super::plan::Plan;
use super::state::{Cancellation, Tournament};
use crate::arena::battle::{Entrant, Player, Venue};
use crate::arena::title::{Title, TitleId};
use crate::arena::tournament_id::TournamentId;
use crate::clock::Time;
use crate::game::Card;
use crate::store::Phase;
use crate::text::{Lang, Named, tr};

#[derive(Clone, Debug, PartialEq)]
pub struct TournamentView {
    pub id: TournamentId,
    pub name: Option<String>,
    pub organiser: Option<u64>,
    pub venue: Venue,
    pub plan: Plan,
    pub created: Time,
    pub sign_up_ends: Time,
    /// In the order in which they joined and, from the start, by seed.
    pub players: Vec<Player>,
    /// A card of each player's deck, to stand for them. Empty until the end.
    pub emblems: Vec<Card>,
    pub contest: Option<Contest>,
    pub called_off: Option<Cancellation>,
    /// Those that its end earned.
    pub titles: Vec<(Seed, Title)>,
}

/// How a tournament stands for one user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    NotEntered,
    SignedUp,
    /// They have a battle against this player.
    Playing(Seed),
    Bye,
    /// Their round is done, and another follows.
    Waiting,
    /// They have played their last battle.
    Finished,
    Withdrawn(Exit),
}

impl Prospect {
    /// Whether they have, or may yet have, a battle to play.
    pub fn may_leave(self) -> bool {
        use Prospect::{Bye, Playing, SignedUp, Waiting};
        matches!(self, SignedUp | Playing(_) | Bye | Waiting)
    }
}

impl TournamentView {
    pub fn is_final(&self) -> bool {
        self.called_off.is_some() || self.contest.as_ref().is_some_and(|it| it.is_over)
    }

    /// Its contest, while that is being played.
    pub fn running(&self) -> Option<&Contest> {
        self.contest.as_ref().filter(|_| !self.is_final())
    }

    pub fn seed_of(&self, user: u64) -> Option<Seed> {
        (self.players.iter()).position(|player| player.user() == Some(user))
    }

    pub fn prospect(&self, user: u64) -> Prospect {
        let Some(seed) = self.seed_of(user) else {
            return Prospect::NotEntered;
        };
        if let Some(exit) = self.contest.as_ref().and_then(|it| it.exits[seed]) {
            return Prospect::Withdrawn(exit);
        }
        match &self.contest {
            _ if self.is_final() => Prospect::Finished,
            None => Prospect::SignedUp,
            Some(contest) => contest.prospect(seed),
        }
    }
}

impl Contest {
    fn prospect(&self, seed: Seed) -> Prospect {
        let Some((number, side)) = self.seat_of(seed) else {
            return Prospect::Finished;
        };
        let pairing = &self.open_round()[number];
        let is_beaten = self.system == System::Knockout && pairing.survivor() != Some(seed);
        match (pairing.score(side), pairing.seats[side.opponent()]) {
            (Score::Playing, Some(opponent)) => Prospect::Playing(opponent),
            _ if is_beaten || self.rounds.len() == self.planned_rounds => Prospect::Finished,
            (Score::Bye, _) => Prospect::Bye,
            _ => Prospect::Waiting,
        }
    }
}

impl Named for TournamentView {
    fn name(&self, lang: Lang) -> String {
        let unnamed = || tr!(lang, "tournament-unnamed", id = self.id.to_string());
        self.name.clone().unwrap_or_else(unnamed)
    }
}

impl Tournament {
    pub fn view(&self) -> TournamentView {
        let revealed = (self.entrants.iter()).filter(|_| self.phase() == Phase::Over);
        let emblem = |entrant: &Entrant| entrant.deck.cards()[0];
        let known = |(seed, id): &(Seed, TitleId)| Some((*seed, id.title()?));
        TournamentView {
            id: self.id,
            name: self.name.clone(),
            organiser: self.organiser,
            venue: self.venue.clone(),
            plan: self.plan,
            created: self.created,
            sign_up_ends: self.sign_up_ends(),
            players: self.entrants.iter().map(|it| it.player.clone()).collect(),
            emblems: revealed.map(emblem).collect(),
            contest: self.contest.clone(),
            called_off: self.called_off,
            titles: self.titles.iter().filter_map(known).collect(),
        }
    }
}
