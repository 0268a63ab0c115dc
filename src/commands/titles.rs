//! A player's own titles.

use super::request::{Answered, Request};
use crate::arena::{self, TitleGroup};
use crate::message::Message;
use crate::screens::{TitleControl, TitlesPage, with_new_titles};

/// Whoever presses sees and changes their own, so there is nobody to keep out.
pub async fn route(request: &Request, control: TitleControl) -> Answered {
    let (titles, visit) = (&request.arena().titles, &request.visit);
    let (group, cabinet) = match control {
        TitleControl::Show(group) => (group, titles.own(visit).await?),
        TitleControl::Wear(group, title) => (Some(group), titles.wear(visit, title).await?),
    };
    let page = TitlesPage {
        cabinet: &cabinet,
        group,
        in_words: visit.text_board,
        is_in_server: visit.place.guild.is_some(),
        lang: request.lang,
    };
    request.show(&page.message()).await
}

/// Awards what a solved puzzle or a won mission has earned, and names that in its result.
pub async fn announce(
    request: &Request,
    group: TitleGroup,
    result: Message,
) -> arena::Result<Message> {
    let earned = request.arena().titles.claim(&request.visit, group).await?;
    Ok(with_new_titles(result, &earned, request.lang))
}
