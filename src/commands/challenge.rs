//! Making, withdrawing and repeating challenges.

use serenity::all::User;

use super::dispatch::answer;
use super::envelope::named;
use super::options::{self, FormatChoice, MapOption, suggest_decks};
use super::request::{Answered, Request};
use super::{Context, Error, play, practice};
use crate::arena::{
    BattleId, BattleView, CallOff, Dealing, DeckChoice, Denial, DuelView, Found, Intent, Live,
    Opponent, Person, Reach, Rematch, Terms, Withdrawn,
};
use crate::bot::Showing;
use crate::game::Format;
use crate::screens::{self, Page, Restraint};
use crate::text::{clip, is_blank, plain};

const NAME_LENGTH: usize = 40;

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each is one of the options")]
pub async fn challenge(
    ctx: Context<'_>,
    opponent: Option<User>,
    format: Option<FormatChoice>,
    #[autocomplete = "suggest_decks"] deck: Option<String>,
    #[max_length = 40] title: Option<String>,
    private: Option<bool>,
    rated: Option<bool>,
    map: Option<MapOption>,
    mirror: Option<bool>,
    clock: Option<bool>,
    anywhere: Option<bool>,
    invite: Option<bool>,
    #[max_length = 200] code: Option<String>,
) -> Result<(), Error> {
    answer(ctx, |request| async move {
        let [anywhere, invite] = [anywhere, invite].map(|flag| flag == Some(true));
        let ways = [opponent.is_some(), anywhere, invite, code.is_some()];
        if ways.into_iter().filter(|&way| way).count() > 1 || (anywhere && private == Some(true)) {
            return Err(Denial::OneWayToChallenge.into());
        }
        let against_us = opponent
            .as_ref()
            .is_some_and(|user| user.id == ctx.framework.bot_id);
        if !against_us && opponent.as_ref().is_some_and(|user| user.bot) {
            return Err(Denial::ChallengedBot.into());
        }
        let deck = options::deck(&request, deck.as_deref()).await?;
        if let Some(code) = code {
            let sets_terms = format.is_some() || title.is_some() || map.is_some();
            if sets_terms || private.or(rated).or(mirror).or(clock).is_some() {
                return Err(Denial::CodeSetsTerms.into());
            }
            require_channel(&request)?;
            let found = request.arena().events.redeem(&request.visit, &code, deck);
            return show_found(&request, found.await?, Intent::Look).await;
        }
        let format: Format = format.unwrap_or_default().into();
        let untimed = clock == Some(false);
        if untimed && format == Format::Blitz {
            return Err(Denial::BlitzNeedsClock.into());
        }
        if untimed && rated == Some(true) {
            return Err(Denial::RatedNeedsClock.into());
        }
        let terms = Terms {
            format,
            untimed,
            dealing: Dealing {
                map: map.map(|it| it.0),
                mirror_decks: mirror == Some(true),
            },
            name: title
                .map(|title| clip(&plain(&title), NAME_LENGTH))
                .filter(|name| !is_blank(name)),
            listed: private != Some(true),
            rated: rated.unwrap_or(!untimed),
        };
        if against_us {
            let rival = practice::next_rival(&request).await?;
            return practice::start(&request, Opponent::Rival(rival), terms, deck).await;
        }
        match opponent.map(|user| named(ctx.interaction, &user)) {
            Some(opponent) => issue(&request, terms, opponent, deck).await,
            None if invite => invite_friend(&request, terms, deck).await,
            None if anywhere => seek(&request, terms, deck, Reach::Anywhere).await,
            None => seek(&request, terms, deck, Reach::Server).await,
        }
    })
    .await
}

/// A challenge that anyone may accept.
pub async fn open(request: &Request, format: Format) -> Answered {
    let terms = Terms {
        rated: true,
        ..Terms::casual(format)
    };
    seek(request, terms, None, Reach::Server).await
}

async fn issue(
    request: &Request,
    terms: Terms,
    opponent: Person,
    deck: Option<DeckChoice>,
) -> Answered {
    let (play, visit) = (&request.arena().play, &request.visit);
    require_channel(request)?;
    match play.challenge(visit, terms, Some(opponent), deck).await? {
        Some(challenge) => announce(request, challenge).await,
        None => Ok(()),
    }
}

