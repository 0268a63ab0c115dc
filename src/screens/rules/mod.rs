//! The rules in a few short, illustrated pages.

mod battlefields;
mod example;
mod pages;

use std::ops::RangeInclusive;

use super::parts::{GOLD, button, dotted, lines, menu_button, terrain_emoji};
use super::token::tokens;
use super::{Control, Token};
use crate::game::{Map, Ruleset};
use crate::message::{Choice, Embed, File, Menu, Message, Style};
use crate::render::{Battlefield, Excerpt, Picture};
use crate::text::{Lang, Named, terrains_of, tr};

/// The rules that the pages describe.
const RULESET: Ruleset = Ruleset::CURRENT;

tokens! {
    /// A page of the rules. But for a map's, its tag is also the middle of its Fluent keys.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Topic {
        Goal = "goal",
        Turn = "turn",
        Moving = "moving",
        Attacking = "attacking",
        Defence = "defence",
        Abilities = "abilities",
        Goblins = "goblins",
        Ending = "ending",
        Formats = "formats",
        Reading = "reading",
        Terrain = "terrain",
        Map(map: Map) = "map",
    }
}

impl Topic {
    /// In reading order. The maps follow them.
    pub const CHAPTERS: [Topic; 11] = [
        Topic::Goal,
        Topic::Turn,
        Topic::Moving,
        Topic::Attacking,
        Topic::Defence,
        Topic::Abilities,
        Topic::Goblins,
        Topic::Ending,
        Topic::Formats,
        Topic::Reading,
        Topic::Terrain,
    ];
}

impl Named for Topic {
    fn name(&self, lang: Lang) -> String {
        match self {
            Topic::Map(map) => map.name(lang.code()).into(),
            _ => tr!(lang, format!("rules-{}-title", self.encode())),
        }
    }
}

/// A chapter's rule, above the heart of its example; or a map. A phone has no room for both texts.
pub fn rules(lang: Lang, topic: Topic) -> Message {
    let (text, file) = match chapter(lang, topic) {
        Ok((page, ranks)) => (page.text, Excerpt::ranks(page.board, ranks).file()),
        // A control may name a map that these rules lack.
        Err(map) if !RULESET.maps().contains(&map) => return rules(lang, Topic::Goal),
        Err(map) => {
            let named =
                terrains_of(map).map(|it| format!("{} {}", terrain_emoji(it), it.name(lang)));
            let text = lines([map.idea(lang.code()).into(), dotted(named)]);
            (text, Battlefield { map, lang }.file())
        }
    };
    leaf(
        lang,
        topic,
        Control::Rules(topic),
        topic.name(lang),
        text,
        file,
    )
}

/// The page after a chapter's rule: its example, on the whole board.
pub fn rules_example(lang: Lang, topic: Topic) -> Message {
    let Ok((page, _)) = chapter(lang, topic) else {
        return rules(lang, topic);
    };
    let title = tr!(lang, "rules-example", topic = topic.name(lang));
    let control = Control::RulesExample(topic);
    leaf(lang, topic, control, title, page.example, page.board.file())
}

/// The page that `control` opens, with the ways to the others.
fn leaf(
    lang: Lang,
    topic: Topic,
    control: Control,
    title: String,
    text: String,
    file: File,
) -> Message {
    let all = reading_order();
    let (place, count) = (
        all.iter().position(|it| *it == control).unwrap_or(0),
        all.len(),
    );
    let embed = Embed {
        title,
        description: text,
        colour: Some(GOLD),
        image: Some(file.name.clone()),
        footer: tr!(lang, "page-of", page = place + 1, pages = count),
        ..Embed::default()
    };
    let turn_to = |at: usize| all[at % count].clone();
    let previous = button(turn_to(place + count - 1), lang, "button-previous");
    let next = button(turn_to(place + 1), lang, "button-next");
    let mut message = Message::default().embed(embed).file(file);
    if let Topic::Map(map) = topic {
        message = message.menu(battlefields::map_menu(lang, map));
    }
    message.menu(contents(lang, topic)).buttons([
        previous.enabled(place > 0),
        next.style(Style::Primary).enabled(place + 1 < count),
        menu_button(lang),
    ])
}

fn reading_order() -> Vec<Control> {
    let pages = |topic| [Control::Rules(topic), Control::RulesExample(topic)];
    let maps = (RULESET.maps().iter()).map(|&map| Control::Rules(Topic::Map(map)));
    Topic::CHAPTERS
        .into_iter()
        .flat_map(pages)
        .chain(maps)
        .collect()
}

/// Its content and the ranks on which its example takes place, unless the topic is a map.
fn chapter(lang: Lang, topic: Topic) -> Result<(pages::Page, RangeInclusive<i32>), Map> {
    Ok(match topic {
        Topic::Goal => (pages::goal(lang), 1..=10),
        Topic::Turn => (pages::turn(lang), 1..=4),
        Topic::Moving => (pages::moving(lang), 1..=7),
        Topic::Attacking => (pages::attacking(lang), 3..=8),
        Topic::Defence => (pages::defence(lang), 4..=6),
        Topic::Abilities => (pages::abilities(lang), 4..=7),
        Topic::Goblins => (pages::goblins(lang), 4..=6),
        Topic::Ending => (pages::ending(lang), 8..=10),
        Topic::Formats => (pages::formats(lang), 1..=4),
        Topic::Reading => (pages::reading(lang), 4..=6),
        Topic::Terrain => (pages::terrain(lang), 3..=7),
        Topic::Map(map) => return Err(map),
    })
}

fn contents(lang: Lang, current: Topic) -> Menu {
    let chapter = |topic: Topic| {
        Choice::new(Control::Rules(topic), topic.name(lang)).selected(topic == current)
    };
    let first_map = Control::Rules(Topic::Map(RULESET.maps()[0]));
    let maps = Choice::new(first_map, tr!(lang, "rules-maps-title"));
    let choices = Topic::CHAPTERS.map(chapter).into_iter().chain([maps]);
    Menu::new(Control::List(0), tr!(lang, "rules-contents"), choices)
}
