//! Counting a rated battle toward its season, and closing the season once it is over.

use super::season::Season;
use crate::arena::battle::{Battle, Settlement};
use crate::arena::error::Result;
use crate::arena::tidiness::Thread;
use crate::clock::Time;
use crate::game::Side;
use crate::store::{Job, JobKind, Parent, ScoreRow, SeasonRow, Tx, route};

pub const POINTS_FOR_WIN: i64 = 3;
pub const POINTS_FOR_DRAW: i64 = 1;

/// Part of the transaction that ends the battle, so it counts once.
pub async fn count_toward_season(tx: &mut Tx, battle: &Battle) -> Result<()> {
    let rated =
        (battle.duel()).filter(|it| matches!(it.settlement, Some(Settlement::Rated { .. })));
    let Some((guild, duel)) = battle.guild().zip(rated) else {
        return Ok(());
    };
    let Some((outcome, ended)) = duel.history.game().public().outcome().zip(duel.ended) else {
        return Ok(());
    };
    // A result that is stored a moment after its month was closed must not move a final table.
    let first_open = (tx.hold_seasons(guild).await?).map(|closed| Season(closed).next());
    let season = Season::of(ended).max(first_open.unwrap_or(Season(0)));

    let venue = battle.venue.anew();
    let row = SeasonRow {
        season: season.0,
        channel: Some(venue.place.channel),
        lang: venue.lang.code().into(),
        players: None,
        tried: None,
    };
    let is_prominent = battle.listed && venue.tidiness.thread != Thread::Within;
    if tx.begin_season(guild, &row, is_prominent).await?
        && tx.next_season_to_announce(guild).await? == Some(season.0)
    {
        schedule(tx, guild).await?;
    }
    for side in Side::BOTH {
        let Some(player) = duel.seats[side].entrant.player.user() else {
            continue;
        };
        let [wins, losses, draws] = [Some(side), Some(side.opponent()), None]
            .map(|winner| i64::from(outcome.winner == winner));
        let gain = ScoreRow {
            guild,
            season: season.0,
            player,
            points: wins * POINTS_FOR_WIN + draws * POINTS_FOR_DRAW,
            wins,
            losses,
            draws,
            scored: ended,
            place: None,
        };
        tx.add_score(&gain).await?;
    }
    Ok(())
}

/// The oldest season that is over and still to be announced. It is closed now, if it was not before.
pub async fn close_season(tx: &mut Tx, guild: u64, now: Time) -> Result<Option<SeasonRow>> {
    tx.hold_seasons(guild).await?;
    let first = tx.first_unannounced_season(guild).await?;
    let over = first.filter(|row| Season(row.season).end() <= now);
    match &over {
        Some(row) if row.players.is_none() => {
            tx.close_season(guild, row.season).await?;
            tx.put_job(crown_job(guild, now), route(Some(guild)))
                .await?;
        }
        Some(_) => {}
        None => schedule(tx, guild).await?,
    }
    Ok(over)
}

pub async fn season_announced(tx: &mut Tx, guild: u64, season: Season) -> Result<()> {
    tx.hold_seasons(guild).await?;
    tx.season_announced(guild, season.0).await?;
    schedule(tx, guild).await
}

/// Has the champion's role put where it belongs.
pub fn crown_job(guild: u64, due: Time) -> Job {
    Job {
        parent: Parent::Server(guild),
        kind: JobKind::Crown,
        due,
    }
}

/// A server's one job is for the end of its oldest season that is still to be announced.
async fn schedule(tx: &mut Tx, guild: u64) -> Result<()> {
    let job = |due| Job {
        parent: Parent::Server(guild),
        kind: JobKind::Season,
        due,
    };
    match tx.next_season_to_announce(guild).await? {
        Some(season) => (tx.put_job(job(Season(season).end()), route(Some(guild)))).await?,
        None => tx.delete_job(job(Time::default())).await?,
    }
    Ok(())
}
