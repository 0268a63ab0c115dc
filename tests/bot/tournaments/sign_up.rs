//! Creating a tournament, joining it and starting it.

use three_towers::internal::sandbox::{Message, Profile, User};
use three_towers::internal::screens::tournament::TournamentControl;

use super::{Cup, count, create, press};
use crate::decks::axes;
use crate::harness::{World, battle_of, eventually};
use crate::privacy::under_way;
use crate::settings::open;

async fn cancel(user: &User, post: &Message) {
    let mut manage = press(user, post, "Manage…").await;
    manage.press("Cancel tournament…").await;
    assert!(
        manage
            .press("Cancel tournament")
            .await
            .contains("was cancelled")
    );
}

#[tokio::test]
async fn one_message_takes_players_from_the_sign_up_to_their_battle() {
    let world = World::start().await;
    let options = [
        ("format", "Blitz"),
        ("players", "2"),
        ("mirror", "true"),
        ("map", "Crossroads"),
    ];
    let cup = Cup::open(&world, "League", 1, &options).await;
    let (first, second, late) = (&cup.players[0], world.user("P2"), world.user("Late"));
    assert!(
        press(first, &cup.post, "Start")
            .await
            .panel
            .contains("at least two")
    );
    axes(&second, "Axes").await;
    let mut entry = press(&second, &cup.post, "Deck…").await;
    assert!(
        entry
            .choose("Axes")
            .await
            .contains("with the deck **Axes**")
    );
    assert!(
        press(&second, &cup.post, "Join")
            .await
            .panel
            .contains("**Axes**")
    );
    assert!(
        press(&late, &cup.post, "Join")
            .await
            .panel
            .contains("is full")
    );
    assert!(!cup.shows("**2** of 2").await.contains("Axes"));

    press(first, &cup.post, "Leave").await;
    press(&late, &cup.post, "Join").await;
    assert!(
        press(&late, &cup.post, "Start")
            .await
            .panel
            .contains("Only this tournament's organiser")
    );
    tokio::join!(
        press(first, &cup.post, "Start"),
        press(first, &cup.post, "Start")
    );
    cup.round(0).await;
    assert!(
        press(first, &cup.post, "Join")
            .await
            .panel
            .contains("has begun")
    );

    let post = cup.shows("Round 1 of 1").await;
    let panel = press(&second, &post, "Play").await.panel;
    let by_command = late.command("play", &[]).await.unwrap().message();
    assert_eq!(battle_of(&panel), battle_of(&by_command));
    assert_eq!(count(&world, "battles").await, 1);
    let battle = cup.upkeep.view(battle_of(&panel)).await.unwrap();
    assert!(battle.has_mirror_decks && battle.rated && battle.format.id() == "blitz");
    let map = battle.duel().unwrap().game.map();
    assert_eq!(map.id(), "crossroads");
    assert!(
        press(first, &post, "Play")
            .await
            .panel
            .contains("not in this tournament")
    );
    assert!(
        press(first, &post, "Watch")
            .await
            .panel
            .file("board.png")
            .is_some()
    );
    assert_eq!((second.pings().len(), first.pings().len()), (1, 0));
}

#[tokio::test]
async fn it_starts_at_its_time_or_is_called_off() {
    let world = World::start().await;
    let full = Cup::open(&world, "Swiss", 2, &[("start", "in 30 min")]).await;
    let thin = Cup::open(&world, "Swiss", 1, &[("start", "30m")]).await;
    let idle = Cup::open(&world, "Swiss", 2, &[]).await;
    world.skip(29 * 60);
    assert!(full.view().await.contest.is_none());
    world.skip(61);
    full.shows("Round 1 of 1").await;
    thin.shows("fewer than two players").await;
    assert!(!idle.view().await.is_final());
    world.skip(7 * 24 * 60 * 60);
    idle.shows("nobody pressed **Start**").await;

    // Those that were called off are purged, and the one that was played stays.
    eventually(async || {
        world.skip(24 * 60 * 60);
        full.upkeep.purge().await.unwrap();
        count(&world, "tournaments").await == 1
    })
    .await;
    assert_eq!(count(&world, "tournament_users").await, 2);
}

