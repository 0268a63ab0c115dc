//! One deck, with the list of the others and all that can be done to it.

use super::{DeckControl, button, by_cost, sheet};
use crate::arena::{Collection, DeckOption, MAX_DECKS, Person};
use crate::game::Cards;
use crate::message::{Button, Choice, File, Menu, Message, Style};
use crate::screens::Control;
use crate::screens::parts::{confirmation, dotted, joined, lines, menu_button, safe, small};
use crate::sort::Sort;
use crate::text::{Lang, Named, deck_code, escape, tr};

/// `news` says what has just been done.
pub fn collection(
    lang: Lang,
    collection: &Collection,
    shown: &DeckOption,
    news: String,
) -> Message {
    let is_default = collection.default_deck() == shown;
    let heading = dotted([
        format!("**{}**", safe(&shown.name, lang)),
        if is_default {
            tr!(lang, "deck-is-default")
        } else {
            String::new()
        },
    ]);
    let count = tr!(
        lang,
        "deck-count",
        count = collection.count_own(),
        limit = MAX_DECKS
    );
    // The player's own come first.
    let mut decks = Vec::from_iter(&collection.decks);
    decks.order_by_key(|deck| deck.own().is_none());
    let list = |(number, some): (u8, &[&DeckOption])| {
        let choices = some.iter().map(|deck| choice(lang, collection, deck));
        Menu::new(
            Control::List(number),
            tr!(lang, "deck-open-placeholder"),
            choices,
        )
    };
    let lists = (0..).zip(decks.chunks(Menu::MAX_CHOICES)).map(list);
    let make_default = button(
        DeckControl::MakeDefault(shown.choice),
        lang,
        "button-make-default",
    );
    let copy = button(
        DeckControl::Edit(None, cards(shown)),
        lang,
        "button-copy-deck",
    );
    let share = button(DeckControl::Share(shown.choice), lang, "button-share");
    let new = DeckControl::Edit(None, Cards::default());
    let content = lines([small(count), heading, code_line(lang, shown), news]);
    let changes = (shown.own().into_iter()).flat_map(|id| changes(lang, id, cards(shown)));
    lists
        .fold(
            Message::text(content).file(picture(lang, shown)),
            Message::menu,
        )
        .buttons([make_default.enabled(!is_default), copy, share.emoji("📣")])
        .buttons(changes)
        .buttons([
            button(new, lang, "button-new-deck").style(Style::Primary),
            button(DeckControl::AskImport, lang, "button-import-deck"),
            menu_button(lang),
        ])
}

/// A starter has none of these.
fn changes(lang: Lang, id: u32, cards: Cards) -> [Button; 3] {
    [
        button(DeckControl::Edit(Some(id), cards), lang, "button-edit-deck"),
        button(DeckControl::AskRename(id), lang, "button-rename-deck"),
        button(DeckControl::AskDelete(id), lang, "button-delete-deck"),
    ]
}

fn choice(lang: Lang, collection: &Collection, deck: &DeckOption) -> Choice {
    let names = by_cost(cards(deck)).into_iter();
    let show = Control::Deck(DeckControl::Show(Some(deck.choice)));
    Choice::new(show, deck.name.name(lang))
        .describe(joined(names.map(|card| card.short_name(lang)), ", "))
        .emoji(if collection.default_deck() == deck {
            "⭐"
        } else {
            "🃏"
        })
}

pub fn confirm_delete(lang: Lang, id: u32, deck: &DeckOption) -> Message {
    let question = tr!(lang, "deck-confirm-delete", name = safe(&deck.name, lang));
    let keep = DeckControl::Show(Some(deck.choice));
    confirmation(
        Message::text(question).file(picture(lang, deck)),
        button(DeckControl::Delete(id), lang, "button-delete-deck"),
        button(keep, lang, "button-cancel"),
    )
}

/// For the channel. Its button carries the cards, so it outlives the deck.
pub fn shared(lang: Lang, by: &Person, deck: &DeckOption) -> Message {
    let heading = tr!(
        lang,
        "deck-shared",
        player = escape(&by.name),
        name = safe(&deck.name, lang)
    );
    let copy = DeckControl::Edit(None, cards(deck));
    Message::text(lines([heading, code_line(lang, deck)]))
        .file(picture(lang, deck))
        .buttons([button(copy, lang, "button-take-deck").style(Style::Primary)])
}

fn code_line(lang: Lang, deck: &DeckOption) -> String {
    tr!(lang, "deck-code", code = deck_code(&deck.deck))
}

fn cards(deck: &DeckOption) -> Cards {
    deck.deck.cards().iter().copied().collect()
}

fn picture(lang: Lang, deck: &DeckOption) -> File {
    sheet(lang, deck.name.name(lang), cards(deck))
}
