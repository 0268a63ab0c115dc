//! From one round to the next. A round closes with its last verdict, and the next is paired at once.

use super::contest::{Contest, Exit, Pairing, Score, Seed, System, Verdict};
use super::{knockout, league, swiss};

pub const FORFEITS_TO_LEAVE: usize = 2;

impl System {
    /// A Swiss has as many as its organiser asked for, if the field has enough opponents for that.
    pub fn rounds_for(self, field: usize, asked: Option<usize>) -> usize {
        match (self, asked) {
            (System::Swiss, Some(asked)) => asked.min(league::rounds_for(field)),
            (System::Swiss | System::Knockout, _) => knockout::rounds_for(field),
            (System::League, _) => league::rounds_for(field),
        }
    }
}

impl Contest {
    /// With its first round paired.
    pub fn start(system: System, field: usize, rounds: Option<usize>) -> Contest {
        let mut contest = Contest {
            system,
            planned_rounds: system.rounds_for(field, rounds),
            exits: vec![None; field],
            rounds: Vec::new(),
            is_over: false,
        };
        contest.move_on();
        contest
    }

    /// A pairing of two players, if its round is still open.
    pub fn open_pairing(&mut self, round: usize, number: usize) -> Option<&mut Pairing> {
        let is_open = !self.is_over && round == self.round();
        let pairing = self.rounds.last_mut()?.get_mut(number)?;
        (is_open && pairing.players().is_some()).then_some(pairing)
    }

    /// Records how a battle ended. The first verdict stands, so that none is counted twice.
    pub fn decide(&mut self, round: usize, number: usize, verdict: Verdict) {
        if let Some(pairing) = self.open_pairing(round, number) {
            pairing.verdict.get_or_insert(verdict);
            self.move_on();
        }
    }

    /// Sets a verdict, whether or not there is one. False if the round is closed.
    pub fn correct(&mut self, round: usize, number: usize, verdict: Verdict) -> bool {
        let Some(pairing) = self.open_pairing(round, number) else {
            return false;
        };
        pairing.is_corrected |= pairing.verdict.replace(verdict) != Some(verdict);
        self.move_on();
        true
    }

    /// The player forfeits a battle that is not decided. After the end, nothing changes.
    pub fn withdraw(&mut self, seed: Seed, why: Exit) {
        if self.is_over || self.exits[seed].is_some() {
            return;
        }
        self.exits[seed] = Some(why);
        if let Some((number, side)) = self.seat_of(seed) {
            self.decide(self.round(), number, Verdict::Forfeited(side));
        }
    }

    /// A round that needs no battle closes as soon as it is paired.
    fn move_on(&mut self) {
        while !self.is_over && self.open_round().iter().all(|it| it.verdict.is_some()) {
            self.drop_absentees();
            match self.next_round() {
                Some(round) => self.rounds.push(round),
                None => self.is_over = true,
            }
        }
    }

    /// Only as a round closes, since until then a forfeit can be corrected.
    fn drop_absentees(&mut self) {
        for (seed, run) in self.runs().iter().enumerate() {
            if run.count(Score::Forfeit) >= FORFEITS_TO_LEAVE {
                self.exits[seed].get_or_insert(Exit::Absent);
            }
        }
    }

    /// None if there is nothing left to play.
    pub fn next_round(&self) -> Option<Vec<Pairing>> {
        match self.system {
            _ if self.rounds.len() >= self.planned_rounds => None,
            System::Knockout => Some(knockout::pair(self)),
            _ if self.remaining().count() < 2 => None,
            System::Swiss => swiss::pair(self),
            System::League => Some(league::pair(self)),
        }
    }
}
