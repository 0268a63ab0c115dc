//! Creating, finding, entering and running tournaments.

use super::dispatch::answer;
use super::options::{FormatChoice, MapOption};
use super::request::{Answered, Request};
use super::{Context, Error, play};
use crate::arena::{
    Dealing, DeckName, Intent, Plan, Ruling, System, TournamentDenial, TournamentId,
    TournamentView, Verdict,
};
use crate::bot::{Showing, Trouble};
use crate::message::Message;
use crate::screens::tournament::{self as screens, TournamentControl as Control};
use crate::screens::{Page, Restraint};
use crate::text::{clip, is_blank, parse_moment, plain, tr};

const NAME_LENGTH: usize = 40;

/// Discord sends the index of a choice, so only ever append.
#[derive(Clone, Copy, poise::ChoiceParameter)]
enum SystemChoice {
    #[name = "system-swiss"]
    Swiss,
    #[name = "system-knockout"]
    Knockout,
    #[name = "system-league"]
    League,
}

#[poise::command(
    slash_command,
    subcommands("create", "list"),
    subcommand_required,
    interaction_context = "Guild"
)]
pub async fn tournament(_: Context<'_>) -> Result<(), Error> {
    Ok(())
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each is one of the options")]
async fn create(
    ctx: Context<'_>,
    #[max_length = 40] name: String,
    system: SystemChoice,
    format: Option<FormatChoice>,
    map: Option<MapOption>,
    #[min = 1]
    #[max = 15]
    rounds: Option<u8>,
    #[max_length = 60] start: Option<String>,
    #[min = 2]
    #[max = 128]
    players: Option<u8>,
    rated: Option<bool>,
    mirror: Option<bool>,
) -> Result<(), Error> {
    answer(ctx, |request| async move {
        let system = match system {
            SystemChoice::Swiss => System::Swiss,
            SystemChoice::Knockout => System::Knockout,
            SystemChoice::League => System::League,
        };
        let starts = start.map(|typed| {
            parse_moment(&typed, request.visit.at).ok_or(TournamentDenial::UnreadableStart)
        });
        let plan = Plan {
            system,
            format: format.unwrap_or_default().into(),
            dealing: Dealing {
                map: map.map(|it| it.0),
                mirror_decks: mirror == Some(true),
            },
            rated: rated != Some(false),
            rounds: rounds.map(usize::from),
            most_players: players.map_or(system.most_players(), usize::from),
            starts: starts.transpose()?,
        };
        open_sign_up(&request, clip(&plain(&name), NAME_LENGTH), plan).await
    })
    .await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> Result<(), Error> {
    answer(ctx, |request| async move {
        route(&request, Control::List(0)).await
    })
    .await
}

impl Request {
    /// Shows a list of the user's battles, with their tournaments added.
    pub async fn show_with_tournaments(&self, battles: Message) -> Answered {
        let own = self.arena().events.tournaments_of(self.user()).await?;
        self.show(&screens::with_tournaments(battles, &own, self.lang))
            .await
    }
}

async fn open_sign_up(request: &Request, name: String, plan: Plan) -> Answered {
    if is_blank(&name) {
        return Err(TournamentDenial::BlankName.into());
    }
    request.require_posting()?;
    let events = &request.arena().events;
    let created = events.create_tournament(&request.visit, request.manager(), name, plan);
    let Some(created) = created.await? else {
        return Ok(());
    };
    let (key, recorded) = (created.surface.key, async { Ok(created) });
    let board = |view: &TournamentView, restraint: Restraint| {
        screens::board(&screens::restrained(restraint, view.clone()))
    };
    let answer = request.answer_live(Showing::Publicly, key, recorded, board);
    answer.await.map(drop)
}

pub async fn route(request: &Request, control: Control) -> Answered {
    let (events, visit, lang) = (&request.arena().events, &request.visit, request.lang);
    let view = |id| events.tournament(visit, id);
    let to_run = |id| events.tournament_to_run(visit, request.manager(), id);
    let message = match control {
        Control::List(page) => screens::list(&events.tournaments(visit, page).await?, lang),
        Control::Show(id) => own_page(request, &view(id).await?),
        Control::Page(id, page, in_words) => {
            screens::page(&view(id).await?, request.user(), Some(page), in_words, lang)
        }
        Control::Join(id, deck) => entry(request, events.join(visit, id, deck).await?).await?,
        Control::Decks(id) => entry(request, events.sign_up(visit, id).await?).await?,
        Control::Leave(id) => leave(request, view(id).await?).await?,
        Control::Withdraw(id) => own_page(request, &events.leave(visit, id).await?),
        Control::Play(id) => match events.battle_in(visit, id).await? {
            Some(battle) => return play::sit(request, battle, Intent::Look, Page::MAIN).await,
            None => own_page(request, &view(id).await?),
        },
        Control::Battles(id, page) => screens::live_battles(&view(id).await?, page, lang),
        Control::Results(id) => {
            let file = screens::results_file(&view(id).await?, lang)?;
            return request.deliver(Showing::Aside, &file).await;
        }
        Control::Podium(id) => screens::podium(&view(id).await?, lang)?,
        Control::Manage(id) => {
            screens::manage(&to_run(id).await?, String::new(), visit.place.channel, lang)
        }
        Control::Removals(id, page) => screens::removals(&to_run(id).await?, page, lang),
        Control::AskRemove(id, user) => screens::confirm_remove(&to_run(id).await?, user, lang)?,
        Control::Corrections(id, page) => screens::corrections(&to_run(id).await?, page, lang),
        Control::AskCorrect(fixture) => {
            screens::verdicts(&to_run(fixture.tournament).await?, fixture, lang)?
        }
        Control::AskCancel(id) => screens::confirm_cancel(&to_run(id).await?, lang),
        Control::Start(id) => rule(request, id, Ruling::Start).await?,
        Control::Remove(id, user) => rule(request, id, Ruling::Remove(user)).await?,
        Control::Correct(fixture, winner) => {
            let ruling = Ruling::Correct(fixture, winner.map_or(Verdict::Drawn, Verdict::Won));
            rule(request, fixture.tournament, ruling).await?
        }
        Control::Cancel(id) => rule(request, id, Ruling::Cancel).await?,
        Control::Bring(id) => {
            request.require_posting()?;
            rule(request, id, Ruling::Bring).await?
        }
    };
    request.show(&message).await
}

fn own_page(request: &Request, view: &TournamentView) -> Message {
    let in_words = request.preferences.text_board;
    screens::page(view, request.user(), None, in_words, request.lang)
}

async fn entry(
    request: &Request,
    (view, own): (TournamentView, Option<DeckName>),
) -> Result<Message, Trouble> {
    let decks = request.arena().accounts.decks(request.user()).await?;
    Ok(screens::entry(&view, own.as_ref(), &decks, request.lang))
}

/// During the sign-up one can simply join again, so only afterwards does it ask first.
async fn leave(request: &Request, view: TournamentView) -> Result<Message, Trouble> {
    if view.contest.is_some() && view.prospect(request.user()).may_leave() {
        return Ok(screens::confirm_leave(&view, request.user(), request.lang));
    }
    let left = request
        .arena()
        .events
        .leave(&request.visit, view.id)
        .await?;
    Ok(own_page(request, &left))
}

async fn rule(request: &Request, id: TournamentId, ruling: Ruling) -> Result<Message, Trouble> {
    let (events, visit, lang) = (&request.arena().events, &request.visit, request.lang);
    let view = events.rule(visit, request.manager(), id, ruling).await?;
    let note = match ruling {
        Ruling::Remove(_) if !view.is_final() => "manage-removed",
        Ruling::Correct(..) if !view.is_final() => "manage-corrected",
        Ruling::Bring => "manage-brought",
        _ => return Ok(own_page(request, &view)),
    };
    Ok(screens::manage(
        &view,
        tr!(lang, note),
        visit.place.channel,
        lang,
    ))
}
