//! Messages that Discord will not take as they are.

use three_towers::internal::sandbox::{Fault, Message, Route};

use super::{board_calling, idle, quiet_duel, requests, settle};
use three_towers::internal::screens::{Control, Page};

use crate::harness::{Player, World, battle_of};

const FILES_REFUSED: [u32; 3] = [40005, 50045, 400001];
const OUR_MISTAKES: [u32; 3] = [50035, 50006, 50109];
const MODERATED: [u32; 2] = [200000, 240000];

fn is_text_board(message: &Message) -> bool {
    message.files.is_empty() && message.contains("10 ") && message.contains("a  b  c")
}

/// A slow answer is an edit rather than a first response, and only the message itself is to be refused.
async fn refuse_answer(world: &World, player: &mut Player, code: u32) -> Message {
    for _ in 0..10 {
        world.sandbox.clear_faults();
        world.sandbox.inject(Fault::code(code).on(Route::Callback));
        let redraw = Control::Panel(battle_of(&player.panel), Page::MAIN).to_string();
        let answer = player.user.forge(&player.panel, &redraw).await.unwrap();
        let refused = requests(world, Route::Callback)
            .into_iter()
            .rfind(|call| call.code == Some(code));
        if refused.is_some_and(|call| call.file_bytes > 0) {
            return answer.message();
        }
    }
    panic!("no answer was quick enough to be a first response");
}

#[tokio::test]
async fn with_uploads_refused_a_turn_is_played_on_the_text_board() {
    for code in FILES_REFUSED {
        let world = World::start().await;
        let mut duel = quiet_duel(&world).await;
        duel.south.panel = refuse_answer(&world, &mut duel.south, code).await;
        assert!(is_text_board(&duel.south.panel), "{}", duel.south.panel);
        let panel = duel.south.redraw().await;
        assert!(
            is_text_board(panel) && panel.contains("Banner Squire"),
            "{panel}"
        );

        world
            .sandbox
            .inject(Fault::code(code).on(Route::ChannelEdit));
        duel.south.choose("a1").await;
        duel.south.end_turn().await;
        let board = board_calling(&duel.north.user).await;
        assert!(is_text_board(&board) && board.contains("a1:"), "{board}");
        assert!(
            board.can_press("Play") && board.contains("text only"),
            "{board}"
        );
        assert_eq!(world.actions(duel.id).await, "banner-squire@a1 end");
    }
}

#[tokio::test]
async fn a_waiting_panel_falls_back_too_and_pictures_are_tried_again_later() {
    let world = World::start().await;
    let mut duel = world.duel(&[("format", "Daily")]).await;
    duel.south.end_turn().await;
    duel.north.redraw().await;
    settle(&world, &duel).await;
    world
        .sandbox
        .inject(Fault::code(400001).on(Route::WebhookEdit));
    let panel = three_towers::internal::arena::SurfaceKey::panel(duel.id, duel.south.user.id());
    world
        .store()
        .await
        .resend_surface(panel, world.clock.now())
        .await
        .unwrap();
    let waiting = duel.south.wait_for("text only").await;
    assert!(
        is_text_board(waiting) && waiting.can_press("Refresh"),
        "{waiting}"
    );

    world.skip(11 * 60);
    assert!(
        duel.south
            .press("Refresh")
            .await
            .file("board.png")
            .is_some()
    );
}

#[tokio::test]
async fn any_other_screen_does_without_a_refused_picture() {
    let world = World::start().await;
    let user = world.user("Reader");
    world
        .sandbox
        .inject(Fault::code(400001).on(Route::Callback));
    let card = user.command("cards", &[]).await.unwrap();
    // If it was slow, the fault struck its acknowledgement instead.
    let struck = requests(&world, Route::Callback)[0].file_bytes > 0;
    let card = card.message();
    assert_eq!(card.files.is_empty(), struck, "{card}");
    assert!(
        card.buttons().count() > 0 && !card.embeds.is_empty(),
        "{card}"
    );
}

