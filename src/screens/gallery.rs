//! Every card, item and piece: on an overview sheet, or one at a time.

use super::Control;
use super::parts::{
    GOLD, button, dotted, emoji, item_emoji, joined, lines, menu_button, stat_line,
};
use super::token::{Fields, Token, tokens};
use crate::game::{Card, Class, Item, Kind, Ruleset, Starter};
use crate::message::{Choice, Embed, Field, File, Menu, Message};
use crate::render::{CardFace, Excerpt, Picture, Sheet, Subject};
use crate::text::{self, Lang, Named, tr};

const RULESET: Ruleset = Ruleset::CURRENT;

tokens! {
    /// The part of the gallery that is being paged through.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Shelf {
        Cards = "all",
        Class(class: Class) = "class",
        /// The goblin, the tower and the items.
        Others = "others",
    }
}

impl Shelf {
    fn all() -> impl Iterator<Item = Shelf> {
        let classes = Class::ALL.iter().copied().map(Shelf::Class);
        [Shelf::Cards]
            .into_iter()
            .chain(classes)
            .chain([Shelf::Others])
    }

    fn subjects(self) -> Vec<Subject> {
        let cards = Card::all().map(Subject::Card);
        match self {
            Shelf::Cards => cards.collect(),
            Shelf::Class(class) => {
                let members = Card::all().filter(|card| card.class() == class);
                members.map(Subject::Card).collect()
            }
            Shelf::Others => {
                let items = Item::ALL.iter().copied().map(Subject::Item);
                PIECES.into_iter().chain(items).collect()
            }
        }
    }

    /// This shelf, or else the first that holds the subject.
    fn holding(self, subject: Subject) -> Shelf {
        let mut shelves = std::iter::once(self).chain(Shelf::all());
        let found = shelves.find(|shelf| shelf.subjects().contains(&subject));
        found.unwrap_or(self)
    }
}

const PIECES: [Subject; 2] = [Subject::Goblin, Subject::Tower];

impl Named for Shelf {
    fn name(&self, lang: Lang) -> String {
        match self {
            Shelf::Cards => tr!(lang, "gallery-cards"),
            Shelf::Class(class) => tr!(lang, format!("gallery-{}", class.id())),
            Shelf::Others => tr!(lang, "gallery-others"),
        }
    }
}

/// One subject's page or, with none, the shelf's overview.
pub fn gallery(lang: Lang, shelf: Shelf, open: Option<Subject>) -> Message {
    let shelf = open.map_or(shelf, |subject| shelf.holding(subject));
    let subjects = shelf.subjects();
    let (place, count) = (
        subjects.iter().position(|&it| Some(it) == open),
        subjects.len(),
    );
    let (embed, file) = match open {
        Some(subject) => page(lang, subject),
        None => overview(lang, shelf),
    };
    let counter = place.map(|at| tr!(lang, "page-of", page = at + 1, pages = count));
    let embed = Embed {
        colour: Some(GOLD),
        image: Some(file.name.clone()),
        footer: counter.map_or_else(String::new, |counter| dotted([shelf.name(lang), counter])),
        ..embed
    };

    let show = |at: usize| Control::Gallery(shelf, Some(subjects[at % count]));
    let message = Message::default().embed(embed).file(file);
    // A subject's page has no room for the filter on a phone.
    let filter = open.is_none().then(|| filter(lang, shelf));
    (filter.into_iter().chain(pickers(lang, shelf, open)))
        .fold(message, Message::menu)
        .buttons([
            button(
                show(place.unwrap_or(0) + count - 1),
                lang,
                "button-previous",
            ),
            button(show(place.map_or(0, |at| at + 1)), lang, "button-next"),
            button(Control::Gallery(shelf, None), lang, "button-overview").enabled(open.is_some()),
            menu_button(lang),
        ])
}

fn overview(lang: Lang, shelf: Shelf) -> (Embed, File) {
    let embed = Embed {
        title: shelf.name(lang),
        ..Embed::default()
    };
    let sheet = Sheet {
        subjects: shelf.subjects(),
        title: shelf.name(lang),
        ruleset: RULESET,
        lang,
    };
    (embed, sheet.file())
}

