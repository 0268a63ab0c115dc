//! The start menu, which leads with the next step.

use super::campaign::campaign_button;
use super::deck::DeckControl;
use super::links::{challenge_button, practice_button, titles_button};
use super::next_step::Agenda;
use super::open_battles::{battle_choices, battle_lines};
use super::parts::{button, lines, menu_button};
use super::rankings::{leaderboard_button, profile_button};

use super::solo::{invitation, puzzle_button, tutorial_button};
use super::tournament::with_tournaments;
use super::{Control, Shelf, Topic};
use crate::message::{Choice, Menu, Message};
use crate::render::{Picture, Welcome};
use crate::text::{Lang, tr};

pub fn menu(lang: Lang, agenda: &Agenda, is_newcomer: bool) -> Message {
    let (user, battles) = (agenda.user, &agenda.battles[..]);
    // A phone has no room for both the welcome and the battles.
    let message = if battles.is_empty() {
        let invitation = invitation(lang, is_newcomer, &agenda.progress);
        Message::text(lines([tr!(lang, "menu-goal"), invitation])).file(Welcome { lang }.file())
    } else {
        Message::text(battle_lines(lang, user, battles))
    };
    let mut choices = battle_choices(lang, user, battles);
    if choices.len() > Menu::MAX_CHOICES {
        choices.truncate(Menu::MAX_CHOICES - 1);
        choices.push(Choice::new(Control::OpenBattles, tr!(lang, "open-all")).emoji("📋"));
    }
    let open = Menu::new(Control::List(0), tr!(lang, "open-placeholder"), choices);
    let message = message.buttons([agenda.next_step(lang)]).menu(open);
    let campaign = campaign_button(lang).emoji("🗺️");
    let more = button(Control::MoreMenu, lang, "button-more");
    with_tournaments(message, &agenda.tournaments, lang)
        .buttons([challenge_button(lang), practice_button(lang), campaign])
        .buttons([tutorial_button(lang), puzzle_button(lang), more])
}

/// A button to every other part of the game.
pub fn more_menu(lang: Lang) -> Message {
    let door = |control, key, emoji| button(control, lang, key).emoji(emoji);
    Message::text(tr!(lang, "menu-more"))
        .buttons([
            door(Control::Rules(Topic::Goal), "button-rules", "📜"),
            door(Control::Gallery(Shelf::Cards, None), "button-cards", "🃏"),
            door(Control::Deck(DeckControl::Show(None)), "button-decks", "🎴"),
        ])
        .buttons([super::explorer::door(lang), super::tournament::door(lang)])
        .buttons([leaderboard_button(lang), profile_button(lang)])
        .buttons([
            titles_button(None, lang),
            super::settings::door(lang),
            menu_button(lang),
        ])
}
