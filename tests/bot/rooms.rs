//! What the arena offers to features that are not a battle made by a click.

use three_towers::game::{BySide, Format, Side, Starter};
use three_towers::internal::arena::{
    DeckName, Entrant, JSON_VERSION, Job, JobKind, Location, Manager, NewBattle, Parent, Person,
    Place, Player as Seated, ServerChange, Surface, SurfaceKey, SurfaceKind, Terms, Venue,
};
use three_towers::internal::clock::Time;
use three_towers::internal::sandbox::{Message, User};
use three_towers::internal::screens::Control;
use three_towers::internal::screens::settings::SettingsControl;
use three_towers::internal::text::Lang;

use crate::harness::log::expect_errors;
use crate::harness::{Player, World, eventually, refusal};
use crate::hosting::rows::{dump, sql};

fn entrant(user: &User, name: &str) -> Entrant {
    let (id, name, username) = (user.id(), name.into(), name.into());
    Entrant {
        player: Seated::Person(Person { id, name, username }),
        deck_name: DeckName::Starter(Starter::Crown),
        deck: Starter::Crown.deck(),
        is_newcomer: false,
    }
}

fn venue(user: &User, lang: Lang) -> Venue {
    let channel = user.channel();
    let place = Place {
        guild: channel.guild().map(|guild| guild.id()),
        channel: channel.id(),
    };
    Venue::new(place, lang)
}

async fn board_with(user: &User, text: &str) -> Message {
    let shown = user.wait_for(|message| !message.ephemeral && message.contains(text));
    shown.await.unwrap()
}

#[tokio::test]
async fn a_battle_dealt_from_plain_data_is_shown_and_told_in_each_seats_channel_and_language() {
    let world = World::start().await;
    let south = world.user("Home");
    let north = world
        .sandbox
        .add_guild()
        .add_channel("lejos")
        .add_user("Away");
    let new = || NewBattle {
        seat_venues: BySide::new(None, Some(venue(&north, Lang::Spanish))),
        has_boards: true,
        ..NewBattle::new(
            "pairing 1".into(),
            Terms::casual(Format::Daily),
            BySide::new(entrant(&south, "Home"), entrant(&north, "Away")),
            venue(&south, Lang::English),
        )
    };
    let (arena, upkeep) = world.arena().await;
    upkeep
        .heartbeat(|_| (true, world.clock.now()))
        .await
        .unwrap();
    let id = arena.play.deal(new()).await.unwrap();
    assert_eq!(arena.play.deal(new()).await.unwrap(), id);

    let mut players = Vec::new();
    for (user, play) in [(&north, "Jugar"), (&south, "Play")] {
        let board = board_with(user, &id.to_string()).await;
        players.push(Player::new(
            user,
            user.press(&board, play).await.unwrap().message(),
        ));
    }
    players[1].end_turn().await;
    let called = north
        .wait_for(|message| message.contains(&north.mention()))
        .await
        .unwrap();
    assert!(called.can_press("Jugar"), "{called}");

    let view = upkeep.view_from(id, Some(Side::North)).await.unwrap();
    assert_eq!(view.place.channel, north.channel().id());
    players[0].resign().await;
    board_with(&south, "Home wins").await;
    board_with(&north, "Gana Home").await;
}

#[tokio::test]
async fn a_backlog_of_one_kind_of_job_hides_no_job_of_another() {
    let world = World::without_bot().await;
    let job = |id, kind, due| Job {
        parent: Parent::Battle(id),
        kind,
        due: Time(due),
    };
    let mut tx = world.store().await.begin().await.unwrap();
    for id in 0..300 {
        tx.put_job(job(id, JobKind::Notice, id), 0).await.unwrap();
    }
    let others = [job(1, JobKind::Tidy, 900), job(1, JobKind::Computer, 900)];
    for other in others {
        tx.put_job(other, 0).await.unwrap();
    }
    tx.commit().await.unwrap();

    let due = world.arena().await.1.due_jobs(|_| 2).await.unwrap();
    let oldest = [0, 1].map(|id| job(id, JobKind::Notice, id));
    assert_eq!(due, [oldest, others].concat());
}