async fn seek(request: &Request, terms: Terms, deck: Option<DeckChoice>, reach: Reach) -> Answered {
    require_channel(request)?;
    let found = (request.arena().events).seek(&request.visit, terms, deck, reach);
    show_found(request, found.await?, Intent::Paired).await
}

async fn invite_friend(request: &Request, terms: Terms, deck: Option<DeckChoice>) -> Answered {
    require_channel(request)?;
    let invited = request.arena().events.invite(&request.visit, terms, deck);
    let Found::Board(challenge) = invited.await? else {
        return Ok(());
    };
    let id = challenge.view.id;
    announce(request, *challenge).await?;
    show_code(request, id).await
}

pub async fn show_code(request: &Request, id: BattleId) -> Answered {
    let code = request.arena().events.invite_code(&request.visit, id);
    let message = screens::invitation(request.lang, code.await?);
    request.deliver(Showing::Aside, &message).await
}

/// `intent` opens the panel, if that is the answer.
async fn show_found(request: &Request, found: Found, intent: Intent) -> Answered {
    match found {
        Found::Board(board) => announce(request, *board).await,
        Found::Seat(id) => play::sit(request, id, intent, Page::MAIN).await,
        Found::Repeat => Ok(()),
    }
}

fn require_channel(request: &Request) -> Answered {
    (request.visit.place.guild).ok_or(Denial::ChallengeNeedsServer)?;
    request.require_posting()
}

/// A new message, because only that notifies the opponent.
async fn announce(request: &Request, challenge: Live<BattleView>) -> Answered {
    let (key, recorded) = (challenge.surface.key, async { Ok(challenge) });
    let board = |battle: &BattleView, restraint: Restraint| {
        screens::board(&restraint.battle(battle.clone()))
    };
    let answer = request.answer_live(Showing::Publicly, key, recorded, board);
    answer.await.map(drop)
}

pub async fn withdraw(request: &Request, id: BattleId, why: CallOff) -> Answered {
    let (play, visit) = (&request.arena().play, &request.visit);
    let Withdrawn { battle, board } = play.withdraw(visit, id, why).await?;
    let message = screens::board(&battle);
    match request.source {
        Some(clicked) if Some(clicked.message) == board => {
            Ok(request.reply.update(&message).await.map(drop)?)
        }
        _ => request.show(&message).await,
    }
}

pub async fn pick_deck(request: &Request, id: BattleId, picked: Option<DeckChoice>) -> Answered {
    let (arena, visit) = (request.arena(), &request.visit);
    let offered = arena.play.offered(visit, id).await?;
    if let Some(deck) = picked {
        arena.play.choose_deck(visit, id, deck).await?;
    }
    let collection = arena.accounts.collection(request.user()).await?;
    let chosen = match (picked, &offered.own_deck) {
        (None, Some(name)) => collection.decks.iter().find(|deck| deck.name == *name),
        (None, None) if let Some((name, cards)) = &offered.kept_deck => {
            let mut decks = collection.decks.iter();
            decks.find(|deck| deck.name == *name && deck.deck == *cards)
        }
        _ => Some(collection.get(picked)?),
    };
    request
        .show(&screens::deck_picker(
            request.lang,
            id,
            &offered,
            &collection.decks,
            chosen,
        ))
        .await
}

pub async fn rematch(request: &Request, id: BattleId) -> Answered {
    let battle = request.arena().browse.visible(&request.visit, id).await?;
    if !battle.duel().is_some_and(DuelView::has_computer) {
        request.require_posting()?;
    }
    if battle.is_between_servers {
        let events = &request.arena().events;
        events.require_rematch_allowed(&request.visit, id).await?;
    }
    match request.arena().play.rematch(&request.visit, id).await? {
        Rematch::Offered(battle) => announce(request, *battle).await,
        Rematch::Ready(next) => play::sit(request, next, Intent::Accept(None), Page::MAIN).await,
    }
}
