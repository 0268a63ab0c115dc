//! The body of a new message or an edit.

use super::files::{self, Upload};
use super::mentions::{self, Audience};
use super::node::{Node, length};
use super::{Checked, components};
use crate::sandbox::ledger::Rule;
use crate::sandbox::refusal::{EMPTY_MESSAGE, Refusal};
use crate::sandbox::snapshot::{Embed, Field, Message};
use crate::sandbox::wire::EPHEMERAL;

const SUPPRESS_EMBEDS: u64 = 1 << 2;
const SILENT: u64 = 1 << 12;

/// A message that Discord would accept.
pub struct Draft {
    pub message: Message,
    pub wants_ephemeral: bool,
    /// Whom it notifies if it is new.
    pub audience: Audience,
    /// Mistakes that Discord lets through.
    pub slips: Vec<(Rule, String)>,
}

/// Lays the body over a message, which is blank unless this is an edit.
pub fn draft(
    mut message: Message,
    body: &Node,
    uploads: &[Upload],
    new_id: impl FnMut() -> u64,
) -> Checked<Draft> {
    body.require(body.value.is_object(), "Must be an object.")?;
    if let Some(content) = body.given("content") {
        message.content = content.text(0..=2000)?.trim().to_owned();
    }
    if let Some(list) = body.given("embeds") {
        message.embeds = embeds(&list)?;
    }
    if let Some(list) = body.given("components") {
        message.rows = components::rows(&list)?;
    }
    message.files = files::merge(&message.files, &body.get("attachments"), uploads, new_id)?;
    if message.content.is_empty()
        && message.embeds.is_empty()
        && message.rows.is_empty()
        && message.files.is_empty()
    {
        return Err(Refusal::code(EMPTY_MESSAGE).blame(Rule::Body));
    }
    let flags = flags(&body.get("flags"))?;
    let allowed = body.get("allowed_mentions");
    let audience = mentions::audience(&message.content, &allowed)?;
    let mut slips: Vec<_> = files::slips(&message)
        .map(|slip| (Rule::File, slip))
        .collect();
    if !allowed.is_set() {
        slips.push((
            Rule::Mentions,
            "a message was sent without allowed_mentions".into(),
        ));
    }
    Ok(Draft {
        message,
        wants_ephemeral: flags & EPHEMERAL != 0,
        audience: if flags & SILENT == 0 {
            audience
        } else {
            Audience::Silent
        },
        slips,
    })
}

fn flags(node: &Node) -> Checked<u64> {
    let flags = node.number_or(0, 0..=u64::MAX)?;
    let known = SUPPRESS_EMBEDS | EPHEMERAL | SILENT;
    node.require(
        flags & !known == 0,
        "The sandbox does not support this flag.",
    )?;
    Ok(flags)
}

fn embeds(list: &Node) -> Checked<Vec<Embed>> {
    let mut embeds = list.each(0..=10, embed)?;
    let total: usize = embeds
        .iter()
        .flat_map(Embed::texts)
        .map(|text| length(text))
        .sum();
    list.require(total <= 6000, "Embed size exceeds maximum size of 6000.")?;
    let mut urls = std::collections::HashSet::new();
    embeds.retain(|embed| embed.url.is_empty() || urls.insert(embed.url.clone()));
    Ok(embeds)
}

fn embed(node: &Node) -> Checked<Embed> {
    let colour = node.get("color");
    let embed = Embed {
        author: node.get("author").get("name").text(0..=256)?,
        title: node.get("title").text(0..=256)?,
        url: address(&node.get("url"))?,
        description: node.get("description").text(0..=4096)?,
        colour: colour
            .is_set()
            .then(|| colour.number(0..=0xff_ffff))
            .transpose()?,
        fields: node.get("fields").each(0..=25, field)?,
        image: address(&node.get("image").get("url"))?,
        thumbnail: address(&node.get("thumbnail").get("url"))?,
        footer: node.get("footer").get("text").text(0..=2048)?,
    };
    let shows =
        (embed.texts().chain([&embed.image, &embed.thumbnail])).any(|text| !text.trim().is_empty());
    node.require(shows, "An embed must show something.")?;
    Ok(embed)
}

fn field(node: &Node) -> Checked<Field> {
    Ok(Field {
        name: node.get("name").text(1..=256)?,
        value: node.get("value").text(1..=1024)?,
        inline: node.get("inline").flag()?,
    })
}

fn address(node: &Node) -> Checked<String> {
    let url = node.text(0..=2048)?;
    let known = ["https://", "http://", "attachment://"]
        .iter()
        .any(|scheme| url.starts_with(scheme));
    node.require(known || url.is_empty(), "Not a well formed URL.")?;
    Ok(url)
}
