//! The tutorial and the puzzles.

use super::dispatch::answer;
use super::request::{Answered, Request};
use super::{Context, Error, titles};
use crate::ai::puzzle::Difficulty;
use crate::arena::TitleGroup;
use crate::arena::solo::{Day, Exercise, Moves, Outcome, Task};
use crate::bot::Showing;
use crate::discord::Failure;
use crate::screens::{self, Ask, SoloControl, SoloScreen};

/// Discord sends the index of a choice, so only ever append.
#[derive(Clone, Copy, poise::ChoiceParameter)]
enum DifficultyChoice {
    #[name = "puzzle-easy"]
    Easy,
    #[name = "puzzle-medium"]
    Medium,
    #[name = "puzzle-hard"]
    Hard,
}

#[poise::command(slash_command)]
pub async fn tutorial(ctx: Context<'_>) -> Result<(), Error> {
    answer(ctx, |request| async move {
        operate(&request, SoloControl::Tutorial).await
    })
    .await
}

#[poise::command(slash_command)]
pub async fn puzzle(ctx: Context<'_>, difficulty: Option<DifficultyChoice>) -> Result<(), Error> {
    let difficulty = difficulty.map(|choice| match choice {
        DifficultyChoice::Easy => Difficulty::Easy,
        DifficultyChoice::Medium => Difficulty::Medium,
        DifficultyChoice::Hard => Difficulty::Hard,
    });
    answer(ctx, |request| async move {
        operate(&request, SoloControl::Puzzle(difficulty)).await
    })
    .await
}

/// Whoever presses plays for themselves, so there is nobody to keep out.
pub async fn operate(request: &Request, control: SoloControl) -> Answered {
    let (arena, user) = (request.arena(), request.user());
    let start = |task| play(request, task, Moves::default(), Ask::Start);
    match control {
        SoloControl::Tutorial | SoloControl::Lessons => {
            let progress = arena.solo.progress(user).await?;
            let resumed = progress.next_lesson();
            match resumed.filter(|_| control == SoloControl::Tutorial) {
                Some(number) => start(Task::Lesson(number)).await,
                None => {
                    request
                        .show(&screens::lessons(request.lang, &progress))
                        .await
                }
            }
        }
        SoloControl::Puzzle(None) => start(Task::Graded(Day::of(request.visit.at))).await,
        SoloControl::Puzzle(Some(difficulty)) => {
            start(arena.solo.next_puzzle(user, difficulty).await?).await
        }
        SoloControl::Play(task, line, ask) => play(request, task, line, ask).await,
        SoloControl::Share(day) => share(request, day).await,
    }
}

/// The share is stored first, so a crash can lose the line but never post it twice.
async fn share(request: &Request, day: Day) -> Answered {
    request.require_posting()?;
    let (solo, visit) = (&request.arena().solo, &request.visit);
    let solved = solo.share(visit, day).await?;
    let line = screens::shared_puzzle(visit.public_lang, &visit.person, &solved);
    let sent = request.answer(Showing::Publicly).send(&line).await;
    if sent.as_ref().is_err_and(Failure::blames_the_message) {
        solo.unshare(visit).await?;
    }
    Ok(sent.map(drop)?)
}

async fn play(request: &Request, task: Task, line: Moves, ask: Ask) -> Answered {
    let (arena, visit) = (request.arena(), &request.visit);
    let (attempt, progress) = arena.solo.attempt(visit, task, line, ask.wish()).await?;
    let solo = SoloScreen {
        visit,
        attempt: &attempt,
        progress: &progress,
        ask,
        lang: request.lang,
    };
    let mut message = solo.message();
    if let (Exercise::Puzzle(_), Some(Outcome::Passed)) = (attempt.exercise, attempt.outcome) {
        message = titles::announce(request, TitleGroup::Puzzles, message).await?;
    }
    request.show(&message).await
}
