//! Reading the standings: leaderboards, profiles, and what is kept about one user.

use serde_json::{Value, json};

use super::standing::Standing;
use crate::arena::battle::Rating;
use crate::arena::denial::Denial;
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::visit::{Person, Visit};
use crate::clock::Time;
use crate::store::{Store, Tier};

const PAGE_LENGTH: i64 = 10;

#[derive(Clone, Debug)]
pub struct Profile {
    pub standing: Standing,
    pub rating: Rating,
    /// Among the ranked, from 1. None for a player who is provisional, absent or not rated at all.
    pub place: Option<i64>,
    pub is_absent: bool,
    /// On the leaderboard, from 1, where the ranked come first. None until a first rated battle.
    line: Option<i64>,
}

impl Profile {
    pub fn of_newcomer(person: Person) -> Profile {
        Profile::new(Standing::new(person), Tier::Apart, None, Time::default())
    }

    fn new(standing: Standing, tier: Tier, line: Option<i64>, now: Time) -> Profile {
        Profile {
            rating: standing.rating(now),
            is_absent: standing.is_absent(now),
            standing,
            place: line.filter(|_| tier == Tier::Ranked),
            line,
        }
    }

    /// The page of the leaderboard that has this player.
    pub fn page(&self) -> Option<u32> {
        u32::try_from((self.line? - 1) / PAGE_LENGTH).ok()
    }
}

#[derive(Clone, Debug)]
pub struct Leaderboard {
    /// From 0.
    pub page: u32,
    pub pages: u32,
    pub players: i64,
    /// The ranked, and then those who are listed apart.
    pub leaders: Vec<Profile>,
    pub own: Profile,
}

#[derive(Clone)]
pub struct Ratings {
    pub(super) store: Store,
}

impl Ratings {
    pub(in crate::arena) fn new(store: Store) -> Ratings {
        Ratings { store }
    }

    /// A page of the visitor's server's leaderboard; the last, if there are not that many.
    pub async fn leaderboard(&self, visit: &Visit, page: u32) -> Result<Leaderboard> {
        let guild = visit.place.guild.ok_or(Denial::NoRankingsHere)?;
        self.rerank(guild, visit.at).await?;
        let (players, ranked) = self.store.count_listed(guild).await?;
        let last = u32::try_from((players - 1).max(0) / PAGE_LENGTH).unwrap_or(u32::MAX - 1);
        let page = page.min(last);
        let skip = i64::from(page) * PAGE_LENGTH;
        let store = &self.store;
        let mut rows = store
            .leaders(guild, Tier::Ranked, skip, PAGE_LENGTH)
            .await?;
        let (skip_apart, room) = ((skip - ranked).max(0), PAGE_LENGTH - rows.len() as i64);
        rows.extend(store.leaders(guild, Tier::Apart, skip_apart, room).await?);
        let mut leaders = Vec::new();
        for (line, row) in (skip + 1..).zip(rows) {
            let standing = Standing::from_row(&row)?;
            leaders.push(Profile::new(standing, Tier::of(&row), Some(line), visit.at));
        }
        let own = self.look_up(guild, visit.person.id, visit.at).await?;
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
        self.rerank(guild, visit.at).await?;
        self.look_up(guild, user, visit.at).await
    }

    async fn look_up(&self, guild: u64, user: u64, now: Time) -> Result<Option<Profile>> {
        let Some(row) = self.store.standing(guild, user).await? else {
            return Ok(None);
        };
        let (mut standing, tier) = (Standing::from_row(&row)?, Tier::of(&row));
        self.recover_peak(&row, &mut standing).await?;
        let above = match tier {
            Tier::Ranked => 0,
            Tier::Apart => self.store.count_listed(guild).await?.1,
        };
        let line = self.store.place(&row).await?.map(|place| above + place);
        Ok(Some(Profile::new(standing, tier, line, now)))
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
