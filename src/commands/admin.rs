//! A server's settings, and ending its battles.

use serenity::all::{ChannelId, Role};

use super::dispatch::answer;
use super::request::{Answered, Request};
use super::{Context, Error, game_night};
use crate::arena::{self, Denial, Manager, ServerChange};
use crate::bot::Trouble;
use crate::message::Message;
use crate::screens::admin::{self as screens, AdminControl, BATTLES_A_PAGE};

#[poise::command(
    slash_command,
    default_member_permissions = "MANAGE_GUILD",
    interaction_context = "Guild"
)]
pub async fn admin(
    ctx: Context<'_>,
    #[channel_types("Text", "News", "Voice", "Stage", "Forum")] allow: Option<ChannelId>,
    #[max_length = 20] end: Option<String>,
    role: Option<Role>,
) -> Result<(), Error> {
    answer(ctx, |request| async move {
        if let Some(role) = role {
            if allow.is_some() || end.is_some() {
                return Err(Denial::OneOptionAtATime.into());
            }
            return game_night::name_role(&request, manager(&request)?, &role).await;
        }
        let control = match (allow, end) {
            (None, None) => AdminControl::Show,
            (Some(channel), None) => {
                let allow = ServerChange::Allow(channel.get());
                let message = apply(&request, manager(&request)?, allow).await?;
                return request.show(&message).await;
            }
            (None, Some(id)) => AdminControl::AskEnd(id.parse().map_err(|()| Denial::NotInServer)?),
            (Some(_), Some(_)) => return Err(Denial::OneOptionAtATime.into()),
        };
        route(&request, control).await
    })
    .await
}

/// A server can open the command to anyone, and a screen outlives a role, so every use is checked.
fn manager(request: &Request) -> Result<Manager, Denial> {
    request.manager().ok_or(Denial::NotAManager)
}

pub async fn route(request: &Request, control: AdminControl) -> Answered {
    let (arena, lang, manager) = (request.arena(), request.lang, manager(request)?);
    let change = |change| apply(request, manager, change);
    let end = async |id| {
        let resigned = arena.play.end_battle(manager, id).await;
        resigned.map(|resigned| screens::ended(lang, id, resigned))
    };
    let message = match control {
        AdminControl::Show => screens::admin(lang, &request.server, request.parent_channel),
        AdminControl::Language(lang) => change(ServerChange::Language(lang)).await?,
        // A forged control could name another server's channel, where seasons would then be announced.
        AdminControl::Allow(_) => change(ServerChange::Allow(request.parent_channel)).await?,
        AdminControl::Disallow(channel) => change(ServerChange::Disallow(channel)).await?,
        AdminControl::AllowAll => change(ServerChange::AllowAll).await?,
        AdminControl::OnlyManagersOrganise(only) => {
            change(ServerChange::OnlyManagersOrganise(only)).await?
        }
        AdminControl::Check => super::channel_check::check(request).await,
        AdminControl::GameNight(control) => {
            return game_night::route(request, manager, control).await;
        }
        AdminControl::Battles(page) => {
            let skip = page as usize * BATTLES_A_PAGE;
            let battles = arena.play.open_in_server(manager, skip, BATTLES_A_PAGE + 1);
            screens::battles(lang, page, &battles.await?)
        }
        AdminControl::AskEnd(id) => match arena.play.battle_to_end(manager, id).await {
            // There is nothing of it to show, and nothing to lose.
            Err(error) if error.is_damage() => end(id).await?,
            Err(arena::Error::Denied(Denial::UnknownBattle)) => Err(Denial::NotInServer)?,
            battle => screens::confirm_end(lang, &battle?, request.user()),
        },
        AdminControl::End(id) => end(id).await?,
    };
    request.show(&message).await
}

async fn apply(
    request: &Request,
    manager: Manager,
    change: ServerChange,
) -> Result<Message, Trouble> {
    let server = request
        .arena()
        .accounts
        .change_server(manager, change)
        .await?;
    Ok(screens::admin(
        request.lang,
        &server,
        request.parent_channel,
    ))
}
