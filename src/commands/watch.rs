//! Watch, and the mirrors that `/watch` posts.

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};

use super::dispatch::answer;
use super::request::{Answered, Request};
use super::{Context, Error, explorer};
use crate::arena::{
    self, BattleId, BattleView, Denial, ListedBattle, Query, Search, State, SurfaceKey, Viewing,
};
use crate::bot::{Showing, Trouble};
use crate::game::Side;
use crate::message::Message;
use crate::screens::Watch;
use crate::screens::{self, Restraint, Token};
use crate::text::tr;

/// Discord sends the index of a choice, so only ever append.
#[derive(Clone, Copy, poise::ChoiceParameter)]
enum SideChoice {
    #[name = "watch-from-south"]
    South,
    #[name = "watch-from-north"]
    North,
}

#[poise::command(slash_command)]
pub async fn watch(
    ctx: Context<'_>,
    #[autocomplete = "suggest_live"] battle: Option<String>,
    side: Option<SideChoice>,
) -> Result<(), Error> {
    answer(ctx, |request| async move {
        let side = match side {
            Some(SideChoice::North) => Side::North,
            Some(SideChoice::South) | None => Side::South,
        };
        mirror_named(&request, &battle.unwrap_or_default(), side).await
    })
    .await
}

pub async fn route(request: &Request, control: Watch) -> Answered {
    match control {
        Watch::Open(id) => view(request, id, Side::South, Viewing::Opened).await,
        Watch::View(id, side) => redraw(request, id, side).await,
        Watch::Resume(id, side) => {
            view(request, id, side, Viewing::Resumed(clicked(request))).await
        }
        Watch::Mirror(id, side) => mirror(request, id, side).await,
        Watch::Stop(id, channel) => stop(request, id, channel).await,
    }
}

fn in_progress(typed: &str) -> Query {
    Query {
        state: Some(State::InProgress),
        search: Search::new(typed),
        ..Query::default()
    }
}

async fn suggest_live(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let (arena, user) = (&ctx.data().bot.arena, ctx.author().id.get());
    let lang = super::options::language(ctx).await;
    let found = match ctx.interaction.guild_id {
        Some(guild) => (arena
            .browse
            .shortlist(guild.get(), user, &in_progress(typed))
            .await)
            .ok(),
        None => None,
    };
    let choice = |ListedBattle { battle, .. }| {
        let title = screens::explorer::title(lang, &battle);
        AutocompleteChoice::new(title, battle.id.to_string())
    };
    let rows = found.into_iter().flat_map(|found| found.rows);
    CreateAutocompleteResponse::new().set_choices(rows.map(choice).collect())
}

/// Mirrors the battle with this ID or the only one in progress with this in a name; otherwise asks which.
async fn mirror_named(request: &Request, typed: &str, side: Side) -> Answered {
    let (arena, guild) = (request.arena(), explorer::server(request)?);
    for id in super::options::battle_ids(typed) {
        match arena.browse.visible(&request.visit, id).await {
            Ok(battle) if battle.is_final() || battle.duel().is_none() => {
                let (listed, lang) = (arena.browse.find(&request.visit, id).await?, request.lang);
                let mut preview =
                    screens::explorer::preview(lang, &request.visit, &listed, &Query::default());
                preview
                    .content
                    .insert_str(0, &(tr!(lang, "watch-not-live") + "\n"));
                return request.show(&preview).await;
            }
            Ok(_) => return mirror(request, id, side).await,
            Err(arena::Error::Denied(_)) => {}
            Err(error) => return Err(error.into()),
        }
    }
    let query = in_progress(typed);
    let live = arena
        .browse
        .shortlist(guild, request.user(), &query)
        .await?;
    match live.rows.as_slice() {
        [only] => mirror(request, only.battle.id, side).await,
        [] if !typed.is_empty() => Err(Denial::NoLiveMatch.into()),
        _ => {
            let picker = screens::watch::mirror_picker(request.lang, &live, side);
            request.show(&picker).await
        }
    }
}

fn clicked(request: &Request) -> u64 {
    request.source.map_or(0, |source| source.message)
}

/// A live view in place of the message that was clicked.
pub async fn redraw(request: &Request, id: BattleId, bottom: Side) -> Answered {
    view(request, id, bottom, Viewing::Redrawn(clicked(request))).await
}

async fn view(request: &Request, id: BattleId, bottom: Side, viewing: Viewing) -> Answered {
    let (browse, key) = (
        &request.arena().browse,
        SurfaceKey::view(id, request.user()),
    );
    // A new message leaves the explorer where it was.
    let showing = match viewing {
        Viewing::Opened => Showing::Aside,
        Viewing::Resumed(_) | Viewing::Redrawn(_) => Showing::InPlace,
    };
    let watch = browse.watch(&request.visit, id, request.window(bottom.encode()), viewing);
    let view = |battle: &BattleView, restraint: Restraint| {
        screens::watch::view(&restraint.battle(battle.clone()), bottom, request.lang)
    };
    (request.answer_live(showing, key, watch, view).await).map(drop)
}

async fn mirror(request: &Request, id: BattleId, side: Side) -> Answered {
    request.require_posting()?;
    let (browse, visit) = (&request.arena().browse, &request.visit);
    let channel = visit.place.channel;
    let (key, mirror) = (
        SurfaceKey::mirror(id, channel),
        browse.mirror(visit, id, side.encode()),
    );
    let board = |battle: &BattleView, restraint: Restraint| {
        let battle = restraint.battle(battle.clone());
        screens::watch::mirror(&battle, side, visit.public_lang, channel)
    };
    match request
        .answer_live(Showing::Publicly, key, mirror, board)
        .await
    {
        Err(Trouble::Arena(arena::Error::Denied(Denial::TooManyMirrors(limit)))) => {
            let own = browse.mirrors_by(request.user()).await?;
            let refusal = screens::watch::no_room(request.lang, id, limit, &own);
            request.show(&refusal).await
        }
        answered => answered.map(drop),
    }
}

async fn stop(request: &Request, id: BattleId, channel: u64) -> Answered {
    let (arena, visit) = (request.arena(), &request.visit);
    let location = arena.browse.stop_mirror(visit, id, channel).await?;
    let done = Message::text(tr!(request.lang, "mirror-stopped"));
    let told = request.show(&done).await;
    request
        .bot
        .delivery
        .remove(location.channel, location.message)
        .await;
    told
}
