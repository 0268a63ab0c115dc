//! Opening the private panel, and everything done from it.

use serenity::all::CreateAutocompleteResponse;

use super::dispatch::answer;
use super::options::{battle_ids, suggestions};
use super::request::{Answered, Request};
use super::{Context, Error};
use crate::arena::{self, BattleId, BattleView, Denial, Intent, Remark, SeatView, SurfaceKey};
use crate::bot::{Showing, Trouble};
use crate::screens::{self, Page, Restraint, Token};
use crate::text::fold;

#[poise::command(slash_command)]
pub async fn play(
    ctx: Context<'_>,
    #[autocomplete = "suggest_battles"] battle: Option<String>,
    #[max_length = 1000] orders: Option<String>,
) -> Result<(), Error> {
    answer(ctx, |request| async move {
        let intent = orders.map_or(Intent::Look, |orders| Intent::Typed(None, orders));
        if let Some(typed) = battle {
            let id = battle_named(&request, &typed).await?;
            return open(&request, id, intent).await;
        }
        let battles = request.arena().play.open_battles(request.user()).await?;
        match obvious_battle(&request, &battles, &intent) {
            Some(id) => sit(&request, id, intent, Page::MAIN).await,
            None if intent != Intent::Look && !battles.is_empty() => {
                Err(Denial::WhichBattle.into())
            }
            None => {
                let picker = screens::battle_picker(request.lang, request.user(), &battles);
                request.show_with_tournaments(picker).await
            }
        }
    })
    .await
}

/// One of the user's own, by its ID, its suggestion's label or a part of that. Any other ID is left to the arena.
async fn battle_named(request: &Request, typed: &str) -> Result<BattleId, Trouble> {
    let (user, ids, wanted) = (request.user(), battle_ids(typed), fold(typed));
    let own = request.arena().play.open_battles(user).await?;
    if let Some(battle) = own.iter().find(|battle| ids.contains(&battle.id)) {
        return Ok(battle.id);
    }
    let fits = |battle: &&BattleView| {
        let title = screens::battle_title(request.lang, user, battle);
        !wanted.is_empty() && fold(&title).contains(&wanted)
    };
    match own.iter().filter(fits).collect::<Vec<_>>()[..] {
        [only] => Ok(only.id),
        [] => Ok(*ids.last().ok_or(Denial::UnknownBattle)?),
        _ => Err(Denial::Ambiguous(typed.into()).into()),
    }
}

/// The panel or, for a challenge that is still open, what the user can do about it.
async fn open(request: &Request, id: BattleId, intent: Intent) -> Answered {
    let is_looking = intent == Intent::Look;
    match sit(request, id, intent, Page::MAIN).await {
        Err(Trouble::Arena(arena::Error::Denied(Denial::NotAccepted))) if is_looking => {
            let mut own = request.arena().play.open_battles(request.user()).await?;
            own.retain(|battle| battle.id == id);
            if own.is_empty() {
                return Err(Denial::NotAccepted.into());
            }
            request
                .show(&screens::battle_picker(request.lang, request.user(), &own))
                .await
        }
        answered => answered,
    }
}

/// The user's only battle or, for typed orders, the only one that they have opened and have the turn in.
fn obvious_battle(request: &Request, battles: &[BattleView], intent: &Intent) -> Option<BattleId> {
    let mut dealt: Vec<_> = battles
        .iter()
        .filter_map(|battle| Some((battle.id, battle.duel()?)))
        .collect();
    if dealt.len() > 1 && *intent != Intent::Look {
        dealt.retain(|(_, duel)| {
            let side = duel.side_of(request.user());
            duel.game.to_move() == side && side.is_some_and(|side| duel.fighters[side].present)
        });
    }
    match dealt.as_slice() {
        [(id, _)] => Some(*id),
        _ => None,
    }
}

async fn suggest_battles(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let (user, lang) = (ctx.author().id.get(), super::options::language(ctx).await);
    let battles = ctx
        .data()
        .bot
        .arena
        .play
        .open_battles(user)
        .await
        .unwrap_or_default();
    let suggestion = |battle: &BattleView| {
        (
            format!(
                "{} · {}",
                screens::battle_title(lang, user, battle),
                battle.id
            ),
            battle.id.to_string(),
        )
    };
    suggestions(typed, battles.iter().map(suggestion))
}

/// Commits what the player asked, then answers with their panel on `page`.
pub async fn sit(request: &Request, id: BattleId, intent: Intent, page: Page) -> Answered {
    let (arena, lang) = (request.arena(), request.lang);
    let key = SurfaceKey::panel(id, request.user());
    let sit = (arena.play).sit(&request.visit, id, intent, request.window(page.encode()));
    let panel = |(seat, remark): &(SeatView, Option<Remark>), restraint: Restraint| {
        let quotes_user = |remark: &&Remark| matches!(remark, Remark::Unreadable(_));
        let note = (remark.as_ref())
            .filter(|remark| !(restraint.no_names && quotes_user(remark)))
            .map(|remark| screens::remark(lang, remark));
        let seat = restraint.seat(seat.clone());
        screens::panel::panel(&seat, page, lang, &note.unwrap_or_default())
    };
    let (seat, _) = request
        .answer_live(Showing::InPlace, key, sit, panel)
        .await?;
    if let Some(clock) = seat.waiting_clock() {
        arena.play.panel_sent(clock).await?;
    }
    Ok(())
}

pub async fn ask_orders(request: &Request, id: BattleId) -> Answered {
    let seat = request.arena().play.seat(&request.visit, id).await?;
    if let Some(form) = screens::panel::orders_form(&seat, request.lang) {
        request.ask(&form).await?;
        return Ok(request.arena().play.seen(&request.visit, id).await?);
    }
    sit(request, id, Intent::Look, Page::MAIN).await
}

pub async fn bring_board(request: &Request, id: BattleId) -> Answered {
    request.require_posting()?;
    request.arena().play.bring_board(&request.visit, id).await?;
    sit(request, id, Intent::Look, Page::MAIN).await
}
