//! The start and the end of a turn.

use std::cmp::Ordering;

use super::effects::Blow;
use super::resolver::{Flow, Owed, Resolver};
use super::{Ending, Event, Figure, Format, Outcome, Side, Terrain, Trigger};

impl Resolver<'_> {
    /// The start steps but for the catapults. They are all that the first turn has, with no unit
    /// on the board.
    pub fn start_turn(&mut self) {
        let (side, ruleset) = (self.view.turn, self.view.ruleset);
        self.tell(Event::TurnBegan(side, self.view.round));
        for square in self.view.units(side) {
            if let Some(piece) = self.view.board.get_mut(square)
                && let Some(card) = piece.kind.card()
            {
                piece.defence = ruleset.stats(card).defence;
                piece.cooldown = piece.cooldown.saturating_sub(1);
            }
        }
        let zones = &mut self.view.zones[side];
        zones.energy += 1;
        if zones.hand == 0
            && let Some(card) = zones.graveyard.pop_at(0)
        {
            zones.hand = 1;
            self.owed.push(Owed::Return(side, card));
            self.tell(Event::Returned(side, card));
        }
    }

    /// Ends a turn that the player saw through.
    pub fn pass_turn(&mut self) -> Flow {
        self.view.zones[self.view.turn].was_idle = false;
        self.hand_over()
    }

    pub fn time_out(&mut self) -> Flow {
        let (side, idle) = (self.view.turn, !self.view.acted);
        self.tell(Event::TimedOut(side));
        let zones = &mut self.view.zones[side];
        if self.view.format == Format::Blitz {
            zones.out_of_time = true;
        } else if idle && zones.was_idle {
            return Err(Outcome {
                winner: Some(side.opponent()),
                by: Ending::Idle,
            });
        } else {
            zones.was_idle = idle;
        }
        self.hand_over()
    }

    /// Runs end and start steps until a player who still has time is to move.
    fn hand_over(&mut self) -> Flow {
        loop {
            self.end_turn()?;
            let view = &mut *self.view;
            view.round += u8::from(view.turn == Side::North);
            view.turn = view.turn.opponent();
            view.orders_given = 0;
            view.acted = false;
            self.start_turn();
            self.catapults_fire()?;
            if !self.view.zones[self.view.turn].out_of_time {
                return Ok(());
            }
        }
    }

    fn end_turn(&mut self) -> Flow {
        let side = self.view.turn;
        for square in self.view.units(side) {
            if let Some(piece) = self.view.board.get_mut(square) {
                piece.bonus_attack = 0;
                piece.slow = 0;
                piece.stunned = false;
                piece.spent = false;
            }
        }
        for square in self.view.units(side) {
            if let Some(unit) = self.figure(square) {
                self.trigger(unit, Trigger::EndOfTurn, None)?;
            }
        }
        self.forests_shelter(side);
        self.goblins_strike(side)?;
        if side == Side::North && self.view.round >= self.view.round_limit() {
            return Err(self.tie_break(Ending::RoundLimit));
        }
        Ok(())
    }

    /// Each shot picks its own target, so a second one passes over a tower that the first felled.
    fn catapults_fire(&mut self) -> Flow {
        let side = self.view.turn;
        let blow = Blow::plain(self.view.ruleset.catapult_hit());
        for square in self.view.units(side) & self.view.map.squares(Terrain::Catapult) {
            let target = self.view.catapult_target(side, square);
            if let Some(unit) = self.figure(square)
                && let Some(tower) = target.and_then(|target| self.figure(target))
            {
                self.tell(Event::Fired(unit, tower));
                self.hit(unit, tower.square, blow)?;
            }
        }
        Ok(())
    }

    fn forests_shelter(&mut self, side: Side) {
        let gain = self.view.ruleset.forest_defence();
        for square in self.view.units(side) & self.view.map.squares(Terrain::Forest) {
            if let Some(piece) = self.view.board.get_mut(square) {
                piece.defence += gain;
                let unit = Figure::of(piece, square);
                self.tell(Event::Sheltered(unit, gain));
            }
        }
    }

    fn goblins_strike(&mut self, side: Side) -> Flow {
        let blow = Blow::plain(self.view.ruleset.goblin().attack);
        for square in self.view.goblins() {
            let Some(goblin) = self.figure(square) else {
                continue;
            };
            for victim in square.within(1) & self.view.units(side) {
                self.hit(goblin, victim, blow)?;
            }
        }
        Ok(())
    }

    pub fn tie_break(&self, by: Ending) -> Outcome {
        let [south, north] = Side::BOTH.map(|side| self.view.standing(side));
        let winner = match south.cmp(&north) {
            Ordering::Greater => Some(Side::South),
            Ordering::Less => Some(Side::North),
            Ordering::Equal => None,
        };
        Outcome { winner, by }
    }
}
