//! The rules in a few short, illustrated pages.

mod battlefields;
mod example;
mod pages;

use super::parts::{GOLD, button, menu_button};
use super::token::tokens;
use super::{Control, Token};
use crate::game::{Map, Ruleset};
use crate::message::{Choice, Embed, Field, File, Menu, Message, Style};
use crate::render::{Battlefield, Picture};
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

    fn all() -> Vec<Topic> {
        let maps = RULESET.maps().iter().copied().map(Topic::Map);
        Topic::CHAPTERS.into_iter().chain(maps).collect()
    }
}

impl Named for Topic {
    fn name(&self, lang: Lang) -> String {
        match self {
            Topic::Map(map) => map.name(lang.code()).into(),
            _ => tr!(lang, format!("rules-{}-title", self.encode())),
        }
    }
}

pub fn rules(lang: Lang, topic: Topic) -> Message {
    let all = Topic::all();
    // A control may name a map that these rules lack.
    let place = all.iter().position(|&it| it == topic).unwrap_or(0);
    let (topic, count) = (all[place], all.len());
    let (description, example, file) = page(lang, topic);
    let embed = Embed {
        title: topic.name(lang),
        description,
        colour: Some(GOLD),
        fields: vec![Field {
            name: tr!(lang, "rules-example"),
            value: example,
            inline: false,
        }],
        image: Some(file.name.clone()),
        footer: tr!(lang, "page-of", page = place + 1, pages = count),
    };
    let turn_to = |at: usize| Control::Rules(all[at % count]);
    let previous = button(turn_to(place + count - 1), lang, "button-previous").emoji("◀️");
    let next = button(turn_to(place + 1), lang, "button-next").emoji("▶️");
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

/// Its text, what it says of its picture, and the picture.
fn page(lang: Lang, topic: Topic) -> (String, String, File) {
    let page = match topic {
        Topic::Goal => pages::goal(lang),
        Topic::Turn => pages::turn(lang),
        Topic::Moving => pages::moving(lang),
        Topic::Attacking => pages::attacking(lang),
        Topic::Defence => pages::defence(lang),
        Topic::Abilities => pages::abilities(lang),
        Topic::Goblins => pages::goblins(lang),
        Topic::Ending => pages::ending(lang),
        Topic::Formats => pages::formats(lang),
        Topic::Reading => pages::reading(lang),
        Topic::Terrain => pages::terrain(lang),
        Topic::Map(map) => {
            let terrain = battlefields::terrain_lines(lang, terrains_of(map));
            let picture = Battlefield { map, lang };
            return (map.idea(lang.code()).into(), terrain, picture.file());
        }
    };
    (page.text, page.example, page.board.file())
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
