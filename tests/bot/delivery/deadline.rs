//! A first response must arrive within the deadline, with its files.

use std::time::Duration;

use three_towers::internal::clock::Clock;
use three_towers::internal::discord::Waiting;
use three_towers::internal::message::{File, Message};
use three_towers::internal::sandbox::{Config, EventFault, Rule, Sandbox};

use super::rig::{Rig, board};
use crate::harness::log;

#[tokio::test]
async fn a_large_upload_follows_an_acknowledgement() {
    log::collect();
    let clock = Clock::default();
    let hands = clock.clone();
    // At this rate 200 KB take longer than the deadline.
    let config = Config {
        upload_rate: Some(6_000),
        ..Config::relaxed(move || hands.now().0)
    };
    let rig = Rig::join(Sandbox::start(config).await.unwrap(), clock, None).await;
    for (size, deferred) in [(100_000, false), (200_000, true)] {
        let message =
            Message::default().file(File::new("a.png", "A", move || vec![0; size].into()));
        let (seen, _) = rig
            .click(async |reply| reply.update(&message).await.unwrap())
            .await;
        assert_eq!(seen.deferred, deferred);
    }
}

#[tokio::test]
async fn an_interaction_that_arrives_late_is_acknowledged_before_any_upload() {
    let rig = Rig::start().await;
    rig.sandbox.disturb_event(EventFault::Reorder);
    let late = rig.user.command("try", &[]);
    let prompt = async {
        rig.clock.skip(Duration::from_millis(1300));
        rig.user.command("try", &[]).await
    };
    let bot = async {
        for _ in 0..2 {
            let reply = rig.next_reply(Waiting::Privately).await;
            reply.private(&board("small")).await.unwrap();
        }
    };
    let (late, prompt, ()) = tokio::join!(biased; late, prompt, bot);
    assert_eq!([late, prompt].map(|it| it.unwrap().deferred), [true, false]);
}

#[tokio::test]
async fn the_sandbox_turns_away_a_user_agent_of_another_form() {
    let rig = Rig::start().await;
    let client = reqwest::Client::builder().no_proxy();
    let client = client.user_agent("DiscordBot (three-towers, 1)").build();
    let request = client
        .unwrap()
        .get(rig.sandbox.api_url() + "/api/v10/gateway");
    assert_eq!(request.send().await.unwrap().status(), 403);
    assert_eq!(rig.sandbox.take_breaches()[0].rule, Rule::UserAgent);
}
