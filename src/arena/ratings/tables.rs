//! Reading the standings: leaderboards, profiles, and what is kept about one user.

use serde_json::{Value, json};

use super::standing::Standing;
use crate::arena::battle::Rating;
use crate::arena::denial::Denial;
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::visit::{Person, Visit};
use crate::clock::Time;
use crate::store::{StandingRow, Store};

const PAGE_LENGTH: i64 = 10;

#[derive(Clone, Debug)]
pub struct Profile {
    pub standing: Standing,
    pub rating: Rating,
    /// On the leaderboard, from 1. None until a first rated battle.
    pub place: Option<i64>,
}

impl Profile {
    pub fn of_newcomer(person: Person) -> Profile {
        let standing = Standing::new(person);
        Profile {
            rating: standing.rating(Time::default()),
            standing,
            place: None,
        }
    }

    /// The page of the leaderboard that has this player.
    pub fn page(&self) -> Option<u32> {
        u32::try_from((self.place? - 1) / PAGE_LENGTH).ok()
    }
}

#[derive(Clone, Debug)]
pub struct Leaderboard {
    /// From 0.
    pub page: u32,
    pub pages: u32,
    pub players: i64,
    pub leaders: Vec<Profile>,
    pub own: Profile,
}

#[derive(Clone)]
pub struct Ratings {
    store: Store,
}

impl Ratings {
    pub(in crate::arena) fn new(store: Store) -> Ratings {
        Ratings { store }
    }

    /// A page of the visitor's server's leaderboard; the last, if there are not that many.
    pub async fn leaderboard(&self, visit: &Visit, page: u32) -> Result<Leaderboard> {
        let guild = visit.place.guild.ok_or(Denial::NoRankingsHere)?;
        let players = self.store.count_ranked(guild).await?;
        let last = u32::try_from((players - 1).max(0) / PAGE_LENGTH).unwrap_or(u32::MAX - 1);
        let page = page.min(last);
        let skip = i64::from(page) * PAGE_LENGTH;
        let rows = self.store.leaders(guild, skip, PAGE_LENGTH).await?;
        let leaders = (skip + 1..).zip(&rows);
        let leaders = leaders.map(|(place, row)| profile(row, Some(place), visit));
        let leaders = leaders.collect::<Result<_>>()?;
        let own = self.profile(visit, visit.person.id).await?;
        Ok(Leaderboard {
            page,
            pages: last + 1,
            players,
            leaders,
            own: own.unwrap_or_else(|| Profile::of_newcomer(visit.person.clone())),
        })
    }

    /// A user's profile in the visitor's server, if they have finished a battle there.
    pub async fn profile(&self, visit: &Visit, user: u64) -> Result<Option<Profile>> {
        let guild = visit.place.guild.ok_or(Denial::NoRankingsHere)?;
        let Some(row) = self.store.standing(guild, user).await? else {
            return Ok(None);
        };
        profile(&row, self.store.place(&row).await?, visit).map(Some)
    }

    /// The user's standing in each server, and the battles that count toward their daily limits.
    pub(in crate::arena) async fn export(&self, user: u64) -> Result<Value> {
        let mut standings = Vec::new();
        for row in self.store.standings_of(user).await? {
            let standing = Standing::from_row(&row)?;
            standings.push(json!({ "server": row.guild.to_string(), "standing": standing }));
        }
        let tallies = self.store.tallies_of(user).await?.into_iter().map(|tally| {
            json!({
                "server": tally.guild.to_string(),
                "battle": BattleId(tally.battle).to_string(),
                "left_early": tally.opponent.is_none(),
                "ended": tally.ended,
            })
        });
        Ok(json!({ "standings": standings, "daily_limits": tallies.collect::<Value>() }))
    }
}

fn profile(row: &StandingRow, place: Option<i64>, visit: &Visit) -> Result<Profile> {
    let standing = Standing::from_row(row)?;
    Ok(Profile {
        rating: standing.rating(visit.at),
        standing,
        place,
    })
}
