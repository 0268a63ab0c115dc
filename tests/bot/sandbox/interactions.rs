//! Commands, clicks and their answers.

use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{Interaction, ResolvedValue};
use three_towers::internal::sandbox::{Error, Outcome, Profile, Rule};

use super::puppet::{Puppet, form, quiet, text};

#[tokio::test]
async fn a_command_carries_its_subcommand_options_and_member() {
    let mut puppet = Puppet::start().await;
    puppet.sandbox.guild().set_locale("fr");
    let user = puppet
        .sandbox
        .add_user(Profile::new("Host").locale("es-ES").manager());
    puppet
        .sandbox
        .add_user(Profile::new("Guest").nickname("Nick"));
    let options = [("who", "Guest"), ("pace", "blitz")];
    let (event, _) = puppet
        .hear(async move { user.command("duel start", &options).await })
        .await;

    let command = event.parsed.command().unwrap();
    assert_eq!(
        (&*command.locale, command.guild_locale.as_deref()),
        ("es-ES", Some("fr"))
    );
    assert!(command.member.unwrap().permissions.unwrap().manage_guild());
    assert!(command.app_permissions.unwrap().attach_files());
    let ResolvedValue::SubCommand(options) = command.data.options().remove(0).value else {
        panic!("no subcommand");
    };
    assert!(
        matches!(options[0].value, ResolvedValue::User(_, Some(member)) if member.nick.as_deref() == Some("Nick"))
    );
    assert!(matches!(options[1].value, ResolvedValue::Integer(1)));
}

#[tokio::test]
async fn users_cannot_do_what_the_client_would_not_offer() {
    let puppet = Puppet::start().await;
    let (user, who) = (&puppet.user, ("who", "Player"));
    let (board, _) = puppet.board().await;
    for result in [
        user.command("missing", &[]).await,
        user.command("duel", &[]).await,
        user.command("duel start", &[]).await,
        user.command("duel start", &[who, ("pace", "slow")]).await,
        user.dm().command("duel start", &[who]).await,
        user.press(&board, "Stop").await,
        user.choose(&board, "three").await,
    ] {
        assert!(matches!(result, Err(Error::Impossible(_))), "{result:?}");
    }
}

#[tokio::test]
async fn a_deferral_is_followed_to_its_edit_and_fixes_who_sees_it() {
    let mut puppet = Puppet::start().await;
    let (event, answer) = puppet.hear_command().await;
    puppet.respond(&event, 5, json!({ "flags": 64 })).await;
    assert!(puppet.user.sees()[0].thinking);
    puppet.patch(&event.original, text("done")).await;

    let answer = answer.await.unwrap().unwrap();
    assert!(answer.deferred);
    let message = answer.message();
    assert_eq!((&*message.content, message.ephemeral), ("done", true));
    assert_eq!(puppet.sandbox.add_user("Other").sees(), []);
    let by_channel = puppet
        .patch(&format!("{}/{}", puppet.messages(), message.id), text("a"))
        .await;
    assert_eq!(
        (by_channel.error(), puppet.broken()),
        ((404, 10008), vec![])
    );
}

#[tokio::test]
async fn a_click_can_update_its_message_and_follow_up_in_private() {
    let mut puppet = Puppet::start().await;
    let (board, _) = puppet.board().await;
    let (event, answer) = puppet.hear_press(&board).await;
    let update = json!({ "type": 7, "data": text("moved") });
    let receipt = puppet
        .post(&format!("{}?with_response=true", event.callback), update)
        .await;
    assert_eq!(
        receipt.body["resource"]["message"]["id"],
        board.id.to_string()
    );
    let answer = answer.await.unwrap().unwrap();
    assert!(answer.is_update());
    puppet
        .post(
            &event.webhook,
            quiet(json!({ "content": "secret", "flags": 64 })),
        )
        .await;
    assert_eq!(answer.private().await.unwrap().content, "secret");

    let user = puppet.user.clone();
    let (stale, _) = puppet
        .hear(async move { user.choose(&board, "TWO").await })
        .await;
    assert_eq!(stale.data["data"]["values"], json!(["two"]));
    assert_eq!(
        stale.parsed.message_component().unwrap().message.content,
        "moved"
    );
    assert_eq!(puppet.broken(), []);
}

