//! What a tournament does by itself: it starts, deals each round, and stops the battles that it no
//! longer needs. Every step may be repeated, so a crash between two of them loses nothing.

use std::collections::HashMap;

use crate::arena::battle::{Battle, Entrant, FollowUp, Player};
use crate::arena::error::Result;
use crate::arena::events::Events;
use crate::arena::id::BattleId;
use crate::arena::play::NewBattle;
use crate::arena::ratings::Standing;
use crate::arena::tournament::{Tournament, Verdict};
use crate::arena::tournament_id::{Fixture, TournamentId};
use crate::store::Phase;

impl Events {
    pub(in crate::arena) async fn attend(&self, id: TournamentId) -> Result<()> {
        let tournaments = self.battles.tournaments();
        let mut tournament = tournaments.load(id).await?;
        let is_due = tournament.sign_up_ends() <= self.battles.clock.now();
        if tournament.phase() == Phase::Offered && is_due {
            let rating = self.seeding(&tournament).await?;
            tournament = (tournaments.update(id, |it, _| it.close_sign_up(rating))).await?;
        }
        for &fixture in &tournament.overruled {
            self.stop(&tournament, fixture).await?;
        }
        let undealt = tournament.undecided().filter(|(_, it)| it.battle.is_none());
        let undealt: Vec<Fixture> = undealt.map(|(fixture, _)| fixture).collect();
        self.deal(&tournament, &undealt).await?;
        self.catch_up(&tournament).await?;
        let attended = |latest: &mut Tournament, now| {
            (latest.overruled).retain(|fixture| !tournament.overruled.contains(fixture));
            latest.attended(now);
        };
        tournaments.update(id, attended).await.map(drop)
    }

    /// Each entrant's rating in the tournament's server. One that cannot be read is a newcomer's.
    pub(super) async fn seeding(
        &self,
        tournament: &Tournament,
    ) -> Result<impl Fn(&Entrant) -> i32 + use<>> {
        let (store, now) = (&self.battles.store, self.battles.clock.now());
        let guild = tournament.venue.place.guild.unwrap_or_default();
        let mut ratings = HashMap::new();
        for entrant in &tournament.entrants {
            if let Some(user) = entrant.player.user()
                && let Some(row) = store.standing(guild, user).await?
                && let Ok(standing) = Standing::from_row(&row)
            {
                ratings.insert(user, standing.rating(now).points);
            }
        }
        Ok(move |entrant: &Entrant| match &entrant.player {
            Player::Person(person) => (ratings.get(&person.id).copied())
                .unwrap_or_else(|| Standing::new(person.clone()).rating(now).points),
            _ => 0,
        })
    }

    /// Creates the battles of these pairings, unless they exist, and tells the tournament of them.
    pub(super) async fn deal(
        &self,
        tournament: &Tournament,
        fixtures: &[Fixture],
    ) -> Result<Vec<BattleId>> {
        let mut dealt = Vec::new();
        for &fixture in fixtures {
            let Some(entrants) = tournament.entrants_of(fixture) else {
                continue;
            };
            let (terms, venue) = (tournament.plan.terms(), tournament.notice_venue());
            let new = NewBattle {
                follow_ups: vec![FollowUp::Tournament],
                fixture: Some(fixture),
                ..NewBattle::new(fixture.origin(), terms, entrants, venue)
            };
            dealt.push((fixture, self.play.deal(new).await?));
        }
        if !dealt.is_empty() {
            let note = |latest: &mut Tournament, _| {
                for &(fixture, battle) in &dealt {
                    latest.dealt(fixture, battle);
                }
            };
            self.battles
                .tournaments()
                .update(tournament.id, note)
                .await?;
        }
        Ok(dealt.into_iter().map(|(_, battle)| battle).collect())
    }

    /// By its origin, since a crash may have kept the tournament from hearing of it.
    async fn stop(&self, tournament: &Tournament, fixture: Fixture) -> Result<()> {
        let stop = async {
            let Some(row) = self.battles.store.battle_from(&fixture.origin()).await? else {
                return Ok(());
            };
            let stop = |battle: &mut Battle, now| tournament.stop(fixture, battle, now);
            self.battles.update(BattleId(row.id), stop).await
        };
        match stop.await {
            Err(error) if error.is_damage() => Ok(()),
            stopped => stopped,
        }
    }

    /// Takes in the results that have not been reported yet. A battle that is lost or damaged is a draw.
    pub(super) async fn catch_up(&self, tournament: &Tournament) -> Result<()> {
        let undecided = tournament.undecided();
        let dealt = undecided.filter_map(|(fixture, it)| Some((fixture, it.battle?)));
        let dealt: Vec<(Fixture, BattleId)> = dealt.collect();
        let (mut ended, mut lost) = (Vec::new(), Vec::new());
        for (fixture, id) in dealt {
            match self.battles.load(id).await {
                Ok(battle) if battle.is_final() => ended.push((fixture, battle)),
                Ok(_) => {}
                Err(error) if error.is_unknown_battle() => lost.push(fixture),
                Err(error) if error.is_damage() => {
                    tracing::error!(battle = %id, %error, "its tournament counts it as a draw");
                    lost.push(fixture);
                }
                Err(error) => return Err(error),
            }
        }
        if ended.is_empty() && lost.is_empty() {
            return Ok(());
        }
        let decide = |latest: &mut Tournament, _| {
            for (fixture, battle) in ended {
                latest.hear_of(fixture, &battle);
            }
            for fixture in lost {
                latest.decide(fixture, Verdict::Drawn);
            }
        };
        let tournaments = self.battles.tournaments();
        tournaments.update(tournament.id, decide).await.map(drop)
    }
}
