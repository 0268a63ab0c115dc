//! Writes a release's database, exports and commands. Scripted users make the rows by clicking.

use std::fs;
use std::time::Duration;

use serde_json::Value;
use three_towers::internal::arena::{JobKind, Title};
use three_towers::internal::clock::Time;
use three_towers::internal::mission::Mission;
use three_towers::internal::sandbox::{Message, User};

use super::fixture::{Cast, USERS, folder};
use super::{commands, export, panel, pins, press};
use crate::decks::axes;
use crate::harness::{Database, World, battle_of, eventually};
use crate::hosting::rows::{count, dump, sql};
use crate::tournaments::Cup;

/// The last day of January 2060. A test's clock only skips forward, and so can always reach it.
const BEGINNING: Time = Time(2_842_732_800_000);
const DAY: u64 = 86_400;
const FORMATS: [&str; 3] = ["Standard", "Daily", "Blitz"];
const SYSTEMS: [&str; 3] = ["Swiss", "Knockout", "League"];

type Options<'a> = &'a [(&'a str, &'a str)];

async fn ask(user: &User, command: &str, options: Options<'_>) -> Message {
    user.command(command, options).await.unwrap().message()
}

/// The title keeps it from being paired with another.
async fn offer(host: &User, title: &str, options: Options<'_>) -> String {
    let options = [&[("title", title)], options].concat();
    let answer = host.command("challenge", &options).await.unwrap();
    battle_of(&answer.public().await.unwrap()).to_string()
}

/// Only the guest has come.
async fn deal([host, guest]: [&User; 2], title: &str, options: Options<'_>) -> String {
    let id = offer(host, title, options).await;
    press(guest, &format!("1:accept:{id}:")).await;
    id
}

async fn play(users: [&User; 2], id: &str, turns: usize) {
    let mut players = [panel(users[0], id).await, panel(users[1], id).await];
    for _ in 0..turns {
        for player in &mut players {
            player.redraw().await;
        }
        match players.iter_mut().find(|player| player.is_to_move()) {
            Some(mover) => mover.play_turn().await,
            None => return,
        }
    }
}

struct Maker {
    world: World,
    cast: Cast,
}

impl Maker {
    fn users(&self) -> [&User; 7] {
        USERS.map(|name| &self.cast.users[name])
    }

    async fn sql(&self, statement: &str) {
        sql(&self.world.database.url, statement).await;
    }

    async fn wait_for_row(&self, rows: &str) {
        eventually(async || count(&self.world, rows).await > 0).await;
    }

    async fn name_role(&self) {
        let role = [("role", &*self.cast.champion.mention())];
        ask(&self.cast.users["Fan"], "admin", &role).await;
    }

    async fn a_season_with_a_champion(&self) {
        let [ana, bo, ..] = self.users();
        let mut deck = axes(ana, "Año 'ñ' \"🏰\"; --").await;
        deck.press("Make default").await;
        self.name_role().await;
        let id = deal([ana, bo], "Fought out", &[("map", "Crossroads")]).await;
        play([ana, bo], &id, 40).await;
        self.world.skip(29 * DAY);
        self.wait_for_row("crowns").await;
    }

    async fn settings(&self) {
        let [ana, bo, cy, di, _, flo, fan] = self.users();
        let abroad = fan.at(&self.cast.abroad);
        for (user, control) in [
            (fan, "admin:night:servers:anyone"),
            (fan, "admin:night:lobby:1"),
            (&abroad, "admin:night:short:1"),
            (fan, "admin:organisers:1"),
            (&abroad, "admin:night:servers:anyone"),
            (&abroad, "admin:night:threads:1"),
            (&abroad, "admin:language:es"),
            (fan, "alerts:start"),
            (fan, "settings:text:1"),
            (fan, "settings:closed:1"),
            (cy, "settings:direct"),
            (di, "settings:language:en"),
            (di, "deck:default:greenwood"),
        ] {
            press(user, &format!("1:{control}")).await;
        }
        ask(fan, "settings", &[("block", &flo.mention())]).await;
        for user in [ana, bo] {
            ask(user, "profile", &[]).await;
        }
    }

    async fn solo(&self) {
        let [ana, bo, ..] = self.users();
        let line = |file, place: usize| {
            let (_, pin) = &pins::read(file)[place];
            pin.split(' ').nth(1).unwrap().to_owned()
        };
        let day = self.world.clock.now().seconds().unsigned_abs() / DAY;
        // The graded puzzles follow those of the first release, and begin on a Monday.
        let solution = line("puzzles.txt", 593 + (day as usize + 3) % 371);
        let solved = press(ana, &format!("1:solo:play:g:{day}:{solution}:start")).await;
        assert!(solved.contains("Solved!"), "{solved}");
        press(bo, &format!("1:solo:play:g:{day}::hint:0")).await;
        press(bo, &format!("1:solo:play:g:{day}::solution")).await;
        let lesson = line("lessons.txt", 0);
        press(ana, &format!("1:solo:play:l:0:{lesson}:start")).await;

        let mission = &Mission::all()[0];
        for (user, orders) in [(ana, &mission.win[..]), (bo, &mission.win[..4])] {
            for (position, order) in orders.iter().enumerate() {
                let id = &mission.id;
                press(user, &format!("1:camp:order:{id}:{position}:{order}")).await;
            }
        }
        let stars = press(ana, "1:camp:map").await;
        assert!(stars.contains(" 3/"), "{stars}");
    }

