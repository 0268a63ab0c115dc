//! The campaign. Whoever presses plays their own, so there is nobody to keep out.

use super::dispatch::answer;
use super::request::{Answered, Request};
use super::{Context, Error, titles};
use crate::ai::mission::Mission;
use crate::arena::solo::{Change, MissionView};
use crate::arena::{self, TitleGroup};
use crate::message::Message;
use crate::screens::{self, CampaignControl, MissionScreen, Page};

#[poise::command(slash_command)]
pub async fn campaign(ctx: Context<'_>) -> Result<(), Error> {
    answer(ctx, |request| async move {
        route(&request, CampaignControl::Map).await
    })
    .await
}

pub async fn route(request: &Request, control: CampaignControl) -> Answered {
    let (solo, user) = (&request.arena().solo, request.user());
    let message = match control {
        CampaignControl::Map => screens::campaign_map(&solo.campaign(user).await?, request.lang),
        CampaignControl::Briefing(mission) => {
            screen(request, &solo.mission(user, mission).await?).briefing()
        }
        CampaignControl::Panel(mission, page) => {
            screen(request, &solo.mission(user, mission).await?).page(page)
        }
        CampaignControl::Order(mission, position, action) => {
            play(request, mission, position, Change::Order(action)).await?
        }
        CampaignControl::Undo(mission, position) => {
            play(request, mission, position, Change::Undo).await?
        }
        CampaignControl::Retry(mission, position) => {
            play(request, mission, position, Change::Retry).await?
        }
    };
    request.show(&message).await
}

async fn play(
    request: &Request,
    mission: &'static Mission,
    position: u32,
    change: Change,
) -> arena::Result<Message> {
    let (solo, user) = (&request.arena().solo, request.user());
    let view = solo.change_mission(user, mission, position, change).await?;
    let message = screen(request, &view).page(Page::MAIN);
    match view.run.verdict() {
        Some(Ok(())) => titles::announce(request, TitleGroup::Campaign, message).await,
        _ => Ok(message),
    }
}

fn screen<'a>(request: &'a Request, view: &'a MissionView) -> MissionScreen<'a> {
    MissionScreen {
        visit: &request.visit,
        view,
        lang: request.lang,
    }
}
