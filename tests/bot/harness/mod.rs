//! The real bot on the sandbox, with a clock that can be skipped and a database of its own.
//!
//! The largest futures are boxed, since an `async fn` is compiled anew in each unit that awaits it.

mod database;
pub mod log;
mod player;
mod process;
mod table;

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{BoxFuture, LocalBoxFuture};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde_json::{Value, json};
use three_towers::game::{Format, Record, Ruleset, Setup, Side, Starter};
use three_towers::internal::app::bot::{self, Wiring};
use three_towers::internal::arena::{Arena, BattleId, Shards, Upkeep};
use three_towers::internal::clock::Clock;
use three_towers::internal::discord::{Endpoint, Secret};
use three_towers::internal::sandbox::{Answer, Config, Error, Message, Profile, Sandbox, User};
use three_towers::internal::screens::{Control, application_emoji};
use three_towers::internal::store::Store;
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;

pub use database::Database;
pub use player::Player;
pub use process::Process;
pub use table::Table;

/// Two decks in a known order, for [`World::rig`]. South holds the Host of the Crown.
pub const DEAL: &str = "ruleset: 1
south: dawn-lancer gate-warden banner-squire gryphon-rider wellspring-healer oathbound-paladin wyrmbane-ballista
north: cinder-pyromancer thunder-adept barrow-warlock reckless-apprentice winter-witch oathbound-paladin wolfblood-huscarl
";

pub struct World {
    pub sandbox: Sandbox,
    pub clock: Clock,
    pub database: Database,
    bot: Option<(CancellationToken, JoinHandle<anyhow::Result<()>>)>,
}

/// A battle in which both players have opened their panels.
pub struct Duel {
    pub id: BattleId,
    pub south: Player,
    pub north: Player,
    /// The public message, as it was when it was a challenge.
    pub board: Message,
}

impl World {
    pub async fn start() -> World {
        let mut world = World::without_bot().await;
        world.start_bot().await;
        world
    }

