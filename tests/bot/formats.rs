//! What is particular to Blitz and to Daily.

use std::time::Duration;

use three_towers::internal::clock::Time;
use three_towers::internal::sandbox::{Fault, Message, Route};

use crate::harness::{Duel, Player, World, eventually};

/// What is left of each side's 90 seconds, as stored.
pub async fn banks(world: &World, duel: &Duel) -> Vec<Duration> {
    let row = world
        .store()
        .await
        .battle(duel.id.0)
        .await
        .unwrap()
        .unwrap();
    let state: serde_json::Value = serde_json::from_str(&row.state).unwrap();
    serde_json::from_value(state["stage"]["dealt"]["timer"]["banks"].clone()).unwrap()
}

/// The slowest way to give an order: select something else, then pick from a menu.
/// Returns the seconds that it takes someone who needs 1.5 for a button and 3 for a menu.
async fn slow_order(player: &mut Player) -> f64 {
    assert!(player.panel.content.contains("⏱️"), "{}", player.panel);
    let pickers = player.panel.buttons().filter(|button| {
        button.id.contains(":card:")
            || (button.id.contains(":unit:") && !button.label.contains(['✓', '✗']))
    });
    let pickers: Vec<String> = pickers.map(|button| button.caption()).collect();
    // Under a long recap the panel has only its own selection to offer.
    let choices = player.panel.menus().flat_map(|menu| &menu.choices);
    let unaided = choices
        .filter(|choice| choice.value.contains(":order:"))
        .last();
    if let Some(order) = unaided
        .filter(|_| pickers.is_empty())
        .map(|it| it.value.clone())
    {
        player.choose(&order).await;
        return 3.0;
    }
    for picker in pickers.iter().rev() {
        let panel = player
            .user
            .press(&player.panel, picker)
            .await
            .unwrap()
            .message();
        let order = panel
            .menus()
            .flat_map(|menu| &menu.choices)
            .filter(|choice| choice.value.contains(":order:"))
            .last();
        if let Some(order) = order.map(|choice| choice.value.clone()) {
            player.panel = panel;
            player.choose(&order).await;
            return 4.5;
        }
    }
    player.press("End turn").await;
    1.5
}

#[tokio::test]
async fn a_slow_blitz_player_gives_all_their_orders_in_time() {
    let world = World::start().await;
    let mut duel = world.duel(&[("format", "Blitz")]).await;
    // The script's seconds are added up rather than skipped, so that a busy machine cannot cost it time.
    let (mut needed, began) = ([0.0, 0.0], world.clock.now());
    while !duel.south.is_finished() && !duel.north.is_finished() {
        for (player, needed) in [&mut duel.south, &mut duel.north]
            .into_iter()
            .zip(&mut needed)
        {
            player.redraw().await;
            while player.is_to_move() {
                *needed += slow_order(player).await;
            }
        }
    }
    let actions = world.actions(duel.id).await;
    assert!(
        !actions.contains("timeout") && actions.split(' ').count() >= 30,
        "{actions}"
    );
    assert!(needed.iter().all(|&seconds| seconds < 90.0), "{needed:?}");
    // Nor does the bot add any: it has charged no more than the time that really passed.
    let left: Duration = banks(&world, &duel).await.into_iter().sum();
    assert!(
        Duration::from_secs(180) - left <= world.clock.now().since(began) + Duration::from_secs(1)
    );
}

#[tokio::test]
async fn blitz_has_one_tap_attacks_and_nothing_to_confirm() {
    let world = World::start().await;
    let mut duel = world.duel(&[("format", "Blitz")]).await;
    let record = format!(
        "{}format: blitz\nloot: whetstone fire-flask iron-rune healing-draught\ndawn-lancer@h1",
        crate::harness::DEAL
    );
    world.rig(&mut duel, &record.parse().unwrap()).await;
    assert!(
        duel.south
            .panel
            .button("End turn")
            .unwrap()
            .id
            .ends_with(":end")
    );
    assert!(duel.south.press("h4×h5 ☠").await.contains("1 order left"));
}

