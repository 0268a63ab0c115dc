//! Playing against the computer, and having it play itself.

use super::dispatch::answer;
use super::options::{self, FormatChoice, MapOption, suggest_decks, suggest_rivals};
use super::request::{Answered, Request};
use super::{Context, Error, explorer, play, watch};
use crate::ai::Level;
use crate::ai::rival::Rival;
use crate::arena::{self, Dealing, DeckChoice, Denial, Intent, Matchup, Opponent, Terms};
use crate::game::{Format, Map, Side};
use crate::screens::{self, Bout, Page};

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

impl From<LevelChoice> for Level {
    fn from(choice: LevelChoice) -> Level {
        match choice {
            LevelChoice::Squire => Level::Squire,
            LevelChoice::Knight => Level::Knight,
            LevelChoice::Warlord => Level::Warlord,
        }
    }
}

#[poise::command(slash_command)]
pub async fn practice(
    ctx: Context<'_>,
    level: Option<LevelChoice>,
    format: Option<FormatChoice>,
    #[autocomplete = "suggest_decks"] deck: Option<String>,
    #[autocomplete = "suggest_rivals"]
    #[max_length = 100]
    rival: Option<String>,
    map: Option<MapOption>,
) -> Result<(), Error> {
    answer(ctx, |request| async move {
        // Any option starts the battle at once.
        if ctx.interaction.data.options.is_empty() {
            return ladder(&request, Bout::SUGGESTED, false).await;
        }
        let opponent = match (level, rival) {
            (Some(_), Some(_)) => return Err(Denial::RivalOrLevel.into()),
            (Some(level), None) => Opponent::Level(level.into()),
            (None, Some(typed)) => Opponent::Rival(options::rival(&typed)?),
            (None, None) => Opponent::Rival(next_rival(&request).await?),
        };
        let deck = options::deck(&request, deck.as_deref()).await?;
        let terms = terms(format.unwrap_or_default().into(), map.map(|it| it.0));
        start(&request, opponent, terms, deck).await
    })
    .await
}

/// Starts a battle against a level or, with none, shows the ladder.
pub async fn choose(request: &Request, format: Format, level: Option<Level>) -> Answered {
    match level {
        Some(level) => start(request, Opponent::Level(level), terms(format, None), None).await,
        None => {
            ladder(
                request,
                Bout {
                    format,
                    ..Bout::SUGGESTED
                },
                false,
            )
            .await
        }
    }
}

/// Shows the ladder with these choices, or starts their battle.
pub async fn ladder(request: &Request, bout: Bout, is_start: bool) -> Answered {
    let (arena, user) = (request.arena(), request.user());
    let scores = arena.solo.progress(user).await?.rivals;
    if is_start {
        let rival = bout.rival.unwrap_or_else(|| scores.next_rival());
        let terms = terms(bout.format, bout.map.against(rival));
        return start(request, Opponent::Rival(rival), terms, bout.deck).await;
    }
    let decks = arena.accounts.collection(user).await?;
    request
        .show(&screens::ladder(request.lang, bout, &scores, &decks))
        .await
}

pub async fn next_rival(request: &Request) -> arena::Result<Rival> {
    let progress = request.arena().solo.progress(request.user()).await?;
    Ok(progress.rivals.next_rival())
}

pub async fn start(
    request: &Request,
    opponent: Opponent,
    terms: Terms,
    deck: Option<DeckChoice>,
) -> Answered {
    let (arena, visit) = (request.arena(), &request.visit);
    let id = arena.play.practise(visit, opponent, terms, deck).await?;
    play::sit(request, id, Intent::Look, Page::MAIN).await
}

fn terms(format: Format, map: Option<Map>) -> Terms {
    Terms {
        dealing: Dealing {
            map,
            mirror_decks: false,
        },
        ..Terms::casual(format)
    }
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
        return watch::redraw(request, id, Side::South).await;
    }
    let decks = request.arena().accounts.decks(request.user()).await?;
    request
        .show(&screens::simulation(request.lang, matchup, &decks))
        .await
}
