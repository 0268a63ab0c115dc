//! A player's own entry: their deck, and leaving.

use super::buttons::{button, join_button, leave_button, tournament_button};
use super::control::TournamentControl;
use super::words::{label, start_line};
use crate::arena::{DeckName, DeckOption, Prospect, TournamentView};
use crate::message::{Choice, Menu, Message};
use crate::screens::control::Control;
use crate::screens::parts::{confirmation, deck_line, lines, safe, small};
use crate::text::{Lang, Named, tr};

/// `own` is the viewer's deck, if they have joined.
pub fn entry(
    view: &TournamentView,
    own: Option<&DeckName>,
    decks: &[DeckOption],
    lang: Lang,
) -> Message {
    let name = safe(view, lang);
    let (status, act) = match own {
        Some(deck) => (
            tr!(lang, "entry-joined", name = name, deck = safe(deck, lang)),
            leave_button(view.id, lang),
        ),
        None => (
            tr!(lang, "entry-pick", name = name),
            join_button(view.id, lang),
        ),
    };
    let secrecy = match view.plan.dealing.mirror_decks {
        true => tr!(lang, "entry-mirror"),
        false => tr!(lang, "entry-secret"),
    };
    let choice = |option: &DeckOption| {
        let join = TournamentControl::Join(view.id, Some(option.choice));
        Choice::new(Control::Tournament(join), label(&option.name.name(lang)))
            .describe(deck_line(lang, option.deck.cards().iter().copied()))
    };
    let mut message = Message::text(lines([status, start_line(view, lang), small(secrecy)]));
    for (number, some) in (0..).zip(decks.chunks(Menu::MAX_CHOICES)) {
        let (id, placeholder) = (Control::List(number), tr!(lang, "picker-placeholder"));
        message = message.menu(Menu::new(id, placeholder, some.iter().map(choice)));
    }
    message.buttons([tournament_button(view.id, lang), act])
}

pub fn confirm_leave(view: &TournamentView, user: u64, lang: Lang) -> Message {
    let question = tr!(lang, "leave-confirm", name = safe(view, lang));
    let is_playing = matches!(view.prospect(user), Prospect::Playing(_));
    let cost = is_playing.then(|| tr!(lang, "leave-forfeits"));
    let leave = button(TournamentControl::Withdraw(view.id), lang, "button-leave");
    let stay = button(TournamentControl::Show(view.id), lang, "button-stay");
    confirmation(
        Message::text(lines([question].into_iter().chain(cost))),
        leave,
        stay,
    )
}
