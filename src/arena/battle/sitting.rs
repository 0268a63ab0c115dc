//! What a player does from their panel.

use super::duel::{Display, Duel};
use super::emotes::Emote;
use super::history::{Entry, History};
use super::notices::Notices;
use super::players::DeckChoice;
use super::remark::Remark;
use super::script::Script;
use super::state::{Battle, CallOff, Stage};
use crate::arena::denial::Denial;
use crate::arena::error::Result;
use crate::arena::visit::Visit;
use crate::clock::Time;
use crate::game::{Action, Event, Refusal, Side};
use crate::text::{Lang, parse_orders, write_orders};

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Only opens or redraws the panel.
    Look,
    /// Opens the panel of a battle that the player's open challenge has led to.
    Paired,
    /// Accepts the challenge, with this deck or the default one.
    Accept(Option<DeckChoice>),
    /// An action, meant for this position.
    Order(u32, Action),
    /// Typed orders, meant for this position if they came from a panel.
    Typed(Option<u32>, String),
    Undo(u32),
    /// Leaves the rest of the turn to the computer.
    Auto(u32),
    SetDisplay(Display),
    /// Gives the opponent time, on top of the seconds that they had been given.
    GiveTime(u32),
    Emote(Emote),
    MuteEmotes(bool),
    OfferDraw,
    AnswerDraw(bool),
    Resign,
}

impl Battle {
    pub fn sit(
        &mut self,
        visit: &Visit,
        intent: &Intent,
        lang: Lang,
    ) -> Result<Option<Remark>, Denial> {
        let has_stakes = self.has_stakes();
        let duel = match &mut self.stage {
            Stage::Dealt(duel) => duel,
            Stage::Offered(_) => return Err(Denial::NotAccepted),
            Stage::CalledOff { .. } => return Err(Denial::CalledOff),
        };
        let side = duel.side_of(visit.person.id).ok_or(Denial::NotAPlayer)?;
        if duel.to_move().is_none() {
            self.notices.seen(side, visit.at);
            let remark = |_| why_turn_is_over(duel, side, intent).unwrap_or(Remark::Stale);
            return Ok(intent.position().map(remark));
        }
        // Leaving a battle with stakes is a resignation, which its settlement may excuse.
        if *intent == Intent::Resign && duel.is_gathering() && !has_stakes {
            self.call_off(CallOff::Left, visit.at);
            self.notices.seen(side, visit.at);
            return Ok(None);
        }
        let seat = &mut duel.seats[side];
        if !seat.present {
            seat.display.text_board = visit.text_board;
        }
        let mut sitting = Sitting {
            duel,
            notices: &mut self.notices,
            side,
            now: visit.at,
            lang,
        };
        sitting.arrive();
        Ok(sitting.carry_out(intent, has_stakes).err())
    }
}

impl Intent {
    fn position(&self) -> Option<u32> {
        match *self {
            Intent::Order(position, _) | Intent::Undo(position) | Intent::Auto(position) => {
                Some(position)
            }
            Intent::Typed(position, _) => position,
            _ => None,
        }
    }
}

/// Whether the last action was a third order in Blitz, after which the battle went on.
fn ended_by_itself(history: &History) -> bool {
    let goes_on = history.game().public().outcome().is_none();
    goes_on && (history.entries().last()).is_some_and(|last| last.action.stand().is_some())
}

/// Why an order finds its player's turn over, if they did not end it themselves.
fn why_turn_is_over(duel: &Duel, side: Side, intent: &Intent) -> Option<Remark> {
    let is_theirs = |entry: &&Entry| entry.side == side || entry.action == Action::TimeUp;
    let last = duel.history.entries().iter().rfind(is_theirs)?;
    let handed_over = (last.events.iter()).any(|event| matches!(event, Event::TurnBegan(..)));
    match (last.action, intent) {
        _ if duel.to_move() == Some(side) => None,
        (Action::Timeout | Action::TimeUp, _) => Some(Remark::TooLate),
        // That is a doubled click, and no fourth order.
        (third, Intent::Order(_, again)) if third == *again => None,
        (third, Intent::Order(..) | Intent::Typed(..)) => {
            (handed_over && third.stand().is_some()).then_some(Remark::FourthOrder)
        }
        _ => None,
    }
}

/// One player's click on a battle in progress.
struct Sitting<'a> {
    duel: &'a mut Duel,
    notices: &'a mut Notices,
    side: Side,
    now: Time,
    lang: Lang,
}

