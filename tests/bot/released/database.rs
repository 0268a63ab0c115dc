//! A database that release 0.1.0 wrote, with a row of every kind and a battle in every stage.
//! With `TEST_POSTGRES_URL` set, it is imported into PostgreSQL first.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use serde_json::Value;
use three_towers::game::{Record, Ruleset};
use three_towers::internal::sandbox::{Channel, Profile, User};

use super::{export, press};
use crate::harness::{Player, World, eventually};
use crate::hosting::program::run;
use crate::hosting::rows::{dump, sql};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/0.1.0");
const USERS: [&str; 7] = ["Ana", "Bo", "Cy", "Di", "Eva", "Flo", "Fan"];

type Row = BTreeMap<String, String>;

struct Fixture {
    world: World,
    /// Every table as the release left it.
    tables: BTreeMap<String, Vec<Row>>,
    /// What the release gave each user as their data, less the wording.
    exports: Value,
    users: BTreeMap<&'static str, User>,
    /// Where a battle is mirrored.
    stands: Channel,
    /// In a second server, which has settings.
    abroad: Channel,
}

impl Fixture {
    /// A month or more after it was written, with no bot yet.
    async fn new() -> Fixture {
        let world = World::without_bot().await;
        let file = world.database.folder.path().join("test.db");
        fs::copy(format!("{FOLDER}/database.sqlite"), &file).unwrap();
        let tables = dump(&format!("sqlite://{}", file.display())).await;
        if !world.database.url.starts_with("sqlite:") {
            let import = run(&world, &world.database.url, &["import", "test.db"]).await;
            import.assert(0, &format!("{}  battles", tables["battles"].len()));
        }
        let written: i64 = tables["heartbeats"][0]["beat_at"].parse().unwrap();
        let ahead = u64::try_from(written / 1000 - world.clock.now().seconds()).unwrap_or(0);
        world.skip(ahead + 30 * 86_400);

        // The sandbox numbers channels and users in order, so these are the fixture's.
        let stands = world.sandbox.guild().add_channel("stands");
        let abroad = world.sandbox.add_guild().add_channel("batallas");
        let users = USERS.map(|name| (name, world.user(Profile::new(name).manager())));
        let exports = fs::read(format!("{FOLDER}/exports.json")).unwrap();
        Fixture {
            world,
            tables,
            exports: serde_json::from_slice(&exports).unwrap(),
            users: users.into(),
            stands,
            abroad,
        }
    }

    /// Each battle in one of these states, with the users whose data it is part of.
    fn battles(&self, states: &[&str]) -> Vec<(&Value, Vec<&User>)> {
        let mut battles = BTreeMap::new();
        for (name, user) in &self.users {
            for battle in self.exports[name]["battles"].as_array().unwrap() {
                if states.contains(&text(battle, "state")) {
                    let entry = battles.entry(text(battle, "id"));
                    entry.or_insert((battle, Vec::new())).1.push(user);
                }
            }
        }
        assert!(!battles.is_empty());
        battles.into_values().collect()
    }

    /// The id of the battle with this title.
    fn titled(&self, title: &str) -> (&str, Vec<&User>) {
        let mut battles = self.battles(&["playing", "over"]).into_iter();
        let (battle, users) = battles.find(|(it, _)| it["title"] == title).expect(title);
        (text(battle, "id"), users)
    }

    async fn actions(&self, id: &str) -> String {
        self.world.actions(id.parse().unwrap()).await
    }

    /// Skips the computer's pauses, one at a time, until something holds.
    async fn let_computer_play(&self, id: &str, until: impl AsyncFn() -> bool) {
        while !until().await {
            let before = self.actions(id).await;
            self.world.skip(2);
            eventually(async || self.actions(id).await != before || until().await).await;
        }
    }

    /// Each person plays a turn, and then one resigns.
    async fn finish(&self, id: &str, users: &[&User]) {
        for user in users {
            panel(user, id).await;
        }
        for _ in users {
            let mover = async || {
                for user in users {
                    let player = panel(user, id).await;
                    if player.is_to_move() {
                        return Some(player);
                    }
                }
                None
            };
            self.let_computer_play(id, async || mover().await.is_some())
                .await;
            let before = self.actions(id).await;
            mover().await.unwrap().play_turn().await;
            assert_ne!(self.actions(id).await, before);
        }
        press(users[0], &format!("1:resign:{id}")).await;
    }
}

fn text<'a>(of: &'a Value, key: &str) -> &'a str {
    of[key].as_str().unwrap()
}

async fn panel(user: &User, id: &str) -> Player {
    Player::new(user, press(user, &format!("1:play:{id}")).await)
}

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

#[tokio::test]
async fn it_has_a_row_of_every_kind_and_upgrading_keeps_every_cell() {
    let Fixture { world, tables, .. } = Fixture::new().await;
    let kinds = |table: &str, columns: &[&str]| -> BTreeSet<Vec<&String>> {
        let rows = tables[table].iter();
        rows.map(|row| columns.iter().map(|&it| &row[it]).collect())
            .collect()
    };
    assert_eq!(kinds("jobs", &["kind"]).len(), 4);
    assert_eq!(kinds("surfaces", &["kind"]).len(), 4);
    assert_eq!(kinds("battles", &["format", "phase"]).len(), 3 * 4);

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

#[tokio::test]
async fn its_users_find_their_data_results_and_settings() {
    let mut fixture = Fixture::new().await;
    fixture.world.start_bot().await;
    for (name, user) in &fixture.users {
        assert_kept(&fixture.exports[name], &export(user).await, name);
    }

    for (battle, users) in fixture.battles(&["over"]) {
        let record = record(users[0], text(battle, "id")).await.unwrap();
        assert_eq!(record.setup().ruleset(), Ruleset::Two);
        assert!(record.replay().unwrap().public().outcome().is_some());
    }
    let (id, players) = fixture.titled("Three towers");
    let result = panel(players[0], id).await.panel;
    assert!(
        result.contains("1662") && result.contains("1338"),
        "{result}"
    );

    let manager = fixture.users["Fan"].at(&fixture.abroad);
    let settings = press(&manager, "1:admin:show").await;
    assert!(settings.contains(&fixture.abroad.mention()), "{settings}");
    let challenge = manager.command("challenge", &[]).await.unwrap().message();
    assert!(challenge.can_press("Aceptar"), "{challenge}");

    let (id, players) = fixture.titled("Draw offered");
    for player in players {
        press(player, &format!("1:answer:{id}:1")).await;
    }
    assert!(fixture.actions(id).await.ends_with(" draw"));
}

#[tokio::test]
async fn every_live_battle_is_played_to_a_result() {
    let mut fixture = Fixture::new().await;
    // This sandbox never had the mirror's message, so the bot is to post it again.
    let repost = "UPDATE surfaces SET message = NULL, due_at = 0 WHERE kind = 'mirror'";
    sql(&fixture.world.database.url, repost).await;
    fixture.world.start_bot().await;
    let audience = fixture.users["Fan"].at(&fixture.stands);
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
            users.resize(2, &fixture.users["Ana"]);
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
            assert_eq!(record.setup().ruleset(), Ruleset::Two);
        }
    }
    let result = audience.wait_on(&mirror, |mirror| mirror.can_press("Replay"));
    result.await.unwrap();
    let open = "SELECT id FROM battles WHERE phase IN ('offered', 'playing')";
    assert_eq!(sql(&fixture.world.database.url, open).await, []);
}
