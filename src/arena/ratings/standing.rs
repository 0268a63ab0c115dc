//! A player's running totals in one server. Their size does not grow with the battles played.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use crate::arena::battle::{Rating, RatingChange};
use crate::arena::error::{Result, salvage};
use crate::arena::json;
use crate::arena::visit::Person;
use crate::clock::Time;
use crate::game::Card;
use crate::store::StandingRow;

/// A rating whose deviation is above this is marked as uncertain.
const PROVISIONAL_ABOVE: f64 = 110.0;
/// A player with no rated battle for this long is listed apart.
pub const ABSENT_AFTER_DAYS: u32 = 30;
const DAY: Duration = Duration::from_hours(24);
const CHARTED_BATTLES: usize = 100;
/// By then any deviation is back at a newcomer's.
const MAX_IDLE_DAYS: u64 = 2000;

impl From<Glicko2Rating> for Rating {
    fn from(skill: Glicko2Rating) -> Rating {
        Rating {
            points: skill.rating.round() as i32,
            provisional: skill.deviation > PROVISIONAL_ABOVE,
        }
    }
}

/// Of rated battles, but for `unrated`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    /// Wins in a row or, below zero, losses.
    pub streak: i32,
    pub best_streak: i32,
    pub unrated: u32,
}

impl Results {
    pub fn rated(&self) -> u32 {
        self.wins + self.losses + self.draws
    }

