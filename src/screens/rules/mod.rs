//! The rules in a few short, illustrated pages.

mod example;
mod pages;

use super::parts::{GOLD, button, menu_button};
use super::token::tokens;
use super::{Control, Token};
use crate::message::{Choice, Embed, Field, Menu, Message, Style};
use crate::render::Picture;
use crate::text::{Lang, Named, tr};

tokens! {
    /// A page of the rules. Its tag is also the middle of its Fluent keys.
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
    }
}

impl Topic {
    /// In reading order.
    pub const ALL: [Topic; 10] = [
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
    ];
}

impl Named for Topic {
    fn name(&self, lang: Lang) -> String {
        tr!(lang, format!("rules-{}-title", self.encode()))
    }
}

pub fn rules(lang: Lang, topic: Topic) -> Message {
    let (place, count) = (topic as usize, Topic::ALL.len());
    let page = pages::page(lang, topic);
    let file = page.board.file();
    let embed = Embed {
        title: topic.name(lang),
        description: page.text,
        colour: Some(GOLD),
        fields: vec![Field {
            name: tr!(lang, "rules-example"),
            value: page.example,
            inline: false,
        }],
        image: Some(file.name.clone()),
        footer: tr!(lang, "page-of", page = place + 1, pages = count),
    };
    let turn_to = |at: usize| Control::Rules(Topic::ALL[at % count]);
    let previous = button(turn_to(place + count - 1), lang, "button-previous").emoji("◀️");
    let next = button(turn_to(place + 1), lang, "button-next").emoji("▶️");
    Message::default()
        .embed(embed)
        .file(file)
        .menu(contents(lang, topic))
        .buttons([
            previous.enabled(place > 0),
            next.style(Style::Primary).enabled(place + 1 < count),
            menu_button(lang),
        ])
}

fn contents(lang: Lang, current: Topic) -> Menu {
    let choice = |topic: Topic| {
        Choice::new(Control::Rules(topic), topic.name(lang)).selected(topic == current)
    };
    let placeholder = tr!(lang, "rules-contents");
    Menu::new(Control::List(0), placeholder, Topic::ALL.map(choice))
}
