//! Exporting and deleting a user's data.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use sqlx::{AnyPool, AssertSqlSafe, Row};
use three_towers::internal::arena::{Standing, SurfaceKey};
use three_towers::internal::sandbox::{Profile, User};
use three_towers::internal::screens::Control;
use three_towers::internal::screens::settings::SettingsControl;

use crate::decks::axes;
use crate::harness::{DEAL, Duel, Player, World, eventually, refusal};
use crate::settings::open;

/// Tables with no user in them. Any other must get a trace from [`leave_traces`], and lose it again.
const IMPERSONAL: &[&str] = &[
    "chores",
    "crossings",
    "heartbeats",
    "identifies",
    "jobs",
    "locks",
    "score_bands",
    "seasons",
    "servers",
];

/// Everything that the user names has this in it, and no random ID can.
const MARK: &str = "zoux";

fn leaver(world: &World) -> User {
    world.user(Profile::new("Zouxuser").nickname("Zouxnick"))
}

pub fn seats<'a>(duel: &'a mut Duel, user: &User) -> (&'a mut Player, &'a mut Player) {
    if duel.south.user.id() == user.id() {
        (&mut duel.south, &mut duel.north)
    } else {
        (&mut duel.north, &mut duel.south)
    }
}

/// A battle in which both have moved, so that leaving it is a defeat.
pub async fn under_way(world: &World, host: &User, guest: &User, title: &str) -> Duel {
    let mut duel = world
        .duel_between(host, guest, &[("title", title), ("rated", "true")])
        .await;
    let record = format!(
        "{DEAL}format: standard\nloot: whetstone fire-flask iron-rune
         dawn-lancer@h1 end thunder-adept@c10 end"
    );
    world.rig(&mut duel, &record.parse().unwrap()).await;
    duel
}

/// Uses every part of the game that stores something. Returns a finished battle and one in progress.
pub async fn leave_traces(world: &World, user: &User) -> (Duel, Duel) {
    let rival = world.user("Rival");
    axes(user, "Zouxdeck").await.press("Make default").await;
    open(user).await.choose("Notices: by direct message").await;
    let mut finished = under_way(world, user, &rival, "Zouxtitle").await;
    seats(&mut finished, user).1.resign().await;
    let playing = under_way(world, &rival, user, "Against Zouxnick").await;
    let typed = [("battle", &*playing.id.to_string()), ("orders", "zoux")];
    user.command("play", &typed).await.unwrap();

    crate::tournaments::hold(user, "Zouxcup", &[user, &rival]).await;
    user.command("challenge", &[]).await.unwrap();
    let invitation = [("opponent", &*user.mention())];
    for answer in [Some("Accept"), Some("Decline"), None] {
        let challenge = rival
            .command("challenge", &invitation)
            .await
            .unwrap()
            .message();
        if let Some(label) = answer {
            user.press(&challenge, label).await.unwrap();
        }
    }
    user.dm()
        .command("practice", &[("level", "Squire")])
        .await
        .unwrap();

    let pest = world.user("Pest");
    for (by, other) in [(user, &pest), (&pest, user)] {
        by.command("settings", &[("block", &other.mention())])
            .await
            .unwrap();
    }

    let screen = user.command("puzzle", &[]).await.unwrap().message();
    let order = "1:camp:order:toll-gate:0:end";
    user.forge(&screen, order).await.unwrap();
    crate::titles::wear_one(world, user).await;
    crate::game_night::opt_in(user).await;
    // The tests of seasons give a real champion a role, and take it off again.
    let crown = format!("INSERT INTO crowns VALUES ({}, 1, 1, 0)", user.id());
    crate::hosting::rows::sql(&world.database.url, &crown).await;
    let mut simulation = crate::simulations::set_up(user).await;
    simulation.choose("Zouxdeck").await;
    simulation.press("Start").await;

    let others = world.duel(&[]).await;
    let board = user.wait_on(&others.board, |board| board.can_press("Watch"));
    user.press(&board.await.unwrap(), "Watch").await.unwrap();
    let elsewhere = user.at(&world.sandbox.guild().add_channel("stands"));
    let mirror = [("battle", &*others.id.to_string())];
    elsewhere.command("watch", &mirror).await.unwrap();
    (finished, playing)
}

/// Every table, with all its values as lower-case text.
async fn dump(world: &World) -> Vec<(String, String)> {
    let pool = AnyPool::connect(&world.database.url).await.unwrap();
    let tables = if world.database.url.starts_with("sqlite") {
        "SELECT name FROM sqlite_schema WHERE type = 'table'"
    } else {
        "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public'"
    };
    let tables: Vec<String> = sqlx::query_scalar(tables).fetch_all(&pool).await.unwrap();
    let mut dump = Vec::new();
    for table in tables
        .into_iter()
        .filter(|table| table != "_sqlx_migrations")
    {
        let select = AssertSqlSafe(format!("SELECT * FROM {table}"));
        let mut text = String::new();
        for row in sqlx::query(select).fetch_all(&pool).await.unwrap() {
            for column in 0..row.len() {
                let number = |_| row.get::<Option<i64>, _>(column).map(|n| n.to_string());
                text += &row
                    .try_get(column)
                    .unwrap_or_else(number)
                    .unwrap_or_default();
                text.push('\n');
            }
        }
        dump.push((table, text.to_lowercase()));
    }
    pool.close().await;
    dump
}

async fn tables_with(world: &World, traces: &[&str]) -> BTreeSet<String> {
    let tables = dump(world).await.into_iter();
    let holding = tables.filter(|(_, text)| traces.iter().any(|trace| text.contains(trace)));
    holding.map(|(table, _)| table).collect()
}

