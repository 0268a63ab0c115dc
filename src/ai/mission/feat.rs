//! The optional feats, each worth a star, and the count of deeds by which they are judged.

use super::{FOE, HERO};
use crate::game::{Card, Cards, Event, Kind};

/// Something more to achieve in a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// Win in this round or before.
    ByRound(u8),
    /// No unit of the player's dies.
    NoLosses,
    /// This unit loses no HP.
    Unhurt(Card),
    /// No tower of the player's loses HP.
    TowersWhole,
    /// Kill so many of the rival's units.
    Kills(u8),
    /// Kill so many of them with one action.
    Blow(u8),
    /// Kill this one.
    Defeat(Card),
}

/// How a feat stands in a try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// A win now would earn its star.
    Met,
    /// So many of so many are done.
    Short(u8, u8),
    /// It can no longer be met.
    Broken,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct FeatCounts {
    losses: u8,
    hurt: Cards,
    is_tower_hurt: bool,
    kills: u8,
    best_blow: u8,
    killed: Cards,
}

impl FeatCounts {
    /// Counts the events of one action, whoever's it was.
    pub fn add(&mut self, events: &[Event]) {
        let kills_before = self.kills;
        for event in events {
            match *event {
                Event::Hit { on, wound: 1.., .. } if on.side == Some(HERO) => match on.kind {
                    Kind::Unit(card) => self.hurt.insert(card),
                    _ => self.is_tower_hurt = true,
                },
                Event::Died { victim, .. } => match (victim.kind, victim.side) {
                    (Kind::Unit(_), Some(HERO)) => self.losses += 1,
                    (Kind::Unit(card), Some(FOE)) => {
                        self.kills += 1;
                        self.killed.insert(card);
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        self.best_blow = self.best_blow.max(self.kills - kills_before);
    }
}

impl Feat {
    /// Whether it stays met once it is, since it asks for something to be done.
    pub fn is_deed(self) -> bool {
        matches!(self, Feat::Kills(_) | Feat::Blow(_) | Feat::Defeat(_))
    }

    pub(super) fn standing(self, tally: &FeatCounts, round: u8) -> Standing {
        let unless = |is_broken| match is_broken {
            true => Standing::Broken,
            false => Standing::Met,
        };
        let reaching = |done, needed| match done < needed {
            true => Standing::Short(done, needed),
            false => Standing::Met,
        };
        match self {
            Feat::ByRound(last) => unless(round > last),
            Feat::NoLosses => unless(tally.losses > 0),
            Feat::Unhurt(card) => unless(tally.hurt.contains(card)),
            Feat::TowersWhole => unless(tally.is_tower_hurt),
            Feat::Kills(count) => reaching(tally.kills, count),
            Feat::Blow(count) => reaching((tally.best_blow >= count).into(), 1),
            Feat::Defeat(card) => reaching(tally.killed.contains(card).into(), 1),
        }
    }
}
