//! From a control to its handler. A control is untrusted input: each handler authorises the presser.

use super::request::{Answered, Request};
use super::{
    admin, alerts, campaign, challenge, deck, explorer, menu, play, practice, rankings, replay,
    review, seasons, settings, solo, titles, tournament, watch,
};
use crate::arena::{CallOff, Denial, Display, Intent};
use crate::screens::{self, Control, Page};

/// `typed` is the text of a form, or the values ticked in a menu, one a line.
pub async fn route(request: Request, control: Option<Control>, typed: String) -> Answered {
    let (request, typed) = (&request, typed.as_str());
    let act = |id, intent| play::sit(request, id, intent, Page::MAIN);
    let control = match control {
        Some(Control::NextStep) => menu::next_step(request).await?,
        other => other,
    };
    let Some(control) = control else {
        return Err(Denial::UnknownControl.into());
    };
    match control {
        Control::List(_) | Control::NextStep => Err(Denial::UnknownControl.into()),
        Control::Menu => menu::show(request).await,
        Control::MoreMenu => request.show(&screens::more_menu(request.lang)).await,
        Control::Campaign(control) => campaign::route(request, control).await,
        Control::OpenBattles => menu::list_battles(request).await,
        Control::Gallery(shelf, open) => {
            request
                .show(&screens::gallery(request.lang, shelf, open))
                .await
        }
        Control::Rules(topic) => request.show(&screens::rules(request.lang, topic)).await,
        Control::RulesExample(topic) => {
            request
                .show(&screens::rules_example(request.lang, topic))
                .await
        }
        Control::Explore(control) => explorer::route(request, control, typed).await,
        Control::Watch(control) => watch::route(request, control).await,
        Control::HowToChallenge => request.show(&screens::how_to_challenge(request.lang)).await,
        Control::OpenChallenge(format) => challenge::open(request, format).await,
        Control::InviteCode(id) => challenge::show_code(request, id).await,
        Control::Alerts(control) => alerts::route(request, control).await,
        Control::Season(control) => seasons::route(request, control).await,
        Control::Accept(id, deck) => act(id, Intent::Accept(deck)).await,
        Control::Decline(id) => challenge::withdraw(request, id, CallOff::Declined).await,
        Control::Cancel(id) => challenge::withdraw(request, id, CallOff::Cancelled).await,
        Control::PickDeck(id, deck) => challenge::pick_deck(request, id, deck).await,
        Control::Rematch(id) => challenge::rematch(request, id).await,
        Control::Ranking(ranking) => rankings::route(request, ranking).await,
        Control::Titles(control) => titles::route(request, control).await,
        Control::Tournament(control) => tournament::route(request, control).await,
        Control::Replay(id) => replay::open(request, id).await,
        Control::LastTurn(id) => replay::last_turn(request, id).await,
        Control::InReplay(id, control) => replay::operate(request, id, control).await,
        Control::Review(id, page) => review::show(request, id, page).await,
        Control::Practice(format, level) => practice::choose(request, format, level).await,
        Control::Ladder(bout, start) => practice::ladder(request, bout, start).await,
        Control::Simulate(matchup, start) => practice::simulate(request, matchup, start).await,
        Control::Solo(control) => solo::operate(request, control).await,
        Control::Play(id) => act(id, Intent::Look).await,
        Control::Panel(id, page) => play::sit(request, id, Intent::Look, page).await,
        Control::Order(id, position, action) => act(id, Intent::Order(position, action)).await,
        Control::Undo(id, position) => act(id, Intent::Undo(position)).await,
        Control::Auto(id, position) => act(id, Intent::Auto(position)).await,
        Control::AskOrders(id) => play::ask_orders(request, id).await,
        Control::TypedOrders(id, position) => {
            act(id, Intent::Typed(Some(position), typed.into())).await
        }
        Control::Display(id, threats, text_board) => {
            act(
                id,
                Intent::SetDisplay(Display {
                    threats,
                    text_board,
                }),
            )
            .await
        }
        Control::GiveTime(id, before) => act(id, Intent::GiveTime(before)).await,
        Control::Emote(id, emote) => act(id, Intent::Emote(emote)).await,
        Control::MuteEmotes(id, muted) => act(id, Intent::MuteEmotes(muted)).await,
        Control::OfferDraw(id) => act(id, Intent::OfferDraw).await,
        Control::AnswerDraw(id, agreed) => act(id, Intent::AnswerDraw(agreed)).await,
        Control::Resign(id) => act(id, Intent::Resign).await,
        Control::Settings(control) => settings::route(request, control).await,
        Control::Admin(control) => admin::route(request, control).await,
        Control::Deck(control) => deck::route(request, control, typed).await,
        Control::BringBoard(id) => play::bring_board(request, id).await,
    }
}
