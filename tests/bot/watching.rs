//! Private live views and mirrors.

use std::time::Duration;

use sqlx::{AnyConnection, Connection};
use three_towers::game::Side;
use three_towers::internal::arena::{BattleId, SurfaceKey};
use three_towers::internal::sandbox::{Channel, Fault, Message, Permissions, Route, User};
use three_towers::internal::screens::{self, watch};
use three_towers::internal::text::Lang;

use crate::harness::{Duel, Player, World, battle_of, eventually, refusal};
use crate::hosting::rows::sql;

/// Presses Watch on the public board.
pub async fn spectator(world: &World, duel: &Duel, name: &str) -> Player {
    let user = world.user(name);
    let board = user.wait_on(&duel.board, |board| board.can_press("Watch"));
    let view = user.press(&board.await.unwrap(), "Watch").await.unwrap();
    Player::new(&user, view.message())
}

async fn mirror(user: &User, id: BattleId) -> Message {
    let battle = [("battle", &*id.to_string())];
    user.command("watch", &battle).await.unwrap().message()
}

fn channel(world: &World, name: &str) -> Channel {
    world.sandbox.guild().add_channel(name)
}

async fn is_followed(world: &World, key: SurfaceKey) -> bool {
    world.store().await.surface(key).await.unwrap().is_some()
}

/// A mirror's message is recorded just after it appears.
async fn recorded(world: &World, id: BattleId, mirror: Message) -> Message {
    let (store, key) = (world.store().await, SurfaceKey::mirror(id, mirror.channel));
    let message = async || store.surface(key).await.unwrap()?.location.message;
    eventually(async || message().await == Some(mirror.id)).await;
    mirror
}

fn board_of(message: &Message) -> &[u8] {
    &message.file("board.png").unwrap().bytes
}

#[tokio::test]
async fn a_view_follows_the_battle_from_either_side_to_its_end() {
    let world = World::start().await;
    let mut duel = world.rigged("").await;
    let mut below = spectator(&world, &duel, "Below").await;
    let mut above = spectator(&world, &duel, "Above").await;
    above.press("Flip").await;
    assert!(below.panel.ephemeral);

    duel.south.type_orders("lancer@h1 end").await;
    for (watcher, bottom) in [(&mut below, &duel.south), (&mut above, &duel.north)] {
        let view = watcher.wait_for("summoned").await;
        let first_name = view.content.split("**").nth(1).unwrap();
        assert_eq!(first_name, bottom.user.name());
    }
    assert!(board_of(&below.panel) != board_of(&above.panel));

    duel.north.resign().await;
    for watcher in [&mut below, &mut above] {
        assert!(!watcher.wait_for(" wins").await.can_press("Rematch"));
        let key = SurfaceKey::view(duel.id, watcher.user.id());
        eventually(async || !is_followed(&world, key).await).await;
    }
    assert!(below.panel.files[0].bytes != above.panel.files[0].bytes);
}

#[tokio::test]
async fn onlookers_see_the_same_whatever_is_in_the_hands() {
    let world = World::start().await;
    let mut duel = world.rigged("").await;
    let mut watcher = spectator(&world, &duel, "Watcher").await;
    let (user, id) = (watcher.user.clone(), duel.id);
    let mut seen = Vec::new();
    let other_deal = "ruleset: 1\nformat: standard\nloot: iron-rune fire-flask whetstone
south: cinder-pyromancer thunder-adept barrow-warlock reckless-apprentice winter-witch oathbound-paladin wolfblood-huscarl
north: dawn-lancer gate-warden banner-squire gryphon-rider wellspring-healer oathbound-paladin wyrmbane-ballista";
    for _ in 0..2 {
        let screens = [
            watcher.press("Refresh").await.clone(),
            watcher.press("Flip").await.clone(),
            recorded(&world, id, mirror(&user, id).await).await,
            crate::explorer::battles(&user, &[("search", &id.to_string())]).await,
        ];
        watcher.press("Flip").await;
        let all_of = |screen: Message| {
            let files = screen.files.iter().map(|file| file.bytes.clone());
            (screen.text(), screen.rows.clone(), Vec::from_iter(files))
        };
        seen.push((screens.map(all_of), duel.south.panel.text()));
        world.rig(&mut duel, &other_deal.parse().unwrap()).await;
    }
    assert_ne!(seen[0].1, seen[1].1);
    assert!(seen[0].0 == seen[1].0);
}

