//! The leaderboard and profiles.

use serenity::all::User;

use super::dispatch::answer;
use super::envelope::named;
use super::request::{Answered, Request};
use super::{Context, Error, titles};
use crate::arena::{Denial, Person, Profile};
use crate::screens::{self, Ranking, TitleControl};

#[poise::command(slash_command)]
pub async fn leaderboard(ctx: Context<'_>) -> Result<(), Error> {
    answer(ctx, |request| async move { show_page(&request, 0).await }).await
}

#[poise::command(slash_command)]
pub async fn profile(ctx: Context<'_>, player: Option<User>) -> Result<(), Error> {
    answer(ctx, |request| async move {
        if player.as_ref().is_some_and(|user| user.bot) {
            return Err(Denial::BotHasNoProfile.into());
        }
        let members = &ctx.interaction.data.resolved.members;
        let is_member = (player.as_ref()).is_none_or(|user| members.contains_key(&user.id));
        let named = player.map(|user| named(ctx.interaction, &user));
        let person = named.unwrap_or_else(|| request.visit.person.clone());
        show_profile(&request, person, is_member).await
    })
    .await
}

pub async fn route(request: &Request, ranking: Ranking) -> Answered {
    match ranking {
        Ranking::Top => show_page(request, 0).await,
        Ranking::Before(page) => show_page(request, page.saturating_sub(1)).await,
        Ranking::After(page) => show_page(request, page.saturating_add(1)).await,
        Ranking::OwnPage(page) => show_page(request, page).await,
        Ranking::Profile(None) => show_profile(request, request.visit.person.clone(), true).await,
        Ranking::Profile(Some(user)) => {
            let profile = request
                .arena()
                .ratings
                .profile(&request.visit, user)
                .await?;
            show_with_trophies(request, &profile.ok_or(Denial::NoProfile)?, true).await
        }
    }
}

async fn show_page(request: &Request, page: u32) -> Answered {
    let board = request
        .arena()
        .ratings
        .leaderboard(&request.visit, page)
        .await?;
    request
        .show(&screens::leaderboard(&board, request.lang))
        .await
}

/// Under the name that they have now, and blank if they have not played here. Titles are
/// all that a direct message has of a profile.
async fn show_profile(request: &Request, person: Person, is_member: bool) -> Answered {
    if request.visit.place.guild.is_none() && person.id == request.user() {
        return titles::route(request, TitleControl::Show(None)).await;
    }
    let profile = request
        .arena()
        .ratings
        .profile(&request.visit, person.id)
        .await?;
    // Titles are the same in every server, and an option can name anyone on Discord.
    let is_known = is_member || profile.is_some();
    let mut profile = profile.unwrap_or_else(|| Profile::of_newcomer(person.clone()));
    profile.standing.person = person;
    show_with_trophies(request, &profile, is_known).await
}

async fn show_with_trophies(request: &Request, profile: &Profile, with_titles: bool) -> Answered {
    let (events, user) = (&request.arena().events, profile.standing.person.id);
    let trophies = events.trophies(&request.visit, user).await?;
    let (titles, viewer) = (&request.arena().titles, request.user());
    let cabinet = match with_titles {
        _ if user == viewer => Some(titles.own(&request.visit).await?),
        true => Some(titles.of(user).await?),
        false => None,
    };
    let screen = screens::profile(profile, &trophies, cabinet.as_ref(), viewer, request.lang);
    request.show(&screen).await
}