fn page(lang: Lang, subject: Subject) -> (Embed, File) {
    let (description, fields) = match subject {
        Subject::Card(card) => (card_lines(lang, card), card_fields(lang, card)),
        Subject::Goblin => {
            let stats = stat_line(lang, RULESET.goblin(), None);
            (lines([stats, text::goblin_text(lang, RULESET)]), Vec::new())
        }
        Subject::Tower => (text::tower_text(lang, RULESET), Vec::new()),
        Subject::Item(item) => {
            let texts = [text::item_text(lang, item), tr!(lang, "gallery-item")];
            (lines(texts), Vec::new())
        }
    };
    let embed = Embed {
        title: subject.name(lang),
        description,
        fields,
        ..Embed::default()
    };
    let face = CardFace {
        subject,
        ruleset: RULESET,
        lang,
    };
    (embed, Excerpt::card(face).file())
}

fn card_lines(lang: Lang, card: Card) -> String {
    let stats = RULESET.stats(card);
    let fights = if stats.is_melee() {
        "gallery-melee"
    } else {
        "gallery-ranged"
    };
    let cost = tr!(lang, "gallery-cost", cost = stats.cost);
    lines([
        dotted([card.class().name(lang), cost, tr!(lang, fights)]),
        stat_line(lang, stats, None),
    ])
}

fn card_fields(lang: Lang, card: Card) -> Vec<Field> {
    let reminder = card.has_active().then(|| tr!(lang, "gallery-active"));
    let ability = [text::ability_text(lang, RULESET, card)]
        .into_iter()
        .chain(reminder);
    let starters = Starter::ALL
        .iter()
        .filter(|it| it.deck().cards().contains(&card));
    let starters = joined(starters.map(|starter| starter.name(lang)), ", ");
    let fields = [
        (card.ability().name(lang), lines(ability)),
        (tr!(lang, "gallery-starters"), starters),
    ];
    let filled = fields.into_iter().filter(|(_, value)| !value.is_empty());
    filled
        .map(|(name, value)| Field {
            name,
            value,
            inline: false,
        })
        .collect()
}

fn filter(lang: Lang, current: Shelf) -> Menu {
    let choice = |shelf: Shelf| {
        Choice::new(Control::Gallery(shelf, None), shelf.name(lang)).selected(shelf == current)
    };
    let placeholder = tr!(lang, "gallery-filter");
    Menu::new(Control::List(0), placeholder, Shelf::all().map(choice))
}

/// As many menus as the shelf needs.
fn pickers(lang: Lang, shelf: Shelf, open: Option<Subject>) -> Vec<Menu> {
    let choice = |&subject: &Subject| {
        let choice = Choice::new(Control::Gallery(shelf, Some(subject)), subject.name(lang))
            .selected(Some(subject) == open);
        match subject {
            Subject::Card(card) => {
                let cost = tr!(lang, "gallery-cost", cost = RULESET.stats(card).cost);
                let summary = dotted([cost, card.ability().name(lang)]);
                choice.emoji(emoji(Kind::Unit(card))).describe(summary)
            }
            Subject::Goblin => choice.emoji(emoji(Kind::Goblin)),
            Subject::Tower => choice.emoji(emoji(Kind::Tower)),
            Subject::Item(item) => choice.emoji(item_emoji(item)),
        }
    };
    let menu = |(number, part): (u8, &[Subject])| {
        let placeholder = tr!(lang, "gallery-pick");
        Menu::new(Control::List(number), placeholder, part.iter().map(choice))
    };
    let subjects = shelf.subjects();
    (1..)
        .zip(subjects.chunks(Menu::MAX_CHOICES))
        .map(menu)
        .collect()
}

fn id(subject: Subject) -> &'static str {
    match subject {
        Subject::Card(card) => card.id(),
        Subject::Goblin => Kind::Goblin.id(),
        Subject::Tower => Kind::Tower.id(),
        Subject::Item(item) => item.id(),
    }
}

impl Token for Subject {
    fn write(&self, fields: &mut Vec<String>) {
        fields.push(id(*self).into());
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        let wanted = fields.next()?;
        let mut subjects = Shelf::all().flat_map(Shelf::subjects);
        subjects.find(|&subject| id(subject) == wanted)
    }
}

impl Token for Class {
    fn write(&self, fields: &mut Vec<String>) {
        fields.push(self.id().into());
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        let wanted = fields.next()?;
        Class::ALL
            .iter()
            .copied()
            .find(|class| class.id() == wanted)
    }
}
