//! Replays, their exports, and the last turn. Every click is authorised anew.

use super::request::{Answered, Request};
use crate::arena::{self, BattleId, Denial, Replay};
use crate::bot::Showing;
use crate::game::Side;
use crate::message::Message;
use crate::screens::{self, ReplayControl, Seek};

/// In a message of its own, so that the result or the list that led here stays.
pub async fn open(request: &Request, id: BattleId) -> Answered {
    let replay = load(request, id).await?;
    let (arena, visit) = (request.arena(), &request.visit);
    arena.browse.count_view(visit, &replay.battle).await?;
    let duel = replay.battle.duel();
    let own_side = duel.and_then(|duel| duel.side_of(request.user()));
    let bottom = own_side.unwrap_or(Side::South);
    let opening = screens::replay(&replay, 0, Seek::Stay, bottom, request.lang);
    send(request, &dealt(opening)?).await
}

pub async fn operate(request: &Request, id: BattleId, control: ReplayControl) -> Answered {
    let (replay, lang) = (load(request, id).await?, request.lang);
    match control {
        ReplayControl::Seek(step, seek, bottom) => {
            let frame = screens::replay(&replay, step, seek, bottom, lang);
            request.show(&dealt(frame)?).await
        }
        ReplayControl::Gif(bottom) => {
            let _place = request.arena().browse.admit_gif(&request.visit).await?;
            let film = screens::replay_gif(&replay, bottom, lang);
            send(request, &dealt(film)?).await
        }
        ReplayControl::Record => send(request, &screens::replay_record(&replay, lang)).await,
    }
}

/// From the presser's side, if they play.
pub async fn last_turn(request: &Request, id: BattleId) -> Answered {
    let browse = &request.arena().browse;
    let turn = browse.last_turn(&request.visit, id).await?;
    let _place = browse.admit_last_turn(&request.visit).await?;
    let own_side = (turn.battle.duel()).and_then(|duel| duel.side_of(request.user()));
    let film = screens::last_turn(&turn, own_side.unwrap_or(Side::South), request.lang);
    send(request, &film.ok_or(Denial::NoTurnYet)?).await
}

async fn load(request: &Request, id: BattleId) -> arena::Result<Replay> {
    request
        .arena()
        .browse
        .replay(&request.visit, id, request.lang)
        .await
}

fn dealt(message: Option<Message>) -> Result<Message, Denial> {
    message.ok_or(Denial::NoReplay)
}

async fn send(request: &Request, message: &Message) -> Answered {
    request.deliver(Showing::Aside, message).await
}
