//! The private panel, through the real bot.

use three_towers::internal::sandbox::Route;
use three_towers::internal::screens::Control;

use crate::harness::{Player, World, refusal};

#[tokio::test]
async fn a_summoned_unit_is_selected_and_its_attack_is_one_choice_with_a_true_forecast() {
    let world = World::start().await;
    let mut duel = world.rigged("").await;
    assert!(duel.south.press("Summon").await.file("hand.png").is_some());
    duel.south.press("Lancer ⚡5").await;
    assert!(duel.south.choose("h1").await.contains("**Dawn Lancer h1**"));
    let attacks = duel.south.panel.menu("Attack").unwrap().clone();
    assert_eq!(attacks.choices[0].label, "Lancer (h4) → Goblin h5: −4 HP ☠");
    assert!(
        !duel.south.panel.contains("Whetstone"),
        "a forecast never names the loot"
    );

    let callbacks = world.sandbox.count(Route::Callback);
    duel.south.choose(&attacks.choices[0].value).await;
    assert_eq!(world.sandbox.count(Route::Callback), callbacks + 1);
    assert_eq!(world.actions(duel.id).await, "dawn-lancer@h1 h1-h4xh5");
    duel.north.wait_for("killed Goblin h5").await;
    let board = duel
        .north
        .user
        .wait_on(&duel.board, |board| board.contains("killed Goblin h5"))
        .await
        .unwrap();
    assert_eq!(board.files.len(), 1);
}

#[tokio::test]
async fn undo_goes_back_to_the_last_loot_and_no_further() {
    let world = World::start().await;
    let mut duel = world.rigged("dawn-lancer@h1 h1-h4xh5").await;
    duel.south.type_orders("squire@a1 a1-a3").await;
    duel.south.press("Undo").await;
    assert!(!duel.south.press("Undo").await.can_press("Undo"));
    let forged = duel.south.panel.button("Undo").unwrap().id.clone();
    let answer = duel
        .south
        .user
        .forge(&duel.south.panel, &forged)
        .await
        .unwrap()
        .message();
    assert!(answer.contains("Undo stops"), "{answer}");
    assert_eq!(world.actions(duel.id).await, "dawn-lancer@h1 h1-h4xh5");
}

#[tokio::test]
async fn typed_orders_apply_whole_or_not_at_all_and_pause_at_loot() {
    let world = World::start().await;
    let mut duel = world.rigged("").await;
    let south = &mut duel.south;
    assert!(
        south
            .type_orders("squire@a1; a1-a9")
            .await
            .contains("`a1-a9`")
    );
    assert!(south.type_orders("lancr@h1").await.contains("Lancer"));
    assert_eq!(world.actions(duel.id).await, "");
    let form = south
        .user
        .press(&south.panel, "Orders…")
        .await
        .unwrap()
        .modal();
    assert_eq!(form.inputs[0].value, "lancr@h1");

    // Were the last order checked, its refusal would tell which item is on top.
    assert!(
        south
            .type_orders("Lancero @ H1,\nh1-h4xh5  iron rune@h4 END")
            .await
            .contains("Paused")
    );
    assert_eq!(world.actions(duel.id).await, "dawn-lancer@h1 h1-h4xh5");
    let form = south
        .user
        .press(&south.panel, "Orders…")
        .await
        .unwrap()
        .modal();
    assert_eq!(form.inputs[0].value, "iron-rune@h4 end");

    south
        .user
        .command("play", &[("orders", "whetstone@h4 end")])
        .await
        .unwrap();
    assert_eq!(
        world.actions(duel.id).await,
        "dawn-lancer@h1 h1-h4xh5 whetstone@h4 end"
    );
}

#[tokio::test]
async fn end_turn_asks_once_if_an_attack_is_unused() {
    let world = World::start().await;
    let mut duel = world.rigged("dawn-lancer@h1").await;
    assert!(
        duel.south
            .press("End turn")
            .await
            .contains("You still have an attack")
    );
    assert_eq!(world.actions(duel.id).await, "dawn-lancer@h1");
    assert!(duel.south.press("End turn").await.can_press("Refresh"));
    duel.north.wait_for("Your turn").await;
    assert!(duel.north.is_to_move());
}

#[tokio::test]
async fn doubled_and_simultaneous_clicks_take_effect_once() {
    let world = World::start().await;
    let duel = world.rigged("").await;
    let Player { user, panel } = &duel.south;
    let answers = futures_util::future::join_all(
        ["a1", "a1", "c1", "d1"].map(|square| user.choose(panel, square)),
    )
    .await;
    let stale = answers.into_iter().filter(|answer| {
        format!("{:?}", answer.as_ref().unwrap().outcome).contains("earlier position")
    });
    assert_eq!(stale.count(), 3);
    assert_eq!(world.actions(duel.id).await.split(' ').count(), 1);
    user.wait_on(panel, |panel| panel.can_press("Undo"))
        .await
        .unwrap();
}

#[tokio::test]
async fn an_old_panel_changes_nothing_and_redraws_the_present() {
    let world = World::start().await;
    let mut duel = world.rigged("").await;
    duel.south
        .user
        .command("play", &[("orders", "squire@a1")])
        .await
        .unwrap();
    let redrawn = duel.south.press("End turn").await;
    assert!(
        redrawn.contains("earlier position") && redrawn.contains("Banner Squire a1"),
        "{redrawn}"
    );
    assert_eq!(world.actions(duel.id).await, "banner-squire@a1");
}