    async fn endings(&self) {
        let [ana, bo, cy, di, eva, flo, fan] = self.users();
        offer(cy, "Expired", &[]).await;
        self.world.skip(610);
        self.wait_for_row("battles WHERE phase = 'off'").await;
        for (format, pair) in FORMATS.into_iter().zip([[bo, ana], [eva, flo], [cy, di]]) {
            let id = deal(pair, "Resigned", &[("format", format)]).await;
            play(pair, &id, 4).await;
            press(pair[0], &format!("1:resign:{id}")).await;
            press(fan, &format!("1:replay:{id}")).await;
            let id = offer(pair[0], "Cancelled", &[("format", format)]).await;
            press(pair[0], &format!("1:cancel:{id}")).await;
        }
        let id = deal([di, eva], "Ended by a manager", &[]).await;
        press(fan, &format!("1:admin:end:{id}")).await;
        let id = offer(di, "Declined", &[("opponent", &flo.mention())]).await;
        press(flo, &format!("1:decline:{id}")).await;
        let practice = ask(flo, "practice", &[("rival", "Pip")]).await;
        press(flo, &format!("1:resign:{}", battle_of(&practice))).await;

        for user in [ana, bo] {
            let earned = export(user).await["titles"].to_string();
            let title = Title::all().find(|it| earned.contains(&format!("\"{}\"", it.id())));
            if let Some(title) = title {
                let (group, id) = (title.group().id(), title.id());
                press(user, &format!("1:titles:wear:{group}:{id}")).await;
            }
        }
    }

    async fn decide(&self, cup: &Cup, round: usize) {
        for (_, battle) in cup.underdogs(round).await {
            self.cast.south_resigns(&self.world, battle).await;
        }
    }

    /// Each system is over, called off, signing up and, which are returned, in its second round.
    async fn tournaments(&self) -> Vec<Cup> {
        let mut running = Vec::new();
        for (first, system) in SYSTEMS.into_iter().enumerate() {
            let field = || Vec::from_iter(self.users()[first..][..3].iter().copied().cloned());
            let options = [("format", FORMATS[first]), ("rated", "false")];
            let open = async || Cup::among(&self.world, field(), system, &options).await;
            let cup = open().await;
            cup.start().await;
            for round in 0.. {
                if cup.round(round).await.is_over {
                    break;
                }
                self.decide(&cup, round).await;
            }
            let cup = open().await;
            press(&cup.players[0], &format!("1:cup:cancel:{}", cup.id)).await;
            open().await;
            let cup = open().await;
            cup.start().await;
            self.decide(&cup, 0).await;
            cup.round(1).await;
            running.push(cup);
        }
        running
    }

    /// Returns a battle whose player to move has been mentioned.
    async fn live_battles(&self) -> String {
        let [ana, bo, cy, di, eva, flo, fan] = self.users();
        let abroad = [di, eva].map(|user| user.at(&self.cast.abroad));
        deal(abroad.each_ref(), "In a thread", &[("format", "Daily")]).await;
        let anywhere = [("anywhere", "true"), ("format", "Daily")];
        for user in [flo, &bo.at(&self.cast.abroad)] {
            user.command("challenge", &anywhere).await.unwrap();
        }
        self.wait_for_row("crossings").await;

        let casual = [("clock", "false"), ("mirror", "true"), ("private", "true")];
        let untimed = deal([cy, flo], "No clock", &casual).await;
        play([cy, flo], &untimed, 1).await;
        let daily = deal([eva, flo], "Mentioned", &[("format", "Daily")]).await;
        play([eva, flo], &daily, 2).await;

        let watched = deal([ana, bo], "Watched", &[("map", "Amber Wood")]).await;
        play([ana, bo], &watched, 2).await;
        press(ana, &format!("1:emote:{watched}:praise")).await;
        press(bo, &format!("1:offer:{watched}")).await;
        press(fan, &format!("1:watch:open:{watched}")).await;
        let mirror = [("battle", &*watched)];
        ask(&fan.at(&self.cast.stands), "watch", &mirror).await;

        offer(bo, "Open to all", &[]).await;
        offer(di, "By code", &[("format", "Daily"), ("invite", "true")]).await;
        self.world.skip(2);
        eventually(async || count(&self.world, "jobs WHERE kind = 'alert'").await == 0).await;
        daily
    }

