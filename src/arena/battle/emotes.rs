//! The few fixed things that players can say to each other. They are no part of the position.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::remark::Remark;
use crate::clock::Time;
use crate::game::{BySide, Side};

const PAUSE: Duration = Duration::from_secs(10);
/// A Daily turn is long enough for thousands at that pace.
const MOST_IN_A_TURN: u8 = 3;
/// The same emote again within this time is a doubled click.
const DOUBLED: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Emote {
    Hello,
    Praise,
    Wow,
    Thinking,
    Oops,
    Thanks,
}

impl Emote {
    pub const ALL: [Emote; 6] = [
        Emote::Hello,
        Emote::Praise,
        Emote::Wow,
        Emote::Thinking,
        Emote::Oops,
        Emote::Thanks,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Emote::Hello => "hello",
            Emote::Praise => "praise",
            Emote::Wow => "wow",
            Emote::Thinking => "thinking",
            Emote::Oops => "oops",
            Emote::Thanks => "thanks",
        }
    }

    pub fn from_id(id: &str) -> Option<Emote> {
        Emote::ALL.into_iter().find(|emote| emote.id() == id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SentEmote {
    emote: Emote,
    at: Time,
    /// How many turns had ended by then.
    turn: usize,
    /// Its place among its sender's emotes of that turn, from 1.
    nth: u8,
    /// Only its sender sees a muted one, since the opponent sees the public board too.
    is_muted: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Emotes {
    pub latest: BySide<Option<SentEmote>>,
    /// Whether that side has muted the other.
    pub mutes: BySide<bool>,
}

impl Emotes {
    /// The latest that this player, or else an onlooker, may see, and who sent it.
    pub fn shown_to(&self, viewer: Option<Side>) -> Option<(Side, Emote)> {
        let latest = self.seen_by(viewer).max_by_key(|(_, sent)| sent.at);
        latest.map(|(side, sent)| (side, sent.emote))
    }

    /// Each side's latest, if this player, or else an onlooker, may see it.
    pub fn seen_by(&self, viewer: Option<Side>) -> impl Iterator<Item = (Side, SentEmote)> {
        let all = Side::BOTH.map(|side| Some((side, self.latest[side]?)));
        let all = all.into_iter().flatten();
        all.filter(move |&(side, sent)| !sent.is_muted || viewer == Some(side))
    }

    pub(super) fn send(
        &mut self,
        side: Side,
        emote: Emote,
        turn: usize,
        now: Time,
    ) -> Result<(), Remark> {
        let nth = match self.latest[side] {
            Some(last) if last.emote == emote && now < last.at + DOUBLED => return Ok(()),
            Some(last) if last.turn == turn && last.nth >= MOST_IN_A_TURN => {
                return Err(Remark::TooManyEmotes(MOST_IN_A_TURN));
            }
            Some(last) if now < last.at + PAUSE => {
                return Err(Remark::EmoteTooSoon(last.at + PAUSE));
            }
            Some(last) if last.turn == turn => last.nth + 1,
            _ => 1,
        };
        self.latest[side] = Some(SentEmote {
            emote,
            at: now,
            turn,
            nth,
            is_muted: self.mutes[side.opponent()],
        });
        Ok(())
    }

    /// What was muted once stays so.
    pub(super) fn mute(&mut self, by: Side, muted: bool) {
        self.mutes[by] = muted;
        if let Some(sent) = &mut self.latest[by.opponent()] {
            sent.is_muted |= muted;
        }
    }

    /// Without those from before this turn and the last.
    pub(super) fn recent(&self, turn: usize) -> Emotes {
        let recent = |side| self.latest[side].filter(|sent: &SentEmote| turn <= sent.turn + 1);
        Emotes {
            latest: BySide::from_fn(recent),
            ..self.clone()
        }
    }
}
