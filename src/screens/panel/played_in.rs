//! Where a panel's position is played, which decides where its controls lead.

use super::Panel;
use crate::ai::mission::Mission;
use crate::arena::BattleView;
use crate::arena::solo::Attempt;
use crate::game::Action;
use crate::message::Button;
use crate::screens::{Ask, CampaignControl, Control, Page};

#[derive(Clone, Copy)]
pub(in crate::screens) enum PlayedIn<'a> {
    Battle(&'a BattleView),
    Solo(&'a Attempt, &'a Surround),
    Mission(&'static Mission, &'a Surround),
}

/// What a lesson, a puzzle or a mission puts around the board.
#[derive(Default)]
pub(in crate::screens) struct Surround {
    /// In place of the turn and the clocks.
    pub heading: String,
    /// What to do now. It comes last, where a phone shows it with the board.
    pub task: String,
    /// In place of Summon, in the bottom row. A mission has them behind More….
    pub tools: Vec<Button>,
    pub may_end_turn: bool,
}

impl Panel<'_> {
    pub(super) fn goto(&self, page: Page) -> Control {
        match self.played_in {
            PlayedIn::Battle(battle) => Control::Panel(battle.id, page),
            PlayedIn::Solo(attempt, _) => Ask::Look(page).of(attempt.task, &attempt.line),
            PlayedIn::Mission(mission, _) => CampaignControl::Panel(mission, page).into(),
        }
    }

    pub(super) fn order(&self, action: Action) -> Control {
        match self.played_in {
            PlayedIn::Battle(battle) => Control::Order(battle.id, self.duel.position, action),
            PlayedIn::Solo(attempt, _) => Ask::Order(action).of(attempt.task, &attempt.line),
            PlayedIn::Mission(mission, _) => {
                CampaignControl::Order(mission, self.duel.position, action).into()
            }
        }
    }

    pub(super) fn undo(&self) -> Control {
        match self.played_in {
            PlayedIn::Battle(battle) => Control::Undo(battle.id, self.duel.position),
            PlayedIn::Solo(attempt, _) => Ask::Undo.of(attempt.task, &attempt.line),
            PlayedIn::Mission(mission, _) => {
                CampaignControl::Undo(mission, self.duel.position).into()
            }
        }
    }

    pub(super) fn may_end_turn(&self) -> bool {
        match self.played_in {
            PlayedIn::Battle(_) => true,
            PlayedIn::Solo(_, surround) | PlayedIn::Mission(_, surround) => surround.may_end_turn,
        }
    }
}
