//! The pages that ask before a turn or the battle is ended. On each, the button that does it is
//! away from the one that led there, so a double tap confirms nothing.

use super::Panel;
use super::status::Doing;
use crate::arena::BattleView;
use crate::game::Action;
use crate::message::{Message, Style};
use crate::screens::fit::Need;
use crate::screens::parts::{button, confirmation, lines};
use crate::screens::rankings::cost_of_resigning;
use crate::screens::{Control, Focus};
use crate::text::tr;

impl Panel<'_> {
    pub(super) fn confirm_end(&self) -> Message {
        let options = self.options(Focus::Any);
        let Some(doubt) = self.doubt(&options) else {
            return self.ordering(Focus::Any, 0);
        };
        let end = button(self.order(Action::EndTurn), self.lang, "button-end-turn");
        let mut caption = self.caption(Vec::new(), Doing::Choosing);
        caption.0.push((Need::InView, tr!(self.lang, doubt)));
        let controls = Message::default()
            .menu(self.order_menu(&options, 0))
            .buttons([end.style(Style::Danger), self.back_button()]);
        self.over(controls, caption, options.marks())
    }

    pub(super) fn confirm_resign(&self, battle: &BattleView) -> Message {
        let resign = button(Control::Resign(battle.id), self.lang, "button-resign");
        let cost = battle
            .rated
            .then(|| cost_of_resigning(self.duel, self.side(), self.lang));
        let question = lines([
            self.heading(),
            tr!(self.lang, "confirm-resign"),
            cost.unwrap_or_default(),
        ]);
        confirmation(Message::text(question), resign, self.back_button())
    }

    /// It keeps its buttons when the offer has lapsed, so that nothing takes their place.
    pub(super) fn confirm_draw(&self, battle: &BattleView) -> Message {
        let (stands, lang) = (self.is_offered_draw(), self.lang);
        let answer =
            |agreed, key| button(Control::AnswerDraw(battle.id, agreed), lang, key).enabled(stands);
        let question = match stands {
            true => tr!(lang, "confirm-draw"),
            false => tr!(lang, "remark-no-draw-offer"),
        };
        // A second row would be where the board has a Blitz turn's last order.
        Message::text(lines([self.heading(), question])).buttons([
            self.back_button().without_emoji(),
            answer(false, "button-refuse-draw"),
            answer(true, "button-agree-draw"),
        ])
    }
}
