//! The campaign: its map, and a mission from its briefing to its result.

mod control;
mod map;
mod mission;
mod words;

pub use control::CampaignControl;
pub use map::campaign_map;
pub use mission::MissionScreen;

use super::parts::button;
use crate::ai::mission::Mission;
use crate::arena::solo::Campaign;
use crate::message::{Button, Style};
use crate::screens::{Control, Page};
use crate::text::Lang;

pub(super) fn campaign_button(lang: Lang) -> Button {
    button(CampaignControl::Map.into(), lang, "button-campaign")
}

/// To the mission's board if it is under way, and otherwise to its briefing.
pub(super) fn mission_button(campaign: &Campaign, mission: &'static Mission, lang: Lang) -> Button {
    let control = match campaign.is_under_way(mission) {
        true => CampaignControl::Panel(mission, Page::MAIN),
        false => CampaignControl::Briefing(mission),
    };
    Button::new(Control::from(control), words::title(mission, lang)).style(Style::Success)
}
