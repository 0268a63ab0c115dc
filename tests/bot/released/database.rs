//! What each release stored opens whole, and all that was under way in it can be finished.

use std::collections::BTreeSet;

use serde_json::Value;
use three_towers::game::{Record, Ruleset};
use three_towers::internal::arena::{BattleId, TournamentId};
use three_towers::internal::sandbox::{Message, User};

use super::fixture::{Fixture, Release, Row, folder, text};
use super::{panel, press};
use crate::harness::eventually;
use crate::hosting::rows::{count, dump, sql};

const FIRST: Release = Release {
    version: "0.1.0",
    ruleset: Ruleset::Two,
    days_off: 30,
};

/// Its season ends meanwhile, and its sign-ups do not.
const SECOND: Release = Release {
    version: "0.2.0",
    ruleset: Ruleset::Three,
    days_off: 2,
};

/// Of a battle that is over.
async fn record(user: &User, id: &str) -> Option<Record> {
    let message = press(user, &format!("1:reel:{id}:record")).await;
    Some(Record::from_bytes(&message.files.first()?.bytes).unwrap())
}

/// Objects may have gained keys, and lists may have grown.
#[track_caller]
fn assert_kept(released: &Value, now: &Value, path: &str) {
    match released {
        Value::Object(fields) => {
            for (key, value) in fields {
                assert_kept(value, &now[key], &format!("{path}.{key}"));
            }
        }
        Value::Array(values) => {
            for (place, value) in values.iter().enumerate() {
                assert_kept(value, &now[place], &format!("{path}[{place}]"));
            }
        }
        _ => assert_eq!(now, released, "{path}"),
    }
}

/// Each of `kinds` is a table, some columns, and how many different values they have in it.
async fn upgrading_keeps_every_cell(release: Release, kinds: &[(&str, &[&str], usize)]) {
    let Fixture { world, tables, .. } = Fixture::of(release).await;
    for &(table, columns, wanted) in kinds {
        let kind = |row: &Row| Vec::from_iter(columns.iter().map(|&it| row[it].clone()));
        let found: BTreeSet<_> = tables[table].iter().map(kind).collect();
        assert_eq!(found.len(), wanted, "{table}: {found:?}");
    }

    world.store().await.close().await;
    let upgraded = dump(&world.database.url).await;
    for (table, rows) in &tables {
        assert!(!rows.is_empty(), "{table}");
        assert_eq!(upgraded[table].len(), rows.len(), "{table}");
        for old in rows {
            // A column may have been renamed.
            let is_in = |new: &Row, column, cell| match new.get(column) {
                Some(kept) => kept == cell,
                None => (new.iter()).any(|(name, kept)| kept == cell && !old.contains_key(name)),
            };
            let is_kept = |new| old.iter().all(|(column, cell)| is_in(new, column, cell));
            assert!(upgraded[table].iter().any(is_kept), "{table} lost {old:?}");
        }
    }
}

/// Starts the bot only after the exports, which the jobs that were waiting would change.
async fn users_find_their_data_and_results(release: Release) -> Fixture {
    let mut fixture = Fixture::of(release).await;
    let (arena, _) = fixture.world.arena().await;
    for (name, user) in &fixture.cast.users {
        let export = arena.accounts.export(user.id()).await.unwrap();
        let export = serde_json::from_slice(&export.bytes).unwrap();
        assert_kept(&fixture.exports[name], &export, name);
    }

    fixture.world.start_bot().await;
    for (battle, users) in fixture.battles(&["over"]) {
        let record = record(users[0], text(battle, "id")).await.unwrap();
        assert_eq!(record.setup().ruleset(), release.ruleset);
        assert!(record.replay().unwrap().public().outcome().is_some());
    }
    fixture
}

async fn every_live_battle_is_played_to_a_result(release: Release) -> Fixture {
    let mut fixture = Fixture::of(release).await;
    // This sandbox never had the mirror's message, so the bot is to post it again.
    let repost = "UPDATE surfaces SET message = NULL, due_at = 0 WHERE kind = 'mirror'";
    sql(&fixture.world.database.url, repost).await;
    fixture.world.start_bot().await;
    let audience = fixture.cast.users["Fan"].at(&fixture.cast.stands);
    let mirror = audience
        .wait_for(|message| !message.ephemeral)
        .await
        .unwrap();

    // The shortest clocks come first, and simulations, which skip time, last.
    let mut live = fixture.battles(&["offered", "playing"]);
    let is_simulation = |battle: &Value| battle["simulated_decks"].is_array();
    live.sort_by_key(|(battle, _)| (is_simulation(battle), battle["format"] != "blitz"));
    for (battle, mut users) in live {
        let id = text(battle, "id");
        println!("finishing {id}, {}", battle["title"]);
        if battle["state"] == "offered" {
            users.resize(2, &fixture.cast.users["Ana"]);
            if battle["title"] == "By code" {
                let told = press(users[0], &format!("1:code:{id}")).await.content;
                let code = [("code", told.lines().nth(1).unwrap().trim_matches('`'))];
                users[1].command("challenge", &code).await.unwrap();
            }
            for user in &users {
                press(user, &format!("1:accept:{id}:")).await;
            }
        }
        if is_simulation(battle) {
            let is_over = async || record(users[0], id).await.is_some();
            fixture.let_computer_play(id, is_over).await;
        } else {
            fixture.finish(id, &users).await;
        }

        let record = record(users[0], id).await.unwrap();
        assert!(record.replay().unwrap().public().outcome().is_some());
        if let Some(before) = battle.get("actions") {
            let actions = record.actions().iter().map(ToString::to_string);
            assert_kept(before, &actions.collect(), id);
            assert_eq!(record.setup().ruleset(), release.ruleset);
        }
    }
    let result = audience.wait_on(&mirror, |mirror| mirror.can_press("Replay"));
    result.await.unwrap();
    fixture
}

