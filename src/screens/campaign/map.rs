//! `/campaign`: every mission and its stars.

use super::{CampaignControl, mission_button, words};
use crate::ai::mission::{Chapter, MOST_STARS, Mission};
use crate::arena::solo::Campaign;
use crate::message::{Choice, Menu, Message};
use crate::render::{CampaignMap, Land, Picture, Stop};
use crate::screens::Control;
use crate::screens::parts::{dotted, lines, menu_button, small};
use crate::text::{Lang, Named, tr};

pub fn campaign_map(campaign: &Campaign, lang: Lang) -> Message {
    let next = campaign.next_mission();
    let (stars, most) = (
        campaign.total_stars(),
        Mission::all().len() * usize::from(MOST_STARS),
    );
    let is_won = Mission::all().iter().all(|it| campaign.stars(it) > 0);
    let text = lines([
        tr!(lang, "campaign-heading", stars = stars, most = most),
        match (stars, is_won) {
            (0, _) => tr!(lang, "campaign-prologue"),
            (_, true) => tr!(lang, "campaign-epilogue"),
            _ => String::new(),
        },
        small(words::next_gate(campaign, lang)),
    ]);
    let stop = |mission: &'static Mission| Stop {
        number: mission.number(),
        name: words::name(mission, lang),
        rival: mission.rival.id(),
        stars: campaign.stars(mission),
        is_next: next == Some(mission),
    };
    let land = |chapter: Chapter| Land {
        theme: chapter.0,
        name: words::chapter_name(chapter, lang),
        opens_at: (!campaign.is_open(chapter)).then(|| chapter.stars_to_open()),
        stops: chapter.missions().map(stop).collect(),
    };
    let lands = Chapter::all().map(land).collect();
    let choice = |mission: &'static Mission| {
        let stars = words::stars(campaign.stars(mission));
        let label = format!("{} {stars}", words::title(mission, lang));
        Choice::new(Control::from(CampaignControl::Briefing(mission)), label).describe(dotted([
            words::goal(mission, lang),
            mission.rival.name(lang),
        ]))
    };
    let open = (Mission::all().iter()).filter(|it| campaign.is_open(it.chapter()));
    let onward = next.map(|mission| mission_button(campaign, mission, lang));
    Message::text(text)
        .file(CampaignMap { lands, lang }.file())
        .menu(Menu::new(
            Control::List(0),
            tr!(lang, "campaign-pick"),
            open.map(choice),
        ))
        .buttons(onward.into_iter().chain([menu_button(lang)]))
}