    fn add(&mut self, outcome: Outcomes) {
        let (count, streak) = match outcome {
            Outcomes::WIN => (&mut self.wins, self.streak.max(0) + 1),
            Outcomes::LOSS => (&mut self.losses, self.streak.min(0) - 1),
            Outcomes::DRAW => (&mut self.draws, 0),
        };
        *count += 1;
        self.streak = streak;
        self.best_streak = self.best_streak.max(streak);
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Glicko2Rating")]
struct StoredSkill {
    rating: f64,
    deviation: f64,
    volatility: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Standing {
    /// As named at their latest click in the server.
    pub person: Person,
    pub results: Results,
    /// The rating before the latest battles and after each, oldest first.
    pub history: Vec<i32>,
    /// How often each card was summoned, in all finished battles.
    pub summons: BTreeMap<Card, u32>,
    #[serde(with = "StoredSkill")]
    skill: Glicko2Rating,
    last_rated: Option<Time>,
    /// Release 0.1.0 did not keep it.
    #[serde(default)]
    pub(super) peak: Option<i32>,
}

impl Standing {
    pub fn new(person: Person) -> Standing {
        Standing {
            person,
            results: Results::default(),
            history: Vec::new(),
            summons: BTreeMap::new(),
            skill: Glicko2Rating::new(),
            last_rated: None,
            peak: None,
        }
    }

    pub fn rating(&self, now: Time) -> Rating {
        self.skill_at(now).into()
    }

    /// The highest rating after any battle. None before the first, and for a standing of release
    /// 0.1.0 whose history has lost its start, until that is looked up.
    pub fn peak(&self) -> Option<i32> {
        let is_whole = self.history.len() > self.results.rated() as usize;
        let charted = self.history.iter().skip(1).copied().max();
        self.peak.or(charted.filter(|_| is_whole))
    }

    pub fn is_absent(&self, now: Time) -> bool {
        (self.last_rated).is_some_and(|last| last + DAY * ABSENT_AFTER_DAYS <= now)
    }

    /// When the player will be absent or their rating provisional. None if it is provisional already.
    pub(super) fn ranked_until(&self) -> Option<Time> {
        let last = self.last_rated?;
        let decaying =
            std::iter::successors(Some(self.skill), |skill| Some(decay_deviation(skill)));
        let sure = decaying.take_while(|&skill| !Rating::from(skill).provisional);
        let days = sure.take(ABSENT_AFTER_DAYS as usize).count() as u32;
        (days > 0).then(|| last + DAY * days)
    }

    /// Rates one battle for both of its players. `outcome` is this player's.
    pub fn rate(
        &mut self,
        other: &mut Standing,
        outcome: Outcomes,
        now: Time,
    ) -> [RatingChange; 2] {
        let (own, theirs) = (self.skill_at(now), other.skill_at(now));
        let (own, theirs) = glicko2(&own, &theirs, &outcome, &Glicko2Config::new());
        let opposite = match outcome {
            Outcomes::WIN => Outcomes::LOSS,
            Outcomes::LOSS => Outcomes::WIN,
            Outcomes::DRAW => Outcomes::DRAW,
        };
        [
            self.note(own, outcome, now),
            other.note(theirs, opposite, now),
        ]
    }

    /// Each whole day without a rated battle is an empty rating period.
    fn skill_at(&self, now: Time) -> Glicko2Rating {
        let idle = self.last_rated.map(|last| now.since(last));
        let days = idle.unwrap_or_default().as_secs() / DAY.as_secs();
        (0..days.min(MAX_IDLE_DAYS)).fold(self.skill, |skill, _| decay_deviation(&skill))
    }

    fn note(&mut self, skill: Glicko2Rating, outcome: Outcomes, now: Time) -> RatingChange {
        let (before, after) = (self.rating(now), Rating::from(skill));
        (self.skill, self.last_rated) = (skill, Some(now));
        let first = (self.results.rated() == 0).then_some(after.points);
        self.peak = self.peak().or(first).map(|peak| peak.max(after.points));
        self.results.add(outcome);
        if self.history.is_empty() {
            self.history.push(before.points);
        } else if self.history.len() > CHARTED_BATTLES {
            self.history.remove(0);
        }
        self.history.push(after.points);
        RatingChange { before, after }
    }

    /// Of a damaged one only the rating is left, which has a column of its own. It is as uncertain
    /// as a newcomer's, and the player's next click stores it anew.
    pub fn from_row(row: &StandingRow) -> Result<Standing> {
        let StandingRow { guild, player, .. } = *row;
        let rest = || {
            let (name, username) = (player.to_string(), player.to_string());
            let mut standing = Standing::new(Person {
                id: player,
                name,
                username,
            });
            if let Some(score) = row.score {
                standing.skill.rating = score as f64 / 1000.0;
                standing.last_rated = Some(Time::default());
            }
            standing
        };
        let name = format_args!("standings, guild {guild}, player {player}");
        salvage(json::read(&row.state), name, rest)
    }

    pub fn to_row(&self, guild: u64) -> Result<StandingRow> {
        Ok(StandingRow {
            guild,
            player: self.person.id,
            score: self.last_rated.map(|_| (self.skill.rating * 1000.0) as i64),
            ranked_until: self.ranked_until(),
            state: json::write(self)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn newcomers() -> [Standing; 2] {
        [1, 2].map(|id| {
            let (name, username) = Default::default();
            Standing::new(Person { id, name, username })
        })
    }

    #[test]
    fn a_rating_settles_with_play_and_is_in_doubt_again_after_a_long_absence() {
        let [mut one, mut other] = newcomers();
        for battle in 0..150 {
            assert!(battle > 5 || one.rating(Time(0)).provisional);
            one.rate(&mut other, Outcomes::DRAW, Time(0));
        }
        assert_eq!(one.history.len(), CHARTED_BATTLES + 1);
        let after = |days: u64| one.rating(Time(0) + Duration::from_secs(days * 86_400));
        assert!(!after(30).provisional && after(365).provisional);
        assert_eq!(after(0).points, after(365).points);
    }

    #[test]
    fn a_streak_is_broken_by_any_other_result() {
        use Outcomes::*;
        let [mut one, mut other] = newcomers();
        let streaks = [WIN, WIN, LOSS, LOSS, DRAW, WIN].map(|outcome| {
            one.rate(&mut other, outcome, Time(0));
            assert_eq!(one.results.streak, -other.results.streak);
            one.results.streak
        });
        assert_eq!(streaks, [1, 2, -1, -2, 0, 1]);
        assert_eq!((one.results.best_streak, other.results.losses), (2, 3));
    }
}
