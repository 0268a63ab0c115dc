//! Making, withdrawing and repeating challenges.

use serenity::all::User;

use super::delivery::Showing;
use super::desk::answer;
use super::options::{self, FormatChoice, suggest_decks};
use super::request::{Answered, Request, Trouble, named};
use super::{Context, Error, play, practice};
use crate::arena::{
    BattleId, BattleView, CallOff, DeckChoice, DuelView, Intent, Rematch, SurfaceKey, Terms,
};
use crate::game::Format;
use crate::screens::{self, Page, Restraint};
use crate::text::{clip, plain};

const NAME_LENGTH: usize = 40;

#[poise::command(slash_command)]
pub async fn challenge(
    ctx: Context<'_>,
    opponent: Option<User>,
    format: Option<FormatChoice>,
    #[autocomplete = "suggest_decks"] deck: Option<String>,
    #[max_length = 40] title: Option<String>,
    private: Option<bool>,
    rated: Option<bool>,
) -> Result<(), Error> {
    answer(ctx, |request| async move {
        let against_us = opponent
            .as_ref()
            .is_some_and(|user| user.id == ctx.framework.bot_id);
        if !against_us && opponent.as_ref().is_some_and(|user| user.bot) {
            return Err(request.refuse("denied-bot"));
        }
        let terms = Terms {
            opponent: opponent.map(|user| named(ctx.interaction, &user)),
            format: format.unwrap_or_default().into(),
            deck: options::deck(&request, deck.as_deref()).await?,
            name: title
                .map(|title| clip(&plain(&title), NAME_LENGTH))
                .filter(|name| !name.is_empty()),
            listed: private != Some(true),
            rated: rated != Some(false),
        };
        if against_us {
            practice::start(&request, practice::USUAL_LEVEL, &terms).await
        } else {
            issue(&request, terms).await
        }
    })
    .await
}

/// A challenge that anyone may accept.
pub async fn open(request: &Request, format: Format) -> Answered {
    issue(
        request,
        Terms {
            rated: true,
            ..Terms::casual(format)
        },
    )
    .await
}

async fn issue(request: &Request, terms: Terms) -> Answered {
    if request.visit.place.guild.is_none() {
        return Err(request.refuse("denied-direct-message"));
    }
    request.require_posting()?;
    match request.arena().challenge(&request.visit, terms).await? {
        Some(battle) => announce(request, &battle).await,
        None => Ok(()),
    }
}

/// A new message, because only that notifies the opponent. If it is lost, the workers post it.
async fn announce(request: &Request, battle: &BattleView) -> Answered {
    let key = SurfaceKey::board(battle.id);
    let _lane = request.bot.traffic.enter(key);
    let board = |restraint: Restraint| screens::board(&restraint.battle(battle.clone()));
    let sent = request.send_live(key, Showing::Publicly, board).await?;
    if let Some(message) = sent.message {
        request.arena().challenge_posted(battle.id, message).await?;
    }
    Ok(())
}

pub async fn withdraw(request: &Request, id: BattleId, why: CallOff) -> Answered {
    let board = request.arena().surface(SurfaceKey::board(id)).await?;
    let message = screens::board(&request.arena().withdraw(&request.visit, id, why).await?);
    let clicked = request.source.map(|source| source.message);
    if clicked.is_some() && board.is_some_and(|board| board.spot.message == clicked) {
        request
            .reply
            .update(&message)
            .await
            .map(drop)
            .map_err(Trouble::from)
    } else {
        request.show(&message).await
    }
}

pub async fn pick_deck(request: &Request, id: BattleId, picked: Option<DeckChoice>) -> Answered {
    let (arena, visit) = (request.arena(), &request.visit);
    let offered = arena.deck_offered(visit, id).await?;
    if let Some(deck) = picked {
        arena.choose_deck(visit, id, deck).await?;
    }
    let collection = arena.collection(request.user()).await?;
    let chosen = match (picked, &offered) {
        (None, Some(name)) => collection.decks.iter().find(|deck| deck.name == *name),
        _ => Some(collection.get(picked)?),
    };
    request
        .show(&screens::deck_picker(
            request.lang,
            id,
            &collection.decks,
            chosen,
            offered.is_none(),
        ))
        .await
}

pub async fn rematch(request: &Request, id: BattleId) -> Answered {
    let battle = request.arena().view(id).await?;
    if !battle.duel().is_some_and(DuelView::has_computer) {
        request.require_posting()?;
    }
    match request.arena().rematch(&request.visit, id).await? {
        Rematch::Offered(battle) => announce(request, &battle).await,
        Rematch::Ready(next) => play::sit(request, next, Intent::Accept(None), Page::MAIN).await,
    }
}
