//! Why one turn is better than another: the weightiest thing that really differs between them.

use super::danger::Exposure;
use super::turns::Variation;
use crate::ai::solver::Solution;
use crate::game::{
    Action, Card, Ending, Event, Figure, Harm, Kind, PlayerView, PublicView, Side, Square, Terrain,
};

/// Smaller differences in damage explain nothing.
const TELLING_DAMAGE: u16 = 3;

/// What the better turn does and the played one does not, weightiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The better turn wins at once, in this way.
    MissedWin(Ending),
    /// The clock ran out with nothing done or, in Blitz, for good.
    Clock,
    /// The played turn was the last, and lost a tie-break that the better one draws.
    MissedDraw,
    /// The opponent can win at once after the played turn, and cannot after the better one.
    AllowedWin,
    /// The better turn destroys more towers, units or goblins; this is one of them.
    MissedKill(Figure),
    /// The played turn leaves more towers or units for the enemy to destroy; this is one of them.
    Exposed(Kind, Square),
    /// After the played turn a catapult destroys the tower on this square, and after the better
    /// one the enemy destroys fewer.
    Shelled(Square),
    /// The unit dies in its own turn, and lives in the better one.
    Lost(Card),
    /// The better turn leaves more units on this terrain; this is one of them.
    MissedGround(Terrain, Card, Square),
    /// The better turn summons more units; this is one of them.
    Unsummoned(Card),
    /// The HP that the played and the better turn take from the towers.
    TowerDamage(u16, u16),
    /// The HP that the played and the better turn take from enemy units.
    Damage(u16, u16),
    /// The played turn summons the first card, and the better turn the second in its place.
    OtherSummon(Card, Card),
    /// The played turn leaves more units where they can be hit; this is one of them.
    InReach(Card, Square),
    /// After the better turn more enemy pieces can be hit; this is one of them.
    MissedThreat(Kind, Square),
    /// Nothing tangible: the unit stands on the first square, and would stand on the second.
    Placement(Card, Square, Square),
    /// Not even that: the turns differ in the cards, items or targets chosen.
    Choices,
}

impl Cause {
    pub(super) fn between(view: &PlayerView, played: &Variation, better: &Variation) -> Cause {
        let side = view.side();
        let pair = Pair {
            played: Sequel::of(played, side),
            better: Sequel::of(better, side),
        };
        let is_unit = |kind: Kind| kind.card().is_some();
        let is_tower = |kind| kind == Kind::Tower;
        None.or_else(|| pair.result())
            .or_else(|| pair.missed_kill(is_tower))
            .or_else(|| pair.exposed_tower())
            .or_else(|| pair.missed_kill(is_unit))
            .or_else(|| pair.casualty())
            .or_else(|| pair.missed_kill(|kind| kind == Kind::Goblin))
            .or_else(|| pair.missed_ground(Terrain::Catapult))
            .or_else(|| pair.unsummoned())
            .or_else(|| pair.damage(is_tower, Cause::TowerDamage))
            .or_else(|| pair.damage(is_unit, Cause::Damage))
            .or_else(|| pair.other_summon())
            .or_else(|| pair.in_reach())
            .or_else(|| pair.missed_threat())
            .or_else(|| pair.missed_ground(Terrain::Hill))
            .or_else(|| pair.missed_ground(Terrain::Forest))
            .or_else(|| pair.placement())
            .unwrap_or(Cause::Choices)
    }
}

/// A turn and what it leaves behind.
struct Sequel<'a> {
    line: &'a Variation,
    side: Side,
    after: &'a PublicView,
    harms: Vec<Harm>,
    danger: Exposure,
}

impl Sequel<'_> {
    fn of(line: &Variation, side: Side) -> Sequel<'_> {
        Sequel {
            line,
            side,
            after: line.after.public(),
            harms: Harm::tally(line.events()),
            danger: Exposure::after(line),
        }
    }

    fn inflicted(&self, on: fn(Kind) -> bool) -> impl Iterator<Item = &Harm> {
        let counts = move |harm: &&Harm| harm.on.side != Some(self.side) && on(harm.on.kind);
        self.harms.iter().filter(counts)
    }

    fn units(&self) -> impl Iterator<Item = (Card, Square)> {
        let unit = |at| Some((self.after.piece(at)?.kind.card()?, at));
        self.after.units(self.side).filter_map(unit)
    }

    /// A deck has no card twice.
    fn square_of(&self, card: Card) -> Option<Square> {
        self.units().find(|unit| unit.0 == card).map(|unit| unit.1)
    }

    /// The player's units that are dead, or that the enemy can kill.
    fn casualties(&self) -> Vec<Card> {
        let own = |harm: &&Harm| harm.fatal && harm.on.side == Some(self.side);
        let dead = self.harms.iter().filter(own);
        let doomed = self.units().filter(|it| self.danger.doomed.contains(it.1));
        let dead = dead.filter_map(|harm| harm.on.kind.card());
        dead.chain(doomed.map(|unit| unit.0)).collect()
    }

    fn summons(&self) -> Vec<Card> {
        let summons = self.line.deeds.iter().filter_map(|deed| match deed.action {
            Action::Summon(card, _) => Some(card),
            _ => None,
        });
        summons.collect()
    }

    fn lost_on_time(&self) -> bool {
        let timed_out = self
            .line
            .events()
            .any(|it| matches!(it, Event::TimedOut(_)));
        timed_out && (self.line.deeds.len() == 1 || self.after.zones(self.side).is_out_of_time())
    }
}

