//! What the organiser of a tournament, or a manager, sees.

use super::buttons::{button, tournament_button};
use super::control::TournamentControl;
use super::picker::Picker;
use super::words::{label, short_name, verdict_text, versus};
use crate::arena::{Fixture, Pairing, Player, TournamentDenial, TournamentView};
use crate::game::Side;
use crate::message::{Button, Choice, Message, Style};
use crate::screens::control::Control;
use crate::screens::parts::{confirmation, lines, safe, small};
use crate::sort::Sort;
use crate::text::{Lang, escape, fold, tr};

fn back(view: &TournamentView, lang: Lang) -> Button {
    button(TournamentControl::Manage(view.id), lang, "button-back")
}

/// `note` says what was just done. `here` is the viewer's channel.
pub fn manage(view: &TournamentView, note: String, here: u64, lang: Lang) -> Message {
    let (id, heading) = (
        view.id,
        tr!(lang, "manage-heading", name = safe(view, lang)),
    );
    let lost = view.venue.cut_off.map(|_| tr!(lang, "manage-cut-off"));
    let first = match view.contest {
        None => button(TournamentControl::Start(id), lang, "button-start").style(Style::Primary),
        Some(_) => button(
            TournamentControl::Corrections(id, 0),
            lang,
            "button-correct",
        ),
    };
    let remove = button(
        TournamentControl::Removals(id, 0),
        lang,
        "button-remove-player",
    );
    let bring = button(
        TournamentControl::Bring(id),
        lang,
        "button-bring-tournament",
    );
    let cancel = button(
        TournamentControl::AskCancel(id),
        lang,
        "button-cancel-tournament",
    );
    Message::text(lines([heading, lost.unwrap_or_default(), note]))
        .buttons([first, remove.enabled(!view.players.is_empty())])
        .buttons((here != view.venue.place.channel).then_some(bring))
        .buttons([tournament_button(id, lang), cancel])
}

pub fn removals(view: &TournamentView, page: u32, lang: Lang) -> Message {
    let is_in = |seed: usize| (view.contest.as_ref()).is_none_or(|it| it.exits[seed].is_none());
    let choice = |(seed, player): (usize, &Player)| match player {
        Player::Person(person) if is_in(seed) => {
            let ask = Control::Tournament(TournamentControl::AskRemove(view.id, person.id));
            Some(Choice::new(ask, label(&person.name)).describe(person.username.as_str()))
        }
        _ => None,
    };
    let mut choices: Vec<Choice> = view.players.iter().enumerate().filter_map(choice).collect();
    choices.order_by_key(|choice| fold(&choice.label));
    let picker = Picker {
        text: tr!(lang, "manage-remove"),
        placeholder: tr!(lang, "manage-remove-placeholder"),
        choices,
    };
    let to = |page| TournamentControl::Removals(view.id, page);
    picker.page(page, to, lang).buttons([back(view, lang)])
}

pub fn confirm_remove(
    view: &TournamentView,
    user: u64,
    lang: Lang,
) -> Result<Message, TournamentDenial> {
    let seed = view.seed_of(user).ok_or(TournamentDenial::AlreadyOut)?;
    let question = tr!(
        lang,
        "manage-remove-confirm",
        name = safe(&view.players[seed], lang)
    );
    let remove = button(
        TournamentControl::Remove(view.id, user),
        lang,
        "button-remove",
    );
    Ok(confirmation(
        Message::text(question),
        remove,
        back(view, lang),
    ))
}

pub fn corrections(view: &TournamentView, page: u32, lang: Lang) -> Message {
    let round = view.running().map_or(0, |contest| contest.round());
    let choice = |(number, pairing): (usize, &Pairing)| {
        let fixture = Fixture {
            tournament: view.id,
            round,
            pairing: number,
        };
        let ask = Control::Tournament(TournamentControl::AskCorrect(fixture));
        Some(
            Choice::new(ask, versus(view, pairing, label, lang)?)
                .describe(verdict_text(view, pairing, label, lang)),
        )
    };
    let pairings = view.running().into_iter().flat_map(|it| it.open_round());
    let picker = Picker {
        text: tr!(lang, "manage-correct"),
        placeholder: tr!(lang, "manage-correct-placeholder"),
        choices: pairings.enumerate().filter_map(choice).collect(),
    };
    let to = |page| TournamentControl::Corrections(view.id, page);
    picker.page(page, to, lang).buttons([back(view, lang)])
}

/// The results that a pairing of the open round can be given.
pub fn verdicts(
    view: &TournamentView,
    fixture: Fixture,
    lang: Lang,
) -> Result<Message, TournamentDenial> {
    let contest = view.running().filter(|it| it.round() == fixture.round);
    let pairing = contest.and_then(|it| it.open_round().get(fixture.pairing));
    let (pairing, players) =
        (pairing.and_then(|it| Some((it, it.players()?)))).ok_or(TournamentDenial::RoundClosed)?;
    let set = |winner| Control::Tournament(TournamentControl::Correct(fixture, winner));
    let win = |side: Side| {
        let name = label(&short_name(view, players[side], lang));
        Button::new(set(Some(side)), tr!(lang, "verdict-won", name = name))
    };
    let content = lines([
        format!(
            "**{}**",
            versus(view, pairing, escape, lang).unwrap_or_default()
        ),
        tr!(
            lang,
            "manage-verdict",
            now = verdict_text(view, pairing, escape, lang)
        ),
        small(tr!(lang, "manage-verdict-hint")),
    ]);
    let draw = Button::new(set(None), tr!(lang, "verdict-drawn"));
    Ok(Message::text(content)
        .buttons(Side::BOTH.map(win))
        .buttons([draw, back(view, lang)]))
}

pub fn confirm_cancel(view: &TournamentView, lang: Lang) -> Message {
    let question = tr!(lang, "manage-cancel-confirm", name = safe(view, lang));
    let cancel = button(
        TournamentControl::Cancel(view.id),
        lang,
        "button-cancel-for-good",
    );
    confirmation(Message::text(question), cancel, back(view, lang))
}
