//! What one side did in a battle, read from its record.

use crate::arena::battle::Entry;
use crate::arena::deed::Feat;
use crate::game::{Card, Ending, Event, Figure, Format, Kind, PublicView, Side};

pub struct Performance<'a> {
    pub log: &'a [Entry],
    /// The final position.
    pub end: &'a PublicView,
    pub side: Side,
    pub is_in_tournament: bool,
}

impl Performance<'_> {
    pub fn has_won(&self) -> bool {
        self.end.outcome().and_then(|outcome| outcome.winner) == Some(self.side)
    }

    pub fn includes(&self, feat: Feat) -> bool {
        let has_felled_all = self.has_won()
            && (self.end.outcome()).is_some_and(|outcome| outcome.by == Ending::Towers);
        let towers = self.end.towers(self.side);
        match feat {
            Feat::KillsWithOneOrder(kills) => self.most_kills_with_one_order() >= kills,
            Feat::TowersInOneTurn(felled) => self.most_towers_in_one_turn() >= felled,
            Feat::Comeback(behind) => self.has_won() && self.most_towers_behind() >= behind,
            Feat::LastStand(hp) => {
                self.has_won() && towers.len() == 1 && u32::from(self.end.hp_on(towers)) <= hp
            }
            Feat::TowersByRound(round) => {
                let is_blitz = self.end.format() == Format::Blitz;
                has_felled_all && !is_blitz && u32::from(self.end.round()) <= round
            }
            Feat::Unscathed => has_felled_all && !self.events().any(|it| self.harms_tower(it)),
            Feat::LastByCatapult => has_felled_all && self.ends_with_a_shot(),
            Feat::AllByOneCard => {
                let fellers = Vec::from_iter(self.events().filter_map(|it| self.feller(it)));
                has_felled_all && fellers.windows(2).all(|pair| pair[0] == pair[1])
            }
            Feat::TournamentWin => self.has_won() && self.is_in_tournament,
        }
    }

    pub(super) fn goblins(&self) -> u32 {
        let victims = self.events().filter_map(|event| self.kill(event));
        victims.filter(|(_, it)| it.kind == Kind::Goblin).count() as u32
    }

    pub(super) fn summons(&self) -> impl Iterator<Item = Card> {
        self.events().filter_map(|event| match event {
            Event::Summoned(unit) if unit.side == Some(self.side) => unit.kind.card(),
            _ => None,
        })
    }

    fn events(&self) -> impl Iterator<Item = &Event> {
        self.log.iter().flat_map(|entry| &entry.events)
    }

    /// The killer and the victim, if this side destroyed something.
    fn kill(&self, event: &Event) -> Option<(Figure, Figure)> {
        match *event {
            Event::Died { by, victim } if by.side == Some(self.side) => Some((by, victim)),
            _ => None,
        }
    }

    /// What felled a tower, if this side did.
    fn feller(&self, event: &Event) -> Option<Kind> {
        let (by, victim) = self.kill(event)?;
        (victim.kind == Kind::Tower).then_some(by.kind)
    }

    fn harms_tower(&self, event: &Event) -> bool {
        matches!(*event, Event::Hit { on, wound, .. }
            if on.kind == Kind::Tower && on.side == Some(self.side) && wound > 0)
    }

    /// Using an item counts as an order.
    fn most_kills_with_one_order(&self) -> u32 {
        let is_order = |entry: &&Entry| entry.side == self.side && entry.action.stand().is_some();
        let kills = self.log.iter().filter(is_order).map(|entry| {
            let victims = entry.events.iter().filter_map(|event| self.kill(event));
            victims.filter(|(_, it)| it.kind != Kind::Tower).count() as u32
        });
        kills.max().unwrap_or(0)
    }

    /// A catapult's shot belongs to the turn that it opens.
    fn most_towers_in_one_turn(&self) -> u32 {
        let felled = self.events().scan(0, |felled, event| {
            *felled = match event {
                Event::TurnBegan(..) => 0,
                _ => *felled + u32::from(self.feller(event).is_some()),
            };
            Some(*felled)
        });
        felled.max().unwrap_or(0)
    }

    fn most_towers_behind(&self) -> u32 {
        let behind = self.events().scan(0_i32, |behind, event| {
            if let Event::Died { victim, .. } = event
                && victim.kind == Kind::Tower
            {
                *behind += if victim.side == Some(self.side) {
                    1
                } else {
                    -1
                };
            }
            Some(*behind)
        });
        behind.max().unwrap_or(0).max(0).cast_unsigned()
    }

    fn ends_with_a_shot(&self) -> bool {
        let last = self.events().filter_map(|event| self.kill(event)).last();
        let mut events = self.log.last().into_iter().flat_map(|entry| &entry.events);
        events.any(|event| matches!(*event, Event::Fired(by, on) if Some((by, on)) == last))
    }
}
