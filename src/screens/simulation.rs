//! Setting up a battle of the computer against itself.

use super::Control;
use super::parts::{button, side_mark};
use super::token::{Fields, Token};
use crate::ai::Level;
use crate::arena::{DeckOption, Matchup};
use crate::game::{BySide, Format, Side};
use crate::message::{Button, Choice, Menu, Message, Row, Style};
use crate::text::{Lang, Named, plain, tr};

/// The levels worth watching.
const LEVELS: [Level; 3] = [Level::Squire, Level::Knight, Level::Warlord];

pub fn simulation(lang: Lang, matchup: Matchup, decks: &[DeckOption]) -> Message {
    let mut message = Message::text(tr!(lang, "simulate-intro"));
    for side in Side::BOTH {
        let choice = |option: &DeckOption| {
            let mut changed = matchup;
            changed.decks[side] = option.choice;
            Choice::new(
                Control::Simulate(changed, false),
                plain(&option.name.name(lang)),
            )
            .emoji(side_mark(side))
            .selected(changed == matchup)
        };
        for some in decks.chunks(Menu::MAX_CHOICES) {
            let id = Control::List(message.rows.len() as u8);
            message = message.menu(Menu::new(
                id,
                tr!(lang, format!("simulate-{}", side.id())),
                some.iter().map(choice),
            ));
        }
    }
    // Daily differs from Standard only in a clock that the computer does not use.
    let format = if matchup.format == Format::Standard {
        Format::Blitz
    } else {
        Format::Standard
    };
    let level = LEVELS
        .into_iter()
        .find(|&level| level > matchup.level)
        .unwrap_or(LEVELS[0]);
    let cycle =
        |changed, label: String| Button::new(Control::Simulate(changed, false), label).emoji("🔁");
    let choices = [
        cycle(Matchup { format, ..matchup }, matchup.format.name(lang)),
        cycle(
            Matchup { level, ..matchup },
            tr!(
                lang,
                "simulate-level",
                level = tr!(lang, format!("practice-{}", matchup.level.id()))
            ),
        ),
    ];
    let start = button(Control::Simulate(matchup, true), lang, "button-start");
    let ways_on = [start.style(Style::Success), super::explorer::door(lang)];
    // With very many decks, their menus leave only one row.
    match message.rows.len() + 2 <= Row::MAX_PER_MESSAGE {
        true => message.buttons(choices).buttons(ways_on),
        false => message.buttons(choices.into_iter().chain(ways_on)),
    }
}

impl Token for Matchup {
    fn write(&self, fields: &mut Vec<String>) {
        Side::BOTH
            .iter()
            .for_each(|&side| self.decks[side].write(fields));
        self.format.write(fields);
        self.level.write(fields);
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        Some(Matchup {
            decks: BySide::new(Token::read(fields)?, Token::read(fields)?),
            format: Token::read(fields)?,
            level: Level::read(fields).filter(|level| LEVELS.contains(level))?,
        })
    }
}