#[tokio::test]
async fn what_automod_blocks_is_sent_again_without_any_users_words() {
    for code in MODERATED {
        let world = World::start().await;
        let (host, guest) = (world.user("Rudeword One"), world.user("Rudeword Two"));
        let mut duel = world
            .duel_between(&host, &guest, &[("title", "Rudeword Field")])
            .await;
        settle(&world, &duel).await;
        let clean = |message: &Message| {
            assert!(
                !message.contains("Rudeword") && message.contains("Player 2"),
                "{message}"
            );
            assert!(message.buttons().count() > 0, "{message}");
        };

        duel.south.panel = refuse_answer(&world, &mut duel.south, code).await;
        clean(&duel.south.panel);
        world
            .sandbox
            .inject(Fault::code(code).on(Route::ChannelEdit));
        duel.south.redraw().await;
        duel.south.end_turn().await;
        let moved = |board: &Message| board.contains("**Player 2** to move");
        let board = host.wait_on(&duel.board, moved).await.unwrap();
        clean(&board);
        assert!(board.file("board.png").is_some());

        duel.south.resign().await;
        clean(
            &host
                .wait_on(&board, |board| board.contains("Player 2 wins"))
                .await
                .unwrap(),
        );
    }
}

#[tokio::test]
async fn a_blocked_mention_still_calls_its_player() {
    let world = World::start().await;
    let mut duel = quiet_duel(&world).await;
    duel.south.end_turn().await;
    let pings = duel.north.user.pings().len();
    world
        .sandbox
        .inject(Fault::code(200000).on(Route::ChannelCreate));
    world.skip(21);
    let called = |message: &Message| message.contains("it is your turn against **Player 1**");
    duel.north.user.wait_for(called).await.unwrap();
    assert_eq!(duel.north.user.pings().len(), pings + 1);
}

#[tokio::test]
async fn a_message_of_ours_that_is_malformed_gives_way_to_plain_text() {
    let world = World::start().await;
    let mut duel = quiet_duel(&world).await;
    let (mut mover, mut waiter) = (&mut duel.south, &mut duel.north);
    // The first refusal is put down to the emoji, which are then left out for a while.
    (world.sandbox).inject(Fault::code(50035).on(Route::ChannelEdit));
    for code in OUR_MISTAKES {
        world
            .sandbox
            .inject(Fault::code(code).on(Route::ChannelEdit));
        mover.redraw().await;
        mover.end_turn().await;
        assert!(is_text_board(&board_calling(&waiter.user).await));
        (mover, waiter) = (waiter, mover);
    }

    world
        .sandbox
        .inject(Fault::code(50035).on(Route::ChannelEdit).times(2));
    mover.redraw().await;
    mover.end_turn().await;
    let bare = |board: &Message| board.contains("nothing is lost");
    let board = waiter.user.wait_on(&duel.board, bare).await.unwrap();
    assert!(
        waiter
            .user
            .press(&board, "Play")
            .await
            .unwrap()
            .message()
            .can_press("End turn")
    );
}

#[tokio::test]
async fn a_board_that_is_always_refused_is_not_sent_again_until_it_changes() {
    for (code, attempts) in [(200000, 2), (400001, 3), (50035, 4)] {
        let world = World::start().await;
        let mut duel = quiet_duel(&world).await;
        let edits = world.sandbox.count(Route::ChannelEdit);
        world
            .sandbox
            .inject(Fault::code(code).on(Route::ChannelEdit).times(1000));
        duel.south.end_turn().await;
        duel.north.redraw().await;
        settle(&world, &duel).await;
        idle(&world).await;
        assert_eq!(
            world.sandbox.count(Route::ChannelEdit),
            edits + attempts,
            "{code}"
        );
        assert!(duel.north.wait_for("Your turn").await.can_press("End turn"));
    }
}
