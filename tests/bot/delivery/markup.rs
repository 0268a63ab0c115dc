//! Where the ids of emoji and commands are filled in, and where they are not.

use bytes::Bytes;
use serenity::all::{CommandOptionType, CreateCommand, CreateCommandOption};
use three_towers::internal::discord::{identify, register};
use three_towers::internal::message::{Button, Embed, Emoji, Field, Message};
use three_towers::internal::sandbox;
use tokio_util::task::AbortOnDropHandle;

use super::rig::{Rig, endpoint, picture};
use crate::harness::eventually;

const SIGN: &str = "\u{10fe00}";

/// Posts the message with one emoji and the commands `/try` and `/cup create`, and returns it with their markup.
async fn posted(message: Message) -> (sandbox::Message, [String; 3]) {
    let rig = Rig::start().await;
    rig.sandbox.add_emoji("star", Bytes::new());
    let emoji = Emoji {
        placeholder: SIGN.parse().unwrap(),
        name: "star".into(),
        unicode: "⭐",
        picture: picture("star.png"),
    };
    let create = CreateCommandOption::new(CommandOptionType::SubCommand, "create", "Makes one");
    let commands = vec![
        CreateCommand::new("try").description("Tries"),
        (CreateCommand::new("cup").description("Cups"))
            .name_localized("es-ES", "copa")
            .add_option(create.name_localized("es-ES", "crear")),
    ];
    let endpoint = endpoint(&rig.sandbox, None);
    let identity = identify(&endpoint).await.unwrap();
    let registered = register(&endpoint, &identity, commands).await.unwrap();
    let ids = rig.sender.keep_ids(vec![emoji], registered);
    let _ids = AbortOnDropHandle::new(tokio::spawn(ids));
    eventually(async || rig.sender.has_emoji()).await;

    let id = rig.sender.post(rig.channel, &message, "1").await.unwrap();
    let command = |at: usize| {
        rig.sandbox.commands()[at]["id"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    let markup = [
        format!("<:star:{}>", rig.sandbox.emoji()[0].id),
        format!("</try:{}>", command(0)),
        format!("</cup create:{}>", command(1)),
    ];
    (rig.user.find(|message| message.id == id).unwrap(), markup)
}

#[tokio::test]
async fn commands_become_mentions_in_running_text_only() {
    let kept = r"/cup, /trying, and/try, \/try, `/try it`, https://a.example/?/try, ```/try```";
    let text = format!("/try (`/try`) /cup create now, `/copa crear`. {kept}");
    let (seen, [_, plain, sub]) = posted(Message::text(text)).await;
    assert_eq!(
        seen.content,
        format!("{plain} ({plain}) {sub} now, {sub}. {kept}")
    );
}

#[tokio::test]
async fn where_markup_would_show_as_written_there_is_unicode() {
    let both = format!("{SIGN} /try");
    let embed = Embed {
        title: both.clone(),
        description: both.clone(),
        footer: both.clone(),
        ..Embed::default()
    };
    let message = Message::text(format!("{SIGN} `{SIGN}`"))
        .embed(embed)
        .buttons([Button::new("go", &both).emoji(SIGN)]);
    let (seen, [star, command, _]) = posted(message).await;
    assert_eq!(seen.content, format!("{star} `⭐`"));
    let (embed, button) = (&seen.embeds[0], seen.buttons().next().unwrap());
    assert_eq!(embed.title, format!("{star} /try"));
    assert_eq!(embed.description, format!("{star} {command}"));
    assert_eq!([&embed.footer, &button.label], ["⭐ /try"; 2]);
    assert_eq!(button.emoji, star);
}

#[tokio::test]
async fn a_text_with_no_room_for_ids_loses_none_of_its_words() {
    let field = Field {
        name: "Signs".into(),
        value: SIGN.repeat(30),
        inline: false,
    };
    let embed = Embed {
        fields: vec![field; 20],
        ..Embed::default()
    };
    let message = Message::text(format!("{} /try", SIGN.repeat(100))).embed(embed);
    let (seen, [star, command, _]) = posted(message).await;
    assert_eq!(seen.content, format!("{} {command}", "⭐".repeat(100)));
    let fields = &seen.embeds[0].fields;
    assert_eq!(fields[0].value, star.repeat(30));
    assert_eq!(fields[19].value, "⭐".repeat(30));
}
