use std::time::Duration;

use futures_util::future::join_all;
use three_towers::internal::discord::{Address, Failure, Priority};
use three_towers::internal::message::{Button, Choice, Embed, Field, Menu, Message};
use three_towers::internal::sandbox::{Fault, Permissions, Route};

use super::rig::{Rig, board, soon};
use crate::harness::log;

const MINUTE: Duration = Duration::from_secs(60);

async fn post(rig: &Rig) -> Address {
    let (channel, message) = (rig.channel, rig.post_board().await.id);
    Address::Channel { channel, message }
}

async fn edit(rig: &Rig, address: &Address) -> Result<(), Failure> {
    let message = board("edited");
    rig.sender
        .edit(address, &message, Priority::Background)
        .await
}

/// Starts all the edits at once, and counts those that got through.
async fn burst(rig: &Rig, address: &Address) -> usize {
    let outcomes = join_all((0..12).map(|_| edit(rig, address))).await;
    let put_off = |outcome: &_| matches!(outcome, Err(Failure::Busy { .. }));
    assert!(
        outcomes
            .iter()
            .all(|outcome| outcome.is_ok() || put_off(outcome))
    );
    outcomes.iter().flatten().count()
}

#[tokio::test]
async fn a_message_is_posted_replaced_whole_and_deleted() {
    let rig = Rig::start().await;
    let address = post(&rig).await;
    let plain = Message::text("plain");
    rig.sender
        .edit(&address, &plain, Priority::Sheddable)
        .await
        .unwrap();
    assert_eq!(rig.user.sees()[0].text(), "plain");

    rig.sender.delete(&address).await.unwrap();
    assert_eq!(rig.user.sees(), []);
    assert_eq!(edit(&rig, &address).await, Err(Failure::MessageGone));
    assert_eq!(rig.sender.delete(&address).await, Ok(()));
}

#[tokio::test]
async fn only_the_listed_users_are_notified() {
    let rig = Rig::start().await;
    let rival = rig.sandbox.add_user("Rival");
    let text = format!("@everyone {} {}", rig.user.mention(), rival.mention());
    let message = Message::text(text).ping(rival.id());
    rig.sender
        .post(rig.channel, &message, "call")
        .await
        .unwrap();
    assert_eq!((rival.pings().len(), rig.user.pings().len()), (1, 0));
}

#[tokio::test]
async fn a_message_past_every_limit_is_clipped_and_accepted() {
    let rig = Rig::start().await;
    let long = "🏰".repeat(5000);
    let field = Field {
        name: long.clone(),
        value: long.clone(),
        inline: true,
    };
    let embed = Embed {
        title: long.clone(),
        description: long.clone(),
        fields: vec![field; 30],
        footer: "footer".into(),
        ..Embed::default()
    };
    let choices = (0..30).map(|number| Choice::new(number, &long).describe(&long));
    let message = Message::text(&long)
        .embed(embed.clone())
        .embed(embed)
        .menu(Menu::new(&long, &long, choices))
        .buttons((0..40).map(|number| Button::new(number, &long)));
    rig.sender.post(rig.channel, &message, &long).await.unwrap();

    let seen = &rig.user.sees()[0];
    assert_eq!(seen.content, "🏰".repeat(999) + "…");
    assert_eq!(seen.rows.len(), 5);
}

#[tokio::test]
async fn a_post_arrives_once_whatever_befalls_the_first_attempt() {
    for fault in [
        Fault::status(503),
        Fault::status(502).after_applying(),
        Fault::code(130000),
        Fault::rate_limit(Duration::from_millis(300)),
    ] {
        let rig = Rig::start().await;
        rig.sandbox.inject(fault.on(Route::ChannelCreate));
        rig.post_board().await;
        assert_eq!(rig.user.sees().len(), 1);
        assert_eq!(rig.sandbox.count(Route::ChannelCreate), 2);
    }
}

