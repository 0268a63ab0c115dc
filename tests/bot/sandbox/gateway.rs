//! Sessions, shards and the delivery of events.

use std::time::Duration;

use serde_json::{Value, json};
use three_towers::internal::sandbox::{Disconnect, Error, EventFault, Rule, User};

use super::puppet::{Puppet, Socket, text};

fn ping(user: &User) {
    let user = user.clone();
    tokio::spawn(async move { user.command("ping", &[]).await });
}

/// Resumes the puppet's first session, having seen only its READY.
async fn resume(puppet: &Puppet) -> Socket {
    let mut socket = Socket::open(&puppet.sandbox).await;
    socket
        .send(
            6,
            json!({ "token": puppet.sandbox.token(), "session_id": "1", "seq": 1 }),
        )
        .await;
    socket
}

#[tokio::test]
async fn servers_go_to_their_shards_and_direct_messages_to_the_first() {
    let puppet = Puppet::start().await;
    let sandbox = &puppet.sandbox;
    sandbox.disconnect(Disconnect::Invalidate);
    assert_eq!(
        puppet.user.command("ping", &[]).await.unwrap_err(),
        Error::Offline
    );
    let second = sandbox.add_guild();
    let user = second.add_channel("far").add_user("Far");
    let (mut zero, _) = Socket::identify(sandbox, [0, 2]).await;
    let (mut one, ready) = Socket::identify(sandbox, [1, 2]).await;
    sandbox.wait_until_ready().await.unwrap();
    let ready: serenity::all::Ready = serde_json::from_value(ready["d"].clone()).unwrap();
    assert_eq!(
        ready
            .guilds
            .iter()
            .map(|guild| guild.id.get())
            .collect::<Vec<_>>(),
        [second.id()]
    );

    ping(&user);
    assert_eq!(one.event().await.data["guild_id"], second.id().to_string());
    ping(&user.dm());
    assert_eq!(zero.event().await.data["user"]["id"], user.id().to_string());
}

#[tokio::test]
async fn a_resume_replays_what_was_missed() {
    for (how, farewell) in [
        (Disconnect::Drop, Value::Null),
        (Disconnect::Reconnect, json!({ "op": 7, "d": null })),
        (Disconnect::Close(4000), json!({ "close": 4000 })),
    ] {
        let mut puppet = Puppet::start().await;
        puppet.sandbox.disconnect(how);
        ping(&puppet.user);
        assert_eq!(puppet.socket.next().await, farewell);
        let mut socket = resume(&puppet).await;
        let event = socket.event().await;
        assert_eq!(socket.next().await["t"], "RESUMED");
        assert_eq!(puppet.respond(&event, 4, text("a")).await.status, 204);
    }
}

#[tokio::test]
async fn a_lost_session_cannot_be_resumed() {
    for how in [Disconnect::Invalidate, Disconnect::Close(4009)] {
        let puppet = Puppet::start().await;
        puppet.sandbox.disconnect(how);
        assert_eq!(
            resume(&puppet).await.next().await,
            json!({ "op": 9, "d": false })
        );
    }
}

#[tokio::test]
async fn two_processes_on_one_shard_both_hear_and_neither_is_blamed() {
    let mut puppet = Puppet::start().await;
    let (mut twin, _) = Socket::identify(&puppet.sandbox, [0, 1]).await;
    let (event, _answer) = puppet.hear_command().await;
    puppet.respond(&event, 4, text("a")).await;
    let reply = puppet.respond(&twin.event().await, 4, text("a")).await;
    assert_eq!((reply.error(), puppet.broken()), ((400, 40060), vec![]));
}

#[tokio::test]
async fn events_can_be_lost_reordered_and_repeated() {
    let mut puppet = Puppet::start().await;
    for fault in [EventFault::Lose, EventFault::Reorder, EventFault::Repeat] {
        puppet.sandbox.disturb_event(fault);
        ping(&puppet.sandbox.add_user(format!("{fault:?}")));
    }
    for name in ["Repeat", "Repeat", "Reorder"] {
        assert_eq!(
            puppet.socket.event().await.data["member"]["user"]["global_name"],
            name
        );
    }
    puppet.socket.send(1, Value::Null).await;
    assert_eq!(puppet.socket.next().await["op"], 11);
}

#[tokio::test]
async fn bad_identifies_are_closed_with_discords_codes() {
    let puppet = Puppet::start().await;
    let token = puppet.sandbox.token();
    for (identify, code, broken) in [
        (json!({ "token": "wrong", "intents": 0 }), 4004, vec![]),
        (
            json!({ "token": token, "intents": 0, "shard": [0, 0] }),
            4010,
            vec![Rule::Gateway],
        ),
        (json!({ "token": token }), 4013, vec![Rule::Gateway]),
        (
            json!({ "token": token, "intents": 1 << 15 }),
            4014,
            vec![Rule::Gateway],
        ),
    ] {
        let mut socket = Socket::open(&puppet.sandbox).await;
        socket.send(2, identify).await;
        assert_eq!(
            (socket.next().await, puppet.broken()),
            (json!({ "close": code }), broken)
        );
    }
}

#[tokio::test]
async fn identifies_and_events_are_paced() {
    let mut puppet = Puppet::with(|config| config.identify_gap = Duration::from_secs(5)).await;
    assert_eq!(Socket::identify(&puppet.sandbox, [0, 1]).await.1["op"], 9);
    puppet.skip(5);
    assert_eq!(
        Socket::identify(&puppet.sandbox, [0, 1]).await.1["t"],
        "READY"
    );

    for expected in [
        vec![json!({ "op": 11 }); 119],
        vec![json!({ "close": 4008 })],
    ]
    .concat()
    {
        puppet.socket.send(1, Value::Null).await;
        assert_eq!(puppet.socket.next().await, expected);
    }
    assert_eq!(puppet.broken(), [Rule::Gateway]);
}
