//! A player's private panel.

mod attacks;
mod buttons;
mod confirm;
mod hand;
mod inspect;
mod likely;
mod menu;
mod more;
mod moves;
mod options;
mod pickers;
mod played_in;
mod selection;
mod status;
mod table;
mod taps;

pub(super) use played_in::{PlayedIn, Surround};

use super::parts::lines;
use super::{Control, Focus, Page, challenge, result};
use crate::arena::{DuelView, OwnView, SeatView, StageView, TimeControl};
use crate::game::{Action, PublicView, Side};
use crate::message::{Form, Message};
use crate::text::{Lang, MAX_ORDERS_LENGTH, parse_orders, tr, write_orders};

/// What every page of a panel is made from.
#[derive(Clone, Copy)]
pub(super) struct Panel<'a> {
    pub played_in: PlayedIn<'a>,
    pub duel: &'a DuelView,
    pub own: &'a OwnView,
    pub lang: Lang,
    /// A remark on the click that this answers.
    pub note: &'a str,
}

/// A page of the panel or, once the battle is over, its result. `note` is a remark on the click.
pub fn panel(seat: &SeatView, page: Page, lang: Lang, note: &str) -> Message {
    let battle = &seat.battle;
    let mut message = match (&battle.stage, &seat.own) {
        (StageView::Dealt(duel), Some(own)) => match duel.game.outcome() {
            Some(outcome) => result::result(battle, duel, outcome, Some(own.cards.side()), lang),
            None => {
                let panel = Panel {
                    played_in: PlayedIn::Battle(battle),
                    duel,
                    own,
                    lang,
                    note,
                };
                return panel.page(page);
            }
        },
        (StageView::CalledOff { players, why }, _) => challenge::called_off(lang, players, *why),
        _ => Message::text(tr!(lang, "denied-not-a-player")),
    };
    message.content = lines([note.into(), message.content]);
    message
}

/// The box for typed orders, holding any that were typed before and not given.
pub fn orders_form(seat: &SeatView, lang: Lang) -> Option<Form> {
    let (duel, own) = (
        seat.battle.duel()?,
        seat.own.as_ref().filter(|own| own.may_order)?,
    );
    Some(Form {
        id: Control::TypedOrders(seat.battle.id, duel.position).to_string(),
        title: tr!(lang, "orders-title"),
        label: tr!(lang, "orders-label"),
        placeholder: example_orders(own, lang),
        value: own.draft.clone(),
        multiline: true,
        required: true,
        max_length: MAX_ORDERS_LENGTH as u16,
    })
}

/// With one of the player's own cards, on their own side of the board.
fn example_orders(own: &OwnView, lang: Lang) -> String {
    let orders = match own.cards.side() {
        Side::South => "lancer@h1 h1-h4xh5 end",
        Side::North => "lancer@c10 c10-c7xc6 end",
    };
    let mut orders = parse_orders(orders).unwrap_or_default();
    if let Some((Action::Summon(card, _), held)) =
        orders.first_mut().zip(own.cards.hand().into_iter().next())
    {
        *card = held;
    }
    write_orders(lang, &orders)
}

impl Panel<'_> {
    pub(super) fn page(self, page: Page) -> Message {
        match (page, self.played_in) {
            (Page::Board(Focus::Hand, ..), _) => self.hand_page(),
            (Page::Board(..) | Page::Pad(_) | Page::ConfirmEnd(_), _) if !self.own.may_order => {
                self.waiting()
            }
            (Page::Board(focus, _, menu_page), _) => self.ordering(focus, menu_page),
            (Page::Pad(focus), _) => self.pad(focus),
            (Page::ConfirmEnd(position), _) if position == self.duel.position => self.confirm_end(),
            (Page::ConfirmEnd(_), _) => self.ordering(Focus::Any, 0),
            (Page::ConfirmResign, PlayedIn::Battle(battle)) => self.confirm_resign(battle),
            (Page::DrawOffer, PlayedIn::Battle(battle)) => self.confirm_draw(battle),
            (Page::More | Page::ConfirmResign | Page::DrawOffer, _) => self.more(),
            (Page::Zones, _) => self.zones(),
            (Page::Log(turn), _) => self.log(turn),
            (Page::Inspect(square), _) => self.inspect(square),
        }
    }

    fn side(&self) -> Side {
        self.own.cards.side()
    }

    fn game(&self) -> &PublicView {
        &self.duel.game
    }

    fn time_control(&self) -> TimeControl {
        TimeControl::of(self.game().format())
    }
}
