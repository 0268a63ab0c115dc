//! Abilities, items, hits and deaths. Nothing here knows a card by name.

use super::ability::Assault;
use super::resolver::{Flow, Owed, Resolver};
use super::{
    Ability, Effect, Ending, Event, Figure, Kind, Outcome, Side, Square, Squares, Step, Target,
    Trigger,
};

/// A hit before it meets Defence.
#[derive(Clone, Copy)]
pub(super) struct Blow {
    pub amount: u8,
    pub penetration: u8,
    pub lethality: u8,
}

impl Blow {
    pub fn plain(amount: u8) -> Blow {
        Blow {
            amount,
            penetration: 0,
            lethality: 0,
        }
    }

    /// The hit of an effect at this Power, if it is one.
    pub fn of(effect: Effect, power: u8) -> Option<Blow> {
        match effect {
            Effect::Hit(times) => Some(Blow::plain(times * power)),
            Effect::PiercingHit => Some(Blow {
                penetration: u8::MAX,
                ..Blow::plain(power)
            }),
            _ => None,
        }
    }

    /// Adds what an ability gives to an attack, from a unit this far from the attacker.
    pub fn boost(&mut self, ability: &Ability, power: u8, assault: Assault, distance: u8) {
        let applies = match ability.trigger {
            Trigger::Passive => true,
            Trigger::AttackBonus(condition) => assault.meets(condition),
            _ => false,
        };
        for step in ability.steps.iter().filter(|_| applies) {
            let covers = match step.whom {
                Target::Itself => distance == 0,
                Target::AlliesWithin(far) => (1..=far).contains(&distance),
                _ => false,
            };
            match step.what {
                Effect::Attack if covers => self.amount += power,
                Effect::Penetration if covers => self.penetration += power,
                Effect::Lethality if covers => self.lethality += power,
                _ => {}
            }
        }
    }

    pub fn absorbed_by(&self, defence: u8) -> u8 {
        self.amount.min(defence.saturating_sub(self.penetration))
    }
}

/// An ability or item under way. It finishes from the same square even if its source dies.
#[derive(Clone, Copy)]
pub(super) struct Cast {
    pub by: Figure,
    pub foe: Option<Square>,
}

