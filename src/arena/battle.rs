//! A battle as it is stored, from the challenge to the result.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::duel::Duel;
use super::notice::Notices;
use super::people::Entrant;
use super::{BattleId, Job, JobKind, Place, Player, Reason};
use crate::clock::Time;
use crate::game::{Format, Side};
use crate::message::Permission;
use crate::store::{BattleRow, Phase};
use crate::text::Lang;

/// A timeout fires this late, so that a click that arrived in time wins.
pub(super) const LATENESS: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Battle {
    #[serde(skip)]
    pub id: i64,
    #[serde(skip)]
    pub revision: i64,
    pub place: Place,
    pub lang: Lang,
    pub name: Option<String>,
    pub format: Format,
    pub listed: bool,
    pub rated: bool,
    pub created: Time,
    /// When it is called off, unless both players have come by then.
    pub expires: Time,
    /// The end of the last outage that was given back, so that none is given twice.
    pub refunded: Time,
    pub cut_off: Option<CutOff>,
    /// What the bot lacked in the battle's channel at the last click there.
    #[serde(default)]
    pub lacking: Vec<Permission>,
    /// Who asked for a simulation. It is filed under them, as it may show the names of their decks.
    #[serde(default)]
    pub patron: Option<u64>,
    pub notices: Notices,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Stage {
    Offered(Offer),
    CalledOff { players: Vec<Player>, why: CallOff },
    Dealt(Box<Duel>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Offer {
    pub host: Entrant,
    /// Nobody, if anyone may accept.
    pub invited: Option<Player>,
    /// Fixed in a rematch; otherwise drawn by lot.
    pub host_side: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CallOff {
    Declined,
    Cancelled,
    Expired,
    NoShow,
    /// A player left before it had begun.
    Left,
    /// A manager of the server ended it.
    Moderator,
}

/// Why the bot has stopped posting in the battle's channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CutOff {
    Forbidden,
    DmClosed,
    ChannelGone,
}

impl Battle {
    pub fn id(&self) -> BattleId {
        BattleId(self.id)
    }

    pub fn duel(&self) -> Option<&Duel> {
        match &self.stage {
            Stage::Dealt(duel) => Some(duel),
            _ => None,
        }
    }

    pub fn phase(&self) -> Phase {
        match &self.stage {
            Stage::Offered(_) => Phase::Offered,
            Stage::CalledOff { .. } => Phase::CalledOff,
            Stage::Dealt(duel) if duel.to_move().is_some() => Phase::Playing,
            Stage::Dealt(_) => Phase::Over,
        }
    }

    /// The host first, or South first once it is dealt.
    pub fn players(&self) -> Vec<&Player> {
        match &self.stage {
            Stage::Offered(offer) => [&offer.host.player]
                .into_iter()
                .chain(&offer.invited)
                .collect(),
            Stage::CalledOff { players, .. } => players.iter().collect(),
            Stage::Dealt(duel) => Side::BOTH
                .map(|side| &duel.seats[side].entrant.player)
                .to_vec(),
        }
    }

    /// The players of a Daily battle are told, unless they are then [seen](Notices::seen).
    pub fn call_off(&mut self, why: CallOff, now: Time) {
        let players = self.players().into_iter().cloned().collect();
        let was_awaited = self.format == Format::Daily && self.duel().is_some();
        self.stage = Stage::CalledOff { players, why };
        self.notices.clear(now);
        if was_awaited {
            for side in Side::BOTH {
                self.notices.call(side, Reason::Over, now);
            }
        }
    }

    pub fn deadline(&self) -> Option<Time> {
        match &self.stage {
            Stage::Offered(_) => Some(self.expires),
            Stage::Dealt(duel) if duel.is_gathering() => Some(self.expires),
            Stage::Dealt(duel) => duel.timer.deadline(),
            Stage::CalledOff { .. } => None,
        }
    }

    /// Jobs follow from the state alone, so none can be forgotten or outlive its reason.
    pub fn jobs(&self) -> Vec<Job> {
        let dues = [
            (
                JobKind::Deadline,
                self.deadline().map(|deadline| deadline + LATENESS),
            ),
            (JobKind::Notice, self.notices.next().map(|call| call.due)),
            (JobKind::Tidy, self.notices.tidy_due()),
            (
                JobKind::Computer,
                self.duel()
                    .and_then(|duel| duel.script.as_ref())
                    .map(|script| script.due),
            ),
        ];
        dues.into_iter()
            .filter_map(|(kind, due)| {
                Some(Job {
                    battle: self.id,
                    kind,
                    due: due?,
                })
            })
            .collect()
    }

    pub fn from_row(row: &BattleRow) -> serde_json::Result<Battle> {
        Ok(Battle {
            id: row.id,
            revision: row.revision,
            ..serde_json::from_str(&row.state)?
        })
    }

    pub fn to_row(&self) -> serde_json::Result<BattleRow> {
        let players = self.players();
        let user = |seat: usize| players.get(seat).and_then(|player| player.user());
        Ok(BattleRow {
            id: self.id,
            revision: self.revision,
            guild: self.place.guild,
            format: self.format.id().into(),
            phase: self.phase(),
            listed: self.listed,
            players: [user(0), user(1)],
            patron: self.patron,
            created: self.created,
            state: serde_json::to_string(self)?,
        })
    }
}
