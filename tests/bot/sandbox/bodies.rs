//! Limits on messages, files, mentions and commands.

use reqwest::Method;
use serde_json::{Value, json};
use three_towers::internal::sandbox::{Config, Rule};

use super::puppet::{Puppet, button, menu, quiet, row, send, text};

fn long(length: usize) -> String {
    "x".repeat(length)
}

fn embed(embed: Value) -> Value {
    json!({ "embeds": [embed] })
}

fn control(mut control: Value, key: &str, value: impl Into<Value>) -> Value {
    control[key] = value.into();
    json!({ "components": [row([control])] })
}

fn options(count: usize) -> Vec<Value> {
    (0..count)
        .map(|n| json!({ "label": "a", "value": n.to_string() }))
        .collect()
}

#[tokio::test]
async fn each_limit_admits_its_figure_and_refuses_one_more() {
    type Build = fn(usize) -> Value;
    let limits: [(usize, &str, Build); 19] = [
        (2000, "/content", |n| json!({ "content": long(n) })),
        (1000, "/content", |n| json!({ "content": "🏹".repeat(n) })),
        (
            10,
            "/embeds",
            |n| json!({ "embeds": vec![json!({ "title": "a" }); n] }),
        ),
        (
            3000,
            "/embeds",
            |n| json!({ "embeds": [{ "description": long(3000) }, { "description": long(n) }] }),
        ),
        (256, "/embeds/0/title", |n| {
            embed(json!({ "title": long(n) }))
        }),
        (4096, "/embeds/0/description", |n| {
            embed(json!({ "description": long(n) }))
        }),
        (2048, "/embeds/0/footer/text", |n| {
            embed(json!({ "footer": { "text": long(n) } }))
        }),
        (256, "/embeds/0/author/name", |n| {
            embed(json!({ "author": { "name": long(n) } }))
        }),
        (25, "/embeds/0/fields", |n| {
            embed(json!({ "fields": vec![json!({ "name": "a", "value": "b" }); n] }))
        }),
        (256, "/embeds/0/fields/0/name", |n| {
            embed(json!({ "fields": [{ "name": long(n), "value": "b" }] }))
        }),
        (1024, "/embeds/0/fields/0/value", |n| {
            embed(json!({ "fields": [{ "name": "a", "value": long(n) }] }))
        }),
        (
            5,
            "/components",
            |n| json!({ "components": (0..n).map(|id| row([button(id)])).collect::<Vec<_>>() }),
        ),
        (
            5,
            "/components/0/components",
            |n| json!({ "components": [row((0..n).map(button))] }),
        ),
        (100, "/components/0/components/0/custom_id", |n| {
            control(button(0), "custom_id", long(n))
        }),
        (80, "/components/0/components/0/label", |n| {
            control(button(0), "label", long(n))
        }),
        (25, "/components/0/components/0/options", |n| {
            control(menu("m", &[]), "options", options(n))
        }),
        (150, "/components/0/components/0/placeholder", |n| {
            control(menu("m", &["a"]), "placeholder", long(n))
        }),
        (2, "/components/0/components/0/max_values", |n| {
            control(menu("m", &["a", "b"]), "max_values", n)
        }),
        (
            25,
            "/nonce",
            |n| json!({ "content": "a", "nonce": long(n) }),
        ),
    ];
    let puppet = Puppet::start().await;
    for (limit, field, build) in limits {
        assert_eq!(puppet.say(build(limit)).await.status, 200, "{field}");
        assert_eq!(puppet.broken(), [], "{field}");
        let reply = puppet.say(build(limit + 1)).await;
        assert_eq!(reply.error(), (400, 50035), "{field}");
        assert!(
            reply
                .body
                .pointer(&format!("/errors{field}/_errors"))
                .is_some(),
            "{}",
            reply.body
        );
        assert_eq!(puppet.broken(), [Rule::Body], "{field}");
    }
}

