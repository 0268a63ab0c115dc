//! Reviews of finished battles. Every click is authorised anew.

use super::delivery::Showing;
use super::request::{Answered, Request};
use crate::arena::{BattleId, Denial, Error};
use crate::screens::{self, Leaf};

/// With no page named, in a message of its own, so that the result or replay that led here stays.
pub async fn show(request: &Request, id: BattleId, leaf: Option<Leaf>) -> Answered {
    let (battle, review) = request.arena().review(&request.visit, id).await?;
    let (page, user) = (leaf.unwrap_or(Leaf::Chart), request.user());
    let message = screens::review(&battle, &review, page, user, request.lang);
    let message = message.ok_or(Error::from(Denial::NoReview))?;
    match leaf {
        Some(_) => request.show(&message).await,
        None => Ok(request.deliver(Showing::Aside, &message).await.map(drop)?),
    }
}
