//! One row is damaged in each table. Only its own feature suffers, and the log names it.

use three_towers::game::Format;
use three_towers::internal::arena::{self, Location, Reach, SurfaceKey, Terms, Window};
use three_towers::internal::sandbox::User;

use super::database::{execute, lock};
use super::settle;
use crate::harness::{DEAL, Database, Duel, World, eventually, log};
use crate::hosting::rows::{sql, tables};
use crate::privacy::leave_traces;
use crate::rankings::Node;

const CUT: &str = "'{\"version\":2,\"pers'";

/// These hold only numbers and names that nothing parses, so text in a number is their only damage.
const UNPARSED: &[&str] = &[
    "_sqlx_migrations",
    "blocks",
    "chores",
    "crossings",
    "crowns",
    "heartbeats",
    "identifies",
    "locks",
    "lookouts",
    "score_bands",
    "season_scores",
    "seasons",
    "tallies",
    "tournament_users",
    "usages",
    "viewers",
];

/// Both have acted in it.
async fn rated_duel(world: &World, host: &User, guest: &User) -> Duel {
    let mut duel = world.duel_between(host, guest, &[("rated", "true")]).await;
    let record = format!(
        "{DEAL}format: standard\nloot: whetstone fire-flask iron-rune
         dawn-lancer@h1 end thunder-adept@c10 end"
    );
    world.rig(&mut duel, &record.parse().unwrap()).await;
    duel
}

/// A turn runs out in it, and its result reaches the public board.
async fn play_a_battle(world: &World, host: &User, guest: &User) {
    let mut duel = rated_duel(world, host, guest).await;
    world.skip(182);
    eventually(async || world.actions(duel.id).await.ends_with("timeout")).await;
    duel.north.resign().await;
    let result = host.wait_on(&duel.board, |board| board.can_press("Rematch"));
    result.await.unwrap();
}

async fn assert_screens_work(user: &User) {
    for command in [
        "menu",
        "battles",
        "leaderboard",
        "profile",
        "deck",
        "settings",
        "tutorial",
        "campaign",
        "tournament list",
    ] {
        let screen = user.command(command, &[]).await.unwrap().message();
        let is_excuse = screen.contains("cannot read what") || screen.contains("went wrong");
        assert!(!is_excuse, "/{command}: {screen}");
    }
}

#[tokio::test]
async fn a_damaged_row_in_any_table_troubles_only_its_own_feature_and_is_named_in_the_log() {
    log::expect_errors(&["damaged row in"]);
    let world = World::start().await;
    let (host, guest) = (world.user("Host"), world.user("Guest"));
    play_a_battle(&world, &host, &guest).await;
    crate::decks::axes(&host, "Axes").await;
    let cup = [("name", "Cup"), ("system", "Swiss")];
    host.command("tournament create", &cup).await.unwrap();
    let waiting = world
        .duel_between(&host, &guest, &[("format", "Daily")])
        .await;
    settle(&world, &waiting).await;

    let (user, guild, battle) = (host.id(), world.sandbox.guild().id(), waiting.id.0);
    let document = |table, column, id| {
        let put = format!("INSERT INTO {table} (id, {column}) VALUES ({id}, {CUT})");
        let statement = format!("{put} ON CONFLICT (id) DO UPDATE SET {column} = {CUT}");
        (table, statement, Some(format!("id {id}")))
    };
    let update = |table, change: String, key| (table, format!("UPDATE {table} SET {change}"), key);
    let of_battle = |column| Some(format!("{column} {battle}"));
    let damages = [
        document("players", "preferences", user),
        document("campaigns", "missions", user),
        document("learners", "progress", user),
        document("titles", "state", user),
        document("servers", "settings", guild),
        update(
            "standings",
            format!("state = {CUT} WHERE player = {user}"),
            Some(format!("guild {guild}, player {user}")),
        ),
        update(
            "decks",
            format!("cards = {CUT}"),
            Some(format!("owner {user}")),
        ),
        update(
            "jobs",
            format!("parent_kind = 'bat', due_at = 0 WHERE parent = {battle}"),
            of_battle("parent"),
        ),
        update(
            "surfaces",
            format!("parent_kind = 'bat', due_at = 0 WHERE parent = {battle}"),
            of_battle("parent"),
        ),
        update(
            "battles",
            format!("state = {CUT} WHERE id = {battle}"),
            of_battle("id"),
        ),
        update("tournaments", format!("state = {CUT}"), Some("id".into())),
        // It only stops being found.
        update(
            "listings",
            format!("phase = 'ov' WHERE battle <> {battle}"),
            None,
        ),
    ];
    for table in tables(&world.database.url).await {
        let is_tried = damages.iter().any(|(damaged, ..)| *damaged == table);
        assert!(
            is_tried || UNPARSED.contains(&&*table),
            "damage {table} too"
        );
    }
    for (table, statement, key) in &damages {
        lock(&world).await.release_after(statement).await;
        assert_screens_work(&host).await;
        // The chores come round.
        world.skip(15);
        if let Some(key) = key {
            eventually(async || log::has(&format!("damaged row in {table}, {key}"))).await;
        }
    }

    let score = format!("SELECT score FROM standings WHERE player = {user}");
    let before = sql(&world.database.url, &score).await;
    // Any click of theirs would store the standing anew, so the opponent ends the battle.
    let mut duel = rated_duel(&world, &host, &guest).await;
    lock(&world).await.release_after(&damages[3].1).await;
    let seats = [&mut duel.south, &mut duel.north];
    let opponent = seats.into_iter().find(|seat| seat.user.id() != user);
    assert!(opponent.unwrap().resign().await.can_press("Rematch"));
    play_a_battle(&world, &host, &guest).await;
    assert_ne!(sql(&world.database.url, &score).await, before);
}

