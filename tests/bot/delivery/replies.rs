use std::time::Duration;

use bytes::Bytes;
use three_towers::internal::discord::{Address, Failure, Priority, Waiting};
use three_towers::internal::message::{Embed, File, Form, Message};
use three_towers::internal::sandbox::{Fault, Route};

use super::rig::{Rig, board, picture};

fn form() -> Form {
    Form {
        id: "orders".into(),
        title: "A title that is a good deal longer than Discord allows".into(),
        label: "Orders".into(),
        placeholder: String::new(),
        value: String::new(),
        multiline: true,
        required: true,
        max_length: 200,
    }
}

#[tokio::test]
async fn a_click_costs_one_request_and_replaces_the_pictures() {
    let rig = Rig::start().await;
    let hand = Embed {
        image: Some("hand.png".into()),
        ..Embed::default()
    };
    let panel = board("second").file(picture("hand.png")).embed(hand);
    let (seen, _) = rig
        .click(async |reply| reply.update(&panel).await.unwrap())
        .await;

    assert!(seen.is_update() && !seen.deferred);
    let files = seen.message().files;
    let names: Vec<_> = files.iter().map(|file| file.name.as_str()).collect();
    assert_eq!(names, ["second.png", "hand.png"]);
    assert_eq!(files[1].alt, "A picture called hand.png");
    assert_eq!(rig.sandbox.count(Route::Callback), 1);
    assert_eq!(rig.sandbox.count(Route::WebhookEdit), 0);
    assert!(rig.metrics.encode().contains("answer_seconds_count 1"));
}

#[tokio::test]
async fn a_slow_click_is_acknowledged_and_then_edited() {
    let rig = Rig::start().await;
    let (seen, _) = rig
        .click(async |reply| {
            let work = async {
                rig.heard(Route::Callback, 1).await;
                reply.update(&board("second")).await
            };
            reply.in_time(work).await.unwrap()
        })
        .await;
    assert!(seen.is_update() && seen.deferred);
    assert_eq!(seen.message().content, "second");
}

#[tokio::test]
async fn a_slow_picture_does_not_delay_the_placeholder_and_then_fills_it() {
    let rig = Rig::start().await;
    let (sandbox, runtime) = (rig.sandbox.clone(), tokio::runtime::Handle::current());
    let slow = File::new("replay.gif", "A replay", move || {
        let acknowledged = sandbox.wait_until(|| sandbox.count(Route::Callback) == 1);
        runtime.block_on(acknowledged).unwrap();
        Bytes::from_static(b"GIF89a")
    });
    let message = Message::text("replay").file(slow);
    let (seen, _) = rig
        .command(async |reply| reply.in_time(reply.private(&message)).await.unwrap())
        .await;
    assert!(seen.deferred);
    let shown = seen.message();
    assert!(shown.ephemeral && shown.file("replay.gif").is_some());
    assert_eq!(rig.user.sees().len(), 1);
}

#[tokio::test]
async fn a_public_answer_notifies_whether_prompt_or_slow() {
    for slow in [false, true] {
        let rig = Rig::start().await;
        let rival = rig.sandbox.add_user("Rival");
        let challenge = Message::text(rival.mention()).ping(rival.id());
        let (_, sent) = rig
            .command(async |reply| {
                if slow {
                    reply.in_time(rig.heard(Route::Callback, 1)).await;
                }
                reply.public(&challenge).await.unwrap()
            })
            .await;
        let seen = rig.user.sees();
        assert_eq!(seen.len(), 1, "no placeholder is left");
        assert_eq!((Some(seen[0].id), seen[0].ephemeral), (sent.message, false));
        assert_eq!(rival.pings().len(), 1);
    }
}

#[tokio::test]
async fn a_private_message_after_an_update_is_a_followup_that_can_be_edited() {
    let rig = Rig::start().await;
    let (_, sent) = rig
        .click(async |reply| {
            reply.update(&board("second")).await.unwrap();
            reply.private(&board("panel")).await.unwrap()
        })
        .await;
    assert!(matches!(sent.address, Address::Followup { .. }));
    let edited = board("edited");
    rig.sender
        .edit(&sent.address, &edited, Priority::Background)
        .await
        .unwrap();
    let seen = rig.user.sees();
    let seen: Vec<_> = seen
        .iter()
        .map(|each| (each.content.as_str(), each.ephemeral))
        .collect();
    assert_eq!(seen, [("second", false), ("edited", true)]);
}

