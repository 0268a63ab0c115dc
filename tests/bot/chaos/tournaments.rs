//! A tournament is under way in every world, and every tournament comes to an end.

use std::time::Duration;

use three_towers::internal::arena::{Pairing, TournamentId};

use super::Stage;
use crate::harness::World;
use crate::hosting::rows::sql;
use crate::tournaments::hold;

/// Longer than any sign-up or turn.
const A_MONTH_AND_MORE: u64 = 31 * 24 * 60 * 60;
const PATIENCE: u32 = 600;

/// Random users would seldom get one past its sign-up.
pub async fn begin(stage: &Stage) {
    let players: Vec<_> = stage.users.iter().take(3).collect();
    hold(players[0], &stage.hostile[0], &players).await;
}

/// Left alone, each one ends, with one battle at most for each pairing and each medal given once.
/// Returns how many were played.
pub async fn all_end(world: &World) -> usize {
    let select = async |statement: &str| sql(&world.database.url, statement).await;
    let unfinished = "SELECT id FROM tournaments WHERE phase IN ('offered', 'playing')
        UNION ALL SELECT id FROM battles WHERE origin LIKE 'tournament %' AND phase = 'playing'";
    let mut waits = 0..PATIENCE;
    while !select(unfinished).await.is_empty() {
        waits.next().expect("a tournament never ended");
        world.skip(A_MONTH_AND_MORE);
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    let (upkeep, mut played) = (world.arena().await.1, 0);
    for row in select("SELECT id FROM tournaments WHERE phase = 'over'").await {
        let id = TournamentId(row["id"].parse().unwrap());
        let view = upkeep.tournament_view(id).await.unwrap();
        let contest = view.contest.unwrap();
        let pairings = contest.rounds.iter().flatten().filter_map(Pairing::players);
        let battles = format!("SELECT id FROM battles WHERE origin LIKE 'tournament {id} %'");
        assert!(select(&battles).await.len() <= pairings.count(), "{id}");
        let mut medallists = contest.medallists();
        medallists.retain(|it| view.players[it.seed].user().is_some());
        let medals = format!(
            "SELECT medal FROM tournament_users WHERE medal > 0 AND tournament = {}",
            id.0
        );
        assert_eq!(select(&medals).await.len(), medallists.len(), "{id}");
        played += 1;
    }
    played
}
