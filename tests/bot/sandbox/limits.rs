//! Rate limits, and who may call at all.

use reqwest::Method;
use serde_json::{Value, json};
use three_towers::internal::sandbox::Rule;

use super::puppet::{Puppet, send, text};

async fn limited() -> Puppet {
    let puppet = Puppet::with(|config| config.rate_limits = true).await;
    puppet.skip(1);
    puppet
}

#[tokio::test]
async fn a_channel_takes_five_edits_in_five_seconds_and_expects_patience() {
    let puppet = limited().await;
    let (_, path) = puppet.board().await;
    for remaining in (0..5).rev() {
        let reply = puppet.patch(&path, text("a")).await;
        assert_eq!(
            reply.headers["x-ratelimit-remaining"],
            remaining.to_string()
        );
    }
    puppet.skip(2);
    let reply = puppet.patch(&path, text("a")).await;
    assert_eq!(
        (reply.status, &reply.body["retry_after"]),
        (429, &json!(3.0))
    );
    assert_eq!(reply.headers["retry-after"], "3");
    assert_eq!(reply.headers["x-ratelimit-reset-after"], "3.000");
    assert_eq!(puppet.broken(), []);

    puppet.patch(&path, text("a")).await;
    assert_eq!(puppet.broken(), [Rule::RetryAfter]);
    puppet.skip(3);
    assert_eq!(
        (puppet.patch(&path, text("a")).await.status, puppet.broken()),
        (200, vec![])
    );
}

#[tokio::test]
async fn old_messages_take_three_edits() {
    let puppet = limited().await;
    let (_, path) = puppet.board().await;
    puppet.skip(3601);
    for _ in 0..3 {
        assert_eq!(puppet.patch(&path, text("a")).await.status, 200);
    }
    assert_eq!(puppet.patch(&path, text("a")).await.error(), (429, 30046));
}

#[tokio::test]
async fn the_global_limit_spares_tokens_which_have_their_own() {
    let mut puppet = limited().await;
    let me = async || send(puppet.request(Method::GET, "/users/@me")).await;
    for _ in 0..50 {
        assert_eq!(me().await.status, 200);
    }
    assert_eq!(me().await.headers["x-ratelimit-scope"], "global");
    assert_eq!(puppet.broken(), [Rule::GlobalLimit]);

    for _ in 0..2 {
        let (event, _answer) = puppet.hear_command().await;
        puppet.respond(&event, 5, Value::Null).await;
        for expected in [200, 200, 200, 200, 200, 429] {
            assert_eq!(
                puppet.patch(&event.original, text("a")).await.status,
                expected
            );
        }
    }
}

#[tokio::test]
async fn a_new_process_is_blamed_only_for_its_own_requests() {
    let puppet = limited().await;
    let (_, path) = puppet.board().await;
    let me = async || send(puppet.request(Method::GET, "/users/@me")).await.status;
    while puppet.patch(&path, text("a")).await.status == 200 {}
    while me().await == 200 {}
    assert_eq!(puppet.broken(), [Rule::GlobalLimit]);

    puppet.sandbox.expect_new_process();
    assert_eq!(puppet.patch(&path, text("a")).await.status, 429);
    for _ in 1..50 {
        assert_eq!(me().await, 200);
    }
    assert_eq!(puppet.broken(), []);
    assert_eq!(me().await, 429);
    assert_eq!(puppet.broken(), [Rule::GlobalLimit]);
}

#[tokio::test]
async fn only_its_own_token_host_and_origin_are_accepted() {
    let puppet = Puppet::start().await;
    let me = || puppet.request(Method::GET, "/users/@me");
    assert_eq!(
        send(me().header("origin", puppet.sandbox.api_url()))
            .await
            .status,
        200
    );
    assert_eq!(
        send(me().header("origin", "http://other.invalid"))
            .await
            .status,
        403
    );
    assert_eq!(send(me().header("host", "other.invalid")).await.status, 403);
    let with_old_token = me();
    puppet.sandbox.reset_token();
    assert_eq!(send(with_old_token).await.error(), (401, 0));
}