#[tokio::test]
async fn a_view_offers_resume_before_its_token_expires() {
    let mut world = World::start().await;
    let mut duel = world.duel(&[("format", "Daily")]).await;
    let mut watcher = spectator(&world, &duel, "Watcher").await;
    let key = SurfaceKey::view(duel.id, watcher.user.id());
    duel.south.end_turn().await;
    watcher.wait_for("gave no order").await;
    world.stop_bot().await;
    world.start_bot().await;

    world.skip(13 * 60);
    assert!(watcher.wait_for("Paused").await.can_press("Resume"));
    eventually(async || !is_followed(&world, key).await).await;
    world.skip(60 * 60);
    assert!(watcher.press("Resume").await.can_press("Flip"));
    duel.north.resign().await;
    watcher.wait_for(" wins").await;
}

#[tokio::test]
async fn a_view_that_another_displaces_says_that_it_has_stopped() {
    let world = World::start().await;
    let mut duel = world.duel(&[("format", "Daily")]).await;
    let mut first = spectator(&world, &duel, "Watcher").await;
    let board = world.sandbox.current(&duel.board).unwrap();
    let again = first.user.press(&board, "Watch").await.unwrap().message();
    let mut second = Player::new(&first.user, again);
    world.skip(3);
    assert!(!first.wait_for("Paused").await.contains("<t:"));

    // Resume is pressed twice, which must not make the view displace itself.
    let paused = first.panel.clone();
    first.user.press(&paused, "Resume").await.unwrap();
    first.press("Resume").await;
    world.skip(3);
    second.wait_for("Paused").await;
    let views = "SELECT owner FROM surfaces WHERE kind = 'view'";
    eventually(async || sql(&world.database.url, views).await.len() == 1).await;
    assert!(world.sandbox.current(&paused).unwrap().can_press("Flip"));
    duel.south.resign().await;
    first.wait_for(" wins").await;
}