#[tokio::test]
async fn options_that_cannot_work_are_refused_with_their_cause() {
    let world = World::start().await;
    let user = world.user("Host");
    for (name, system, option, cause) in [
        ("Cup", "League", ("players", "17"), "16 players at most"),
        ("Cup", "Knockout", ("rounds", "3"), "Only a Swiss"),
        ("Cup", "Swiss", ("start", "after dinner"), "cannot read"),
        (
            "Cup",
            "Swiss",
            ("start", "2001-01-01 20:00"),
            "in the future",
        ),
        ("Cup", "Swiss", ("start", "31d"), "30 days"),
        ("\u{200b}", "Swiss", ("rated", "false"), "blank"),
    ] {
        let answer = create(&user, name, system, &[option]).await;
        assert!(answer.ephemeral && answer.contains(cause), "{answer}");
    }
    assert_eq!(count(&world, "tournaments").await, 0);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn creation_is_limited_for_each_user_and_server_and_can_be_kept_to_managers() {
    let world = World::start().await;
    let (keen, manager) = (
        world.user("Keen"),
        world.user(Profile::new("Boss").manager()),
    );
    let cup = async |user: &User| create(user, "Cup", "Swiss", &[]).await;
    let mut posts = futures_util::future::join_all([(); 4].map(|()| cup(&keen))).await;
    posts.retain(|post| !post.contains("already organise 2"));
    assert_eq!(posts.len(), 2);
    for _ in 0..3 {
        cancel(&keen, &posts.pop().unwrap()).await;
        posts.push(cup(&keen).await);
    }
    cancel(&manager, &posts[0]).await;
    assert!(cup(&keen).await.contains("5 tournaments here in 24 hours"));

    let admin = manager.command("admin", &[]).await.unwrap().message();
    let mut admin = press(&manager, &admin, "Tournaments: by anyone").await;
    assert!(cup(&world.user("Member")).await.contains("only managers"));
    assert!(cup(&manager).await.can_press("Join"));
    admin.press("Tournaments: by managers").await;
    for _ in 2..10 {
        assert!(cup(&world.user("Member")).await.can_press("Join"));
    }
    assert!(cup(&manager).await.contains("already has 10"));

    let list = keen
        .command("tournament list", &[])
        .await
        .unwrap()
        .message();
    assert_eq!(list.menus().next().unwrap().choices.len(), 6);
    let rest = press(&keen, &list, "Next").await.panel;
    assert_eq!(rest.menus().next().unwrap().choices.len(), 4);
}

#[tokio::test]
async fn it_is_joined_in_its_own_channel_and_unknown_to_other_servers() {
    let world = World::start().await;
    let cup = Cup::open(&world, "Swiss", 1, &[]).await;
    let next_door = world.sandbox.guild().add_channel("other").add_user("Near");
    let list = next_door.command("tournament list", &[]).await.unwrap();
    let page = next_door
        .choose(&list.message(), "Friday Cup")
        .await
        .unwrap();
    let refusal = press(&next_door, &page.message(), "Join").await.panel;
    assert!(refusal.contains(&world.sandbox.channel().mention()));

    let abroad = world.sandbox.add_guild().add_channel("far");
    let stranger = abroad.add_user(Profile::new("Far").manager());
    let list = stranger
        .command("tournament list", &[])
        .await
        .unwrap()
        .message();
    assert!(list.contains("no tournaments"));
    for control in [
        TournamentControl::Show(cup.id),
        TournamentControl::Cancel(cup.id),
    ] {
        let answer = stranger.forge(&list, &super::control(control)).await;
        assert!(answer.unwrap().message().contains("no such tournament"));
    }
}

#[tokio::test]
async fn the_best_rated_player_is_the_first_seed_and_each_is_told_as_they_chose() {
    let world = World::start().await;
    let mut duel = under_way(&world, &world.user("One"), &world.user("Other"), "Rated").await;
    duel.south.resign().await;
    let (weak, strong) = (duel.south.user.clone(), duel.north.user.clone());
    let (direct, quiet) = (world.user("Direct"), world.user("Quiet"));
    open(&direct)
        .await
        .choose("Notices: by direct message")
        .await;
    open(&quiet).await.choose("Notices: off").await;
    let players = vec![weak.clone(), direct.clone(), quiet.clone(), strong.clone()];
    let cup = Cup::among(&world, players, "Knockout", &[]).await;
    cup.start().await;

    let seeds: Vec<_> = cup
        .view()
        .await
        .players
        .iter()
        .map(|it| it.user().unwrap())
        .collect();
    assert_eq!(seeds, [&strong, &direct, &quiet, &weak].map(User::id));
    let letter = direct
        .dm()
        .find(|message| message.contains("Semi-finals"))
        .unwrap();
    assert!(
        press(&direct.dm(), &letter, "Play")
            .await
            .panel
            .contains("Quiet")
    );
    assert_eq!((direct.pings().len(), quiet.pings().len()), (1, 0));
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_field_of_128_is_full_and_is_told_of_its_battles_in_four_posts() {
    let world = World::start().await;
    let cup = Cup::open(&world, "Swiss", 128, &[]).await;
    let late = press(&world.user("Late"), &cup.post, "Join").await;
    assert!(late.panel.contains("is full"));
    cup.start().await;
    let post = cup.shows("Round 1 of 7 · 64 battles").await;
    assert_eq!(count(&world, "battles").await, 64);
    assert!(cup.players.iter().all(|it| it.pings().len() == 1));
    assert_eq!(world.sandbox.channel().messages().len(), 1 + 4);
    let last = press(&cup.players[127], &post, "Standings").await.panel;
    assert!(
        last.contains("Page 8 of 8") && last.contains("P64"),
        "{last}"
    );
}
