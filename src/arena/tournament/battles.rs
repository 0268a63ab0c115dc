//! A round's battles: which are awaited, what their results decide, and stopping one.

use super::contest::{Exit, Pairing, Seed, Verdict};
use super::state::Tournament;
use crate::arena::battle::{Battle, CallOff, Entrant, Player, Stage};
use crate::arena::id::BattleId;
use crate::arena::tournament_id::Fixture;
use crate::clock::Time;
use crate::game::{BySide, Side};

impl Battle {
    /// What it means for its pairing. None while it is being played.
    fn verdict(&self) -> Option<Verdict> {
        match &self.stage {
            Stage::Offered(_) => None,
            Stage::CalledOff { why, .. } if *why == CallOff::NoShow => Some(Verdict::BothForfeited),
            Stage::CalledOff { .. } => Some(Verdict::Drawn),
            Stage::Dealt(duel) => Some(match duel.history.game().public().outcome()?.winner {
                Some(winner) if duel.seats[winner.opponent()].present => Verdict::Won(winner),
                Some(winner) => Verdict::Forfeited(winner.opponent()),
                None => Verdict::Drawn,
            }),
        }
    }
}

impl Tournament {
    /// The pairings of the open round that wait for their battles.
    pub fn undecided(&self) -> impl Iterator<Item = (Fixture, &Pairing)> {
        self.running().into_iter().flat_map(move |contest| {
            let pairings = contest.open_round().iter().enumerate();
            let waiting = pairings.filter(|(_, pairing)| pairing.verdict.is_none());
            waiting.map(move |(number, pairing)| (self.fixture(contest.round(), number), pairing))
        })
    }

    pub(super) fn awaits(&self, fixture: Fixture) -> bool {
        self.undecided().any(|(waiting, _)| waiting == fixture)
    }

    /// Whether some battle of the open round is still to be created.
    pub fn is_dealing(&self) -> bool {
        self.undecided().any(|(_, it)| it.battle.is_none())
    }

    fn players_of(&self, fixture: Fixture) -> Option<BySide<Seed>> {
        let round = self.contest.as_ref()?.rounds.get(fixture.round)?;
        round.get(fixture.pairing)?.players()
    }

    pub fn entrants_of(&self, fixture: Fixture) -> Option<BySide<Entrant>> {
        let players = self.players_of(fixture)?;
        Some(BySide::from_fn(|side| Entrant {
            is_newcomer: fixture.round == 0 && self.entrants[players[side]].is_newcomer,
            ..self.entrants[players[side]].clone()
        }))
    }

    /// If the pairing was decided while its battle was being created, the battle is to be stopped.
    pub fn dealt(&mut self, fixture: Fixture, battle: BattleId) {
        let is_awaited = self.awaits(fixture);
        let round = (self.contest.as_mut()).and_then(|it| it.rounds.get_mut(fixture.round));
        if let Some(pairing) = round.and_then(|round| round.get_mut(fixture.pairing))
            && pairing.battle.replace(battle).is_none()
            && !is_awaited
        {
            self.overruled.push(fixture);
        }
    }

    /// Takes in a battle's result, if it has one. A draw that a manager made is shown as their ruling.
    pub fn hear_of(&mut self, fixture: Fixture, battle: &Battle) {
        let Some(verdict) = battle.verdict() else {
            return;
        };
        self.dealt(fixture, battle.id());
        self.note_if_fought(battle);
        let is_ruling = self.awaits(fixture)
            && matches!(battle.stage, Stage::CalledOff { why, .. } if why == CallOff::Moderator);
        match self.running_mut() {
            Some(contest) if is_ruling => {
                contest.correct(fixture.round, fixture.pairing, verdict);
            }
            _ => self.decide(fixture, verdict),
        }
    }

    pub fn decide(&mut self, fixture: Fixture, verdict: Verdict) {
        if let Some(contest) = self.running_mut() {
            contest.decide(fixture.round, fixture.pairing, verdict);
        }
    }

    /// Stops the battle of an overruled pairing. Whoever left resigns it. Otherwise a rated one that
    /// has begun is played out, so that an organiser can neither spare nor cost anyone rating points.
    pub fn stop(&self, fixture: Fixture, battle: &mut Battle, now: Time) {
        let (Some(players), Some(contest), Some(duel)) =
            (self.players_of(fixture), &self.contest, battle.duel())
        else {
            return;
        };
        let user = |side: Side| duel.seats[side].entrant.player.user();
        let user_if = |holds: &dyn Fn(Seed) -> bool| {
            let mut sides = Side::BOTH.into_iter();
            sides.find(|&side| holds(players[side])).and_then(user)
        };
        let departed = user_if(&|seed| self.entrants[seed].player == Player::Departed);
        let leaver = user_if(&|seed| contest.exits[seed] == Some(Exit::Left));
        match (duel.is_gathering(), departed, leaver) {
            _ if battle.is_final() => {}
            // It may have been created after their deletion had gone through their battles.
            (true, Some(user), _) => {
                battle.leave(user, now);
                battle.forget(user, now);
            }
            (false, Some(_), _) => {}
            (_, None, Some(user)) => battle.leave(user, now),
            (false, None, None) if battle.rated => {}
            (_, None, None) => battle.call_off(CallOff::Organiser, now),
        }
    }
}