#[tokio::test]
async fn a_post_gives_up_in_an_outage() {
    let rig = Rig::start().await;
    rig.sandbox.inject(Fault::status(503).times(100));
    let outcome = rig.sender.post(rig.channel, &board("lost"), "lost").await;
    assert!(matches!(outcome, Err(Failure::Busy { .. })));
    assert!(rig.metrics.encode().contains("{code=\"http_503\"} 3"));
}

#[tokio::test]
async fn a_burst_of_edits_provokes_no_429_even_on_an_old_message() {
    let rig = Rig::start().await;
    let address = post(&rig).await;
    assert_eq!(burst(&rig, &address).await, 5);
    rig.clock.skip(
        rig.sender
            .ready_at(&address, Priority::Background)
            .since(rig.clock.now()),
    );
    assert_eq!(edit(&rig, &address).await, Ok(()));

    rig.clock.skip(61 * MINUTE);
    assert_eq!(burst(&rig, &address).await, 3);
    rig.assert_never_limited();
}

#[tokio::test]
async fn a_flood_of_posts_waits_its_turn_under_the_global_limit() {
    let rig = Rig::start().await;
    let message = Message::text("notice");
    let posts = (0..70).map(|number| {
        let name = format!("channel-{number}");
        let channel = rig.sandbox.guild().add_channel(&name).id();
        let (sender, message) = (&rig.sender, &message);
        async move { sender.post(channel, message, &name).await }
    });
    assert!(join_all(posts).await.iter().all(Result::is_ok));
    rig.assert_never_limited();
}

#[tokio::test]
async fn a_429_is_obeyed_in_its_channel_or_everywhere() {
    for (fault, global) in [
        (Fault::rate_limit(10 * MINUTE), false),
        (Fault::global_rate_limit(10 * MINUTE), true),
    ] {
        let rig = Rig::start().await;
        let address = post(&rig).await;
        rig.sandbox.inject(fault);
        for _ in 0..3 {
            let outcome = edit(&rig, &address).await;
            assert!(
                matches!(outcome, Err(Failure::Busy { retry_after }) if retry_after > 9 * MINUTE)
            );
        }
        assert_eq!(rig.sandbox.count(Route::ChannelEdit), 1);
        let elsewhere = rig.sandbox.guild().add_channel("elsewhere").id();
        let outcome = rig.sender.post(elsewhere, &board("other"), "other").await;
        assert_eq!(outcome.is_err(), global);

        rig.clock.skip(11 * MINUTE);
        assert_eq!(edit(&rig, &address).await, Ok(()));
    }
}

#[tokio::test]
async fn each_lasting_refusal_is_named() {
    let rig = Rig::start().await;
    let message = board("notice");
    let send = async |channel| {
        rig.sender
            .post(channel, &message, &format!("{channel}"))
            .await
    };

    let thread = rig.sandbox.channel().add_thread("thread");
    let address = Address::Channel {
        channel: thread.id(),
        message: send(thread.id()).await.unwrap(),
    };
    thread.archive();
    assert_eq!(edit(&rig, &address).await, Err(Failure::ThreadArchived));

    let deleted = rig.sandbox.guild().add_channel("deleted");
    deleted.delete();
    assert_eq!(send(deleted.id()).await, Err(Failure::ChannelGone));

    rig.sandbox.channel().set_bot_permissions(Permissions::NONE);
    assert_eq!(send(rig.channel).await, Err(Failure::Forbidden));

    rig.user.accept_dms(false);
    let direct = rig.sender.open_dm(rig.user.id()).await.unwrap();
    assert_eq!(send(direct).await, Err(Failure::DmClosed));
}

#[tokio::test]
async fn a_rejected_token_raises_the_alarm_and_is_not_used_again() {
    let rig = Rig::start().await;
    let address = post(&rig).await;
    log::expect_errors(&["no longer accepts the bot's token"]);
    rig.sandbox.reset_token();
    for _ in 0..3 {
        assert_eq!(edit(&rig, &address).await, Err(Failure::BadToken));
    }
    assert_eq!(rig.sandbox.count(Route::ChannelEdit), 1);
    soon(rig.sender.token_rejected()).await;
}
