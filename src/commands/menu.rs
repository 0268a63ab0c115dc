use super::dispatch::answer;
use super::request::{Answered, Request};
use super::{Context, Error};
use crate::arena;
use crate::arena::solo::Day;
use crate::screens::{self, Agenda, Control};

#[poise::command(slash_command)]
pub async fn menu(ctx: Context<'_>) -> Result<(), Error> {
    answer(ctx, |request| async move { show(&request).await }).await
}

pub async fn show(request: &Request) -> Answered {
    let is_newcomer = request.arena().solo.is_newcomer(request.user()).await?;
    let menu = screens::menu(request.lang, &agenda(request).await?, is_newcomer);
    request.show(&menu).await
}

/// What the menu's leading button would do now.
pub async fn next_step(request: &Request) -> arena::Result<Option<Control>> {
    let button = agenda(request).await?.next_step(request.lang);
    Ok(Control::parse(&button.id))
}

async fn agenda(request: &Request) -> arena::Result<Agenda> {
    let (arena, user) = (request.arena(), request.user());
    Ok(Agenda {
        user,
        today: Day::of(request.visit.at),
        battles: arena.play.open_battles(user).await?,
        tournaments: arena.events.tournaments_of(user).await?,
        progress: arena.solo.progress(user).await?,
        campaign: arena.solo.campaign(user).await?,
    })
}

pub async fn list_battles(request: &Request) -> Answered {
    let battles = request.arena().play.open_battles(request.user()).await?;
    let list = screens::battle_picker(request.lang, request.user(), &battles);
    request.show(&list).await
}
