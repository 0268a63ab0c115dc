//! Carries out a legal action on the public state alone, so that a forecast cannot leak a secret.

use super::ability::Assault;
use super::check::Legal;
use super::effects::{Blow, Cast};
use super::resolver::{Flow, Resolver};
use super::{
    Action, Card, Ending, Event, Figure, Item, Kind, Outcome, Square, Strike, Terrain, Trigger,
};

/// A cooldown drops at the start of each turn, so 2 rests the ability for one.
pub(super) const COOLDOWN: u8 = 2;

impl Resolver<'_> {
    /// The action, and the end of the turn if it was the last that the format allows.
    pub fn play(&mut self, legal: &Legal) {
        let flow = self
            .act(legal.action())
            .and_then(|()| match self.view.orders_left() {
                Some(0) => self.pass_turn(),
                _ => Ok(()),
            });
        self.conclude(flow);
    }

    /// The action alone.
    pub fn preview(&mut self, legal: &Legal) {
        let flow = self.act(legal.action());
        self.conclude(flow);
    }

    fn conclude(&mut self, flow: Flow) {
        if let Err(outcome) = flow {
            self.view.outcome = Some(outcome);
            self.tell(Event::Ended(outcome));
        }
    }

    fn act(&mut self, action: Action) -> Flow {
        match action {
            Action::Summon(card, square) => self.summon(card, square),
            Action::UseItem(item, square) => self.use_item(item, square),
            Action::Move { from, to } => self.order(from, Some(to), None),
            Action::Strike {
                from,
                via,
                with,
                target,
            } => self.order(from, via, Some((with, target))),
            Action::EndTurn => self.pass_turn(),
            Action::Timeout => self.time_out(),
            Action::TimeUp => Err(self.tie_break(Ending::TimeUp)),
            Action::Resign(side) => Err(Outcome {
                winner: Some(side.opponent()),
                by: Ending::Resignation,
            }),
            Action::Draw => Err(Outcome {
                winner: None,
                by: Ending::Agreement,
            }),
        }
    }

    fn count_order(&mut self) {
        self.view.acted = true;
        self.view.orders_given += 1;
    }

    fn summon(&mut self, card: Card, square: Square) -> Flow {
        let side = self.view.turn;
        self.count_order();
        self.view.zones[side].energy -= u16::from(self.view.ruleset.stats(card).cost);
        self.view.zones[side].hand -= 1;
        let piece = self.view.place(Kind::Unit(card), Some(side), square);
        self.tell(Event::Summoned(Figure::of(&piece, square)));
        Ok(())
    }

    fn use_item(&mut self, item: Item, square: Square) -> Flow {
        let Some(unit) = self.figure(square) else {
            return Ok(());
        };
        self.view.acted = true;
        let zones = &mut self.view.zones[self.view.turn];
        zones.pouch.remove(item);
        zones.exile.insert(item);
        self.tell(Event::UsedItem(unit, item));
        self.cast(
            Cast {
                by: unit,
                foe: None,
            },
            &[item.step()],
        )
    }

    fn order(
        &mut self,
        from: Square,
        to: Option<Square>,
        strike: Option<(Strike, Square)>,
    ) -> Flow {
        let Some(mut piece) = self.view.board.take(from) else {
            return Ok(());
        };
        self.count_order();
        piece.spent = true;
        if let Some((Strike::Ability, _)) = strike {
            piece.cooldown = COOLDOWN;
        }
        let unit = Figure::of(&piece, to.unwrap_or(from));
        self.view.board.put(unit.square, piece);
        if let Some(to) = to {
            self.tell(Event::Moved(Figure::of(&piece, from), to));
        }

        let aimed = strike.and_then(|(with, target)| Some((with, self.figure(target)?)));
        let Some((with, foe)) = aimed else {
            return Ok(());
        };
        self.tell(Event::Struck(unit, with, foe));
        match with {
            Strike::Attack => self.attack(unit, from, foe),
            Strike::Ability => self.trigger(unit, Trigger::Active, Some(foe.square)),
        }
    }

    fn attack(&mut self, unit: Figure, began: Square, foe: Figure) -> Flow {
        let mut blow = self.blow(unit, began, foe);
        if self.view.map.squares(Terrain::Hill).contains(unit.square) {
            let bonus = self.view.ruleset.hill_attack();
            blow.amount += bonus;
            self.tell(Event::HighGround(unit, bonus));
        }
        self.hit(unit, foe.square, blow)?;
        if self.stands(unit) {
            self.trigger(unit, Trigger::AfterAttack, Some(foe.square))?;
        }
        if self.stands(unit) && self.stands(foe) && unit.square.distance(foe.square) == 1 {
            self.trigger(foe, Trigger::Attacked, Some(unit.square))?;
        }
        Ok(())
    }

    /// An attack's own hit, with every item and ability that bears on it.
    fn blow(&self, unit: Figure, began: Square, foe: Figure) -> Blow {
        let view = &*self.view;
        let stats = view.stats(unit.kind);
        let (hp, bonus) = view
            .piece(unit.square)
            .map_or((0, 0), |piece| (piece.hp, piece.bonus_attack));
        let assault = Assault {
            moved: began.distance(unit.square),
            distance: unit.square.distance(foe.square),
            on_tower: foe.kind == Kind::Tower,
            wounded: hp < stats.hp,
        };

        let mut blow = Blow::plain(stats.attack + bonus);
        for source in view.units(view.turn) {
            if let Some((_, card, _)) = view.unit(source) {
                let (ability, power) = (view.ruleset.ability(card), view.ruleset.stats(card).power);
                blow.boost(ability, power, assault, source.distance(unit.square));
            }
        }
        blow
    }
}
