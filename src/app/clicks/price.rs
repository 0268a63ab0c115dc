//! The cheapest way to one action through a panel's buttons and menus.

use crate::arena::SeatView;
use crate::game::Action;
use crate::message::{Message, Row};
use crate::screens::panel::panel;
use crate::screens::{Control, Focus, Page};
use crate::sort::Sort;
use crate::text::Lang;

pub const BUTTON: u32 = 1;
pub const MENU: u32 = 3;

/// In seconds, from the page that a turn's start or the last order leaves. None if it is not offered.
pub fn price(seat: &SeatView, action: Action, lang: Lang) -> Option<u32> {
    let (mut open, mut seen) = (vec![(0, Page::MAIN)], Vec::new());
    let mut best: Option<u32> = None;
    while let Some((spent, page)) = open.pop() {
        if best.is_some_and(|best| best <= spent + BUTTON) {
            break;
        }
        if seen.contains(&page) {
            continue;
        }
        seen.push(page);
        for (seconds, control) in controls(&panel(seat, page, lang, "")) {
            let total = spent + seconds;
            match control {
                Control::Order(_, _, offered) if offered == action => {
                    best = Some(best.map_or(total, |best| best.min(total)));
                }
                Control::Panel(_, next) if leads_to(next, action) => open.push((total, next)),
                _ => {}
            }
        }
        open.order_by_key(|&(spent, _)| std::cmp::Reverse(spent));
    }
    best
}

/// Whether a player who wants the action has a reason to open the page.
fn leads_to(page: Page, action: Action) -> bool {
    let focus = match page {
        Page::Board(focus, ..) | Page::Pad(focus) => focus,
        Page::ConfirmEnd(_) => return action == Action::EndTurn,
        _ => return false,
    };
    match (focus, action) {
        (_, Action::EndTurn) => false,
        (Focus::Card(card), Action::Summon(wanted, _)) => card == wanted,
        (Focus::Card(_), _) | (Focus::Unit(_), Action::Summon(..)) => false,
        (Focus::Unit(unit), _) => action.orders().or(action.stand()) == Some(unit),
        (Focus::Any | Focus::Army | Focus::Hand, _) => true,
    }
}

fn controls(message: &Message) -> Vec<(u32, Control)> {
    let mut ids = Vec::new();
    for row in &message.rows {
        match row {
            Row::Buttons(buttons) => {
                let enabled = buttons.iter().filter(|button| button.enabled);
                ids.extend(enabled.map(|button| (BUTTON, &button.id)));
            }
            Row::Menu(menu) => ids.extend(menu.choices.iter().map(|it| (MENU, &it.value))),
        }
    }
    let read = |(seconds, id): (u32, &String)| Some((seconds, Control::parse(id)?));
    ids.into_iter().filter_map(read).collect()
}
