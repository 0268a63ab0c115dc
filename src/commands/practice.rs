//! Playing against the computer, and having it play itself.

use super::dispatch::answer;
use super::options::{self, FormatChoice, suggest_decks};
use super::request::{Answered, Request};
use super::{Context, Error, explorer, play, watch};
use crate::ai::Level;
use crate::arena::{DeckChoice, Intent, Matchup, Terms};
use crate::game::{Format, Side};
use crate::screens::{self, Page};

/// Discord sends the index of a choice, so only ever append.
#[derive(Clone, Copy, poise::ChoiceParameter)]
enum LevelChoice {
    #[name = "practice-squire"]
    Squire,
    #[name = "practice-knight"]
    Knight,
    #[name = "practice-warlord"]
    Warlord,
}

/// For someone who names none, who is most likely new.
pub const USUAL_LEVEL: Level = Level::Squire;

#[poise::command(slash_command)]
pub async fn practice(
    ctx: Context<'_>,
    level: Option<LevelChoice>,
    format: Option<FormatChoice>,
    #[autocomplete = "suggest_decks"] deck: Option<String>,
) -> Result<(), Error> {
    answer(ctx, |request| async move {
        let level = level.map_or(USUAL_LEVEL, |level| match level {
            LevelChoice::Squire => Level::Squire,
            LevelChoice::Knight => Level::Knight,
            LevelChoice::Warlord => Level::Warlord,
        });
        let deck = options::deck(&request, deck.as_deref()).await?;
        let terms = Terms::casual(format.unwrap_or_default().into());
        start(&request, level, terms, deck).await
    })
    .await
}

/// Starts a battle once a level is chosen; until then, shows the choice.
pub async fn choose(request: &Request, format: Format, level: Option<Level>) -> Answered {
    match level {
        Some(level) => start(request, level, Terms::casual(format), None).await,
        None => request.show(&screens::practice(request.lang, format)).await,
    }
}

pub async fn start(
    request: &Request,
    level: Level,
    terms: Terms,
    deck: Option<DeckChoice>,
) -> Answered {
    let id = request
        .arena()
        .play
        .practise(&request.visit, level, terms, deck)
        .await?;
    play::sit(request, id, Intent::Look, Page::MAIN).await
}

/// Shows the set-up of a simulation or, once it is started, the live view of it.
pub async fn simulate(request: &Request, matchup: Matchup, start: bool) -> Answered {
    explorer::server(request)?;
    if start {
        let id = request
            .arena()
            .play
            .simulate(&request.visit, matchup)
            .await?;
        return watch::view(request, id, Some(Side::South)).await;
    }
    let decks = request.arena().accounts.decks(request.user()).await?;
    request
        .show(&screens::simulation(request.lang, matchup, &decks))
        .await
}
