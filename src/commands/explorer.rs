//! `/battles`: browsing a server's battles.

use std::pin::pin;
use std::time::Duration;

use futures_util::future::join;

use super::dispatch::answer;
use super::options::FormatChoice;
use super::request::{Answered, Request};
use super::{Context, Error};
use crate::arena::{self, BattleId, CallOff, Denial, Query, Search, State};
use crate::bot::{Showing, Trouble};
use crate::discord::Priority;
use crate::screens::explorer::{self, Explore};

/// Just before a slow answer would be acknowledged with nothing to show.
const LOADING_AFTER: Duration = Duration::from_secs(1);

/// Discord sends the index of a choice, so only ever append.
#[derive(Clone, Copy, poise::ChoiceParameter)]
enum StateChoice {
    #[name = "state-available"]
    Available,
    #[name = "state-in-progress"]
    InProgress,
    #[name = "state-finished"]
    Finished,
}

impl From<StateChoice> for State {
    fn from(choice: StateChoice) -> State {
        match choice {
            StateChoice::Available => State::Available,
            StateChoice::InProgress => State::InProgress,
            StateChoice::Finished => State::Finished,
        }
    }
}

#[derive(Clone, Copy, PartialEq, poise::ChoiceParameter)]
enum SortChoice {
    #[name = "button-recent"]
    Recent,
    #[name = "button-popular"]
    Popular,
}

#[poise::command(slash_command)]
pub async fn battles(
    ctx: Context<'_>,
    #[max_length = 40] search: Option<String>,
    format: Option<FormatChoice>,
    state: Option<StateChoice>,
    mine: Option<bool>,
    sort: Option<SortChoice>,
) -> Result<(), Error> {
    answer(ctx, |request| async move {
        let query = Query {
            format: format.map(Into::into),
            state: state.map(Into::into),
            mine: mine == Some(true),
            popular: sort == Some(SortChoice::Popular),
            ..Query::default()
        };
        find(&request, query, &search.unwrap_or_default()).await
    })
    .await
}

/// `typed` is the text of the search form.
pub async fn route(request: &Request, control: Explore, typed: &str) -> Answered {
    match control {
        Explore::Show(_, query) => list(request, &query).await,
        Explore::Preview(id, query) => preview(request, id, &query).await,
        Explore::Decline(id, query) => withdraw(request, id, CallOff::Declined, &query).await,
        Explore::Cancel(id, query) => withdraw(request, id, CallOff::Cancelled, &query).await,
        Explore::AskSearch(query) => {
            request
                .ask(&explorer::search_form(request.lang, &query))
                .await
        }
        Explore::Searched(query) => find(request, query, typed).await,
    }
}

/// The server whose battles the request is about.
pub fn server(request: &Request) -> Result<u64, Denial> {
    (request.visit.place.guild).ok_or(Denial::ExplorerNeedsServer)
}

/// The battle with this ID, from which Back leads to `query`, or else the list of those that match.
async fn find(request: &Request, query: Query, typed: &str) -> Answered {
    if let Ok(id) = typed.parse() {
        match preview(request, id, &query).await {
            Err(Trouble::Arena(arena::Error::Denied(Denial::UnknownBattle))) => {}
            shown => return shown,
        }
    }
    let query = Query {
        from: None,
        search: Search::new(typed),
        ..query
    };
    list(request, &query).await
}

/// Calls off a challenge, and returns to the page that it was on.
async fn withdraw(request: &Request, id: BattleId, why: CallOff, query: &Query) -> Answered {
    let play = &request.arena().play;
    play.withdraw(&request.visit, id, why).await?;
    list(request, query).await
}

async fn list(request: &Request, query: &Query) -> Answered {
    let (arena, lang) = (request.arena(), request.lang);
    let mut finding = pin!(arena.browse.search(server(request)?, request.user(), query));
    tokio::select! {
        biased;
        found = &mut finding => return request.show(&explorer::list(lang, query, &found?)).await,
        () = request.bot.clock.sleep(LOADING_AFTER) => {}
    }
    let loading = explorer::loading(lang, query);
    let (found, sent) = join(finding, request.answer(Showing::InPlace).send(&loading)).await;
    let list = explorer::list(lang, query, &found?);
    let sender = &request.bot.sender;
    Ok(sender.edit(&sent?.address, &list, Priority::Click).await?)
}

async fn preview(request: &Request, id: BattleId, query: &Query) -> Answered {
    let listed = request.arena().browse.find(&request.visit, id).await?;
    let preview = explorer::preview(request.lang, &request.visit, &listed, query);
    request.show(&preview).await
}
