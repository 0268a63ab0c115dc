//! Each result is counted once in each of its players' records.

use crate::faults::database::execute;
use crate::harness::{Player, World, eventually};
use crate::hosting::rows::{connect, sql};

/// Everyone with a result or a record in a server; a direct conversation is stored as server 0.
/// One statement, as a battle with the computer may be ending.
const RECORDS: &str = "
    WITH counted AS (SELECT * FROM battles WHERE phase = 'over' AND state NOT LIKE '%between-servers%'),
    results AS (
        SELECT guild, player_a AS player FROM counted UNION ALL SELECT guild, player_b FROM counted)
    SELECT guild, player,
        (SELECT COUNT(*) FROM results r WHERE r.guild = everyone.guild AND r.player = everyone.player),
        (SELECT state FROM standings s WHERE s.guild = everyone.guild AND s.player = everyone.player)
    FROM (SELECT guild, player FROM results UNION SELECT guild, player FROM standings) AS everyone
    WHERE guild <> 0 AND player IS NOT NULL";

/// The same for the record against rivals, which leaves out a result whose follow-up is still to come.
const RIVAL_RECORDS: &str = r#"
    WITH results AS (
        SELECT COALESCE(player_a, player_b) AS player FROM battles
        WHERE phase = 'over' AND state LIKE '%"deck_name":{"rival"%'
            AND id NOT IN (SELECT parent FROM jobs WHERE kind = 'follow-up'))
    SELECT player,
        (SELECT COUNT(*) FROM results r WHERE r.player = everyone.player),
        (SELECT progress FROM learners WHERE id = everyone.player)
    FROM (SELECT player FROM results UNION SELECT id FROM learners) AS everyone
    WHERE player IS NOT NULL"#;

/// A line for each player whose record does not match their finished battles.
pub async fn miscounted(world: &World) -> Vec<String> {
    let mut database = connect(&world.database.url).await;
    let records = sqlx::query_as(RECORDS).fetch_all(&mut database).await;
    let check = |(guild, player, finished, state): (i64, i64, i64, Option<String>)| {
        let counted = state.as_deref().map_or(0, results_in);
        (counted != finished)
            .then(|| format!("{player} finished {finished} in {guild}, counted {counted}"))
    };
    let mut wrong: Vec<String> = records.unwrap().into_iter().filter_map(check).collect();
    let records = sqlx::query_as(RIVAL_RECORDS).fetch_all(&mut database).await;
    for (player, finished, progress) in records.unwrap() as Vec<(i64, i64, Option<String>)> {
        let counted = progress.as_deref().map_or(0, results_against_rivals);
        if counted != finished {
            wrong.push(format!(
                "{player} fought {finished} rivals, counted {counted}"
            ));
        }
    }
    wrong
}

fn results_against_rivals(progress: &str) -> i64 {
    let progress: serde_json::Value = serde_json::from_str(progress).unwrap();
    let scores = progress["rivals"].as_object().into_iter().flatten();
    let counts = scores.flat_map(|(_, score)| ["wins", "losses", "draws"].map(|it| &score[it]));
    counts.map(|count| count.as_i64().unwrap()).sum()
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
    let alone = world.user("Alone").dm();
    let practice = alone.command("practice", &[("rival", "pip")]).await;
    Player::new(&alone, practice.unwrap().message())
        .resign()
        .await;
    let learners = async || sql(&world.database.url, "SELECT id FROM learners").await;
    eventually(async || !learners().await.is_empty()).await;
    assert_eq!(miscounted(&world).await, [""; 0]);

    let [south, north] = [&duel.south, &duel.north].map(|player| player.user.id());
    let damage = format!(
        r#"DELETE FROM standings WHERE player = {south};
           DELETE FROM learners;
           UPDATE standings SET state = replace(state, '"unrated":1', '"unrated":2')"#
    );
    execute(&world, &damage).await;
    let found = miscounted(&world).await;
    let guild = world.sandbox.guild().id();
    assert!(found.contains(&format!("{south} finished 1 in {guild}, counted 0")));
    assert!(found.contains(&format!("{} fought 1 rivals, counted 0", alone.id())));
    assert!(found.contains(&format!("{north} finished 1 in {guild}, counted 2")));
}
