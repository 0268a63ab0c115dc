//! A database that a release wrote, in a world that has its servers and users.
//! With `TEST_POSTGRES_URL` set, it is imported into PostgreSQL first.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use three_towers::game::Ruleset;
use three_towers::internal::arena::BattleId;
use three_towers::internal::sandbox::{Channel, Permissions, Profile, Role, User};

use super::{panel, press};
use crate::harness::{World, eventually};
use crate::hosting::program::run;
use crate::hosting::rows::dump;

pub const USERS: [&str; 7] = ["Ana", "Bo", "Cy", "Di", "Eva", "Flo", "Fan"];

pub type Row = BTreeMap<String, String>;

#[derive(Clone, Copy)]
pub struct Release {
    pub version: &'static str,
    /// That of all its battles.
    pub ruleset: Ruleset,
    /// How long the bot has been off, at least.
    pub days_off: u64,
}

pub fn folder(version: &str) -> PathBuf {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    project.join("tests/released").join(version)
}

/// The sandbox numbers these in order, so they have the same ids in every world. Only append.
pub struct Cast {
    /// Where a battle is mirrored.
    pub stands: Channel,
    /// In a second server, which has settings.
    pub abroad: Channel,
    pub users: BTreeMap<&'static str, User>,
    pub champion: Role,
}

impl Cast {
    pub fn new(world: &World) -> Cast {
        let home = world.sandbox.guild();
        let (stands, away) = (home.add_channel("stands"), world.sandbox.add_guild());
        let cast = Cast {
            stands,
            abroad: away.add_channel("batallas"),
            users: (USERS.map(|name| (name, world.user(Profile::new(name).manager())))).into(),
            champion: home.add_role("Champion", Permissions::NONE),
        };
        home.grant_bot(Permissions::MANAGE_ROLES);
        away.grant_bot(Permissions::CREATE_PUBLIC_THREADS);
        cast
    }

    pub async fn south_resigns(&self, world: &World, id: BattleId) {
        let row = world.store().await.battle(id.0).await.unwrap().unwrap();
        let is_south = |user: &&User| Some(user.id()) == row.players[0];
        let south = self.users.values().find(is_south).unwrap();
        press(south, &format!("1:resign:{id}")).await;
    }
}

pub struct Fixture {
    pub world: World,
    pub cast: Cast,
    /// Every table as the release left it.
    pub tables: BTreeMap<String, Vec<Row>>,
    /// What the release gave each user as their data, less what depends on when they ask.
    pub exports: Value,
}

impl Fixture {
    /// With no bot yet.
    pub async fn of(release: Release) -> Fixture {
        let (world, folder) = (World::without_bot().await, folder(release.version));
        let file = world.database.folder.path().join("test.db");
        fs::copy(folder.join("database.sqlite"), &file).unwrap();
        let tables = dump(&format!("sqlite://{}", file.display())).await;
        if !world.database.url.starts_with("sqlite:") {
            let import = run(&world, &world.database.url, &["import", "test.db"]).await;
            import.assert(0, &format!("{}  battles", tables["battles"].len()));
        }
        let written: i64 = tables["heartbeats"][0]["beat_at"].parse().unwrap();
        let ahead = u64::try_from(written / 1000 - world.clock.now().seconds()).unwrap_or(0);
        world.skip(ahead + release.days_off * 86_400);

        let exports = fs::read(folder.join("exports.json")).unwrap();
        Fixture {
            cast: Cast::new(&world),
            world,
            tables,
            exports: serde_json::from_slice(&exports).unwrap(),
        }
    }

    /// Each battle in one of these states, with the users whose data it is part of.
    pub fn battles(&self, states: &[&str]) -> Vec<(&Value, Vec<&User>)> {
        let mut battles = BTreeMap::new();
        for (name, user) in &self.cast.users {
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
    pub fn titled(&self, title: &str) -> (&str, Vec<&User>) {
        let mut battles = self.battles(&["playing", "over"]).into_iter();
        let (battle, users) = battles.find(|(it, _)| it["title"] == title).expect(title);
        (text(battle, "id"), users)
    }

    pub async fn actions(&self, id: &str) -> String {
        self.world.actions(id.parse().unwrap()).await
    }

    /// Skips the computer's pauses, one at a time, until something holds.
    pub async fn let_computer_play(&self, id: &str, until: impl AsyncFn() -> bool) {
        while !until().await {
            let before = self.actions(id).await;
            self.world.skip(2);
            eventually(async || self.actions(id).await != before || until().await).await;
        }
    }

    /// Each person plays a turn, and then one resigns.
    pub async fn finish(&self, id: &str, users: &[&User]) {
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

pub fn text<'a>(of: &'a Value, key: &str) -> &'a str {
    of[key].as_str().unwrap()
}
