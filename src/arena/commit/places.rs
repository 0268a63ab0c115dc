//! What a change to a battle means for its server's lobby, its threads and the other server.

use super::news::MERGE_WINDOW;
use crate::arena::battle::{Battle, Stage};
use crate::arena::error::Result;
use crate::arena::live::ANSWER_GRACE;
use crate::arena::tidiness::Thread;
use crate::clock::Time;
use crate::game::Side;
use crate::store::{Location, Parent, Phase, Surface, SurfaceKey, Tx};

impl Battle {
    /// In which of the lobby's lists it is.
    fn lobby_list(&self) -> Option<Phase> {
        let is_shown = match &self.stage {
            Stage::Offered(offer) => offer.invited.is_none(),
            _ => !self.is_final() && self.players().iter().all(|it| it.user().is_some()),
        };
        (self.listed && is_shown).then(|| self.phase())
    }
}

/// `before` is none for a new battle.
pub async fn update_places(
    tx: &mut Tx,
    before: Option<&Battle>,
    after: &Battle,
    now: Time,
) -> Result<()> {
    if before.and_then(Battle::crossing) != after.crossing() {
        tx.set_crossing(after.id, after.crossing()).await?;
    }
    for (seat, _) in after.venues_by_seat() {
        let surfaces = before.map(|before| moved_surfaces(before, after, seat, now));
        for surface in surfaces.unwrap_or_default() {
            tx.put_surface(&surface).await?;
        }
    }
    if before.and_then(Battle::lobby_list) != after.lobby_list() {
        outdate_lobby(tx, after.guild(), now).await?;
    }
    Ok(())
}

pub async fn outdate_lobby(tx: &mut Tx, guild: Option<u64>, now: Time) -> Result<()> {
    if let Some(server) = guild.map(Parent::Server) {
        (tx.outdate_surfaces(server, now + MERGE_WINDOW, false)).await?;
    }
    Ok(())
}

/// The message from which a thread was made is a signpost to it, edited at the start and the end only.
fn moved_surfaces(before: &Battle, after: &Battle, seat: Option<Side>, now: Time) -> Vec<Surface> {
    let first_message = |key, parent, id, due| Surface {
        key,
        location: Location {
            message: Some(id),
            ..Location::unposted(parent)
        },
        ..after.new_board(seat, due)
    };
    if seat.is_some_and(|side| before.seat_venues[side].is_none()) {
        // The guest's board is the answer to their command, unless that is lost.
        return vec![after.new_board(seat, now + ANSWER_GRACE)];
    }
    let signpost = SurfaceKey::signpost(after.id(), seat);
    match [before, after].map(|battle| battle.venue_of(seat).tidiness.thread) {
        // It waits for an edit of the board that may be on its way to the same message.
        [Thread::Wanted, Thread::Made { parent, id }] => vec![
            after.new_board(seat, now),
            first_message(signpost, parent, id, now + MERGE_WINDOW),
        ],
        [Thread::Made { parent, id }, Thread::Unwanted] => {
            vec![first_message(after.board_key(seat), parent, id, now)]
        }
        [_, Thread::Made { parent, id }] if after.is_final() && !before.is_final() => {
            vec![first_message(signpost, parent, id, now)]
        }
        _ => Vec::new(),
    }
}