#[tokio::test]
async fn malformed_messages_are_refused() {
    let puppet = Puppet::start().await;
    for body in [
        json!({ "components": [row([button("same")]), row([menu("same", &["a"])])] }),
        json!({ "components": [row([button(0), menu("m", &["a"])])] }),
        json!({ "components": [row([menu("m", &[])])] }),
        json!({ "components": [row([menu("m", &["a", "a"])])] }),
        json!({ "components": [row([])] }),
        control(button(0), "emoji", json!({ "name": "✓" })),
        control(button(0), "style", 5),
        embed(json!({ "fields": [{ "name": " ", "value": "b" }] })),
        embed(json!({})),
        json!({ "content": "a", "flags": 64 }),
    ] {
        assert_eq!(
            puppet.say(body.clone()).await.error(),
            (400, 50035),
            "{body}"
        );
        assert_eq!(puppet.broken(), [Rule::Body], "{body}");
    }
    assert_eq!(
        puppet.say(json!({ "content": " " })).await.error(),
        (400, 50006)
    );
    let garbled = puppet
        .request(Method::POST, &puppet.messages())
        .header("content-type", "application/json");
    assert_eq!(send(garbled.body("{")).await.error(), (400, 50109));
    assert_eq!(puppet.post("/nowhere", json!({})).await.status, 404);
    assert_eq!(
        puppet.broken(),
        [Rule::Body, Rule::Body, Rule::UnknownRoute]
    );
    assert_eq!(puppet.user.sees(), []);
}

#[tokio::test]
async fn an_edit_keeps_appends_replaces_or_clears_files() {
    let puppet = Puppet::start().await;
    let (board, path) = puppet.board().await;
    let edit = async |body, files: &[_]| {
        assert_eq!(
            puppet
                .upload(Method::PATCH, &path, body, files)
                .await
                .status,
            200
        );
        let files = puppet.sandbox.current(&board).unwrap().files;
        files
            .iter()
            .map(|file| format!("{}{}", file.name, file.alt))
            .collect::<Vec<_>>()
    };
    assert_eq!(edit(json!({}), &[(0, "a.png", 1)]).await, ["a.png"]);
    assert_eq!(edit(json!({}), &[]).await, ["a.png"]);
    assert_eq!(
        edit(json!({}), &[(0, "b.png", 1)]).await,
        ["a.png", "b.png"]
    );
    let kept = puppet.sandbox.current(&board).unwrap().files[1]
        .id
        .to_string();
    let list = json!({ "attachments": [{ "id": kept }, { "id": 0, "description": "!" }] });
    assert_eq!(edit(list, &[(0, "c.png", 1)]).await, ["b.png", "c.png!"]);
    assert_eq!(
        edit(json!({ "attachments": [{ "id": 0 }] }), &[(0, "d.png", 1)]).await,
        ["d.png"]
    );
    assert_eq!(edit(json!({ "attachments": [] }), &[]).await, [""; 0]);
    assert!(puppet.sandbox.current(&board).unwrap().can_press("Go"));
    assert_eq!(puppet.broken(), []);
}

#[tokio::test]
async fn a_file_shown_by_an_embed_is_not_listed_but_can_be_fetched() {
    let puppet = Puppet::start().await;
    let body = embed(json!({ "image": { "url": "attachment://hand.png" } }));
    let files = [(0, "board.png", 1), (1, "hand.png", 3)];
    let reply = puppet
        .upload(Method::POST, &puppet.messages(), body, &files)
        .await;
    let message: serenity::all::Message = serde_json::from_value(reply.body).unwrap();
    assert_eq!(message.attachments.len(), 1);
    let url = &message.embeds[0].image.as_ref().unwrap().url;
    let fetched = puppet
        .http
        .get(url)
        .send()
        .await
        .unwrap()
        .bytes()
        .await
        .unwrap();
    assert_eq!(fetched, [7, 7, 7][..]);
}

#[tokio::test]
async fn mistakes_with_files_are_caught() {
    const MIB: usize = 1 << 20;
    let puppet = Puppet::start().await;
    let shows = |name: &str| embed(json!({ "image": { "url": format!("attachment://{name}") } }));
    let described = json!({ "attachments": [{ "id": 0, "description": long(1025) }] });
    for (status, body, files) in [
        (413, json!({}), vec![(0, "a.png", 10 * MIB + 1)]),
        (
            413,
            json!({}),
            (0..3).map(|n| (n, "a.png", 25 * MIB / 3)).collect(),
        ),
        (400, json!({}), (0..11).map(|n| (n, "a.png", 1)).collect()),
        (400, json!({}), vec![(0, "a.png", 1), (0, "b.png", 1)]),
        (
            400,
            json!({ "attachments": [{ "id": 1 }] }),
            vec![(0, "a.png", 1)],
        ),
        (400, described, vec![(0, "a.png", 1)]),
        (200, json!({}), vec![(0, "a b.png", 1)]),
        (200, shows("b.png"), vec![(0, "a.png", 1)]),
        (200, shows("a.svg"), vec![(0, "a.svg", 1)]),
    ] {
        let reply = puppet
            .upload(Method::POST, &puppet.messages(), body, &files)
            .await;
        assert_eq!(
            (reply.status, puppet.broken()),
            (status, vec![Rule::File]),
            "{files:?}"
        );
    }
}

