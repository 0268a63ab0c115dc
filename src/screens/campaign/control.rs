//! The campaign's controls.

use crate::ai::mission::Mission;
use crate::game::Action;
use crate::screens::token::{Fields, Token, tokens};
use crate::screens::{Control, Page};

tokens! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum CampaignControl {
        Map = "map",
        Briefing(mission: &'static Mission) = "brief",
        /// A page of the panel or, once the try is over, its result.
        Panel(mission: &'static Mission, page: Page) = "panel",
        Order(mission: &'static Mission, position: u32, action: Action) = "order",
        Undo(mission: &'static Mission, position: u32) = "undo",
        Retry(mission: &'static Mission, position: u32) = "retry",
    }
}

impl From<CampaignControl> for Control {
    fn from(control: CampaignControl) -> Control {
        Control::Campaign(control)
    }
}

impl Token for &'static Mission {
    fn write(&self, fields: &mut Vec<String>) {
        fields.push(self.id.clone());
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        fields.next().and_then(Mission::from_id)
    }
}
