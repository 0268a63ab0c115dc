use super::dispatch::answer;
use super::request::{Answered, Request};
use super::{Context, Error};
use crate::screens;

#[poise::command(slash_command)]
pub async fn menu(ctx: Context<'_>) -> Result<(), Error> {
    answer(ctx, |request| async move { show(&request).await }).await
}

pub async fn show(request: &Request) -> Answered {
    let battles = request.arena().play.open_battles(request.user()).await?;
    let is_newcomer = request.arena().solo.is_newcomer(request.user()).await?;
    let progress = request.arena().solo.progress(request.user()).await?;
    let menu = screens::menu(
        request.lang,
        request.user(),
        &battles,
        is_newcomer,
        &progress,
    );
    request.show_with_tournaments(menu).await
}

pub async fn list_battles(request: &Request) -> Answered {
    let battles = request.arena().play.open_battles(request.user()).await?;
    let list = screens::battle_picker(request.lang, request.user(), &battles);
    request.show(&list).await
}
