//! Injected failures, and changes to the world under the bot's feet.

use std::time::Duration;

use serde_json::json;
use three_towers::internal::sandbox::{Error, Fault, Permissions, Route, Rule};

use super::puppet::{Puppet, text};

#[tokio::test]
async fn a_fault_hits_only_the_next_matching_requests_and_is_no_breach() {
    let puppet = Puppet::start().await;
    puppet
        .sandbox
        .inject(Fault::code(50013).on(Route::ChannelEdit).times(2));
    puppet.sandbox.inject(Fault::status(502).in_channel(1));
    let (_, path) = puppet.board().await;
    for expected in [403, 403, 200] {
        assert_eq!(puppet.patch(&path, text("a")).await.status, expected);
    }
    assert_eq!(
        (
            puppet.sandbox.count(Route::ChannelEdit),
            puppet.sandbox.pending_faults()
        ),
        (3, 1)
    );
    assert_eq!(puppet.broken(), []);

    puppet
        .sandbox
        .inject(Fault::rate_limit(Duration::from_secs(1)));
    puppet.patch(&path, text("a")).await;
    puppet.patch(&path, text("a")).await;
    assert_eq!(puppet.broken(), [Rule::RetryAfter]);
}

#[tokio::test]
async fn a_nonce_covers_a_quick_retry_of_a_send_that_did_arrive() {
    let puppet = Puppet::start().await;
    let notice = json!({ "content": "your turn", "nonce": "n", "enforce_nonce": true });
    puppet.sandbox.inject(Fault::hang().after_applying());
    tokio::select! {
        _ = puppet.say(notice.clone()) => panic!("it was answered"),
        seen = puppet.user.wait_for(|message| message.contains("your turn")) => seen.unwrap(),
    };
    assert_eq!(puppet.say(notice.clone()).await.status, 200);
    assert_eq!(puppet.user.sees().len(), 1);
    puppet.skip(600);
    puppet.say(notice).await;
    assert_eq!(puppet.user.sees().len(), 2);
}

#[tokio::test]
async fn a_fault_excuses_a_second_callback_or_none() {
    let mut puppet = Puppet::start().await;
    puppet.sandbox.inject(Fault::status(500).after_applying());
    let (event, answer) = puppet.hear_command().await;
    assert_eq!(puppet.respond(&event, 4, text("a")).await.status, 500);
    assert_eq!(
        puppet.respond(&event, 4, text("a")).await.error(),
        (400, 40060)
    );
    assert_eq!(answer.await.unwrap().unwrap().message().content, "a");

    puppet.sandbox.inject(Fault::code(10062));
    let (event, answer) = puppet.hear_command().await;
    puppet.respond(&event, 4, text("b")).await;
    assert!(matches!(answer.await.unwrap(), Err(Error::NoAnswer(_))));
    assert_eq!(puppet.broken(), []);
}

#[tokio::test]
async fn a_lasting_error_is_a_breach_only_when_the_call_is_repeated() {
    type Mishap = fn(&Puppet);
    let mishaps: [(Mishap, (u16, u64)); 4] = [
        (
            |puppet| puppet.sandbox.delete(&puppet.user.sees()[0]),
            (404, 10008),
        ),
        (|puppet| puppet.user.channel().delete(), (404, 10003)),
        (|puppet| puppet.sandbox.guild().remove_bot(), (403, 50001)),
        (|puppet| puppet.user.channel().archive(), (400, 50083)),
    ];
    for (mishap, error) in mishaps {
        let puppet = Puppet::start().await;
        let (_, path) = puppet.board().await;
        mishap(&puppet);
        assert_eq!(
            (
                puppet.patch(&path, text("a")).await.error(),
                puppet.broken()
            ),
            (error, vec![])
        );
        puppet.patch(&path, text("a")).await;
        assert_eq!(puppet.broken(), [Rule::Doomed]);
    }
}

#[tokio::test]
async fn permissions_bind_the_channel_routes_but_not_interactions() {
    let mut puppet = Puppet::start().await;
    let channel = puppet.user.channel().clone();
    channel.set_bot_permissions(
        Permissions::USUAL - Permissions::EMBED_LINKS - Permissions::ATTACH_FILES,
    );
    let reply = puppet
        .say(json!({ "content": "a", "embeds": [{ "title": "b" }] }))
        .await;
    assert_eq!(reply.body["embeds"], json!([]));
    let reply = puppet
        .upload(
            reqwest::Method::POST,
            &puppet.messages(),
            json!({}),
            &[(0, "a.png", 1)],
        )
        .await;
    assert_eq!(reply.error(), (403, 50013));

    channel.set_bot_permissions(Permissions::VIEW_CHANNEL);
    assert_eq!(puppet.say(text("a")).await.error(), (403, 50013));
    let (event, _answer) = puppet.hear_command().await;
    assert_eq!(event.data["app_permissions"], "1024");
    assert_eq!(puppet.respond(&event, 4, text("a")).await.status, 204);
}

#[tokio::test]
async fn a_new_message_reopens_a_thread_unless_it_is_locked() {
    let mut puppet = Puppet::start().await;
    let thread = puppet.sandbox.channel().add_thread("duel");
    puppet.user = puppet.user.at(&thread);
    thread.archive();
    assert!(matches!(
        puppet.user.command("ping", &[]).await,
        Err(Error::Impossible(_))
    ));
    let (board, path) = puppet.board().await;
    assert_eq!(puppet.patch(&path, text("a")).await.status, 200);
    let (event, _answer) = puppet.hear_press(&board).await;
    assert_eq!(event.data["channel"]["type"], 11);
    thread.lock();
    assert_eq!(puppet.say(text("a")).await.error(), (403, 160005));
}

#[tokio::test]
async fn direct_messages_notify_until_they_are_closed() {
    let mut puppet = Puppet::start().await;
    let opened = puppet
        .post(
            "/users/@me/channels",
            json!({ "recipient_id": puppet.user.id().to_string() }),
        )
        .await;
    let channel: serenity::all::PrivateChannel = serde_json::from_value(opened.body).unwrap();
    puppet.user = puppet.user.dm();
    assert_eq!(channel.id.get(), puppet.user.channel().id());
    puppet.say(text("your turn")).await;
    puppet.user.accept_dms(false);
    assert_eq!(puppet.say(text("again")).await.error(), (403, 50007));
    assert_eq!(puppet.user.pings().len(), 1);
}
