//! The latest turn as an animation, under its actions in words.

use super::narrate;
use super::parts::{lines, picture, safe, side_mark, small};
use crate::arena::{Entry, PastTurn};
use crate::game::{Event, PublicView, Side};
use crate::message::Message;
use crate::render::{Board, LastTurn, Picture, Step};
use crate::text::{Lang, clip, tr};

/// With the heading, well within a message's content.
const TOLD_LENGTH: usize = 1500;

/// None if the battle was never dealt.
pub fn last_turn(turn: &PastTurn, bottom: Side, lang: Lang) -> Option<Message> {
    let duel = turn.battle.duel()?;
    let entries = duel.log.get(turn.actions.clone())?;
    let (start, after_each) = turn.positions.split_first()?;
    let &Entry { side, round, .. } = entries.first()?;
    let step = |(entry, view): (&Entry, &PublicView)| Step {
        events: entry.events.clone(),
        view: view.clone(),
    };
    let film = LastTurn {
        start: Board {
            view: start.clone(),
            trail: opening(&duel.log[..turn.actions.start]),
            ..picture(duel, bottom, lang)
        },
        steps: entries.iter().zip(after_each).map(step).collect(),
        side,
        round,
    };
    let name = safe(&duel.fighters[side].player, lang);
    let title = tr!(lang, "log-turn", round = round, name = name);
    let told = (entries.iter()).map(|entry| small(narrate::entry(lang, entry)));
    let text = lines([
        format!("{} **{title}**", side_mark(side)),
        clip(&lines(told), TOLD_LENGTH),
    ]);
    Some(Message::text(text).file(film.file()))
}

/// What happened as a turn began, which the log holds in the action that ended the one before.
fn opening(earlier: &[Entry]) -> Vec<Event> {
    let events = earlier.last().map_or(&[][..], |entry| &entry.events);
    let mut parts = events.rsplit(|event| matches!(event, Event::TurnBegan(..)));
    parts.next().unwrap_or_default().to_vec()
}
