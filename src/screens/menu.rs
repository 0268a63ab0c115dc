//! The start menu, which leads with the next step.

use super::campaign::campaign_button;
use super::deck::DeckControl;
use super::links::titles_button;
use super::next_step::Agenda;
use super::open_battles::{battle_choices, battle_lines};
use super::parts::{button, lines, menu_button};
use super::rankings::{leaderboard_button, profile_button};
use super::settings::SettingsControl;
use super::solo::{invitation, puzzle_button, tutorial_button};
use super::tournament::with_tournaments;
use super::{Bout, Control, Shelf, Topic};
use crate::message::{Button, Choice, Menu, Message};
use crate::render::{Picture, Welcome};
use crate::text::{Lang, tr};

/// More would wrap on a phone.
const DOORS_PER_ROW: usize = 3;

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
    let door = |control, key, emoji| button(control, lang, key).emoji(emoji);
    let practice = Control::Ladder(Bout::SUGGESTED, false);
    let doors = [
        door(Control::HowToChallenge, "button-challenge", "⚔️"),
        door(practice, "button-practice", "🤖"),
        campaign_button(lang),
        tutorial_button(lang),
        puzzle_button(lang),
        button(Control::MoreMenu, lang, "button-more"),
    ];
    with_tournaments(with_doors(message, &doors), &agenda.tournaments, lang)
}

/// A button to every other part of the game.
pub fn more_menu(lang: Lang) -> Message {
    let door = |control, key, emoji| button(control, lang, key).emoji(emoji);
    let settings = Control::Settings(SettingsControl::Show);
    let doors = [
        super::explorer::door(lang),
        super::tournament::door(lang),
        profile_button(lang),
        door(Control::Rules(Topic::Goal), "button-rules", "📜"),
        door(Control::Gallery(Shelf::Cards, None), "button-cards", "🃏"),
        door(Control::Deck(DeckControl::Show(None)), "button-decks", "🎴"),
        leaderboard_button(lang),
        titles_button(None, lang),
        door(settings, "button-settings", "⚙️"),
        menu_button(lang),
    ];
    with_doors(Message::text(tr!(lang, "menu-more")), &doors)
}

fn with_doors(message: Message, doors: &[Button]) -> Message {
    (doors.chunks(DOORS_PER_ROW)).fold(message, |message, row| message.buttons(row.to_vec()))
}