    /// For a test that runs the bot as a [`Process`].
    pub fn without_bot() -> BoxFuture<'static, World> {
        Box::pin(async move { World::configured(|_| {}).await })
    }

    /// Without a bot, on a sandbox that is set up otherwise.
    pub async fn configured(adjust: impl FnOnce(&mut Config)) -> World {
        log::collect();
        let clock = Clock::default();
        let shared = clock.clone();
        let mut config = Config::relaxed(move || shared.now().0);
        adjust(&mut config);
        let sandbox = Sandbox::start(config).await.unwrap();
        // As after a first run, so that no test sees them arrive.
        for emoji in application_emoji() {
            sandbox.add_emoji(&emoji.name, Default::default());
        }
        World {
            sandbox,
            clock,
            database: Database::empty().await,
            bot: None,
        }
    }

    pub fn start_bot(&mut self) -> LocalBoxFuture<'_, ()> {
        Box::pin(async move {
            self.sandbox.expect_new_process();
            let wiring = Wiring {
                endpoint: Endpoint {
                    token: Secret::new(self.sandbox.token()),
                    api_url: Some(self.sandbox.api_url()),
                    shards: None,
                },
                database_url: Secret::new(self.database.url.clone()),
                status_addr: None,
                privacy_url: Some("https://example.org/privacy".into()),
                clock: self.clock.clone(),
            };
            let (stop, (ready, connected)) =
                (CancellationToken::new(), tokio::sync::oneshot::channel());
            let mut running =
                tokio::spawn(bot::run(wiring, stop.clone(), |_| ready.send(()).unwrap()));
            if connected.await.is_err() {
                panic!("the bot did not start: {:?}", (&mut running).await);
            }
            self.bot = Some((stop, running));
            // Until its first heartbeat the bot counts as down, and would give skipped time back.
            let (store, started) = (self.store().await, self.clock.now());
            eventually(async || store.last_beat(0).await.unwrap() >= Some(started)).await;
        })
    }

    pub async fn stop_bot(&mut self) {
        self.bot.as_ref().unwrap().0.cancel();
        self.bot_stopped().await.unwrap();
    }

    /// Waits for the bot to stop, and returns why it did.
    pub async fn bot_stopped(&mut self) -> anyhow::Result<()> {
        let outcome = self.bot.take().unwrap().1.await.unwrap();
        self.sandbox.wait_until_offline().await.unwrap();
        outcome
    }

    pub fn skip(&self, seconds: u64) {
        self.clock.skip(Duration::from_secs(seconds));
    }

    /// Runs the clock until something holds: ever more slowly, so that waiting for a busy machine
    /// does not use up a turn.
    pub async fn run_until(&self, holds: impl AsyncFn() -> bool) {
        for second in 1..=100 {
            if holds().await {
                return;
            }
            self.skip(1);
            tokio::time::sleep(second * Duration::from_millis(12)).await;
        }
        panic!("the condition never held");
    }

    pub fn user(&self, profile: impl Into<Profile>) -> User {
        self.sandbox.add_user(profile)
    }

    pub fn store(&self) -> BoxFuture<'_, Store> {
        Box::pin(async move { Store::open(&self.database.url).await.unwrap() })
    }

    /// The use cases on this world's database, as a second process would have them.
    pub fn arena(&self) -> BoxFuture<'_, (Arena, Upkeep)> {
        Box::pin(async move {
            let shards = Shards {
                ours: 0..=0,
                count: 1,
            };
            let opened = Arena::open(self.store().await, self.clock.clone(), shards);
            opened.await.unwrap()
        })
    }

    /// A battle between two new users called Host and Guest, with these `/challenge` options.
    pub async fn duel(&self, options: &[(&str, &str)]) -> Duel {
        self.duel_between(&self.user("Host"), &self.user("Guest"), options)
            .await
    }

    pub async fn duel_between(&self, host: &User, guest: &User, options: &[(&str, &str)]) -> Duel {
        let opponent = guest.mention();
        let mut options = [&[("opponent", opponent.as_str())], options].concat();
        // Unrated unless a test asks, so that resigning at once gives a result and Auto is allowed.
        if options.iter().all(|&(name, _)| name != "rated") {
            options.push(("rated", "false"));
        }
        let board = host.command("challenge", &options).await.unwrap().message();
        let id = battle_of(&board);
        let accept = Control::Accept(id, None).to_string();
        let guest = Player::new(guest, guest.forge(&board, &accept).await.unwrap().message());
        let host = Player::new(
            host,
            host.forge(&board, &Control::Play(id).to_string())
                .await
                .unwrap()
                .message(),
        );

        let players = self
            .store()
            .await
            .battle(id.0)
            .await
            .unwrap()
            .unwrap()
            .players;
        let (mut south, north) = if players[0] == Some(host.user.id()) {
            (host, guest)
        } else {
            (guest, host)
        };
        south.redraw().await;
        Duel {
            id,
            south,
            north,
            board,
        }
    }

    /// A Standard battle dealt as [`DEAL`], after these actions.
    pub async fn rigged(&self, actions: &str) -> Duel {
        let mut duel = self.duel(&[]).await;
        let record =
            format!("{DEAL}format: standard\nloot: whetstone fire-flask iron-rune\n{actions}");
        self.rig(&mut duel, &record.parse().unwrap()).await;
        duel
    }

    /// Replaces a battle's cards and actions with a record's. South's clock keeps running.
    pub async fn rig(&self, duel: &mut Duel, record: &Record) {
        self.rig_battle(duel.id, record).await;
        duel.south.redraw().await;
        duel.north.redraw().await;
    }

    pub async fn rig_battle(&self, id: BattleId, record: &Record) {
        let setup = record.setup();
        let history = json!({
            "ruleset": setup.ruleset(),
            "format": setup.format(),
            "map": setup.map(),
            "decks": Side::BOTH.map(|side| setup.deck(side)),
            "loot": setup.loot(),
            "actions": record.actions(),
        });
        self.edit_history(id, |old| *old = history.clone()).await;
    }

    /// Gives a Standard battle that has no actions yet the same cards every time, on its own map.
    /// A test that plays to a certain result must not leave the deal to chance.
    pub async fn stack_cards(&self, id: BattleId) {
        let (decks, dice) = (
            [Starter::Crown.deck(); 2],
            &mut ChaCha8Rng::seed_from_u64(1),
        );
        let setup = Setup::deal(Ruleset::CURRENT, Format::Standard, decks, dice);
        let stack = |history: &mut Value| {
            history["decks"] = json!(Side::BOTH.map(|_| setup.deck(Side::South)));
            history["loot"] = json!(setup.loot());
        };
        self.edit_history(id, stack).await;
    }

    async fn edit_history(&self, id: BattleId, edit: impl Fn(&mut Value)) {
        let store = self.store().await;
        eventually(async || {
            let mut row = store.battle(id.0).await.unwrap().unwrap();
            let mut state: Value = serde_json::from_str(&row.state).unwrap();
            edit(&mut state["stage"]["dealt"]["history"]);
            (row.state, row.revision) = (state.to_string(), row.revision + 1);
            let mut tx = store.begin().await.unwrap();
            tx.update_battle(&row).await.unwrap() && tx.commit().await.is_ok()
        })
        .await;
    }

    /// The actions of a battle as they are stored, separated by spaces.
    pub async fn actions(&self, id: BattleId) -> String {
        let row = self.store().await.battle(id.0).await.unwrap().unwrap();
        let state: Value = serde_json::from_str(&row.state).unwrap();
        let actions = state["stage"]["dealt"]["history"]["actions"]
            .as_array()
            .unwrap();
        actions
            .iter()
            .map(|action| action.as_str().unwrap())
            .collect::<Vec<_>>()
            .join(" ")
    }
}

/// Every test also asserts that the bot kept to Discord's rules, and logged no unexpected error.
impl Drop for World {
    fn drop(&mut self) {
        if let Some((stop, running)) = self.bot.take() {
            stop.cancel();
            // A bot whose file vanished as it stopped would log errors into the test's next world.
            let folder = Arc::clone(&self.database.folder);
            tokio::spawn(async move { drop((running.await, folder)) });
        }
        log::assert_clean();
        if !std::thread::panicking() {
            self.sandbox.assert_no_breaches();
        }
    }
}

/// The text of an answer that only its user may see.
#[track_caller]
pub fn refusal(answer: Result<Answer, Error>) -> String {
    let message = answer.unwrap().message();
    assert!(message.ephemeral, "{message}");
    message.text()
}

/// The battle that a message's controls are for.
pub fn battle_of(message: &Message) -> BattleId {
    let id = message
        .buttons()
        .find_map(|button| button.id.split(':').nth(2)?.parse().ok());
    id.unwrap_or_else(|| panic!("no battle in:\n{message}"))
}

/// Waits for something that the sandbox cannot see happen, such as a row being written.
pub async fn eventually(holds: impl AsyncFn() -> bool) {
    for _ in 0..3000 {
        if holds().await {
            return;
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    panic!("the condition never held");
}
