//! Each result is counted once in each of its players' records.

use sqlx::{AnyConnection, Connection};

use crate::faults::database::execute;
use crate::harness::World;

/// Everyone with a result or a record. One statement, as a battle with the computer may be ending.
const RECORDS: &str = "
    WITH results AS (
        SELECT guild, player_a AS player FROM battles WHERE phase = 'over'
        UNION ALL SELECT guild, player_b FROM battles WHERE phase = 'over')
    SELECT player,
        (SELECT COUNT(*) FROM results r WHERE r.guild = everyone.guild AND r.player = everyone.player),
        (SELECT state FROM standings s WHERE s.guild = everyone.guild AND s.player = everyone.player)
    FROM (SELECT guild, player FROM results UNION SELECT guild, player FROM standings) AS everyone
    WHERE guild IS NOT NULL AND player IS NOT NULL";

/// A line for each player whose record does not match their finished battles.
pub async fn miscounted(world: &World) -> Vec<String> {
    let mut database = AnyConnection::connect(&world.database.url).await.unwrap();
    let records = sqlx::query_as(RECORDS).fetch_all(&mut database).await;
    let check = |(player, finished, state): (i64, i64, Option<String>)| {
        let counted = state.as_deref().map_or(0, results_in);
        (counted != finished).then(|| format!("{player} finished {finished}, counted {counted}"))
    };
    records.unwrap().into_iter().filter_map(check).collect()
}

fn results_in(state: &str) -> i64 {
    let standing: serde_json::Value = serde_json::from_str(state).unwrap();
    let counts = ["wins", "losses", "draws", "unrated"].map(|kind| &standing["results"][kind]);
    counts.iter().map(|count| count.as_i64().unwrap()).sum()
}

#[tokio::test]
async fn a_result_that_is_counted_twice_or_never_is_noticed() {
    let world = World::start().await;
    let mut duel = world.duel(&[]).await;
    duel.south.resign().await;
    assert_eq!(miscounted(&world).await, [""; 0]);

    let [south, north] = [&duel.south, &duel.north].map(|player| player.user.id());
    let damage = format!(
        r#"DELETE FROM standings WHERE player = {south};
           UPDATE standings SET state = replace(state, '"unrated":1', '"unrated":2')"#
    );
    execute(&world, &damage).await;
    let found = miscounted(&world).await;
    assert!(found.contains(&format!("{south} finished 1, counted 0")));
    assert!(found.contains(&format!("{north} finished 1, counted 2")));
}