#[tokio::test]
async fn a_modal_round_trips_but_cannot_open_another() {
    let mut puppet = Puppet::start().await;
    let (board, _) = puppet.board().await;
    let (event, answer) = puppet.hear_press(&board).await;
    assert_eq!(
        puppet
            .respond(&event, 9, form(&"x".repeat(46)))
            .await
            .error(),
        (400, 50035)
    );
    puppet.respond(&event, 9, form("Turn")).await;
    let modal = answer.await.unwrap().unwrap().modal();
    assert!(matches!(
        puppet.user.submit(&modal, "far too long").await,
        Err(Error::Impossible(_))
    ));

    let user = puppet.user.clone();
    let (event, answer) = puppet
        .hear(async move { user.submit(&modal, "e4").await })
        .await;
    assert!(matches!(event.parsed, Interaction::Modal(_)));
    assert_eq!(
        event.data["data"]["components"][0]["components"][0]["value"],
        "e4"
    );
    puppet.respond(&event, 9, form("Again")).await;
    puppet.respond(&event, 7, text("played")).await;
    assert!(
        matches!(answer.await.unwrap().unwrap().outcome, Outcome::Updated(m) if m.id == board.id)
    );
    assert_eq!(puppet.broken(), [Rule::Body, Rule::Callback]);
}

#[tokio::test]
async fn autocomplete_takes_only_25_suggestions() {
    let mut puppet = Puppet::start().await;
    let user = puppet.user.clone();
    let (event, answer) = puppet
        .hear(async move { user.autocomplete("duel start", &[("deck", "va")]).await })
        .await;
    assert_eq!(
        event
            .parsed
            .as_autocomplete()
            .unwrap()
            .data
            .autocomplete()
            .unwrap()
            .value,
        "va"
    );
    let choices = |n| json!({ "choices": vec![json!({ "name": "Vanguard", "value": "v" }); n] });
    puppet.respond(&event, 5, Value::Null).await;
    puppet.respond(&event, 8, choices(26)).await;
    puppet.respond(&event, 8, choices(25)).await;
    assert_eq!(answer.await.unwrap().unwrap().len(), 25);
    assert_eq!(puppet.broken(), [Rule::Callback, Rule::Body]);
}

#[tokio::test]
async fn responses_out_of_turn_are_breaches() {
    let mut puppet = Puppet::start().await;
    let (event, _answer) = puppet.hear_command().await;
    assert_eq!(
        puppet.post(&event.webhook, text("early")).await.error(),
        (404, 10015)
    );
    assert_eq!(puppet.respond(&event, 6, Value::Null).await.status, 400);
    assert_eq!(puppet.respond(&event, 7, text("a")).await.status, 400);
    assert_eq!(puppet.respond(&event, 4, text("a")).await.status, 204);
    assert_eq!(
        puppet.respond(&event, 4, text("b")).await.error(),
        (400, 40060)
    );
    assert_eq!(puppet.broken(), [Rule::Callback; 4]);
}

#[tokio::test]
async fn a_late_response_is_a_breach_and_finds_its_token_dead() {
    let mut puppet = Puppet::with(|config| config.answer_within = Duration::from_millis(1)).await;
    let (event, answer) = puppet.hear_command().await;
    assert!(matches!(answer.await.unwrap(), Err(Error::NoAnswer(_))));
    assert_eq!(
        puppet.respond(&event, 4, text("a")).await.error(),
        (404, 10062)
    );
    assert_eq!(puppet.broken(), [Rule::Late]);
}

#[tokio::test]
async fn a_placeholder_that_is_never_filled_is_a_breach() {
    let mut puppet = Puppet::with(|config| config.patience = Duration::from_millis(1)).await;
    let (event, answer) = puppet.hear_command().await;
    puppet.respond(&event, 5, Value::Null).await;
    assert!(matches!(answer.await.unwrap(), Err(Error::Unfinished(_))));
    assert_eq!(puppet.broken(), [Rule::Late]);
}

#[tokio::test]
async fn a_token_lasts_15_minutes_but_a_public_answer_stays_editable() {
    let mut puppet = Puppet::start().await;
    let (event, answer) = puppet.hear_command().await;
    puppet.respond(&event, 4, text("a")).await;
    let message = answer.await.unwrap().unwrap().message();
    puppet.skip(15 * 60 - 1);
    assert_eq!(puppet.patch(&event.original, text("b")).await.status, 200);
    puppet.skip(1);
    assert_eq!(
        puppet.patch(&event.original, text("c")).await.error(),
        (401, 50027)
    );
    assert_eq!(puppet.broken(), []);
    puppet.patch(&event.original, text("c")).await;
    assert_eq!(puppet.broken(), [Rule::Doomed]);

    let path = format!("{}/{}", puppet.messages(), message.id);
    let (seen, _) = tokio::join!(
        puppet.user.wait_on(&message, |m| m.content == "d"),
        puppet.patch(&path, text("d"))
    );
    assert_eq!(seen.unwrap().edits, 2);
}