impl Resolver<'_> {
    /// Nothing moves or arrives while effects resolve, so a square identifies its piece.
    pub fn stands(&self, figure: Figure) -> bool {
        self.view.piece(figure.square).is_some()
    }

    /// Resolves the piece's ability, if it has one with this trigger.
    pub fn trigger(&mut self, by: Figure, when: Trigger, foe: Option<Square>) -> Flow {
        match by.kind.card().map(|card| self.view.ruleset.ability(card)) {
            Some(ability) if ability.trigger == when => self.cast(Cast { by, foe }, ability.steps),
            _ => Ok(()),
        }
    }

    pub fn cast(&mut self, cast: Cast, steps: &[Step]) -> Flow {
        let Some(side) = cast.by.side else {
            return Ok(());
        };
        for step in steps {
            for square in self.recipients(cast, side, step.whom) {
                self.apply(cast.by, side, step.what, square)?;
            }
        }
        Ok(())
    }

    fn recipients(&self, Cast { by, foe }: Cast, side: Side, whom: Target) -> Squares {
        let (view, here) = (&*self.view, by.square);
        let foes: Squares = foe.into_iter().collect();
        let other_enemies = view.enemies(side) - foes;
        let in_range = || here.within(view.stats(by.kind).range);
        match whom {
            Target::Itself => here.into(),
            Target::Foe => foes,
            Target::EnemiesWithin(distance) => other_enemies & here.within(distance),
            Target::EnemiesBesideFoe => other_enemies & foes.grown(1),
            Target::EnemiesInLine => {
                let line = foe.map_or(Squares::NONE, |foe| here.ray(foe));
                other_enemies & in_range() & line & view.map.sight(here)
            }
            Target::AlliesWithin(distance) => view.units(side) & here.within(distance),
            Target::MostWoundedAlly => {
                let allies = view.units(side) & in_range();
                let neediest = allies.min_by_key(|&ally| std::cmp::Reverse(self.missing_hp(ally)));
                neediest.into_iter().collect()
            }
        }
    }

    fn missing_hp(&self, square: Square) -> u8 {
        let piece = self.view.piece(square);
        piece.map_or(0, |piece| {
            self.view.stats(piece.kind).hp.saturating_sub(piece.hp)
        })
    }

    fn apply(&mut self, by: Figure, side: Side, effect: Effect, on: Square) -> Flow {
        let power = self.view.stats(by.kind).power;
        if let Some(blow) = Blow::of(effect, power) {
            return self.hit(by, on, blow);
        }
        match effect {
            Effect::Energy => self.gain_energy(side, power),
            _ => self.change_unit(on, effect, power),
        }
        Ok(())
    }

    fn change_unit(&mut self, square: Square, effect: Effect, power: u8) {
        let healed = self.missing_hp(square).min(power);
        let Some(piece) = self
            .view
            .board
            .get_mut(square)
            .filter(|piece| piece.kind.card().is_some())
        else {
            return;
        };
        let unit = Figure::of(piece, square);
        let event = match effect {
            Effect::Heal if healed > 0 => {
                piece.hp += healed;
                Event::Healed(unit, healed)
            }
            Effect::Attack => {
                piece.bonus_attack += power;
                Event::Sharpened(unit, power)
            }
            Effect::Defence => {
                piece.defence += power;
                Event::Shielded(unit, power)
            }
            Effect::Slow => {
                piece.slow = piece.slow.max(power);
                Event::Slowed(unit, power)
            }
            Effect::Stun => {
                piece.stunned = true;
                Event::Stunned(unit)
            }
            _ => return,
        };
        self.tell(event);
    }

    fn gain_energy(&mut self, side: Side, amount: u8) {
        self.view.zones[side].energy += u16::from(amount);
        self.tell(Event::GainedEnergy(side, amount));
    }

    /// Hits whatever is still on the square, with all that follows from it.
    pub fn hit(&mut self, by: Figure, square: Square, blow: Blow) -> Flow {
        let Some(piece) = self.view.board.get_mut(square) else {
            return Ok(());
        };
        let absorbed = blow.absorbed_by(piece.defence);
        let wound = match blow.amount - absorbed {
            0 => 0,
            through => (through + blow.lethality).min(piece.hp),
        };
        piece.defence -= absorbed;
        piece.hp -= wound;
        let (on, dead) = (Figure::of(piece, square), piece.hp == 0);
        self.tell(Event::Hit {
            by,
            on,
            absorbed,
            wound,
        });
        if dead { self.die(by, on) } else { Ok(()) }
    }

    fn die(&mut self, by: Figure, victim: Figure) -> Flow {
        self.view.board.take(victim.square);
        self.tell(Event::Died { by, victim });
        if let (Kind::Unit(card), Some(owner)) = (victim.kind, victim.side) {
            self.view.zones[owner].graveyard.push(card);
        }
        if let Some(killer) = by.side {
            self.reward(killer, victim.kind)?;
        }
        if victim.kind != Kind::Tower && self.stands(by) {
            self.trigger(by, Trigger::Kill, None)?;
        }
        self.trigger(victim, Trigger::Death, None)
    }

    fn reward(&mut self, killer: Side, victim: Kind) -> Flow {
        match victim {
            Kind::Unit(_) => self.gain_energy(killer, 1),
            Kind::Goblin => {
                self.gain_energy(killer, 1);
                self.owed.push(Owed::Loot(killer));
                self.tell(Event::Looted(killer, None));
            }
            Kind::Tower if self.view.towers(killer.opponent()).is_empty() => {
                return Err(Outcome {
                    winner: Some(killer),
                    by: Ending::Towers,
                });
            }
            Kind::Tower => self.draw(killer),
        }
        Ok(())
    }

    fn draw(&mut self, side: Side) {
        let zones = &mut self.view.zones[side];
        if zones.library > 0 {
            zones.library -= 1;
            zones.hand += 1;
            self.owed.push(Owed::Draw(side));
            self.tell(Event::Drew(side));
        }
    }
}