#[tokio::test]
async fn a_mirror_is_not_taken_over_until_it_is_gone() {
    let world = World::start().await;
    let id = world.duel(&[("format", "Daily")]).await.id;
    let stage = channel(&world, "stage");
    let (poster, heckler) = (stage.add_user("Poster"), stage.add_user("Heckler"));
    let live = recorded(&world, id, mirror(&poster, id).await).await;
    let refused = mirror(&heckler, id).await;
    assert!(
        refused.ephemeral && refused.contains("Someone else has posted"),
        "{refused}"
    );
    assert_eq!(
        Vec::from_iter(stage.messages().iter().map(|it| it.id)),
        [live.id]
    );

    world.sandbox.delete(&live);
    eventually(async || {
        world.skip(1);
        !mirror(&heckler, id).await.ephemeral
    })
    .await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_doubled_watch_leaves_one_mirror() {
    let world = World::start().await;
    let id = world.duel(&[]).await.id;
    let stage = channel(&world, "stage");
    let poster = stage.add_user("Poster");
    let first = recorded(&world, id, mirror(&poster, id).await).await;
    futures_util::future::join_all([(); 4].map(|()| mirror(&poster, id))).await;
    let is_alone = || matches!(&stage.messages()[..], [only] if only.id != first.id);
    world.sandbox.wait_until(is_alone).await.unwrap();
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_board_is_brought_once_a_minute_however_often_it_is_asked_for() {
    let world = World::start().await;
    let duel = world.duel(&[("format", "Daily")]).await;
    let bring = screens::Control::BringBoard(duel.id).to_string();
    let press = async |player: &Player| player.user.forge(&player.panel, &bring).await;
    let boards = || {
        let all = world.sandbox.channel().messages().into_iter();
        Vec::from_iter(all.filter(|it| it.can_press("Watch")).map(|it| it.id))
    };
    let mut old = duel.board.id;
    for round in 1..=2 {
        let (store, key) = (world.store().await, SurfaceKey::board(duel.id));
        let message = async || store.surface(key).await.unwrap()?.location.message;
        eventually(async || message().await == Some(old)).await;
        let presses = [&duel.south, &duel.south, &duel.north].map(&press);
        let answers = futures_util::future::join_all(presses).await.into_iter();
        let refused = answers
            .map(refusal)
            .filter(|it| it.contains("can be moved again"));
        assert_eq!(refused.count(), 2, "round {round}");
        let is_moved = || matches!(boards()[..], [only] if only != old);
        world.sandbox.wait_until(is_moved).await.unwrap();
        let deletions = world.sandbox.requests().into_iter();
        let deletions = deletions.filter(|it| it.route == Route::ChannelDelete);
        assert_eq!(
            deletions
                .filter(|it| it.path.ends_with(&old.to_string()))
                .count(),
            1
        );
        old = boards()[0];
        world.skip(60);
    }
}

#[tokio::test]
async fn one_player_cannot_flood_a_channel_with_the_boards_of_many_battles() {
    let world = World::start().await;
    let user = world.user("Flooder");
    let mut refusals = Vec::new();
    for _ in 0..6 {
        let panel = user.command("practice", &[("level", "Squire")]).await;
        let panel = panel.unwrap().message();
        let bring = screens::Control::BringBoard(battle_of(&panel)).to_string();
        refusals.push(refusal(user.forge(&panel, &bring).await).contains("can be moved again"));
    }
    assert_eq!(refusals, [false, false, false, false, false, true]);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_crowd_shares_one_picture_and_gets_the_final_board_through_failures() {
    let world = World::start().await;
    let mut duel = world.rigged("").await;
    let mut crowd = Vec::new();
    for number in 0..40 {
        crowd.push(spectator(&world, &duel, &format!("Watcher {number}")).await);
    }
    let stage = channel(&world, "stage");
    let poster = stage.add_user("Poster");
    crowd.push(Player::new(&poster, mirror(&poster, duel.id).await));
    duel.south.type_orders("lancer@h1 end").await;
    for watcher in &mut crowd {
        watcher.wait_for("summoned").await;
    }

    let battle = world.arena().await.1.view(duel.id).await.unwrap();
    let (side, lang) = (Side::South, Lang::English);
    // The very same bytes in memory, unless another test's pictures push them out in between.
    eventually(async || {
        let [board, view, mirror] = [
            screens::board(&battle),
            watch::view(&battle, side, lang),
            watch::mirror(&battle, side, lang, 1),
        ]
        .map(|message| message.files[0].bytes());
        board.as_ptr() == view.as_ptr() && board.as_ptr() == mirror.as_ptr()
    })
    .await;

    let outage = Fault::status(502).on(Route::WebhookEdit).times(30);
    world.sandbox.inject(outage);
    let limit = Fault::rate_limit(Duration::from_secs(1)).in_channel(stage.id());
    world.sandbox.inject(limit);
    duel.north.resign().await;
    for watcher in &mut crowd {
        watcher.wait_for(" wins").await;
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn players_are_served_while_onlookers_are_stuck() {
    let world = World::start().await;
    let mut duel = world.rigged("").await;
    let stands = channel(&world, "stands");
    let board = world.sandbox.current(&duel.board).unwrap();
    let watch = screens::Control::Watch(screens::Watch::Open(duel.id)).to_string();
    for number in 0..70 {
        let user = stands.add_user(format!("Watcher {number}"));
        let menu = user.command("battles", &[]).await.unwrap().message();
        user.forge(&menu, &watch).await.unwrap();
    }
    let stuck = Fault::hang().on(Route::WebhookEdit).in_channel(stands.id());
    world.sandbox.inject(stuck.times(1000));

    duel.south.type_orders("lancer@h1 end").await;
    duel.north.wait_for("Your turn").await;
    let some_hang = || world.sandbox.pending_faults() <= 1000 - 16;
    world.sandbox.wait_until(some_hang).await.unwrap();
    duel.north.end_turn().await;
    duel.south.wait_for("Your turn").await;
    let current = |board: &Message| board.contains("gave no order");
    duel.south.user.wait_on(&board, current).await.unwrap();
    // Had the players queued behind them, every onlooker would have been tried first.
    assert!(world.sandbox.pending_faults() > 1000 - 70);
}

#[tokio::test]
async fn watch_finds_the_battle_or_asks_which() {
    let world = World::start().await;
    let poster = channel(&world, "stage").add_user("Poster");
    let watch =
        async |options: &[(&str, &str)]| poster.command("watch", options).await.unwrap().message();
    assert!(watch(&[]).await.contains("No battle is in progress"));

    let mut first = world.duel(&[]).await;
    let only = watch(&[("side", "North")]).await;
    assert!(!only.ephemeral && only.contains(&first.id.to_string()));
    let bottom = only.content.split("**").nth(1).unwrap();
    assert_eq!(bottom, first.north.user.name());

    let (rival, other) = (world.user("Rival"), world.user("Other"));
    let second = world.duel_between(&rival, &other, &[]).await.id;
    let (id, second) = (second, second.to_string());
    let suggested = poster.autocomplete("watch", &[("battle", "riv")]).await;
    let suggested = Vec::from_iter(suggested.unwrap().into_iter().map(|it| it.value));
    assert_eq!(suggested, std::slice::from_ref(&second));
    let picker = watch(&[]).await;
    let newest = &picker.menus().next().unwrap().choices[0].value;
    let picked = poster.choose(&picker, newest).await.unwrap().message();
    assert!(!picked.ephemeral && picked.contains(&second));
    let picked = recorded(&world, id, picked).await;

    // A channel has one mirror of a battle, so asking again brings it to the bottom.
    assert!(watch(&[("battle", "rival")]).await.contains(&second));
    let replaced = || world.sandbox.current(&picked).is_none();
    world.sandbox.wait_until(replaced).await.unwrap();

    first.south.resign().await;
    let over = watch(&[("battle", &first.id.to_string())]).await;
    assert!(over.ephemeral && over.contains("Finished"), "{over}");
    let no_files = Permissions::USUAL - Permissions::ATTACH_FILES;
    poster.channel().set_bot_permissions(no_files);
    assert!(watch(&[]).await.contains("I need these permissions"));
}

#[tokio::test]
async fn a_mirror_is_stopped_by_its_poster_a_player_or_its_deletion() {
    let world = World::start().await;
    let mut duel = world.rigged("").await;
    let stage = channel(&world, "stage");
    let (poster, heckler) = (stage.add_user("Poster"), stage.add_user("Heckler"));
    let key = SurfaceKey::mirror(duel.id, stage.id());
    for stopper in [poster.clone(), duel.north.user.at(&stage)] {
        let live = recorded(&world, duel.id, mirror(&poster, duel.id).await).await;
        let refusal = heckler.press(&live, "Stop").await.unwrap().message();
        assert!(refusal.contains("Only whoever posted"), "{refusal}");
        assert!(is_followed(&world, key).await);
        stopper.press(&live, "Stop").await.unwrap();
        let gone = || world.sandbox.current(&live).is_none();
        world.sandbox.wait_until(gone).await.unwrap();
        assert!(!is_followed(&world, key).await);
    }

    world.sandbox.delete(&mirror(&poster, duel.id).await);
    let closed = channel(&world, "closed");
    mirror(&poster.at(&closed), duel.id).await;
    closed.set_bot_permissions(Permissions::NONE);
    duel.south.type_orders("lancer@h1 end").await;
    for key in [key, SurfaceKey::mirror(duel.id, closed.id())] {
        eventually(async || !is_followed(&world, key).await).await;
    }
    assert!(stage.messages().is_empty());
    assert!(!duel.south.redraw().await.contains("may not post"));
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn mirrors_are_bounded_for_a_user_a_server_and_the_bot() {
    let world = World::start().await;
    let id = world.duel(&[]).await.id;
    let anywhere = |user: &User| user.at(&channel(&world, "stage"));

    let keen = world.user("Keen");
    let places = [(); 5].map(|()| anywhere(&keen));
    let racing = places.iter().map(|user| mirror(user, id));
    let answers = futures_util::future::join_all(racing).await;
    let refused = |(_, answer): &(&User, &Message)| answer.ephemeral;
    let refusals = Vec::from_iter(places.iter().zip(&answers).filter(refused));
    assert_eq!(refusals.len(), 2);
    let (there, refusal) = refusals[0];
    assert!(refusal.contains("You already have 3 live"), "{refusal}");
    assert!(refusal.can_press("Watch"));
    there.press(refusal, "Stop 2").await.unwrap();
    assert!(!mirror(there, id).await.ephemeral);

    for _ in 3..10 {
        assert!(!mirror(&anywhere(&world.user("Fan")), id).await.ephemeral);
    }
    let refusal = mirror(&anywhere(&world.user("Late")), id).await;
    assert!(refusal.contains("server already has 10 live"), "{refusal}");

    let abroad = world.sandbox.add_guild().add_channel("abroad");
    let [host, guest] = ["Host", "Guest"].map(|name| abroad.add_user(name));
    let foreign = world.duel_between(&host, &guest, &[]).await.id;
    let mut database = AnyConnection::connect(&world.database.url).await.unwrap();
    let fill = sqlx::query(
        "WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 490)
         INSERT INTO surfaces (parent_kind, parent, kind, owner, route, channel, nonce, lang, screen, changes, urgent)
         SELECT 'battle', $1, 'mirror', n, 0, n, 0, 'en', '', 0, 0 FROM copies",
    );
    fill.bind(id.0).execute(&mut database).await.unwrap();
    let refusal = mirror(&host, foreign).await;
    assert!(refusal.contains("500 live boards in all"), "{refusal}");
}