#[tokio::test]
async fn a_blitz_clock_waits_for_its_panel_and_never_charges_more_than_its_bank() {
    let world = World::start().await;
    let mut duel = world.duel(&[("format", "Blitz")]).await;
    world.skip(30);
    duel.south.press("End turn").await;
    let [south, north] = banks(&world, &duel).await[..] else {
        panic!()
    };
    assert!(
        south <= Duration::from_secs(60) && north == Duration::from_secs(90),
        "{south:?} {north:?}"
    );

    duel.north.wait_for("Your turn").await;
    world.skip(96);
    eventually(async || world.actions(duel.id).await == "end timeout").await;
    let [left, north] = banks(&world, &duel).await[..] else {
        panic!()
    };
    assert!(left <= south && north.is_zero(), "{left:?} {north:?}");
    world.skip(500);
    duel.south
        .user
        .wait_on(&duel.board, |board| board.can_press("Rematch"))
        .await
        .unwrap();
    assert_eq!(banks(&world, &duel).await, [Duration::ZERO; 2]);
}

#[tokio::test]
async fn a_blitz_clock_starts_when_its_panel_is_sent_or_else_after_five_seconds() {
    for is_delivered in [true, false] {
        let world = World::start().await;
        let mut duel = world.duel(&[("format", "Blitz")]).await;
        let store = world.store().await;
        let started = async || {
            let row = store.battle(duel.id.0).await.unwrap().unwrap();
            let state: serde_json::Value = serde_json::from_str(&row.state).unwrap();
            Time(
                state["stage"]["dealt"]["timer"]["running"][1]
                    .as_i64()
                    .unwrap(),
            )
        };
        if !is_delivered {
            world
                .sandbox
                .inject(Fault::status(502).on(Route::WebhookEdit).times(1000));
        }
        let before = world.clock.now();
        duel.south.press("End turn").await;
        let grace = Duration::from_secs(5);
        if is_delivered {
            duel.north.wait_for("Your turn").await;
            eventually(async || started().await < before + grace).await;
            assert!(started().await >= before);
        } else {
            assert!((before + grace..=world.clock.now() + grace).contains(&started().await));
        }
    }
}

#[tokio::test]
async fn daily_mentions_at_once_warns_once_and_tells_a_returning_player_what_happened() {
    let world = World::start().await;
    let mut duel = world.duel(&[("format", "Daily")]).await;
    let record = format!(
        "{}format: daily\nloot: whetstone fire-flask iron-rune\ndawn-lancer@h1 h1-h4xh5",
        crate::harness::DEAL
    );
    world.rig(&mut duel, &record.parse().unwrap()).await;
    duel.south.type_orders("squire@a1 end").await;
    let north = &duel.north.user;
    let call = north
        .wait_for(|message| {
            message
                .content
                .starts_with(&format!("{}, it is your turn", north.mention()))
        })
        .await
        .unwrap();

    world.skip(22 * 3600 + 1);
    let warning = north
        .wait_for(|message| message.contains("runs out"))
        .await
        .unwrap();
    world
        .sandbox
        .wait_until(|| world.sandbox.current(&call).is_none())
        .await
        .unwrap();
    let pings = north.pings().len();
    world.skip(3600);
    let panel = north.press(&warning, "Play").await.unwrap().message();
    assert!(
        panel.contains(
            "summoned Lancer → h4, killed Goblin h5, found Whetstone · summoned Squire a1"
        ),
        "{panel}"
    );
    assert_eq!(north.pings().len(), pings);

    Player::new(north, panel).resign().await;
    let over = duel
        .south
        .user
        .wait_for(|message| message.contains("is over"))
        .await
        .unwrap();
    assert!(over.content.starts_with(&duel.south.user.mention()));
}

#[tokio::test]
async fn a_daily_board_outlives_its_tokens_its_first_hour_and_an_archived_thread() {
    let world = World::start().await;
    let thread = world.sandbox.channel().add_thread("war");
    let duel = world
        .duel_between(
            &thread.add_user("Host"),
            &thread.add_user("Guest"),
            &[("format", "Daily")],
        )
        .await;
    let (south, north) = (&duel.south.user, &duel.north.user);
    let shows_turn_of = |name: String| {
        move |board: &Message| !board.ephemeral && board.contains(&format!("**{name}** to move"))
    };

    world.skip(2 * 3600);
    south.command("play", &[("orders", "end")]).await.unwrap();
    north.wait_for(shows_turn_of(north.name())).await.unwrap();

    world.skip(3600);
    north
        .wait_for(|message| message.contains("it is your turn"))
        .await
        .unwrap();
    thread.archive();
    north
        .at(world.sandbox.channel())
        .command("play", &[("orders", "end")])
        .await
        .unwrap();
    south.wait_for(shows_turn_of(south.name())).await.unwrap();
    world.skip(11);
    let boards = || {
        thread
            .messages()
            .iter()
            .filter(|message| message.file("board.png").is_some())
            .count()
    };
    world.sandbox.wait_until(|| boards() == 1).await.unwrap();
}
