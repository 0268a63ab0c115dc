//! Stepping through a finished battle, and its two exports.

use bytes::Bytes;

use super::links::review_button;
use super::parts::{button, dotted, joined, lines, menu_button, picture, safe, side_mark, small};
use super::token::tokens;
use super::{Control, narrate, result};
use crate::arena::{DuelView, Entry, Replay};
use crate::game::{Game, Side};
use crate::message::{Button, Choice, File, Menu, Message, Style};
use crate::render::{Board, Film, Picture};
use crate::text::{Lang, Named, clip, tr};

/// With [`LINE_LENGTH`], well within a message's content.
const LOG_LINES: usize = 3;
const LINE_LENGTH: usize = 400;

tokens! {
    /// A step is the number of actions played; `bottom` is the side below.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum ReplayControl {
        /// It names where it starts from, since two buttons may lead to the same step.
        Seek(step: u32, seek: Seek, bottom: Side) = "seek",
        Gif(bottom: Side) = "gif",
        Record = "record",
    }
}

tokens! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Seek {
        Stay = "stay",
        First = "first",
        TurnBack = "turn-back",
        Back = "back",
        Next = "next",
        NextTurn = "next-turn",
        Last = "last",
        /// To the first action of a round.
        Round(round: u8) = "round",
    }
}

impl Seek {
    fn target(self, step: usize, log: &[Entry]) -> usize {
        let step = step.min(log.len());
        let mut turn_ends = (1..=log.len()).filter(|&end| log[end - 1].ends_turn());
        let target = match self {
            Seek::Stay => Some(step),
            Seek::First => Some(0),
            Seek::TurnBack => turn_ends.rfind(|&end| end < step).or(Some(0)),
            Seek::Back => Some(step.saturating_sub(1)),
            Seek::Next => Some(step + 1),
            Seek::NextTurn => turn_ends.find(|&end| end > step),
            Seek::Last => None,
            Seek::Round(round) => (1..=log.len()).find(|&step| log[step - 1].round >= round),
        };
        target.map_or(log.len(), |target| target.min(log.len()))
    }
}

/// The position that `seek` leads to from `step`. None if the battle was never dealt.
pub fn replay(replay: &Replay, step: u32, seek: Seek, bottom: Side, lang: Lang) -> Option<Message> {
    let duel = replay.battle.duel()?;
    let step = seek.target(step as usize, &duel.log);
    let frame = Frame {
        replay,
        duel,
        game: replay.positions().nth(step)?,
        step,
        bottom,
        lang,
    };
    Some(frame.message())
}

/// The whole battle as an animation, an action a frame.
pub fn replay_gif(replay: &Replay, bottom: Side, lang: Lang) -> Option<Message> {
    let duel = replay.battle.duel()?;
    let last = picture(duel, bottom, lang);
    let trails = duel.log.iter().map(|entry| entry.events.clone());
    let frames = replay
        .positions()
        .zip([Vec::new()].into_iter().chain(trails));
    let frames = frames.map(|(game, trail)| Board {
        view: game.public().clone(),
        trail,
        ..last.clone()
    });
    let film = Film {
        frames: frames.collect(),
    };
    let name = safe(&replay.battle, lang);
    Some(Message::text(tr!(lang, "replay-gif-ready", name = name)).file(film.file()))
}

pub fn replay_record(replay: &Replay, lang: Lang) -> Message {
    let file = format!("battle-{}.txt", replay.battle.id);
    let name = safe(&replay.battle, lang);
    let text = Bytes::from(replay.record.to_string());
    Message::text(tr!(lang, "replay-record-ready", name = name, file = &file)).file(File::new(
        file,
        tr!(lang, "replay-record-alt"),
        move || text.clone(),
    ))
}

/// One position of a replay.
struct Frame<'a> {
    replay: &'a Replay,
    duel: &'a DuelView,
    game: Game,
    step: usize,
    bottom: Side,
    lang: Lang,
}

