//! A season's table, and past champions.

use super::request::{Answered, Request};
use crate::screens::{SeasonControl, seasons};

pub async fn route(request: &Request, control: SeasonControl) -> Answered {
    let (tables, visit, lang) = (&request.arena().seasons, &request.visit, request.lang);
    let message = match control {
        SeasonControl::Table(season, page) => {
            seasons::table(&tables.table(visit, season, page).await?, lang)
        }
        SeasonControl::Champions(page) => {
            seasons::champions(&tables.champions(visit, page).await?, lang)
        }
    };
    request.show(&message).await
}
