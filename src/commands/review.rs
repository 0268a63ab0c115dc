//! Reviews of finished battles. Every click is authorised anew.

use super::request::{Answered, Request};
use crate::arena::{BattleId, Denial};
use crate::bot::Showing;
use crate::screens::{self, ReviewPage};

/// With no page named, in a message of its own, so that the result or replay that led here stays.
pub async fn show(request: &Request, id: BattleId, page: Option<ReviewPage>) -> Answered {
    let (battle, review) = request.arena().browse.review(&request.visit, id).await?;
    let (shown, user) = (page.unwrap_or(ReviewPage::Chart), request.user());
    let message = screens::review(&battle, &review, shown, user, request.lang);
    let showing = page.map_or(Showing::Aside, |_| Showing::InPlace);
    request
        .deliver(showing, &message.ok_or(Denial::NoReview)?)
        .await
}
