//! Picking a deck's cards, and the forms around that.

use std::cmp::Ordering;

use super::{DeckControl, button, sheet};
use crate::arena::{Collection, DeckOption, MAX_DECK_NAME};
use crate::game::{Card, Cards, Deck, Kind, Ruleset};
use crate::message::{Button, Choice, Form, Menu, Message, Style};
use crate::screens::Control;
use crate::screens::parts::{dotted, emoji, lines, small, stat_line};
use crate::sort::Sort;
use crate::text::{
    CodeError, Import, ImportProblem, Lang, MAX_IMPORT_LENGTH, Named, clip, escape, tr,
};

const PROBLEMS_SHOWN: usize = 8;
const QUOTE_LENGTH: usize = 40;
const DESCRIPTION_LENGTH: usize = 100;

/// Any number of cards, on their way to being a deck.
#[derive(Clone, Copy)]
pub struct Draft<'a> {
    /// The deck that saving will replace; none for a new one.
    pub of: Option<&'a DeckOption>,
    pub cards: Cards,
}

pub fn editor(lang: Lang, draft: Draft<'_>) -> Message {
    screen(lang, draft, String::new(), None)
}

/// The editor with what could be read, so that one slip does not cost the whole list.
pub fn imported(lang: Lang, import: &Import) -> Message {
    let shown = import.problems.iter().take(PROBLEMS_SHOWN);
    let hidden = import.problems.len().saturating_sub(PROBLEMS_SHOWN);
    let more = (hidden > 0).then(|| small(tr!(lang, "import-more", count = hidden)));
    let nothing = (*import == Import::default()).then(|| tr!(lang, "import-nothing"));
    let problems = shown.map(|problem| problem_text(lang, problem));

    let guessed = import.with_guesses();
    let accept = button(DeckControl::Edit(None, guessed), lang, "button-use-nearest");
    let draft = Draft {
        of: None,
        cards: import.cards,
    };
    screen(
        lang,
        draft,
        lines(problems.chain(more).chain(nothing)),
        (guessed != import.cards).then(|| accept.style(Style::Primary)),
    )
}

fn problem_text(lang: Lang, problem: &ImportProblem) -> String {
    match problem {
        ImportProblem::Code(CodeError::Mistyped) => tr!(lang, "import-code-mistyped"),
        ImportProblem::Code(CodeError::UnknownCard) => tr!(lang, "import-code-newer"),
        ImportProblem::Repeated(card) => tr!(lang, "import-repeated", name = card.name(lang)),
        ImportProblem::Unknown { typed, nearest } => {
            let typed = escape(&clip(typed, QUOTE_LENGTH));
            match nearest {
                Some(card) => tr!(
                    lang,
                    "import-nearest",
                    typed = typed,
                    name = card.name(lang)
                ),
                None => tr!(lang, "import-unknown", typed = typed),
            }
        }
    }
}

fn screen(lang: Lang, draft: Draft<'_>, notes: String, extra: Option<Button>) -> Message {
    let Draft { of, cards } = draft;
    let own = of.and_then(DeckOption::own);
    let name = of.map_or_else(|| tr!(lang, "deck-new"), |deck| deck.name.name(lang));
    let save = own.map_or(DeckControl::AskName(cards), |id| {
        DeckControl::Save(id, cards)
    });
    let save = button(save, lang, "button-save-deck")
        .style(Style::Success)
        .enabled(cards.len() == Deck::SIZE);
    let back = DeckControl::Show(of.map(|deck| deck.choice));
    let import =
        (own.is_none()).then(|| button(DeckControl::AskImport, lang, "button-import-deck"));
    let buttons = [
        extra,
        Some(save),
        import,
        Some(button(back, lang, "button-cancel")),
    ];

    let mut catalogue: Vec<Card> = Card::all().collect();
    catalogue.order_by_key(|&card| (card.class(), Ruleset::CURRENT.stats(card).cost));
    let menus = (0..).zip(catalogue.chunks(Menu::MAX_CHOICES));
    let menus = menus.map(|(number, listed)| card_menu(lang, own, cards, number, listed));
    let message = Message::text(lines([notes, progress(lang, cards.len())]));
    menus
        .fold(message.file(sheet(lang, name, cards)), Message::menu)
        .buttons(buttons.into_iter().flatten())
}

fn progress(lang: Lang, count: usize) -> String {
    let off = count.abs_diff(Deck::SIZE);
    match count.cmp(&Deck::SIZE) {
        Ordering::Less if count == 0 => tr!(lang, "deck-pick-all", count = off),
        Ordering::Less => tr!(lang, "deck-pick-more", count = off),
        Ordering::Equal => tr!(lang, "deck-complete"),
        Ordering::Greater => tr!(lang, "deck-pick-fewer", count = off, size = Deck::SIZE),
    }
}

fn card_menu(lang: Lang, own: Option<u32>, cards: Cards, number: u8, listed: &[Card]) -> Menu {
    let choice = |&card: &Card| {
        let stats = Ruleset::CURRENT.stats(card);
        let facts = dotted([
            format!("{} {}", tr!(lang, "stat-cost"), stats.cost),
            card.ability().name(lang),
            stat_line(lang, stats, None),
        ]);
        Choice::new(card.id(), card.name(lang))
            .describe(clip(&facts, DESCRIPTION_LENGTH))
            .emoji(emoji(Kind::Unit(card)))
            .selected(cards.contains(card))
    };
    let elsewhere = cards.filter(|card| !listed.contains(card)).collect();
    Menu::new(
        Control::Deck(DeckControl::Tick(own, elsewhere, number)),
        tr!(lang, "deck-cards-placeholder"),
        listed.iter().map(choice),
    )
    .up_to(cards.len().max(Deck::SIZE))
}

/// It comes filled with a name that is free, so that one tap is enough.
pub fn name_form(lang: Lang, collection: &Collection, cards: Cards) -> Form {
    let numbered =
        (1..=collection.decks.len()).map(|number| tr!(lang, "deck-numbered", number = number));
    let mut free = numbered.filter(|name| collection.named(name).is_none());
    naming(
        lang,
        DeckControl::Create(cards),
        free.next().unwrap_or_default(),
    )
}

pub fn rename_form(lang: Lang, id: u32, deck: &DeckOption) -> Form {
    naming(lang, DeckControl::Rename(id), deck.name.name(lang))
}

fn naming(lang: Lang, control: DeckControl, value: String) -> Form {
    Form {
        id: Control::Deck(control).to_string(),
        title: tr!(lang, "deck-name-title"),
        label: tr!(lang, "deck-name-label"),
        placeholder: String::new(),
        value,
        multiline: false,
        required: true,
        max_length: MAX_DECK_NAME as u16,
    }
}

pub fn import_form(lang: Lang) -> Form {
    Form {
        id: Control::Deck(DeckControl::Import).to_string(),
        title: tr!(lang, "import-title"),
        label: tr!(lang, "import-label"),
        placeholder: tr!(lang, "import-placeholder"),
        value: String::new(),
        multiline: true,
        required: true,
        max_length: MAX_IMPORT_LENGTH,
    }
}