#[tokio::test]
async fn a_form_opens_only_as_the_first_response() {
    let rig = Rig::start().await;
    let (seen, again) = rig
        .click(async |reply| {
            reply.form(&form()).await.unwrap();
            reply.form(&form()).await
        })
        .await;
    assert_eq!(again, Err(Failure::AlreadyAnswered));

    let modal = seen.modal();
    let bot = async {
        let reply = rig.next_reply(Waiting::Silently).await;
        reply.update(&board("typed")).await.unwrap();
    };
    let (seen, ()) = tokio::join!(rig.user.submit(&modal, "e2 e4"), bot);
    assert_eq!(seen.unwrap().message().content, "typed");
}

#[tokio::test]
async fn an_answer_arrives_once_whatever_befalls_the_first_attempt() {
    for fault in [
        Fault::status(502),
        Fault::status(502).after_applying(),
        Fault::hang().after_applying(),
    ] {
        let rig = Rig::start().await;
        rig.sandbox.inject(fault.on(Route::Callback));
        let (_, sent) = rig
            .command(async |reply| reply.public(&board("once")).await.unwrap())
            .await;
        let ids: Vec<_> = rig.user.sees().iter().map(|seen| Some(seen.id)).collect();
        assert_eq!(ids, [sent.message]);
    }
}

#[tokio::test]
async fn a_followup_that_may_have_arrived_is_not_repeated() {
    let rig = Rig::start().await;
    rig.sandbox
        .inject(Fault::status(502).after_applying().on(Route::Followup));
    let (_, outcome) = rig
        .click(async |reply| {
            reply.update(&Message::text("first")).await.unwrap();
            reply.private(&Message::text("once")).await
        })
        .await;
    assert!(matches!(outcome, Err(Failure::Busy { .. })));
    assert_eq!(rig.sandbox.count(Route::Followup), 1);
}

#[tokio::test]
async fn a_refused_screen_can_be_replaced_by_plain_text() {
    for code in [50035, 40005, 200000] {
        let rig = Rig::start().await;
        rig.sandbox.inject(Fault::code(code).on(Route::Callback));
        let (seen, _) = rig
            .click(async |reply| {
                let failure = reply.update(&board("second")).await.unwrap_err();
                assert!(failure.blames_the_message(), "{failure}");
                reply.private(&Message::text("sorry")).await.unwrap()
            })
            .await;
        assert_eq!(seen.message().content, "sorry");
    }
}

#[tokio::test]
async fn an_interaction_that_is_lost_is_left_alone() {
    for (code, failure) in [(10062, Failure::TooLate), (40060, Failure::AlreadyAnswered)] {
        let rig = Rig::start().await;
        rig.sandbox.inject(Fault::code(code).on(Route::Callback));
        let reply = tokio::select! {
            reply = rig.next_reply(Waiting::Privately) => reply,
            seen = rig.user.command("try", &[]) => panic!("nothing has answered: {seen:?}"),
        };
        let before = rig.sandbox.requests().len();
        for _ in 0..2 {
            assert_eq!(
                reply.private(&Message::text("late")).await.unwrap_err(),
                failure
            );
        }
        assert_eq!(rig.sandbox.requests().len(), before + 1);
    }
}

#[tokio::test]
async fn an_expired_token_is_tried_once_and_the_bots_own_is_not_blamed() {
    let rig = Rig::start().await;
    let panel = board("panel");
    let (_, sent) = rig
        .command(async |reply| reply.private(&panel).await.unwrap())
        .await;
    rig.clock.skip(Duration::from_secs(16 * 60));
    for _ in 0..3 {
        let outcome = rig
            .sender
            .edit(&sent.address, &panel, Priority::Background)
            .await;
        assert_eq!(outcome, Err(Failure::TokenExpired));
    }
    assert_eq!(rig.sandbox.count(Route::WebhookEdit), 1);
    rig.post_board().await;
}
