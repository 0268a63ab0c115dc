//! Asking to be told when someone is looking for a battle.

use super::request::{Answered, Request};
use crate::screens::{AlertControl, alerts};

pub async fn route(request: &Request, control: AlertControl) -> Answered {
    let (events, visit) = (&request.arena().events, &request.visit);
    match control {
        AlertControl::Show => {}
        AlertControl::Start => events.start_alerts(visit).await?,
        AlertControl::Stop(guild) => {
            events.stop_alerts(visit, guild).await?;
            if visit.place.guild != Some(guild) {
                return request.show(&alerts::stopped(request.lang)).await;
            }
        }
    }
    let is_on = events.wants_alerts(visit).await?;
    let page = alerts::page(request.lang, visit.place.guild.filter(|_| is_on));
    request.show(&page).await
}
