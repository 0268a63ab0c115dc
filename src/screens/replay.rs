//! Stepping through a finished battle, and its two exports.

use bytes::Bytes;

use super::links::review_button;
use super::parts::{button, dotted, joined, lines, menu_button, picture, safe, side_mark, small};
use super::token::tokens;
use super::{Control, narrate, result};
use crate::arena::{DuelView, Entry, Replay};
use crate::game::{Action, Game, Outcome, Side};
use crate::message::{Button, Choice, File, Menu, Message, Style};
use crate::render::{Board, Film, Picture};
use crate::text::{Lang, Named, clip, tr};

/// Well within a message's content.
const LINE_LENGTH: usize = 600;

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
    let ready = tr!(lang, "replay-gif-ready", name = name);
    let text = lines([ready, ending(duel, duel.game.outcome()?, lang)]);
    Some(Message::text(text).file(film.file()))
}

/// Who won and how, in one line.
pub(super) fn ending(duel: &DuelView, outcome: Outcome, lang: Lang) -> String {
    dotted([
        format!("**{}**", result::headline(duel, outcome, lang)),
        result::how_it_ended(duel, outcome, lang),
    ])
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
        let outcome = self.game.public().outcome();
        let ending = outcome.map(|outcome| ending(self.duel, outcome, lang));
        let text = lines([
            self.heading(),
            self.hand(),
            self.action(),
            ending.unwrap_or_default(),
        ]);
        Message::text(text)
            .file(self.board().file())
            .buttons([
                self.seek(Seek::TurnBack, "replay-turn-back"),
                self.seek(Seek::Back, "replay-back"),
                self.seek(Seek::Next, "replay-next").style(Style::Primary),
                self.seek(Seek::NextTurn, "replay-next-turn"),
            ])
            .menu(self.jumps())
            .buttons([
                button(self.control(flip), lang, "button-flip"),
                button(self.control(ReplayControl::Gif(bottom)), lang, "replay-gif"),
                button(self.control(ReplayControl::Record), lang, "replay-record"),
                review_button(self.replay.battle.id, lang).without_emoji(),
                menu_button(lang),
            ])
    }

    fn heading(&self) -> String {
        let (battle, lang, steps) = (&self.replay.battle, self.lang, self.duel.log.len());
        let round = (self.latest()).map(|entry| tr!(lang, "replay-round", round = entry.round));
        small(dotted([
            safe(battle, lang),
            round.unwrap_or_else(|| format!("`{}`", battle.id)),
            tr!(lang, "replay-step", step = self.step, steps = steps),
        ]))
    }

    fn latest(&self) -> Option<&Entry> {
        self.duel.log[..self.step].last()
    }

    /// It marks the latest action alone or, once that has ended a turn, the whole turn.
    fn board(&self) -> Board {
        let mut turns = self.duel.log[..self.step].split_inclusive(Entry::ends_turn);
        let marked = match turns.next_back().unwrap_or_default() {
            [.., latest] if !latest.ends_turn() => std::slice::from_ref(latest),
            turn => turn,
        };
        Board {
            view: self.game.public().clone(),
            trail: marked
                .iter()
                .flat_map(|entry| entry.events.clone())
                .collect(),
            ..picture(self.duel, self.bottom, self.lang)
        }
    }

    fn action(&self) -> String {
        let lang = self.lang;
        let Some(entry) = self.latest() else {
            return tr!(lang, "replay-opening");
        };
        let (side, told) = match entry.action {
            // A player may resign in the other's turn.
            Action::Resign(side) => (side, tr!(lang, "replay-resigns", name = self.name(side))),
            _ => (entry.side, clip(&narrate::entry(lang, entry), LINE_LENGTH)),
        };
        format!("{} {told}", side_mark(side))
    }

    fn hand(&self) -> String {
        let cards = self.game.hand(self.bottom);
        let cards = joined(cards.map(|card| card.short_name(self.lang)), ", ");
        if cards.is_empty() || self.game.public().outcome().is_some() {
            return String::new();
        }
        let mark = side_mark(self.bottom);
        small(tr!(self.lang, "replay-hand", mark = mark, cards = cards))
    }

    /// Both ends, and the rounds: evenly spaced ones if there are more than a menu has room for.
    fn jumps(&self) -> Menu {
        let lang = self.lang;
        let to = |seek, label: String| {
            Choice::new(
                self.control(ReplayControl::Seek(0, seek, self.bottom)),
                label,
            )
        };
        let ends = [
            to(Seek::First, tr!(lang, "replay-first")).emoji("⏮️"),
            to(Seek::Last, tr!(lang, "replay-last")).emoji("⏭️"),
        ];
        let last = self.duel.log.last().map_or(1, |entry| entry.round);
        let spacing = usize::from(last).div_ceil(Menu::MAX_CHOICES - ends.len());
        let round = |round: u8| to(Seek::Round(round), tr!(lang, "replay-round", round = round));
        let rounds = (1..=last).step_by(spacing.max(1)).map(round);
        let choices = ends.into_iter().chain(rounds);
        Menu::new(Control::List(0), tr!(lang, "replay-jump"), choices)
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
