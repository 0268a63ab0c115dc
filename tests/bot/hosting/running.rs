//! Watching over a running bot, and stopping it.

use three_towers::internal::sandbox::{Fault, Route};

use super::program::{Running, serve};
use super::rows::sql;
use crate::faults::database::lock;
use crate::faults::relay::{Flow, Relay};
use crate::harness::{World, eventually};

const WATCHED: [(&str, &str); 2] = [("STATUS_ADDR", "127.0.0.1:0"), ("RUST_LOG", "info")];

/// The status and body of one of the bot's own pages.
async fn get(bot: &Running, path: &str) -> String {
    let said = bot.said();
    let (_, rest) = said.split_once("/metrics are at ").unwrap();
    let url = format!("{}{path}", rest.lines().next().unwrap());
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let response = client.get(url).send().await.unwrap();
    let status = response.status().as_u16();
    format!("{status} {}", response.text().await.unwrap())
}

async fn await_health(bot: &Running, expected: &str) {
    eventually(async || get(bot, "/healthz").await.trim() == expected).await;
}

/// PostgreSQL turns the bot away. A file cannot, so there the bot loses a table.
async fn set_database_up(url: &str, up: bool) {
    if url.starts_with("sqlite:") {
        let [from, to] = if up {
            ["away", "heartbeats"]
        } else {
            ["heartbeats", "away"]
        };
        sql(url, &format!("ALTER TABLE {from} RENAME TO {to}")).await;
        return;
    }
    let (server, name) = url.rsplit_once('/').unwrap();
    let admin = format!("{server}/postgres");
    sql(
        &admin,
        &format!("ALTER DATABASE {name} ALLOW_CONNECTIONS {up}"),
    )
    .await;
    let hang_up = format!(
        "SELECT COUNT(pg_terminate_backend(pid)) FROM pg_stat_activity WHERE datname = '{name}'"
    );
    sql(&admin, &hang_up).await;
}

#[tokio::test]
async fn health_fails_while_the_database_is_down() {
    // On SQLite the test hides a table, which is no outage to the workers.
    crate::harness::log::expect_errors(&["no such table: heartbeats"]);
    let world = World::without_bot().await;
    let bot = serve(&world, &WATCHED).await;
    await_health(&bot, "200 ok").await;
    set_database_up(&world.database.url, false).await;
    await_health(&bot, "503 the database is down").await;
    set_database_up(&world.database.url, true).await;
    await_health(&bot, "200 ok").await;
}

#[tokio::test]
async fn health_fails_while_the_gateway_is_down_and_reconnecting_backs_off() {
    let world = World::without_bot().await;
    let bot = serve(&world, &WATCHED).await;
    world.sandbox.set_gateway_down(true);
    await_health(&bot, "503 the gateway is down").await;
    bot.wait_to_say("trying again in 1 s").await;
    bot.wait_to_say("trying again in 2 s").await;
    world.sandbox.set_gateway_down(false);
    await_health(&bot, "200 ok").await;
    assert!(world.duel(&[]).await.south.is_to_move());
}

#[tokio::test]
async fn health_tells_of_faults_that_raise_no_error() {
    let watched = async || {
        let world = World::without_bot().await;
        let relay = Relay::before(&world.database.url).await;
        let url = relay
            .as_ref()
            .map_or(&world.database.url, |relay| &relay.url);
        let bot = serve(&world, &[WATCHED[0], WATCHED[1], ("DATABASE_URL", url)]).await;
        await_health(&bot, "200 ok").await;
        (bot, world, relay)
    };
    let mute = async {
        let (bot, world, _relay) = watched().await;
        world.sandbox.set_gateway_mute(true);
        await_health(&bot, "503 the gateway is down").await;
        world.sandbox.set_gateway_mute(false);
        await_health(&bot, "200 ok").await;
    };
    let failing = async {
        let (bot, world, _relay) = watched().await;
        world.sandbox.inject(Fault::status(502).times(u32::MAX));
        await_health(&bot, "503 Discord's API is down").await;
        world.sandbox.clear_faults();
        await_health(&bot, "200 ok").await;
    };
    // Reads go on working under the lock.
    let stuck = async {
        let (bot, world, relay) = watched().await;
        let lock = lock(&world).await;
        await_health(&bot, "503 the database is down").await;
        relay.iter().for_each(|relay| relay.set(Flow::Silent));
        lock.release().await;
        relay.iter().for_each(|relay| relay.set(Flow::Open));
        await_health(&bot, "200 ok").await;
    };
    tokio::join!(mute, failing, stuck);
}

#[tokio::test]
async fn metrics_count_answers_pictures_battles_and_discords_errors() {
    let mut world = World::start().await;
    let mut duel = world.duel(&[]).await;
    world.stop_bot().await;
    let bot = serve(&world, &WATCHED).await;
    world.sandbox.delete(&duel.board);
    duel.south.end_turn().await;

    for line in [
        "three_towers_answer_seconds_count 1\n",
        "three_towers_live_battles 1\n",
        "three_towers_discord_errors_total{code=\"10008\"} ",
    ] {
        eventually(async || get(&bot, "/metrics").await.contains(line)).await;
    }
    let page = get(&bot, "/metrics").await;
    let drawn = |line: &str| {
        line.strip_prefix("three_towers_render_seconds_count ")?
            .parse()
            .ok()
    };
    assert!(page.lines().find_map(drawn) > Some(0_u32), "{page}");
}

#[tokio::test]
async fn the_fullest_log_holds_no_token_even_when_requests_fail() {
    let world = World::without_bot().await;
    let bot = serve(&world, &[("RUST_LOG", "trace")]).await;
    let mut duel = world.duel(&[]).await;
    for route in [Route::Callback, Route::WebhookEdit, Route::ChannelEdit] {
        world.sandbox.inject(Fault::status(502).on(route));
    }
    duel.south.end_turn().await;
    duel.north.wait_for("Your turn").await;
    let all_failed = world
        .sandbox
        .wait_until(|| world.sandbox.pending_faults() == 0);
    all_failed.await.unwrap();
    world.sandbox.set_gateway_down(true);
    bot.wait_to_say("no gateway").await;

    let log = bot.said();
    assert!(log.contains("INSERT INTO surfaces"), "the log is not full");
    let secrets = [&world.sandbox.token(), "interaction-token-"];
    let leak = log
        .lines()
        .find(|line| secrets.iter().any(|secret| line.contains(secret)));
    assert_eq!(leak, None);
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_lets_a_click_under_way_finish_and_then_exits() {
    let world = World::without_bot().await;
    let bot = serve(&world, &[]).await;
    let mut duel = world.duel(&[]).await;

    // While this holds the battle, the click can be acknowledged but not finished.
    let store = world.store().await;
    let hold = loop {
        let revision = store.battle(duel.id.0).await.unwrap().unwrap().revision;
        let mut tx = store.begin().await.unwrap();
        if tx.hold_battle(duel.id.0, revision).await.unwrap() {
            break tx;
        }
    };
    let acknowledged = || world.sandbox.count(Route::Callback);
    let before = acknowledged();
    let stop = async {
        let under_way = world.sandbox.wait_until(|| acknowledged() > before);
        under_way.await.unwrap();
        bot.terminate();
        world.sandbox.wait_until_offline().await.unwrap();
        hold.commit().await.unwrap();
    };
    tokio::join!(duel.south.end_turn(), stop);

    assert!(!duel.south.is_to_move(), "{}", duel.south.panel);
    assert_eq!(world.actions(duel.id).await, "end");
    assert_eq!(bot.ended().await.code, Some(0));
}
