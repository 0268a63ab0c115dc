//! The ladder: choosing a rival, a field, a deck and a format.

use super::parts::{button, deck_line, dotted, lines, menu_button, small};
use super::{Bout, Control, MapChoice};
use crate::ai::rival::Rival;
use crate::arena::solo::Scores;
use crate::arena::{Collection, DeckOption};
use crate::game::{Format, Ruleset};
use crate::message::{Button, Choice, Menu, Message, Style};
use crate::render::{Ladder, Picture, Rung};
use crate::text::{Lang, Named, plain, tr};

/// What the screen is made from.
struct Choices<'a> {
    lang: Lang,
    bout: Bout,
    rival: Rival,
    scores: &'a Scores,
}

pub fn ladder(lang: Lang, bout: Bout, scores: &Scores, collection: &Collection) -> Message {
    let rival = bout.rival.unwrap_or_else(|| scores.next_rival());
    let chosen = collection
        .get(bout.deck)
        .unwrap_or(collection.default_deck());
    // Start then does what is on show, whatever is won or changed elsewhere meanwhile.
    let bout = Bout {
        rival: Some(rival),
        deck: Some(chosen.choice),
        ..bout
    };
    let choices = Choices {
        lang,
        bout,
        rival,
        scores,
    };
    let mut message = Message::text(choices.text())
        .file(choices.picture().file())
        .menu(choices.rivals())
        .menu(choices.maps());
    for (number, some) in (2..).zip(collection.decks.chunks(Menu::MAX_CHOICES)) {
        message = message.menu(choices.decks(number, some, chosen));
    }
    let start = button(Control::Ladder(bout, true), lang, "button-start").emoji("⚔️");
    message.buttons([
        start.style(Style::Success),
        choices.format(),
        menu_button(lang),
    ])
}

impl Choices<'_> {
    fn text(&self) -> String {
        let (lang, next) = (self.lang, self.scores.next_rival());
        let about = dotted([
            format!("**{}**", self.rival.name(lang)),
            style(lang, self.rival),
        ]);
        let advice = match self.scores.against(next).wins {
            0 if next == self.rival => tr!(lang, "ladder-is-next"),
            0 => tr!(lang, "ladder-next", name = next.name(lang)),
            _ => tr!(lang, "ladder-climbed", name = next.name(lang)),
        };
        lines([about, small(advice)])
    }

    fn picture(&self) -> Ladder {
        let rung = |rival: Rival| {
            let score = self.scores.against(rival);
            Rung {
                id: rival.id(),
                name: rival.name(self.lang),
                wins: score.wins,
                losses: score.losses,
            }
        };
        Ladder {
            rungs: Rival::all().map(rung).collect(),
            highlighted: Rival::all()
                .take_while(|&other| other != self.rival)
                .count(),
            lang: self.lang,
        }
    }

    fn rivals(&self) -> Menu {
        let lang = self.lang;
        let choice = |rival: Rival| {
            let score = self.scores.against(rival);
            let record = tr!(
                lang,
                "ladder-record",
                wins = score.wins,
                losses = score.losses,
                draws = score.draws
            );
            Choice::new(
                show(Bout {
                    rival: Some(rival),
                    ..self.bout
                }),
                rival.name(lang),
            )
            .describe(dotted([style(lang, rival), record]))
            .emoji(if score.wins > 0 { "🏆" } else { "🛡️" })
            .selected(rival == self.rival)
        };
        Menu::new(
            Control::List(0),
            tr!(lang, "ladder-rival"),
            Rival::all().map(choice),
        )
    }

    fn maps(&self) -> Menu {
        let (lang, home) = (self.lang, self.rival.home());
        let choice = |map, label: String| {
            Choice::new(show(Bout { map, ..self.bout }), label)
                .selected(map.against(self.rival) == self.bout.map.against(self.rival))
        };
        let at_home = choice(
            MapChoice::Home,
            tr!(lang, "ladder-home", map = home.name(lang.code())),
        );
        let by_lot = choice(MapChoice::ByLot, tr!(lang, "ladder-by-lot")).emoji("🎲");
        let others = Ruleset::CURRENT.maps().iter().filter(|&&map| map != home);
        let others = others.map(|&map| {
            choice(MapChoice::Named(map), map.name(lang.code()).into())
                .describe(map.idea(lang.code()))
                .emoji("🗺️")
        });
        let first = [at_home.describe(home.idea(lang.code())).emoji("🏠"), by_lot];
        Menu::new(
            Control::List(1),
            tr!(lang, "ladder-map"),
            first.into_iter().chain(others),
        )
    }

    fn decks(&self, number: u8, decks: &[DeckOption], chosen: &DeckOption) -> Menu {
        let choice = |option: &DeckOption| {
            let deck = Some(option.choice);
            Choice::new(
                show(Bout { deck, ..self.bout }),
                plain(&option.name.name(self.lang)),
            )
            .describe(deck_line(self.lang, option.deck.cards().iter().copied()))
            .emoji("🃏")
            .selected(option == chosen)
        };
        Menu::new(
            Control::List(number),
            tr!(self.lang, "picker-placeholder"),
            decks.iter().map(choice),
        )
    }

    /// Each press moves on to the next.
    fn format(&self) -> Button {
        let mut formats = Format::ALL.iter().copied().cycle();
        formats.find(|&format| format == self.bout.format);
        let format = formats.next().unwrap_or(self.bout.format);
        Button::new(
            show(Bout {
                format,
                ..self.bout
            }),
            self.bout.format.name(self.lang),
        )
        .emoji("🔁")
    }
}

fn show(bout: Bout) -> Control {
    Control::Ladder(bout, false)
}

fn style(lang: Lang, rival: Rival) -> String {
    tr!(lang, format!("rival-{}-style", rival.id()))
}