#[tokio::test]
async fn only_allowed_mentions_in_new_content_notify() {
    let puppet = Puppet::start().await;
    let (user, other) = (&puppet.user, puppet.sandbox.add_user("Other"));
    let both = format!("{} {} @everyone", user.mention(), other.mention());
    let only_user = json!({ "users": [user.id().to_string()] });
    let pings = || (user.pings().len(), other.pings().len());

    let (_, path) = puppet.board().await;
    puppet
        .patch(
            &path,
            json!({ "content": both, "allowed_mentions": only_user }),
        )
        .await;
    for mut body in [
        embed(json!({ "description": both })),
        json!({ "content": both, "flags": 4096 }),
    ] {
        body["allowed_mentions"] = only_user.clone();
        assert_eq!(puppet.post(&puppet.messages(), body).await.status, 200);
    }
    puppet.say(text(&both)).await;
    assert_eq!(pings(), (0, 0));

    puppet
        .post(
            &puppet.messages(),
            json!({ "content": both, "allowed_mentions": only_user }),
        )
        .await;
    assert_eq!((pings(), puppet.broken()), ((1, 0), vec![]));
    puppet
        .post(&puppet.messages(), json!({ "content": "@everyone" }))
        .await;
    assert_eq!((pings(), puppet.broken()), ((2, 1), vec![Rule::Mentions]));
}

#[tokio::test]
async fn bad_command_definitions_are_refused() {
    let puppet = Puppet::start().await;
    let option = |name: &str| json!({ "type": 3, "name": name, "description": "-" });
    let with = |key: &str, value: Value| {
        let mut second = option("second");
        second[key] = value;
        json!({ "name": "a", "description": "-", "options": [option("first"), second] })
    };
    let choices = vec![json!({ "name": long(100), "value": long(100) }); 25];
    let heavy = |name| json!({ "type": 3, "name": name, "description": "-", "choices": choices });
    for command in [
        with("name", json!("Upper")),
        with("name", json!("two words")),
        with("name", json!("first")),
        with("description", json!(long(101))),
        with("description_localizations", json!({ "es-ES": long(101) })),
        with("name_localizations", json!({ "es": "segundo" })),
        with("name_localizations", json!({ "es-ES": "first" })),
        with("required", json!(true)),
        with("type", json!(1)),
        json!({ "name": "a", "description": "-", "options": [heavy("b"), heavy("c")] }),
    ] {
        assert_eq!(
            puppet.register(json!([command])).await.error(),
            (400, 50035),
            "{command}"
        );
        assert_eq!(puppet.broken(), [Rule::Body]);
    }
    let reply = puppet
        .register(json!([with(
            "name_localizations",
            json!({ "es-ES": "desafío" })
        )]))
        .await;
    serde_json::from_value::<Vec<serenity::all::Command>>(reply.body).unwrap();
}

/// Uses the file that `DISCORD_OPENAPI` names, or else one with a single rule in it.
#[tokio::test]
async fn the_openapi_file_catches_what_the_other_checks_ignore() {
    let small = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/bot/sandbox/tiny-openapi.json"
    );
    let openapi = Config::default().openapi.unwrap_or(small.into());
    let puppet = Puppet::with(|config| config.openapi = Some(openapi)).await;
    let (_, path) = puppet.board().await;
    let listed = json!({ "attachments": [{ "id": 0 }] });
    puppet
        .upload(Method::PATCH, &path, listed, &[(0, "a.png", 1)])
        .await;
    assert_eq!(puppet.broken(), []);
    puppet
        .post(
            &puppet.messages(),
            quiet(json!({ "content": "a", "tts": "loud" })),
        )
        .await;
    assert_eq!(puppet.broken(), [Rule::Spec]);
}