#[tokio::test]
async fn forged_controls_get_a_private_reason_and_change_nothing() {
    let world = World::start().await;
    let duel = world.rigged("").await;
    let (id, stranger) = (duel.id, world.user("Stranger"));
    let order = |word: &str| Control::Order(id, 0, word.parse().unwrap()).to_string();
    let (south, north) = (&duel.south.user, &duel.north.user);
    for (user, forged, reason) in [
        (&stranger, Control::Play(id).to_string(), "two players"),
        (&stranger, order("end"), "two players"),
        (&stranger, Control::Resign(id).to_string(), "two players"),
        (&stranger, Control::AskOrders(id).to_string(), "two players"),
        (north, order("end"), "not your turn"),
        (south, order("north-resigns"), "No order was given"),
        (south, order("draw"), "No order was given"),
        (south, order("timeout"), "No order was given"),
        (south, order("oathbound-paladin@a1"), "No order was given"),
        (
            south,
            Control::AnswerDraw(id, true).to_string(),
            "no longer stands",
        ),
        (south, Control::Rematch(id).to_string(), "not over"),
        (south, "1:play:ZZZZZZZ".into(), "no such battle"),
        (south, "2:play".into(), "do not recognise"),
        (south, format!("1:order:{id}:-1:end"), "do not recognise"),
    ] {
        let told = refusal(user.forge(&duel.board, &forged).await);
        assert!(told.contains(reason), "{forged}: {told}");
    }
    assert_eq!(world.actions(id).await, "");
}

#[tokio::test]
async fn a_draw_is_offered_once_in_three_rounds_and_needs_both_players() {
    let world = World::start().await;
    let mut duel = world.rigged("").await;
    duel.south.press("More…").await;
    duel.south.press("Offer draw").await;
    duel.north.wait_for("offered a draw").await;
    let question = duel.north.press("Draw offer…").await;
    assert!(
        question.contains("offers a draw") && !question.contains("answer under"),
        "{question}"
    );
    duel.north.press("Play on").await;
    let again = duel
        .south
        .user
        .forge(&duel.south.panel, &Control::OfferDraw(duel.id).to_string())
        .await;
    assert!(refusal(again).contains("round 4"));

    duel.north.press("More…").await;
    duel.north.press("Offer draw").await;
    assert!(!duel.south.press("More…").await.contains("answer under"));
    duel.south.press("Draw offer…").await;
    assert!(
        duel.south
            .press("Agree to draw")
            .await
            .contains("By agreement")
    );
    duel.south
        .user
        .wait_on(&duel.board, |board| board.content.contains("🤝 Draw"))
        .await
        .unwrap();
}

#[tokio::test]
async fn more_shows_threats_cards_zones_the_log_and_a_text_board() {
    let world = World::start().await;
    let mut duel = world
        .rigged("dawn-lancer@h1 h1-h4xh5 end thunder-adept@c10 c10-c7 end")
        .await;
    let south = &mut duel.south;
    let plain = south.panel.file("board.png").unwrap().bytes.clone();
    south.press("More…").await;
    assert_ne!(
        south
            .press("Threats")
            .await
            .file("board.png")
            .unwrap()
            .bytes,
        plain
    );

    south.press("More…").await;
    let card = south.choose("Adept c7: 4 HP, 0 Defence").await;
    assert!(
        card.contains("**Lightning**") && card.files.len() == 1,
        "{card}"
    );
    south.press("More…").await;
    let zones = south.press("Zones").await;
    assert!(
        zones.contains("**Library**: Oathbound Paladin, Wyrmbane Ballista"),
        "{zones}"
    );
    assert!(
        zones.contains("4 hidden cards") && !zones.contains("Pyromancer"),
        "{zones}"
    );
    south.press("More…").await;
    assert!(south.press("Log").await.contains("Goblin c6 strikes"));
    assert!(
        south
            .press("Earlier")
            .await
            .contains("Goblin h5: −4 HP ☠ · finds Whetstone")
    );

    for label in ["Board", "More…", "Text board"] {
        south.press(label).await;
    }
    assert!(
        south.panel.files.is_empty() && south.panel.contains("Lancer h4: 9 HP, 2 Defence"),
        "{}",
        south.panel
    );
}

#[tokio::test]
async fn the_board_is_posted_again_if_deleted_and_can_be_brought_down() {
    let world = World::start().await;
    let mut duel = world.rigged("").await;
    let watcher = world.user("Watcher");
    let is_board =
        |message: &three_towers::internal::sandbox::Message| message.file("board.png").is_some();
    world.sandbox.delete(&duel.board);
    duel.south.type_orders("end").await;
    let reposted = watcher.wait_for(is_board).await.unwrap();

    duel.south.press("More…").await;
    duel.south.press("Bring board here").await;
    watcher
        .wait_for(|message| is_board(message) && message.id != reposted.id)
        .await
        .unwrap();
    world
        .sandbox
        .wait_until(|| world.sandbox.current(&reposted).is_none())
        .await
        .unwrap();
}