/// PostgreSQL would not take it.
#[tokio::test]
async fn text_in_a_column_of_numbers_stops_no_other_battle() {
    log::expect_errors(&["damaged row in"]);
    let mut world = World::without_bot().await;
    world.database = Database::sqlite();
    world.start_bot().await;
    let (host, guest) = (world.user("Host"), world.user("Guest"));
    play_a_battle(&world, &host, &guest).await;
    let broken = world.duel_between(&host, &guest, &[]).await.id.0;
    world.stop_bot().await;
    let damage = format!(
        "UPDATE battles SET revision = 'x' WHERE id = {broken};
         UPDATE jobs SET due_at = 'x' WHERE parent = {broken};
         UPDATE surfaces SET due_at = 0, owner = 'x' || owner WHERE parent = {broken};
         UPDATE listings SET views = 'x';
         UPDATE heartbeats SET beat_at = 'x';
         UPDATE score_bands SET players = 'x';
         UPDATE tallies SET ended_at = 'x';"
    );
    lock(&world).await.release_after(&damage).await;
    world.start_bot().await;
    play_a_battle(&world, &host, &guest).await;
    assert_screens_work(&host).await;
    for table in ["battles", "jobs", "surfaces", "listings", "heartbeats"] {
        assert!(log::has(&format!("damaged row in {table}")), "{table}");
    }
}

/// Whatever reads many rows at once, and then the end of a rated battle and of all the user's data.
async fn use_everything(world: &World, user: u64) -> arena::Result<()> {
    let ((arena, upkeep), guild) = (world.arena().await, world.sandbox.guild().id());
    let mut visit = Node::start(world).await.visit(user);
    visit.place.guild = Some(guild);
    arena.play.open_battles(user).await?;
    arena.accounts.met_lately(user).await?;
    arena.ratings.leaderboard(&visit, 0).await?;
    arena.seasons.table(&visit, None, 0).await?;
    arena.events.tournaments(&visit, 0).await?;
    arena.events.trophies(&visit, user).await?;
    let terms = Terms::casual(Format::Standard);
    arena
        .events
        .seek(&visit, terms, None, Reach::Server)
        .await?;
    let lobby = Window {
        location: Location::unposted(1),
        lang: visit.public_lang,
        screen: String::new(),
    };
    upkeep
        .lobby(guild, &lobby.surface(SurfaceKey::lobby(guild), &visit))
        .await?;
    upkeep.close_season(guild).await?;
    upkeep.crowning(guild).await?;
    arena.seasons.champions(&visit, 0).await?;
    arena.accounts.export(user).await?;
    upkeep.purge().await?;
    arena.accounts.erase(user).await
}

/// The columns are read from the schema, so a new table is tried without being named here.
#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn text_in_any_column_of_numbers_keeps_nobody_from_playing_exporting_or_deleting() {
    log::expect_errors(&["damaged row in"]);
    let mut world = World::without_bot().await;
    world.database = Database::sqlite();
    world.start_bot().await;
    let user = world.user("Veteran");
    leave_traces(&world, &user).await;
    world.stop_bot().await;
    let whole = std::mem::replace(&mut world.database, Database::sqlite());
    for older in [
        "season_scores SET season = season - 1",
        "seasons SET season = season - 1",
        "tournament_users SET medal = 1",
    ] {
        sql(&whole.url, &format!("UPDATE {older}")).await;
    }
    let columns =
        "SELECT t.name AS tab, c.name AS col FROM sqlite_schema t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND c.type = 'BIGINT' AND t.name <> '_sqlx_migrations'";
    let mut failures = Vec::new();
    for names in sql(&whole.url, columns).await {
        let (table, column) = (&names["tab"], &names["col"]);
        world.database = Database::sqlite();
        let copy = world.database.url.trim_start_matches("sqlite://");
        sql(&whole.url, &format!("VACUUM INTO '{copy}'")).await;
        let damage =
            format!("PRAGMA foreign_keys = OFF; UPDATE {table} SET {column} = 'x' || rowid");
        execute(&world, &damage).await;
        if let Err(error) = use_everything(&world, user.id()).await {
            failures.push(format!("{table}.{column}: {error}"));
        }
    }
    assert_eq!(failures, [""; 0]);
    for table in [
        "blocks",
        "chores",
        "crowns",
        "decks",
        "lookouts",
        "season_scores",
        "seasons",
        "standings",
        "tallies",
        "tournament_users",
        "usages",
        "viewers",
    ] {
        assert!(log::has(&format!("damaged row in {table}, ")), "{table}");
    }
}
