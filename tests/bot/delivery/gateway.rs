use three_towers::internal::clock::Clock;
use three_towers::internal::discord::{ShardRange, StartError, identify};
use three_towers::internal::message::Message;
use three_towers::internal::sandbox::{Disconnect, Fault, Route};

use super::rig::{Rig, endpoint, introduce, sandbox, soon};
use crate::harness::log;

async fn assert_answers(rig: &Rig) {
    soon(rig.links.wait_until_up()).await;
    let here = Message::text("here");
    let (seen, _) = rig
        .command(async |reply| reply.private(&here).await.unwrap())
        .await;
    assert_eq!(seen.message().content, "here");
}

#[tokio::test]
async fn a_rejected_token_gets_advice_at_once() {
    let sandbox = sandbox(&Clock::default()).await;
    let endpoint = endpoint(&sandbox, None);
    sandbox.reset_token();
    assert_eq!(identify(&endpoint).await.unwrap_err(), StartError::BadToken);
    assert_eq!(sandbox.requests().len(), 1);
}

#[tokio::test]
async fn starting_up_outlasts_a_brief_outage() {
    let sandbox = sandbox(&Clock::default()).await;
    sandbox.inject(Fault::status(502));
    let identity = introduce(&endpoint(&sandbox, None)).await;
    assert_eq!(identity.name, sandbox.bot().name());
    assert_eq!(sandbox.commands().len(), 1);
}

#[tokio::test]
async fn a_process_runs_only_its_shards_and_leaves_the_commands_to_shard_zero() {
    let clock = Clock::default();
    let shards = ShardRange {
        count: 2,
        ids: 1..=1,
    };
    let rig = Rig::join(sandbox(&clock).await, clock, Some(shards)).await;
    assert_eq!(rig.links.connected(), [1]);
    assert_eq!(rig.sandbox.connected_shards(), [1]);
    assert_eq!(rig.sandbox.count(Route::RegisterCommands), 0);
}

#[tokio::test]
async fn a_dropped_connection_is_resumed_without_a_new_session() {
    let rig = Rig::start().await;
    rig.sandbox.disconnect(Disconnect::Drop);
    rig.sandbox
        .wait_until(|| rig.sandbox.resumes() == 1)
        .await
        .unwrap();
    assert_answers(&rig).await;
    assert_eq!(rig.sandbox.identifies(), 1);
}

#[tokio::test]
async fn an_outage_shows_in_the_links_and_is_recovered_from() {
    let rig = Rig::start().await;
    let changed = rig.links.changed();
    rig.sandbox.set_gateway_down(true);
    soon(changed).await;
    assert!(!rig.links.all_up());

    rig.sandbox.set_gateway_down(false);
    assert_answers(&rig).await;
    assert_eq!(rig.sandbox.identifies(), 2);
}

#[tokio::test]
async fn fatal_close_codes_end_the_gateway_with_advice() {
    log::expect_errors(&["serenity::gateway::shard"]);
    for (code, advice) in [(4004, "Reset Token"), (4014, "intents")] {
        let mut rig = Rig::start().await;
        rig.sandbox.disconnect(Disconnect::Close(code));
        let error = soon(&mut rig.gateway).await.unwrap().unwrap_err();
        assert!(error.to_string().contains(advice), "{error}");
        assert!(!rig.links.all_up());
    }
}

#[tokio::test]
async fn other_close_codes_lead_to_a_new_connection() {
    let recover_from = async |code| {
        let rig = Rig::start().await;
        rig.sandbox.disconnect(Disconnect::Close(code));
        let back = || rig.sandbox.identifies() + rig.sandbox.resumes() > 1;
        rig.sandbox.wait_until(back).await.unwrap();
        rig.sandbox.wait_until_ready().await.unwrap();
        assert_answers(&rig).await;
    };
    futures_util::future::join_all([1001, 4000, 4003, 4009].map(recover_from)).await;
}

#[tokio::test]
async fn stopping_closes_the_connection() {
    let mut rig = Rig::start().await;
    rig.stop.cancel();
    assert_eq!(soon(&mut rig.gateway).await.unwrap(), Ok(()));
    rig.sandbox.wait_until_offline().await.unwrap();
    assert_eq!(rig.links.connected(), [0; 0]);
}