const UNFINISHED: &str = "WHERE phase IN ('offered', 'playing')";

#[test]
fn this_version_has_a_database() {
    let file = folder(env!("CARGO_PKG_VERSION")).join("database.sqlite");
    assert!(file.is_file(), "write it with `maker`, and test it here");
}

#[tokio::test]
async fn upgrading_from_0_1_0_keeps_every_cell() {
    let kinds: [(_, &[_], _); _] = [
        ("jobs", &["kind"], 4),
        ("surfaces", &["kind"], 4),
        ("battles", &["format", "phase"], 3 * 4),
    ];
    upgrading_keeps_every_cell(FIRST, &kinds).await;
}

#[tokio::test]
async fn upgrading_from_0_2_0_keeps_every_cell() {
    let kinds: [(_, &[_], _); _] = [
        ("jobs", &["kind"], 12),
        ("surfaces", &["parent_kind", "kind"], 6),
        ("battles", &["format", "phase"], 3 * 4),
        ("tournaments", &["phase"], 4),
        ("tournaments", &["id"], 3 * 4),
    ];
    upgrading_keeps_every_cell(SECOND, &kinds).await;
}

#[tokio::test]
async fn the_users_of_0_1_0_find_their_data_results_and_settings() {
    let fixture = users_find_their_data_and_results(FIRST).await;
    let (id, players) = fixture.titled("Three towers");
    let result = panel(players[0], id).await.panel;
    assert!(
        result.contains("1662") && result.contains("1338"),
        "{result}"
    );

    let manager = fixture.cast.users["Fan"].at(&fixture.cast.abroad);
    let settings = press(&manager, "1:admin:show").await;
    assert!(
        settings.contains(&fixture.cast.abroad.mention()),
        "{settings}"
    );
    let challenge = manager.command("challenge", &[]).await.unwrap().message();
    assert!(challenge.can_press("Aceptar"), "{challenge}");

    let (id, players) = fixture.titled("Draw offered");
    for player in players {
        press(player, &format!("1:answer:{id}:1")).await;
    }
    assert!(fixture.actions(id).await.ends_with(" draw"));
}

#[tokio::test]
async fn the_users_of_0_2_0_find_their_data_and_its_waiting_jobs_are_done() {
    let Fixture { world, cast, .. } = users_find_their_data_and_results(SECOND).await;
    let is_news = |it: &Message| it.contains("February 2060") && it.contains("Champion");
    cast.users["Fan"].wait_for(is_news).await.unwrap();
    let waiting = "jobs WHERE kind IN ('follow-up', 'thread', 'season', 'crown', 'erase')";
    eventually(async || count(&world, waiting).await == 0).await;
    assert_eq!(cast.champion.wearers().len(), 1);
    assert_eq!(count(&world, "decks WHERE name = 'Left behind'").await, 0);
}

#[tokio::test]
async fn every_live_battle_of_0_1_0_is_finished() {
    let world = every_live_battle_is_played_to_a_result(FIRST).await.world;
    assert_eq!(count(&world, &format!("battles {UNFINISHED}")).await, 0);
}

#[tokio::test]
async fn every_live_battle_and_tournament_of_0_2_0_is_finished() {
    let Fixture { world, cast, .. } = every_live_battle_is_played_to_a_result(SECOND).await;
    let ids = async |rows: &str| {
        let rows = sql(&world.database.url, &format!("SELECT id FROM {rows}")).await;
        Vec::from_iter(rows.iter().map(|row| row["id"].parse::<i64>().unwrap()))
    };
    for id in ids("tournaments WHERE phase = 'offered'").await {
        press(
            &cast.users["Fan"],
            &format!("1:cup:start:{}", TournamentId(id)),
        )
        .await;
    }
    eventually(async || {
        for id in ids(&format!("battles {UNFINISHED}")).await {
            cast.south_resigns(&world, BattleId(id)).await;
        }
        ids(&format!("tournaments {UNFINISHED}")).await.is_empty()
    })
    .await;
    assert_eq!(ids("tournaments WHERE phase = 'over'").await.len(), 3 * 3);
}