struct Pair<'a> {
    played: Sequel<'a>,
    better: Sequel<'a>,
}

impl Pair<'_> {
    /// One of the better turn's list that the played one's lacks, if the list is the longer too.
    fn gained<T: PartialEq>(&self, list: impl Fn(&Sequel<'_>) -> Vec<T>) -> Option<T> {
        surplus(list(&self.better), &list(&self.played))
    }

    /// The same, the other way round.
    fn avoided<T: PartialEq>(&self, list: impl Fn(&Sequel<'_>) -> Vec<T>) -> Option<T> {
        surplus(list(&self.played), &list(&self.better))
    }

    fn result(&self) -> Option<Cause> {
        let Pair { played, better } = self;
        let loses = matches!(played.danger.defeat, Solution::Win(_));
        match better.after.outcome() {
            Some(outcome) if better.line.wins() => Some(Cause::MissedWin(outcome.by)),
            _ if played.lost_on_time() => Some(Cause::Clock),
            Some(outcome) if outcome.winner.is_none() => Some(Cause::MissedDraw),
            _ => (loses && better.danger.defeat == Solution::NoWin).then_some(Cause::AllowedWin),
        }
    }

    fn missed_kill(&self, of: fn(Kind) -> bool) -> Option<Cause> {
        let victim = self.gained(|turn| {
            let kills = turn.inflicted(of).filter(|harm| harm.fatal);
            kills.map(|harm| harm.on).collect()
        });
        victim.map(Cause::MissedKill)
    }

    fn exposed_tower(&self) -> Option<Cause> {
        let tower = self.avoided(|turn| {
            let doomed = turn.danger.doomed & turn.after.towers(turn.side);
            (doomed | turn.line.shelled()).collect()
        })?;
        Some(match self.played.line.shelled().contains(tower) {
            true => Cause::Shelled(tower),
            false => Cause::Exposed(Kind::Tower, tower),
        })
    }

    fn missed_ground(&self, terrain: Terrain) -> Option<Cause> {
        let card = self.gained(|turn| {
            let on_it = |unit: &(Card, Square)| turn.after.map().terrain(unit.1) == Some(terrain);
            turn.units().filter(on_it).map(|unit| unit.0).collect()
        })?;
        Some(Cause::MissedGround(
            terrain,
            card,
            self.better.square_of(card)?,
        ))
    }

    fn casualty(&self) -> Option<Cause> {
        let card = self.avoided(|turn| turn.casualties())?;
        Some(match self.played.square_of(card) {
            Some(square) => Cause::Exposed(Kind::Unit(card), square),
            None => Cause::Lost(card),
        })
    }

    fn unsummoned(&self) -> Option<Cause> {
        self.gained(|turn| turn.summons()).map(Cause::Unsummoned)
    }

    fn other_summon(&self) -> Option<Cause> {
        let (played, better) = (self.played.summons(), self.better.summons());
        let dropped = played.iter().find(|card| !better.contains(card))?;
        let chosen = better.iter().find(|card| !played.contains(card))?;
        Some(Cause::OtherSummon(*dropped, *chosen))
    }

    fn damage(&self, to: fn(Kind) -> bool, cause: fn(u16, u16) -> Cause) -> Option<Cause> {
        let dealt = |turn: &Sequel<'_>| turn.inflicted(to).map(|it| u16::from(it.wound)).sum();
        let (played, better): (u16, u16) = (dealt(&self.played), dealt(&self.better));
        (better >= played + TELLING_DAMAGE).then(|| cause(played, better))
    }

    fn in_reach(&self) -> Option<Cause> {
        let card = self.avoided(|turn| {
            let threats = turn.after.threats(turn.side);
            let units = turn.units().filter(|unit| threats.contains(unit.1));
            units.map(|unit| unit.0).collect()
        })?;
        Some(Cause::InReach(card, self.played.square_of(card)?))
    }

    fn missed_threat(&self) -> Option<Cause> {
        let square = self.gained(|turn| {
            let (view, enemy) = (turn.after, turn.side.opponent());
            let by_units = view.threats(enemy) - view.goblins().grown(1);
            (by_units & (view.units(enemy) | view.towers(enemy))).collect()
        })?;
        let kind = self.better.after.piece(square)?.kind;
        Some(Cause::MissedThreat(kind, square))
    }

    /// The unit whose two squares are farthest apart.
    fn placement(&self) -> Option<Cause> {
        let both = |(card, here)| Some((card, here, self.better.square_of(card)?));
        let units = self.played.units().filter_map(both);
        let (card, here, there) = units.max_by_key(|(_, here, there)| here.distance(*there))?;
        (here != there).then_some(Cause::Placement(card, here, there))
    }
}

fn surplus<T: PartialEq>(list: Vec<T>, other: &[T]) -> Option<T> {
    let longer = list.len() > other.len();
    list.into_iter().find(|it| longer && !other.contains(it))
}