    /// From here on no job is taken, as if the bot had been stopped just before each.
    async fn waiting_jobs(&self, cups: &[Cup], daily: &str) {
        let [_, _, cy, di, eva, flo, fan] = self.users();
        self.ignore("claims", "UPDATE", "NEW.leased_until > OLD.leased_until")
            .await;
        play([eva, flo], daily, 1).await;
        self.decide(&cups[2], 1).await;
        press(eva, "1:alerts:start").await;
        offer(cy, "Just posted", &[("format", "Blitz")]).await;
        let abroad = [cy, di].map(|user| user.at(&self.cast.abroad));
        deal(abroad.each_ref(), "Gathering", &[("format", "Blitz")]).await;
        let blitz = deal([di, eva], "On the clock", &[("format", "Blitz")]).await;
        play([di, eva], &blitz, 2).await;
        ask(flo, "practice", &[("rival", "Pip")]).await;
        press(fan, "1:simulate:crown:ashen:blitz:squire:1").await;
        self.name_role().await;

        for kind in ["scrub", "erase"] {
            let leaver = self.world.user("Leaver");
            axes(&leaver, "Left behind").await;
            self.ignore(kind, "DELETE", &format!("OLD.kind = '{kind}'"))
                .await;
            press(&leaver, &format!("1:settings:erase:{}", leaver.id())).await;
        }
    }

    async fn ignore(&self, name: &str, change: &str, condition: &str) {
        self.sql(&format!(
            "CREATE TRIGGER {name} BEFORE {change} ON jobs WHEN {condition}
             BEGIN SELECT RAISE(IGNORE); END"
        ))
        .await;
    }

    /// One battle or tournament a line.
    async fn exports(&self) -> String {
        let (arena, _) = self.world.arena().await;
        let mut users = Vec::new();
        for (name, user) in &self.cast.users {
            let export = arena.accounts.export(user.id()).await.unwrap();
            let mut export: Value = serde_json::from_slice(&export.bytes).unwrap();
            let fields = export.as_object_mut().unwrap();
            fields.retain(|key, _| key != "exported_at" && key != "recent_requests");
            let fields = fields.iter().map(|(key, value)| match value.as_array() {
                Some(all) if !all.is_empty() => {
                    let lines = Vec::from_iter(all.iter().map(|it| format!("   {it}")));
                    format!("  {key:?}: [\n{}\n  ]", lines.join(",\n"))
                }
                _ => format!("  {key:?}: {value}"),
            });
            let fields = Vec::from_iter(fields).join(",\n");
            users.push(format!(" {name:?}: {{\n{fields}\n }}"));
        }
        format!("{{\n{}\n}}\n", users.join(",\n"))
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "it writes the pins of the version in RELEASE"]
async fn write_the_pins_of_a_release() {
    let folder = folder(&std::env::var("RELEASE").expect("RELEASE names no version"));
    let file = folder.join("database.sqlite");
    assert!(!file.exists(), "a release's pins are never replaced");

    let mut world = World::without_bot().await;
    world.database = Database::sqlite();
    world.clock.skip(BEGINNING.since(world.clock.now()));
    let cast = Cast::new(&world);
    world.start_bot().await;
    let mut maker = Maker { world, cast };
    maker.a_season_with_a_champion().await;
    maker.settings().await;
    maker.solo().await;
    maker.endings().await;
    let cups = maker.tournaments().await;
    let daily = maker.live_battles().await;
    maker.waiting_jobs(&cups, &daily).await;
    let commands = commands::unpinned(&maker.world.sandbox.commands());
    maker.world.stop_bot().await;
    for trigger in ["claims", "scrub", "erase"] {
        maker.sql(&format!("DROP TRIGGER {trigger}")).await;
    }

    // Only a process that shares its shards with another books its turn.
    let (store, now) = (maker.world.store().await, maker.world.clock.now());
    store.book_identify(0, now, Duration::ZERO).await.unwrap();

    let exports = maker.exports().await;
    let tables = dump(&maker.world.database.url).await;
    let empty = Vec::from_iter(tables.keys().filter(|&table| tables[table].is_empty()));
    let mut missing = Vec::from_iter(JobKind::ALL.iter().map(|kind| kind.as_str()));
    missing.retain(|kind| tables["jobs"].iter().all(|job| job["kind"] != *kind));
    assert!(
        empty.is_empty() && missing.is_empty(),
        "add {empty:?} {missing:?}"
    );
    fs::create_dir_all(&folder).unwrap();
    maker
        .sql(&format!("VACUUM INTO '{}'", file.display()))
        .await;
    fs::write(folder.join("exports.json"), exports).unwrap();
    fs::write(folder.join("commands.txt"), commands).unwrap();
}