impl Frame<'_> {
    /// All the text is above the board, and no row wraps, so that a phone shows board and buttons.
    fn message(&self) -> Message {
        let (lang, bottom) = (self.lang, self.bottom);
        let flip = ReplayControl::Seek(self.step as u32, Seek::Stay, bottom.opponent());
        Message::text(lines([
            self.heading(),
            self.hand(),
            self.log(),
            self.ending(),
        ]))
        .file(self.board().file())
        .buttons([
            self.seek(Seek::TurnBack, "replay-turn-back"),
            self.seek(Seek::Back, "replay-back"),
            self.seek(Seek::Next, "replay-next").style(Style::Primary),
            self.seek(Seek::NextTurn, "replay-next-turn"),
        ])
        .buttons([
            self.seek(Seek::First, "replay-first"),
            self.seek(Seek::Last, "replay-last"),
            button(self.control(flip), lang, "replay-flip"),
            button(self.control(ReplayControl::Gif(bottom)), lang, "replay-gif"),
        ])
        .menu(self.rounds())
        .buttons([
            button(self.control(ReplayControl::Record), lang, "replay-record").emoji("📜"),
            review_button(self.replay.battle.id, lang),
            menu_button(lang),
        ])
    }

    fn heading(&self) -> String {
        let (battle, lang) = (&self.replay.battle, self.lang);
        small(dotted([
            safe(battle, lang),
            battle.format.name(lang),
            format!("`{}`", battle.id),
            tr!(
                lang,
                "replay-step",
                step = self.step,
                steps = self.duel.log.len()
            ),
        ]))
    }

    /// The turn of the latest action, up to and including it.
    fn turn_so_far(&self) -> &[Entry] {
        let mut turns = self.duel.log[..self.step].split_inclusive(Entry::ends_turn);
        turns.next_back().unwrap_or_default()
    }

    fn board(&self) -> Board {
        let events = self.turn_so_far().iter().flat_map(|entry| &entry.events);
        Board {
            view: self.game.public().clone(),
            trail: events.copied().collect(),
            ..picture(self.duel, self.bottom, self.lang)
        }
    }

    fn log(&self) -> String {
        let (turn, lang) = (self.turn_so_far(), self.lang);
        let title = turn.first().map_or_else(
            || tr!(lang, "replay-opening"),
            |&Entry { side, round, .. }| {
                let turn = tr!(lang, "log-turn", round = round, name = self.name(side));
                format!("{} **{turn}**", side_mark(side))
            },
        );
        let shown = &turn[turn.len().saturating_sub(LOG_LINES)..];
        let told = shown.iter().zip(1..).map(|(entry, number)| {
            let line = clip(&narrate::entry(lang, entry), LINE_LENGTH);
            if number == shown.len() {
                format!("- **{line}**")
            } else {
                format!("- {line}")
            }
        });
        lines([title].into_iter().chain(told))
    }

    fn ending(&self) -> String {
        let ending = self.game.public().outcome().map(|outcome| {
            dotted([
                format!("**{}**", result::headline(self.duel, outcome, self.lang)),
                result::how_it_ended(self.duel, outcome, self.lang),
            ])
        });
        ending.unwrap_or_default()
    }

    fn hand(&self) -> String {
        let cards = self.game.hand(self.bottom);
        let cards = joined(cards.map(|card| card.short_name(self.lang)), ", ");
        if cards.is_empty() {
            return cards;
        }
        let mark = side_mark(self.bottom);
        small(tr!(self.lang, "replay-hand", mark = mark, cards = cards))
    }

    /// In a battle with more rounds than a menu has room for, evenly spaced ones.
    fn rounds(&self) -> Menu {
        let last = self.duel.log.last().map_or(1, |entry| entry.round);
        let spacing = usize::from(last).div_ceil(Menu::MAX_CHOICES).max(1);
        let choice = |round: u8| {
            Choice::new(
                self.control(ReplayControl::Seek(0, Seek::Round(round), self.bottom)),
                tr!(self.lang, "replay-round", round = round),
            )
        };
        let choices = (1..=last).step_by(spacing).map(choice);
        Menu::new(Control::List(0), tr!(self.lang, "replay-jump"), choices)
    }

    fn seek(&self, seek: Seek, key: &str) -> Button {
        let control = ReplayControl::Seek(self.step as u32, seek, self.bottom);
        button(self.control(control), self.lang, key)
            .enabled(seek.target(self.step, &self.duel.log) != self.step)
    }

    fn control(&self, control: ReplayControl) -> Control {
        Control::InReplay(self.replay.battle.id, control)
    }

    fn name(&self, side: Side) -> String {
        safe(&self.duel.fighters[side].player, self.lang)
    }
}