pub async fn erase(user: &User) {
    let mut settings = open(user).await;
    settings.press("Delete my data…").await;
    assert!(
        settings
            .press("Delete for good")
            .await
            .contains("has been deleted")
    );
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn no_table_holds_a_trace_of_a_deleted_user() {
    let world = World::start().await;
    let user = leaver(&world);
    leave_traces(&world, &user).await;
    let id = user.id().to_string();

    let mut personal = tables_with(&world, &[""]).await;
    personal.retain(|table| !IMPERSONAL.contains(&table.as_str()));
    let traced = tables_with(&world, &[&id, MARK]).await;
    assert_eq!(
        traced, personal,
        "make `leave_traces` write to each new table"
    );

    erase(&user).await;
    // A champion's id is kept until Discord has taken their role off.
    let has_crown = async || tables_with(&world, &[&id]).await.contains("crowns");
    eventually(async || !has_crown().await).await;
    assert_eq!(tables_with(&world, &[&id, MARK]).await, BTreeSet::new());
    // The address of a notice is kept until that message has been deleted.
    let inbox = user.dm().channel().id().to_string();
    eventually(async || tables_with(&world, &[&inbox]).await.is_empty()).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn the_opponent_keeps_finished_battles_and_wins_the_open_one() {
    let world = World::start().await;
    let user = leaver(&world);
    let (mut finished, mut playing) = leave_traces(&world, &user).await;
    let actions = world.actions(finished.id).await;
    erase(&user).await;

    seats(&mut playing, &user).1.wait_for("Rival wins").await;
    assert_eq!(world.actions(finished.id).await, actions);
    let rival = seats(&mut finished, &user).1;
    let result = rival.redraw().await.clone();
    assert!(
        result.contains("Former player wins") && result.contains("Custom deck: Ram,"),
        "{result}"
    );
    assert!(!result.text().to_lowercase().contains(MARK), "{result}");
    assert!(refusal(rival.user.press(&result, "Rematch").await).contains("deleted their data"));
    assert!(rival.press("Replay").await.contains("Former player"));

    let standings = world.store().await.standings_of(rival.user.id()).await;
    let results = Standing::from_row(&standings.unwrap()[0]).unwrap().results;
    assert_eq!((results.wins, results.losses), (1, 1));

    let fresh = user.command("deck", &[]).await.unwrap().message();
    assert!(fresh.contains("no decks of your own"));
    let menu = rival.user.command("menu", &[]).await.unwrap().message();
    assert!(!menu.contains("Your battles"), "{menu}");
}

#[tokio::test]
async fn nothing_is_deleted_without_the_users_own_confirmation() {
    let world = World::start().await;
    let (user, other) = (leaver(&world), world.user("Other"));
    axes(&user, "Kept").await;
    axes(&other, "Kept").await;
    user.command("challenge", &[]).await.unwrap();
    let mut settings = open(&user).await;
    let question = settings.press("Delete my data…").await;
    assert!(question.contains("Your open battle is resigned"));
    let confirm = Control::Settings(SettingsControl::Erase(user.id())).to_string();
    other.forge(question, &confirm).await.unwrap();
    for owner in [user, other] {
        assert_eq!(
            world.store().await.decks(owner.id()).await.unwrap().len(),
            1
        );
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn an_export_has_the_users_data_and_no_secret() {
    let world = World::start().await;
    let user = leaver(&world);
    let (finished, playing) = leave_traces(&world, &user).await;
    let mut settings = open(&user).await;
    let message = settings.press("Export my data").await;
    assert!(message.ephemeral);
    let bytes = &message.file("three-towers-data.json").unwrap().bytes;
    let (text, data) = (
        String::from_utf8_lossy(bytes),
        serde_json::from_slice::<Value>(bytes).unwrap(),
    );

    assert_eq!(data["user"], user.id().to_string());
    assert_eq!(data["settings"]["notices"], json!({ "direct": "en" }));
    assert_eq!(data["decks"][0]["name"], "Zouxdeck");
    assert_eq!(data["blocked"][0]["name"], "Pest");
    let requests = data["recent_requests"].as_array().unwrap();
    for kind in ["mention", "tournament"] {
        assert!(requests.iter().any(|it| it["kind"] == kind), "{kind}");
    }
    assert_eq!(data["tournaments"][0]["name"], "Zouxcup");
    assert_eq!(data["tournaments"][0]["you"]["name"], "Zouxnick");
    let battles = data["battles"].as_array().unwrap();
    assert_eq!(battles.len(), 9);
    let battle = |duel: &Duel| {
        battles
            .iter()
            .find(|battle| battle["id"] == duel.id.to_string())
            .unwrap()
    };
    assert_eq!(
        battle(&finished)["result"]["winner"],
        battle(&finished)["side"]
    );
    assert_eq!(
        battle(&playing)["you"],
        json!({ "name": "Zouxnick", "username": "zouxuser" })
    );
    assert_eq!(battle(&playing)["actions"][0], "dawn-lancer@h1");
    assert_eq!(
        data["rankings"]["standings"][0]["standing"]["results"]["wins"],
        1
    );
    let viewed = data["battles_viewed"].as_array().unwrap();
    assert!(viewed.len() == 2 && viewed.contains(&data["mirrors"][0]["battle"]));

    // Every starter has one of these cards, and the rigged deal has the loot.
    for hidden in ["paladin", "gryphon", "ballista", "whetstone", "fire-flask"] {
        assert!(!battle(&playing).to_string().contains(hidden), "{hidden}");
    }
    let key = SurfaceKey::panel(playing.id, user.id());
    let panel = world.store().await.surface(key).await.unwrap().unwrap();
    assert!(!text.contains(&panel.location.token.unwrap().0));
}
