//! Messages as Discord's JSON, cut to its limits.
//!
//! Screens are meant to fit by themselves. This is the last guard: a clipped label is better
//! than a refused message, and the log says that it happened.

use serde_json::{Value, json};

use crate::clip::{clip, length, start_of};
use crate::message::{Button, Choice, Embed, Field, File, Form, Menu, Message, Row, Style};
use crate::sort::Sort;

const MAX_EMBEDS: usize = 10;
pub(super) const MAX_CONTENT: usize = 2000;
pub(super) const MAX_EMBED_TEXT: usize = 6000;
/// Of an embed or of a field.
pub(super) const MAX_TITLE: usize = 256;
pub(super) const MAX_DESCRIPTION: usize = 4096;
pub(super) const MAX_FIELD_VALUE: usize = 1024;
const MAX_FIELDS: usize = 25;
const MAX_PINGS: usize = 100;
const MAX_FILES: usize = 10;
const MAX_INPUT: u16 = 4000;

/// Lists every part, even when empty: an edit would keep a part that was left out.
pub(super) fn message(message: &Message) -> Value {
    let mut room = Room(MAX_EMBED_TEXT);
    let embeds = at_most(&message.embeds, MAX_EMBEDS, "embeds").iter();
    let rows = at_most(&message.rows, Row::MAX_PER_MESSAGE, "rows").iter();
    let attachments = files(message).iter().enumerate();
    Value::from_iter([
        (
            "content",
            text(&message.content, MAX_CONTENT, "content").into(),
        ),
        (
            "embeds",
            embeds.filter_map(|each| embed(each, &mut room)).collect(),
        ),
        ("components", rows.map(row).collect()),
        ("attachments", attachments.map(attachment).collect()),
        ("allowed_mentions", allowed_mentions(&message.pings)),
    ])
}

/// The files to upload, in the order of the message's `attachments`.
pub(super) fn files(message: &Message) -> &[File] {
    at_most(&message.files, MAX_FILES, "files")
}

/// The box sits in a row, not the newer label: serenity cannot read a label's submission.
pub(super) fn form(form: &Form) -> Value {
    let max_length = form.max_length.clamp(1, MAX_INPUT);
    let input = without_blanks(json!({
        "type": 4,
        "custom_id": "text",
        "style": if form.multiline { 2 } else { 1 },
        "label": text(&form.label, 45, "form label"),
        "placeholder": text(&form.placeholder, 100, "form placeholder"),
        "value": cut(&form.value, max_length.into(), "form value"),
        "required": form.required,
        "max_length": max_length,
    }));
    json!({
        "custom_id": cut(&form.id, 100, "form id"),
        "title": text(&form.title, 45, "form title"),
        "components": [{ "type": 1, "components": [input] }],
    })
}

fn allowed_mentions(pings: &[u64]) -> Value {
    let mut users = pings.to_vec();
    users.order_by(Ord::cmp);
    users.dedup();
    let users = at_most(&users, MAX_PINGS, "pings").iter();
    json!({ "parse": [], "users": Value::from_iter(users.map(u64::to_string)) })
}

fn attachment((index, file): (usize, &File)) -> Value {
    without_blanks(json!({
        "id": index.to_string(),
        "filename": file.name,
        "description": text(&file.alt, 1024, "alt text"),
    }))
}

/// What is left of the text that all the embeds of a message share.
struct Room(usize);

impl Room {
    fn take(&mut self, whole: &str, limit: usize, what: &str) -> String {
        let kept = text(whole, limit.min(self.0), what);
        self.0 -= length(&kept);
        kept
    }
}

/// `None` if it has nothing left to show, which Discord would refuse.
fn embed(embed: &Embed, room: &mut Room) -> Option<Value> {
    let room_before = room.0;
    let title = room.take(&embed.title, MAX_TITLE, "embed title");
    let footer = room.take(&embed.footer, 2048, "embed footer");
    let description = room.take(&embed.description, MAX_DESCRIPTION, "embed description");
    let fields = at_most(&embed.fields, MAX_FIELDS, "fields").iter();
    let image = |name| json!({ "url": format!("attachment://{name}") });
    let json = without_blanks(json!({
        "title": title,
        "description": description,
        "color": embed.colour,
        "fields": Value::from_iter(fields.filter_map(|each| field(each, room))),
        "image": embed.image.as_ref().map(image),
        "thumbnail": embed.thumbnail.as_ref().map(image),
        "footer": (!footer.is_empty()).then(|| json!({ "text": footer })),
    }));
    (room.0 < room_before || embed.image.is_some()).then_some(json)
}

