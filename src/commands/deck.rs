//! The deck builder. Every deck id is looked up among the presser's own.

use super::dispatch::answer;
use super::options::{self, suggest_decks};
use super::request::{Answered, Request};
use super::{Context, Error};
use crate::arena::{DeckChoice, DeckOption, Denial};
use crate::bot::{Showing, Trouble};
use crate::game::{Card, Cards, Deck};
use crate::screens::deck::{self as screens, DeckControl, Draft};
use crate::text::{import_deck, tr};

#[poise::command(slash_command)]
pub async fn deck(
    ctx: Context<'_>,
    #[autocomplete = "suggest_decks"] show: Option<String>,
    #[max_length = 1000] import: Option<String>,
) -> Result<(), Error> {
    answer(ctx, |request| async move {
        match import {
            Some(text) => route(&request, DeckControl::Import, &text).await,
            None => {
                let deck = options::deck(&request, show.as_deref()).await?;
                route(&request, DeckControl::Show(deck), "").await
            }
        }
    })
    .await
}

/// `typed` is the text of a form, or the ids of the cards that are ticked.
pub async fn route(request: &Request, control: DeckControl, typed: &str) -> Answered {
    let (arena, user, lang) = (request.arena(), request.user(), request.lang);
    let saved = |id| show(request, Some(DeckChoice::Own(id)), Some("deck-saved"));
    match control {
        DeckControl::Show(deck) => show(request, deck, None).await,
        DeckControl::Edit(own, cards) => edit(request, own, cards).await,
        DeckControl::Tick(own, elsewhere, _) => {
            let ticked = typed.lines().filter_map(Card::from_id);
            edit(request, own, elsewhere.chain(ticked).collect()).await
        }
        DeckControl::Save(id, cards) => {
            arena.accounts.rebuild_deck(user, id, whole(cards)?).await?;
            saved(id).await
        }
        DeckControl::AskName(cards) => {
            let collection = arena.accounts.collection(user).await?;
            collection.require_room()?;
            request
                .ask(&screens::name_form(lang, &collection, cards))
                .await
        }
        DeckControl::Create(cards) => {
            let deck = arena.accounts.add_deck(user, typed, whole(cards)?).await?;
            show(request, Some(deck), Some("deck-saved")).await
        }
        DeckControl::AskRename(id) => {
            let deck = find(request, DeckChoice::Own(id)).await?;
            request.ask(&screens::rename_form(lang, id, &deck)).await
        }
        DeckControl::Rename(id) => {
            arena.accounts.rename_deck(user, id, typed).await?;
            saved(id).await
        }
        DeckControl::AskImport => request.ask(&screens::import_form(lang)).await,
        DeckControl::Import => {
            request
                .show(&screens::imported(lang, &import_deck(typed)))
                .await
        }
        DeckControl::AskDelete(id) => {
            let deck = find(request, DeckChoice::Own(id)).await?;
            request
                .show(&screens::confirm_delete(lang, id, &deck))
                .await
        }
        DeckControl::Delete(id) => {
            arena.accounts.delete_deck(user, id).await?;
            show(request, None, Some("deck-deleted")).await
        }
        DeckControl::MakeDefault(deck) => {
            arena.accounts.set_default_deck(user, deck).await?;
            show(request, Some(deck), None).await
        }
        DeckControl::Share(deck) => share(request, deck).await,
    }
}

/// `news` is the key of a line about what was just done.
async fn show(request: &Request, deck: Option<DeckChoice>, news: Option<&str>) -> Answered {
    let (lang, collection) = (
        request.lang,
        request.arena().accounts.collection(request.user()).await?,
    );
    let news = news.map(|key| tr!(lang, key)).unwrap_or_default();
    request
        .show(&screens::collection(
            lang,
            &collection,
            collection.get(deck)?,
            news,
        ))
        .await
}

async fn edit(request: &Request, own: Option<u32>, cards: Cards) -> Answered {
    let collection = request.arena().accounts.collection(request.user()).await?;
    let of = match own {
        Some(id) => Some(collection.get(Some(DeckChoice::Own(id)))?),
        None => collection.require_room().map(|()| None)?,
    };
    request
        .show(&screens::editor(request.lang, Draft { of, cards }))
        .await
}

async fn share(request: &Request, deck: DeckChoice) -> Answered {
    request.require_posting()?;
    let (visit, deck) = (&request.visit, find(request, deck).await?);
    let message = screens::shared(visit.public_lang, &visit.person, &deck);
    request.deliver(Showing::Publicly, &message).await
}

async fn find(request: &Request, deck: DeckChoice) -> Result<DeckOption, Trouble> {
    let collection = request.arena().accounts.collection(request.user()).await?;
    Ok(collection.get(Some(deck))?.clone())
}

fn whole(cards: Cards) -> Result<Deck, Denial> {
    Deck::new(&cards.collect::<Vec<_>>()).map_err(|_| Denial::IncompleteDeck)
}