impl Sitting<'_> {
    fn arrive(&mut self) {
        let was_gathering = self.duel.is_gathering();
        self.duel.seats[self.side].present = true;
        if was_gathering && !self.duel.is_gathering() {
            self.duel.began = self.now;
            self.duel.begin_turn(self.notices, self.now);
        } else {
            self.duel.timer.panel_sent(self.side, self.now);
        }
        self.notices.seen(self.side, self.now);
    }

    fn carry_out(&mut self, intent: &Intent, has_stakes: bool) -> Result<(), Remark> {
        let offered = self.duel.draw_offer == Some(self.side.opponent());
        match intent {
            Intent::Look | Intent::Accept(_) => {}
            Intent::Paired => return Err(Remark::Paired),
            Intent::SetDisplay(display) => self.duel.seats[self.side].display = *display,
            Intent::Emote(emote) => {
                let turn = self.duel.turns_ended();
                self.duel.emotes.send(self.side, *emote, turn, self.now)?;
            }
            Intent::MuteEmotes(muted) => self.duel.emotes.mute(self.side, *muted),
            Intent::Order(_, action) => {
                self.require_turn(intent)?;
                self.give(&[*action])?;
            }
            Intent::Typed(_, text) => self.give_typed(intent, text)?,
            Intent::Undo(_) => {
                self.require_turn(intent)?;
                self.duel.undo()?;
            }
            Intent::Auto(_) if has_stakes => return Err(Remark::AutoInRated),
            Intent::Auto(_) => {
                self.require_turn(intent)?;
                self.duel.timer.stop(self.now);
                self.duel.seats[self.side].has_used_auto = true;
                self.duel.script = Some(Script::auto(self.now));
                self.duel.position += 1;
            }
            Intent::GiveTime(before) => self.give_time(*before, has_stakes)?,
            Intent::OfferDraw | Intent::AnswerDraw(true) if offered => self.play(Action::Draw)?,
            Intent::OfferDraw if self.duel.draw_offer.is_some() => {}
            Intent::OfferDraw => self.duel.offer_draw(self.side)?,
            Intent::AnswerDraw(false) if offered => self.duel.draw_offer = None,
            Intent::AnswerDraw(_) => return Err(Remark::NoDrawOffer),
            Intent::Resign => self.play(Action::Resign(self.side))?,
        }
        Ok(())
    }

    fn give_time(&mut self, before: u32, has_stakes: bool) -> Result<(), Remark> {
        let to = self.side.opponent();
        // A doubled click names the same amount as the first did.
        if self.duel.timer.given()[to].as_secs() > u64::from(before) {
            return Ok(());
        }
        let gift = self.duel.time_to_give(self.side, has_stakes, self.now);
        let gift = gift.ok_or(Remark::NoTimeToGive)?;
        self.duel.timer.give(self.side, gift);
        if self.duel.to_move() == Some(to) {
            self.notices.postpone_warning(gift);
        }
        Ok(())
    }

    fn require_turn(&mut self, intent: &Intent) -> Result<(), Remark> {
        if let Some(remark) = why_turn_is_over(self.duel, self.side, intent) {
            return Err(remark);
        }
        if intent
            .position()
            .is_some_and(|position| position != self.duel.position)
        {
            return Err(Remark::Stale);
        }
        self.duel.may_order(self.side)?;
        if self.duel.enforce_clocks(self.notices, self.now) {
            return Err(Remark::TooLate);
        }
        Ok(())
    }

    fn play(&mut self, action: Action) -> Result<(), Remark> {
        self.duel
            .play(action, self.notices, self.now)
            .map_err(|refusal| Remark::Refused(action, refusal))
    }

    fn give_typed(&mut self, intent: &Intent, text: &str) -> Result<(), Remark> {
        let given = self
            .require_turn(intent)
            .and_then(|()| self.give(&parse_orders(text).map_err(Remark::Unreadable)?));
        self.duel.seats[self.side].draft = match &given {
            Ok(()) => String::new(),
            Err(Remark::Paused(rest)) => write_orders(self.lang, rest),
            Err(Remark::Stale) => return given,
            Err(_) => text.into(),
        };
        given
    }

    /// Gives all of the orders or none. They stop at a draw or loot, so a refusal never tells what came.
    fn give(&mut self, orders: &[Action]) -> Result<(), Remark> {
        let mut trial = self.duel.history.clone();
        let mut accepted = 0;
        let mut turn_over = false;
        for &action in orders {
            let own_order = action == Action::EndTurn || action.stand().is_some();
            if turn_over && action == Action::EndTurn {
                break;
            } else if turn_over && ended_by_itself(&trial) {
                return Err(Remark::TooManyOrders);
            } else if turn_over || !own_order {
                return Err(Remark::Refused(action, Refusal::NotYourTurn));
            }
            let entry = trial
                .play(action)
                .map_err(|refusal| Remark::Refused(action, refusal))?;
            accepted += 1;
            turn_over = entry.ends_turn();
            if entry.reveals() && !turn_over {
                break;
            }
        }
        let (now, later) = orders.split_at(accepted);
        now.iter().try_for_each(|&action| self.play(action))?;
        if later.is_empty() || turn_over {
            Ok(())
        } else {
            Err(Remark::Paused(later.to_vec()))
        }
    }
}