fn field(field: &Field, room: &mut Room) -> Option<Value> {
    // Discord wants both halves, and takes a zero-width space for a blank one.
    let mut half = |whole: &str, limit, what| {
        let whole = if whole.is_empty() { "\u{200b}" } else { whole };
        Some(room.take(whole, limit, what)).filter(|kept| !kept.is_empty())
    };
    let name = half(&field.name, MAX_TITLE, "field name")?;
    let value = half(&field.value, MAX_FIELD_VALUE, "field value")?;
    Some(json!({ "name": name, "value": value, "inline": field.inline }))
}

fn row(row: &Row) -> Value {
    let components = match row {
        Row::Buttons(buttons) => {
            let buttons = at_most(buttons, Row::MAX_BUTTONS, "buttons");
            buttons.iter().map(button).collect()
        }
        Row::Menu(list) => Value::Array(vec![menu(list)]),
    };
    with(json!({ "type": 1 }), "components", components)
}

fn button(button: &Button) -> Value {
    let style = match button.style {
        Style::Primary => 1,
        Style::Secondary => 2,
        Style::Success => 3,
        Style::Danger => 4,
    };
    without_blanks(json!({
        "type": 2,
        "style": style,
        "custom_id": cut(&button.id, 100, "button id"),
        "label": text(&button.label, 80, "button label"),
        "emoji": button.emoji.map(emoji),
        "disabled": !button.enabled,
    }))
}

fn menu(menu: &Menu) -> Value {
    let choices = at_most(&menu.choices, Menu::MAX_CHOICES, "choices");
    let fields = without_blanks(json!({
        "type": 3,
        "custom_id": cut(&menu.id, 100, "menu id"),
        "placeholder": text(&menu.placeholder, 150, "menu placeholder"),
        "min_values": menu.up_to.map(|_| 0),
        "max_values": menu.up_to.map(|most| most.min(choices.len())),
    }));
    with(fields, "options", choices.iter().map(choice).collect())
}

fn choice(choice: &Choice) -> Value {
    without_blanks(json!({
        "value": cut(&choice.value, 100, "choice value"),
        "label": text(&choice.label, 100, "choice label"),
        "description": text(&choice.description, 100, "choice description"),
        "emoji": choice.emoji.map(emoji),
        "default": choice.selected,
    }))
}

fn emoji(name: &str) -> Value {
    json!({ "name": name })
}

/// Moves a large part in, which `json!` would copy.
fn with(mut object: Value, key: &str, part: Value) -> Value {
    object[key] = part;
    object
}

fn without_blanks(mut object: Value) -> Value {
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|_, value| !value.is_null() && value != "");
    }
    object
}

fn at_most<'a, T>(items: &'a [T], limit: usize, what: &str) -> &'a [T] {
    if items.len() > limit {
        tracing::warn!(what, limit, "dropped items past Discord's limit");
    }
    &items[..items.len().min(limit)]
}

/// Text for people: an ellipsis shows where it was cut.
fn text(whole: &str, limit: usize, what: &str) -> String {
    warn_if_over(whole, limit, what);
    clip(whole, limit)
}

fn cut<'a>(whole: &'a str, limit: usize, what: &str) -> &'a str {
    warn_if_over(whole, limit, what);
    start_of(whole, limit)
}

fn warn_if_over(whole: &str, limit: usize, what: &str) {
    if length(whole) > limit {
        tracing::warn!(what, limit, "clipped text past Discord's limit");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_message_clears_every_other_part_and_pings_nobody() {
        let expected = json!({
            "content": "@everyone",
            "embeds": [],
            "components": [],
            "attachments": [],
            "allowed_mentions": { "parse": [], "users": [] },
        });
        assert_eq!(message(&Message::text("@everyone")), expected);
    }

    #[test]
    fn a_user_pinged_twice_is_listed_once() {
        let sent = message(&Message::text("hi").ping(7).ping(5).ping(7));
        assert_eq!(sent["allowed_mentions"]["users"], json!(["5", "7"]));
    }

    #[test]
    fn embeds_share_their_room() {
        let long = Embed {
            description: "x".repeat(5000),
            ..Embed::default()
        };
        let sent = message(&Message::default().embed(long.clone()).embed(long));
        let kept = |index: usize| length(sent["embeds"][index]["description"].as_str().unwrap());
        assert_eq!((kept(0), kept(1)), (4096, 6000 - 4096));
    }

    #[test]
    fn a_button_with_only_an_emoji_has_no_label() {
        let expected = json!({
            "type": 2,
            "style": 2,
            "custom_id": "next",
            "emoji": { "name": "▶" },
            "disabled": false,
        });
        assert_eq!(button(&Button::new("next", "").emoji("▶")), expected);
    }
}
