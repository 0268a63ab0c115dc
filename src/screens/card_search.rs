//! What was typed for `/cards`. A page opens only on a sure match; anything less is offered as a choice.

use super::parts::button;
use super::signs::sign;
use super::{Control, Shelf, gallery};
use crate::game::{Card, Class, Item, Ruleset};
use crate::message::{Button, Message, Row};
use crate::render::{Emblem, Subject};
use crate::sort::Sort;
use crate::text::{self, Lang, Named, Thing, clip, escape, fold, tr};

const QUOTE_LENGTH: usize = 40;
/// They fit a phone's screen, and leave a row for the way to all cards.
const MOST_OFFERED: usize = 2 * Row::MAX_BUTTONS;

/// How a text fits a subject, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// It is the whole of its name, its short name or its ability's name.
    Whole,
    /// It begins at a word of one of those.
    Start,
    Class,
    /// It is inside a word of those, or begins a word of what the subject does.
    Loose,
}

/// The answer to a typed name. None if nothing is even like it.
pub fn look_up_card(lang: Lang, shelf: Shelf, typed: &str) -> Option<Message> {
    let wanted = words(typed);
    if wanted.is_empty() {
        return None;
    }
    if let Some(class) = class_named(&wanted) {
        return Some(gallery(lang, Shelf::Class(class), None));
    }
    let fits = fits(&wanted);
    let sure = fits
        .first()
        .map(|&(fit, _)| fit)
        .filter(|&fit| fit <= Fit::Start);
    let best = fits.iter().filter(|&&(fit, _)| Some(fit) == sure);
    let (key, offered) = match best.map(|&(_, subject)| subject).collect::<Vec<_>>() {
        only if only.len() == 1 => return Some(gallery(lang, shelf, Some(only[0]))),
        none if none.is_empty() => ("gallery-nearest", search_gallery(typed)),
        several => ("gallery-several", several),
    };
    let offer = |&subject: &Subject| {
        Button::new(Control::Gallery(shelf, Some(subject)), subject.name(lang))
            .emoji(sign(Emblem::Subject(subject)))
    };
    let question = tr!(lang, key, text = escape(&clip(typed, QUOTE_LENGTH)));
    (!offered.is_empty()).then(|| {
        Message::text(question)
            .buttons(offered.iter().take(MOST_OFFERED).map(offer))
            .buttons([button(
                Control::Gallery(shelf, None),
                lang,
                "button-overview",
            )])
    })
}

/// What a half-typed name may mean, best first.
pub fn search_gallery(typed: &str) -> Vec<Subject> {
    let fits = fits(&words(typed));
    if !fits.is_empty() {
        return fits.into_iter().map(|(_, subject)| subject).collect();
    }
    let subject = |thing| match thing {
        Thing::Card(card) => Subject::Card(card),
        Thing::Item(item) => Subject::Item(item),
    };
    text::suggest(typed).into_iter().map(subject).collect()
}

fn fits(wanted: &[String]) -> Vec<(Fit, Subject)> {
    let subjects = (Card::all().map(Subject::Card))
        .chain(Item::ALL.iter().copied().map(Subject::Item))
        .chain([Subject::Goblin, Subject::Tower]);
    let fitted = subjects.filter_map(|subject| {
        let fits = Lang::ALL.map(|lang| fit(subject, lang, wanted));
        Some((fits.into_iter().flatten().min()?, subject))
    });
    let mut fits: Vec<_> = fitted.collect();
    fits.order_by_key(|&(fit, _)| fit);
    fits
}

fn fit(subject: Subject, lang: Lang, wanted: &[String]) -> Option<Fit> {
    let (ability, class, does) = match subject {
        Subject::Card(card) => (
            card.ability().name(lang),
            Shelf::Class(card.class()).name(lang),
            text::ability_text(lang, Ruleset::CURRENT, card),
        ),
        Subject::Item(item) => (String::new(), String::new(), text::item_text(lang, item)),
        Subject::Goblin | Subject::Tower => Default::default(),
    };
    let names = [subject.name(lang), subject.short_name(lang), ability].map(|name| words(&name));
    let letters = wanted.concat();
    let starts =
        |name: &Vec<String>| (0..name.len()).any(|at| name[at..].concat().starts_with(&letters));
    let any_name = |fits: &dyn Fn(&Vec<String>) -> bool| names.iter().any(fits);
    if any_name(&|name| !name.is_empty() && name.concat() == letters) {
        Some(Fit::Whole)
    } else if any_name(&starts) {
        Some(Fit::Start)
    } else if starts(&words(&class)) {
        Some(Fit::Class)
    } else {
        (any_name(&|name| name.concat().contains(&letters)) || starts(&words(&does)))
            .then_some(Fit::Loose)
    }
}

/// In the singular or the plural of either language.
fn class_named(wanted: &[String]) -> Option<Class> {
    Class::ALL.iter().copied().find(|&class| {
        let names = Lang::ALL.map(|lang| [class.name(lang), Shelf::Class(class).name(lang)]);
        names.iter().flatten().any(|name| words(name) == wanted)
    })
}

fn words(text: &str) -> Vec<String> {
    let folded = fold(text);
    let words = folded.split(|c: char| !c.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}