#[tokio::test]
async fn a_servers_live_message_is_apart_from_that_of_a_battle_with_the_same_number() {
    let world = World::without_bot().await;
    let store = world.store().await;
    let board = |parent| Surface {
        key: SurfaceKey {
            parent,
            kind: SurfaceKind::Board,
            owner: 0,
        },
        route: 0,
        location: Location::unposted(1),
        lang: "en".into(),
        screen: String::new(),
        changes: 0,
        due: None,
        urgent: false,
        nonce: 0,
    };
    let (server, battle) = (board(Parent::Server(7)), board(Parent::Battle(7)));
    let mut tx = store.begin().await.unwrap();
    tx.put_surface(&server).await.unwrap();
    tx.put_surface(&battle).await.unwrap();
    tx.outdate_surfaces(server.key.parent, Time(5), true)
        .await
        .unwrap();
    tx.commit().await.unwrap();
    let (_, upkeep) = world.arena().await;
    let due = async || {
        let due = upkeep.due_surfaces(Time(5), |_| 9).await.unwrap();
        Vec::from_iter(due.into_iter().map(|(_, key)| key))
    };
    assert_eq!(due().await, [server.key]);

    let mut tx = store.begin().await.unwrap();
    tx.delete_battle(7).await.unwrap();
    tx.commit().await.unwrap();
    assert_eq!(store.surface(battle.key).await.unwrap(), None);
    assert_eq!(due().await, [server.key]);
}

#[tokio::test]
async fn a_deletion_that_was_cut_short_is_finished_by_a_job_of_the_users() {
    let world = World::start().await;
    expect_errors(&["decks"]);
    let duel = world.duel(&[]).await;
    let (user, url) = (&duel.south.user, &world.database.url);
    sql(url, "ALTER TABLE decks RENAME TO hidden").await;
    let erase = Control::Settings(SettingsControl::Erase(user.id())).to_string();
    refusal(user.forge(&duel.south.panel, &erase).await);
    sql(url, "ALTER TABLE hidden RENAME TO decks").await;
    let is_named = async || format!("{:?}", dump(url).await).contains(&user.id().to_string());
    assert!(is_named().await);

    let (arena, upkeep) = world.arena().await;
    let due = sql(url, "SELECT due_at FROM jobs WHERE kind = 'erase'").await;
    world.skip(31);
    eventually(async || !is_named().await).await;

    // A second worker that comes late must not take what the user has saved since.
    let saved = arena
        .accounts
        .add_deck(user.id(), "Anew", Starter::Crown.deck());
    saved.await.unwrap();
    let (parent, due) = (
        Parent::User(user.id()),
        Time(due[0]["due_at"].parse().unwrap()),
    );
    let job = Job {
        parent,
        kind: JobKind::Erase,
        due,
    };
    upkeep.finish_erasure(user.id(), job).await.unwrap();
    assert!(is_named().await);
}

/// The row's JSON as a later release might write it.
async fn make_newer(world: &World, table: &str, column: &str) {
    let (old, new) = (JSON_VERSION, JSON_VERSION + 1);
    let replace = format!(r#"REPLACE({column}, '"version":{old}', '"added":1,"version":{new}')"#);
    let update = format!("UPDATE {table} SET {column} = {replace}");
    sql(&world.database.url, &update).await;
}

#[tokio::test]
async fn json_of_a_newer_version_is_refused_and_left_whole() {
    expect_errors(&["newer version"]);
    for (table, column, command) in [
        ("battles", "state", "play"),
        ("standings", "state", "profile"),
        ("players", "preferences", "settings"),
        ("servers", "settings", "menu"),
        ("learners", "progress", "puzzle"),
        ("campaigns", "missions", "campaign"),
    ] {
        let world = World::start().await;
        let mut duel = world.duel(&[]).await;
        duel.south.resign().await;
        let (user, id) = (&duel.south.user, duel.id);
        let (arena, _) = world.arena().await;
        let in_text = arena
            .accounts
            .change_preferences(user.id(), |it| it.text_board = true);
        in_text.await.unwrap();
        let manager = Manager {
            guild: world.sandbox.guild().id(),
            user: 1,
        };
        let english = ServerChange::Language(Some(Lang::English));
        arena
            .accounts
            .change_server(manager, english)
            .await
            .unwrap();
        let screen = user.command("puzzle", &[]).await.unwrap().message();
        let order = "1:camp:order:toll-gate:0:end";
        user.forge(&screen, order).await.unwrap();
        let url = &world.database.url;
        eventually(async || sql(url, "SELECT kind FROM surfaces WHERE due_at IS NOT NULL UNION ALL SELECT kind FROM jobs").await.is_empty()).await;

        make_newer(&world, table, column).await;
        let before = dump(url).await.remove(table);
        let battle = [("battle", &*id.to_string())];
        let options = if command == "play" { &battle[..] } else { &[] };
        let told = refusal(user.command(command, options).await);
        assert!(told.contains("newer version"), "{table}: {told}");
        // A damaged battle would be deleted by this.
        if table == "battles" {
            assert!(arena.accounts.erase(user.id()).await.is_err());
        }
        assert_eq!(dump(url).await.remove(table), before);
    }
}
