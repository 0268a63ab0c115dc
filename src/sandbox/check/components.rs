//! Buttons, menus and modals.

use super::Checked;
use super::node::Node;
use crate::sandbox::snapshot::{Button, Choice, Input, Menu, Message, Modal, Row};

const ROW: u64 = 1;
const BUTTON: u64 = 2;
const SELECT: u64 = 3;
const TEXT_INPUT: u64 = 4;
const LABEL: u64 = 18;
const LINK_STYLE: u64 = 5;

pub fn rows(list: &Node) -> Checked<Vec<Row>> {
    let rows = list.each(0..=5, row)?;
    let ids = rows.iter().flat_map(|row| match row {
        Row::Buttons(buttons) => buttons.iter().map(|button| button.id.as_str()).collect(),
        Row::Menu(menu) => vec![menu.id.as_str()],
    });
    list.unique("custom_id", ids.filter(|id| !id.is_empty()))?;
    Ok(rows)
}

fn row(node: &Node) -> Checked<Row> {
    node.get("type").number(ROW..=ROW)?;
    match &node.get("components").items(1..=5)?[..] {
        [only] if only.value["type"] == SELECT => menu(only).map(Row::Menu),
        several => several
            .iter()
            .map(button)
            .collect::<Checked<_>>()
            .map(Row::Buttons),
    }
}

fn button(node: &Node) -> Checked<Button> {
    node.require(
        node.value["type"] == BUTTON,
        "A row holds buttons or one string select.",
    )?;
    let style = node.get("style").number(1..=LINK_STYLE)?;
    let (id, url) = if style == LINK_STYLE {
        (0..=0, 1..=512)
    } else {
        (1..=100, 0..=0)
    };
    let button = Button {
        id: node.get("custom_id").text(id)?,
        url: node.get("url").text(url)?,
        label: node.get("label").text(0..=80)?,
        emoji: emoji(&node.get("emoji"))?,
        disabled: node.get("disabled").flag()?,
        style,
    };
    let is_web = button.url.starts_with("https://") || button.url.starts_with("http://");
    node.get("url")
        .require(is_web || style != LINK_STYLE, "Not a well formed URL.")?;
    node.require(
        !button.caption().trim().is_empty(),
        "A button needs a label or an emoji.",
    )?;
    Ok(button)
}

fn menu(node: &Node) -> Checked<Menu> {
    let options = node.get("options");
    let choices = options.each(1..=25, choice)?;
    options.unique("value", choices.iter().map(|choice| choice.value.as_str()))?;
    let max_values = node
        .get("max_values")
        .number_or(1, 1..=choices.len() as u64)?;
    let selected = choices.iter().filter(|choice| choice.selected).count();
    options.require(
        selected as u64 <= max_values,
        "More defaults than max_values.",
    )?;
    Ok(Menu {
        id: node.get("custom_id").text(1..=100)?,
        placeholder: node.get("placeholder").text(0..=150)?,
        min_values: node.get("min_values").number_or(1, 0..=max_values)?,
        disabled: node.get("disabled").flag()?,
        max_values,
        choices,
    })
}

fn choice(node: &Node) -> Checked<Choice> {
    Ok(Choice {
        value: node.get("value").text(1..=100)?,
        label: node.get("label").text(1..=100)?,
        description: node.get("description").text(0..=100)?,
        emoji: emoji(&node.get("emoji"))?,
        selected: node.get("default").flag()?,
    })
}

/// One of Unicode's, or the markup of the application's own.
fn emoji(node: &Node) -> Checked<String> {
    let name = node.get("name").text(0..=32)?;
    if node.get("id").is_set() {
        return Ok(format!("<:{name}:{}>", node.get("id").id()?));
    }
    if node.is_set() && emojis::get(&name).is_none() {
        return Err(node.reject(format!("Invalid emoji {name:?}.")));
    }
    Ok(name)
}

pub fn modal(node: &Node, channel: u64, origin: Option<Message>) -> Checked<Modal> {
    let list = node.get("components");
    let inputs = list.each(1..=5, wrapped_input)?;
    list.unique("custom_id", inputs.iter().map(|input| input.id.as_str()))?;
    Ok(Modal {
        id: node.get("custom_id").text(1..=100)?,
        title: node.get("title").text(1..=45)?,
        inputs,
        origin,
        channel,
    })
}

fn wrapped_input(node: &Node) -> Checked<Input> {
    if node.value["type"] == LABEL {
        return input(&node.get("component"), &node.get("label"), true);
    }
    node.get("type").number(ROW..=ROW)?;
    let inner = &node.get("components").items(1..=1)?[0];
    input(inner, &inner.get("label"), false)
}

fn input(node: &Node, label: &Node, labelled: bool) -> Checked<Input> {
    node.get("type").number(TEXT_INPUT..=TEXT_INPUT)?;
    node.require(
        !node.get("disabled").flag()?,
        "A modal's components cannot be disabled.",
    )?;
    let max_length = node.get("max_length").number_or(4000, 1..=4000)?;
    Ok(Input {
        id: node.get("custom_id").text(1..=100)?,
        label: label.text(1..=45)?,
        placeholder: node.get("placeholder").text(0..=100)?,
        value: node.get("value").text(0..=max_length as usize)?,
        multiline: node.get("style").number(1..=2)? == 2,
        required: node.value["required"] != false,
        min_length: node.get("min_length").number_or(0, 0..=max_length)? as usize,
        max_length: max_length as usize,
        labelled,
    })
}
