//! A manager's choices for game night.

use serenity::all::{Permissions, Role};

use super::request::{Answered, Request};
use crate::arena::{Denial, GameNight, Manager, Thread};
use crate::screens::{self, admin::GameNightControl};

/// Whoever wins a season gets the role, so it must not make them a moderator.
const POWERS: Permissions = Permissions::ADMINISTRATOR
    .union(Permissions::MANAGE_GUILD)
    .union(Permissions::MANAGE_ROLES)
    .union(Permissions::MANAGE_CHANNELS)
    .union(Permissions::MANAGE_MESSAGES)
    .union(Permissions::MANAGE_THREADS)
    .union(Permissions::MANAGE_WEBHOOKS)
    .union(Permissions::MANAGE_NICKNAMES)
    .union(Permissions::MANAGE_GUILD_EXPRESSIONS)
    .union(Permissions::MANAGE_EVENTS)
    .union(Permissions::KICK_MEMBERS)
    .union(Permissions::BAN_MEMBERS)
    .union(Permissions::MODERATE_MEMBERS)
    .union(Permissions::MUTE_MEMBERS)
    .union(Permissions::DEAFEN_MEMBERS)
    .union(Permissions::MOVE_MEMBERS)
    .union(Permissions::VIEW_AUDIT_LOG);

pub async fn route(request: &Request, by: Manager, control: GameNightControl) -> Answered {
    let events = &request.arena().events;
    let mut old_lobby = None;
    match control {
        GameNightControl::Page => {}
        GameNightControl::OtherServers(outsiders) => {
            let allow = |it: &mut GameNight| it.outsiders = outsiders;
            events.change_game_night(by, allow).await?;
        }
        GameNightControl::Threads(on) => events.change_game_night(by, |it| it.threads = on).await?,
        GameNightControl::ShortResults(on) => {
            (events.change_game_night(by, |it| it.short_results = on)).await?;
        }
        GameNightControl::Lobby(true) => {
            if request.visit.tidiness.thread == Thread::Within {
                return Err(Denial::LobbyInThread.into());
            }
            request.require_posting()?;
            old_lobby = events.place_lobby(by, Some(&request.visit)).await?;
        }
        GameNightControl::Lobby(false) => old_lobby = events.place_lobby(by, None).await?,
        GameNightControl::NoRole => events.name_champion_role(by, None).await?,
        GameNightControl::RetryRole => {
            let role = request.server.game_night.champion_role;
            events.name_champion_role(by, role).await?;
        }
    }
    let shown = show(request, by).await;
    if let Some(old) = old_lobby {
        let delivery = &request.bot.delivery;
        delivery.remove(old.channel, Some(old.message)).await;
    }
    shown
}

/// It comes only from the command, where Discord vouches for what the role may do.
pub async fn name_role(request: &Request, by: Manager, role: &Role) -> Answered {
    // The role that everyone has bears the server's id.
    if role.managed || role.id.get() == by.guild {
        return Err(Denial::RoleNotGivable.into());
    }
    if role.permissions.intersects(POWERS) {
        return Err(Denial::RoleHasPowers.into());
    }
    let events = &request.arena().events;
    events.name_champion_role(by, Some(role.id.get())).await?;
    show(request, by).await
}

async fn show(request: &Request, by: Manager) -> Answered {
    let view = request.arena().events.game_night(by).await?;
    let page = screens::game_night(request.lang, &view, request.extras);
    request.show(&page).await
}
