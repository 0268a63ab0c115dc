//! Reading the seasons: a table of points, and past champions.

use serde_json::{Value, json};

use super::season::Season;
use super::standing::Standing;
use crate::arena::battle::Player;
use crate::arena::denial::Denial;
use crate::arena::error::Result;
use crate::arena::visit::Visit;
use crate::store::{ScoreRow, Store};
use crate::text::{Lang, Named};

const PAGE_LENGTH: i64 = 10;

#[derive(Clone, Debug)]
pub struct SeasonScore {
    pub player: Player,
    /// From 1.
    pub place: i64,
    pub points: i64,
    pub wins: i64,
    pub losses: i64,
    pub draws: i64,
}

#[derive(Clone, Debug)]
pub struct SeasonTable {
    pub season: Season,
    pub is_over: bool,
    /// From 0.
    pub page: u32,
    pub pages: u32,
    pub players: i64,
    pub scores: Vec<SeasonScore>,
    pub own: Option<SeasonScore>,
}

#[derive(Clone, Debug)]
pub struct Champions {
    pub page: u32,
    pub has_more: bool,
    /// Newest first. A champion who has deleted their data leaves a gap.
    pub seasons: Vec<(Season, Option<SeasonScore>)>,
}

#[derive(Clone)]
pub struct Seasons {
    store: Store,
}

impl Seasons {
    pub(in crate::arena) fn new(store: Store) -> Seasons {
        Seasons { store }
    }

    /// A page of this month's table or a past one's; the last, if there are not that many.
    pub async fn table(
        &self,
        visit: &Visit,
        season: Option<Season>,
        page: u32,
    ) -> Result<SeasonTable> {
        let guild = visit.place.guild.ok_or(Denial::NoRankingsHere)?;
        let present = Season::of(visit.at);
        let season = season.unwrap_or(present).min(present);
        let players = self.store.count_season_scores(guild, season.0).await?;
        let last = u32::try_from((players - 1).max(0) / PAGE_LENGTH).unwrap_or(u32::MAX - 1);
        let page = page.min(last);
        let mut own = self.store.season_scores_of(visit.person.id).await?;
        own.retain(|row| (row.guild, row.season) == (guild, season.0));
        let own = match own.first() {
            Some(row) => Some(self.score(row, self.store.season_place(row).await?).await?),
            None => None,
        };
        let skip = i64::from(page) * PAGE_LENGTH;
        Ok(SeasonTable {
            season,
            is_over: season < present,
            page,
            pages: last + 1,
            players,
            scores: self.scores(guild, season, skip, PAGE_LENGTH).await?,
            own,
        })
    }

    pub async fn champions(&self, visit: &Visit, page: u32) -> Result<Champions> {
        let guild = visit.place.guild.ok_or(Denial::NoRankingsHere)?;
        let skip = i64::from(page) * PAGE_LENGTH;
        let closed = self
            .store
            .closed_seasons(guild, skip, PAGE_LENGTH + 1)
            .await?;
        let mut seasons = Vec::new();
        for &season in closed.iter().take(PAGE_LENGTH as usize) {
            seasons.push((Season(season), self.champion(guild, Season(season)).await?));
        }
        Ok(Champions {
            page,
            has_more: closed.len() > seasons.len(),
            seasons,
        })
    }

    /// The user who won the last season that had a battle.
    pub(in crate::arena) async fn reigning(&self, guild: u64) -> Result<Option<u64>> {
        let Some(&last) = self.store.closed_seasons(guild, 0, 1).await?.first() else {
            return Ok(None);
        };
        let top = self.store.season_scores(guild, last, 0, 1).await?.pop();
        Ok(top.filter(|top| top.place == Some(1)).map(|top| top.player))
    }

    pub(in crate::arena) async fn scores(
        &self,
        guild: u64,
        season: Season,
        skip: i64,
        limit: i64,
    ) -> Result<Vec<SeasonScore>> {
        let rows = self
            .store
            .season_scores(guild, season.0, skip, limit)
            .await?;
        let mut scores = Vec::new();
        for (place, row) in (skip + 1..).zip(&rows) {
            scores.push(self.score(row, place).await?);
        }
        Ok(scores)
    }

    /// The user's points in every server and season, and the champions' roles that they wear.
    pub(in crate::arena) async fn export(&self, user: u64) -> Result<Value> {
        let scores = self
            .store
            .season_scores_of(user)
            .await?
            .into_iter()
            .map(|row| {
                json!({
                    "server": row.guild.to_string(),
                    "season": Season(row.season).name(Lang::default()),
                    "points": row.points,
                    "wins": row.wins,
                    "losses": row.losses,
                    "draws": row.draws,
                    "final_place": row.place,
                })
            });
        let roles = self.store.crowns_of(user).await?.into_iter().map(
            |crown| json!({ "server": crown.guild.to_string(), "role": crown.role.to_string() }),
        );
        Ok(json!({ "scores": Value::from_iter(scores), "roles": Value::from_iter(roles) }))
    }

    async fn champion(&self, guild: u64, season: Season) -> Result<Option<SeasonScore>> {
        let top = self.scores(guild, season, 0, 1).await?.pop();
        Ok(top.filter(|top| top.place == 1))
    }

    /// The name is the standing's, so that it is kept, changed and deleted in one place.
    async fn score(&self, row: &ScoreRow, place_now: i64) -> Result<SeasonScore> {
        let standing = self.store.standing(row.guild, row.player).await?;
        let standing = standing.and_then(|stored| Standing::from_row(&stored).ok());
        Ok(SeasonScore {
            player: standing.map_or(Player::Departed, |it| Player::Person(it.person)),
            place: row.place.unwrap_or(place_now),
            points: row.points,
            wins: row.wins,
            losses: row.losses,
            draws: row.draws,
        })
    }
}
