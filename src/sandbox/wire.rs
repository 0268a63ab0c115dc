//! The sandbox's world, written as Discord's JSON objects.

use serde_json::{Value, json};
use time::OffsetDateTime;
use time::format_description::well_known::Rfc3339;

use super::ids::birth;
use super::snapshot::{Button, Embed, File, Menu, Message, Row};
use super::state::State;
use super::world::{BOT, BOT_NAME, Profile, Room, RoomKind};

pub const EPHEMERAL: u64 = 1 << 6;
const LOADING: u64 = 1 << 7;

pub fn user(id: u64, profile: &Profile) -> Value {
    json!({
        "id": id.to_string(),
        "username": username(id, profile),
        "global_name": (!profile.bot).then_some(&profile.name),
        "discriminator": "0",
        "avatar": null,
        "bot": profile.bot,
        "public_flags": 0,
    })
}

/// A person's handle is plain lower case, whatever their display name.
fn username(id: u64, profile: &Profile) -> String {
    if profile.bot {
        return profile.name.clone();
    }
    let plain: String = profile
        .name
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .take(32)
        .collect();
    match plain.len() {
        0 | 1 => format!("user{id}"),
        _ => plain.to_lowercase(),
    }
}

pub fn bot_user() -> Value {
    user(BOT, &Profile::new(BOT_NAME).bot())
}

/// Without the user, as in an interaction's resolved data.
pub fn member(profile: &Profile) -> Value {
    json!({
        "nick": profile.nickname,
        "roles": [],
        "joined_at": timestamp(birth(BOT)),
        "deaf": false,
        "mute": false,
        "flags": 0,
        "permissions": profile.permissions().0.to_string(),
    })
}

pub fn application(state: &State) -> Value {
    json!({
        "interactions_endpoint_url": state.interactions_endpoint,
        "id": BOT.to_string(),
        "name": BOT_NAME,
        "icon": null,
        "description": "",
        "bot": bot_user(),
        "bot_public": true,
        "bot_require_code_grant": false,
        "verify_key": "",
        "flags": 0,
    })
}

pub fn channel(id: u64, room: &Room) -> Value {
    let id = id.to_string();
    match room.place {
        RoomKind::Dm { .. } => json!({ "id": id, "type": 1 }),
        RoomKind::Text { guild } => {
            let kind = if room.is_voice { 2 } else { 0 };
            json!({ "id": id, "type": kind, "name": room.name, "guild_id": guild.to_string() })
        }
        RoomKind::Thread { guild, parent } => json!({
            "id": id,
            "type": if room.is_private { 12 } else { 11 },
            "name": room.name,
            "guild_id": guild.to_string(),
            "parent_id": parent.to_string(),
            "thread_metadata": {
                "archived": room.archived,
                "locked": room.locked,
                "auto_archive_duration": 1440,
            },
        }),
    }
}

pub fn message(state: &State, message: &Message) -> Value {
    // Discord leaves out the files that embeds show.
    let attachments: Vec<_> = (message.files.iter())
        .filter(|file| message.embedded_files().all(|name| name != file.name))
        .map(|file| attachment(state, message, file))
        .collect();
    let embeds: Vec<_> = message
        .embeds
        .iter()
        .map(|e| embed(state, message, e))
        .collect();
    let flag = |set: bool, bit: u64| if set { bit } else { 0 };
    json!({
        "id": message.id.to_string(),
        "channel_id": message.channel.to_string(),
        "type": if message.command.is_some() { 20 } else { 0 },
        "author": bot_user(),
        "webhook_id": message.invoker.map(|_| BOT.to_string()),
        "content": message.content,
        "timestamp": timestamp(birth(message.id)),
        "edited_timestamp": message.edited_at.map(timestamp),
        "flags": flag(message.ephemeral, EPHEMERAL) | flag(message.thinking, LOADING),
        "tts": false,
        "pinned": false,
        "mention_everyone": false,
        "mentions": [],
        "mention_roles": [],
        "attachments": attachments,
        "embeds": embeds,
        "components": message.rows.iter().map(row).collect::<Vec<_>>(),
    })
}

fn file_url(state: &State, message: &Message, file: &File) -> String {
    format!(
        "http://{}/attachments/{}/{}/{}",
        state.address, message.id, file.id, file.name
    )
}

fn attachment(state: &State, message: &Message, file: &File) -> Value {
    let url = file_url(state, message, file);
    json!({
        "id": file.id.to_string(),
        "filename": file.name,
        "description": text(&file.alt),
        "content_type": file.picture_type(),
        "size": file.size,
        "url": url,
        "proxy_url": url,
        "ephemeral": message.ephemeral,
    })
}

fn embed(state: &State, message: &Message, embed: &Embed) -> Value {
    let picture = |url: &str| match url.strip_prefix("attachment://") {
        Some(name) => message.file(name).map(
            |file| json!({ "url": file_url(state, message, file), "description": text(&file.alt) }),
        ),
        None => text(url).map(|url| json!({ "url": url })),
    };
    let fields = (embed.fields.iter())
        .map(|field| json!({ "name": field.name, "value": field.value, "inline": field.inline }));
    json!({
        "type": "rich",
        "author": text(&embed.author).map(|name| json!({ "name": name })),
        "title": text(&embed.title),
        "url": text(&embed.url),
        "description": text(&embed.description),
        "color": embed.colour,
        "fields": fields.collect::<Vec<_>>(),
        "image": picture(&embed.image),
        "thumbnail": picture(&embed.thumbnail),
        "footer": text(&embed.footer).map(|text| json!({ "text": text })),
    })
}

fn row(row: &Row) -> Value {
    let components = match row {
        Row::Buttons(buttons) => buttons.iter().map(button).collect(),
        Row::Menu(select) => vec![menu(select)],
    };
    json!({ "type": 1, "components": components })
}

fn button(button: &Button) -> Value {
    json!({
        "type": 2,
        "style": button.style,
        "custom_id": text(&button.id),
        "url": text(&button.url),
        "label": text(&button.label),
        "emoji": emoji(&button.emoji),
        "disabled": button.disabled,
    })
}

fn menu(menu: &Menu) -> Value {
    let options = menu.choices.iter().map(|choice| {
        json!({
            "value": choice.value,
            "label": choice.label,
            "description": text(&choice.description),
            "emoji": emoji(&choice.emoji),
            "default": choice.selected,
        })
    });
    json!({
        "type": 3,
        "custom_id": menu.id,
        "placeholder": text(&menu.placeholder),
        "options": options.collect::<Vec<_>>(),
        "min_values": menu.min_values,
        "max_values": menu.max_values,
        "disabled": menu.disabled,
    })
}

fn emoji(emoji: &str) -> Option<Value> {
    let own = emoji.strip_prefix("<:").and_then(|it| it.strip_suffix('>'));
    match own.and_then(|own| own.split_once(':')) {
        Some((name, id)) => Some(json!({ "id": id, "name": name })),
        None => text(emoji).map(|name| json!({ "name": name })),
    }
}

fn text(text: &str) -> Option<&str> {
    (!text.is_empty()).then_some(text)
}

fn timestamp(millis: i64) -> String {
    OffsetDateTime::from_unix_timestamp_nanos(i128::from(millis) * 1_000_000)
        .ok()
        .and_then(|moment| moment.format(&Rfc3339).ok())
        .unwrap_or_default()
}
