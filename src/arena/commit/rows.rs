//! A battle, and its boards, as rows.

use crate::arena::battle::Battle;
use crate::arena::error::{Error, Result};
use crate::arena::json;
use crate::clock::Time;
use crate::game::Side;
use crate::store::{BattleRow, Surface, SurfaceKey};

impl Battle {
    pub fn from_row(row: &BattleRow) -> Result<Battle> {
        let name = |error: Error| error.in_row(format_args!("battles, id {}", row.id));
        Ok(Battle {
            id: row.id,
            revision: row.revision,
            ..json::read(&row.state).map_err(name)?
        })
    }

    pub fn to_row(&self) -> Result<BattleRow> {
        let players = self.players();
        let user = |seat: usize| players.get(seat).and_then(|player| player.user());
        Ok(BattleRow {
            id: self.id,
            revision: self.revision,
            guild: self.guild(),
            format: self.format.id().into(),
            phase: self.phase(),
            listed: self.listed,
            players: [user(0), user(1)],
            patron: self.patron,
            created: self.created,
            state: json::write(self)?,
        })
    }

    /// The public board of that seat, or of the battle, as one that is still to be posted.
    pub fn new_board(&self, seat: Option<Side>, due: Time) -> Surface {
        let (key, venue) = (self.board_key(seat), self.venue_of(seat));
        Surface::unposted(key, self.guild(), venue.place.channel, venue.lang, due)
    }

    pub fn board_key(&self, seat: Option<Side>) -> SurfaceKey {
        match seat.filter(|&side| self.seat_venues[side].is_some()) {
            Some(side) => SurfaceKey::seat_board(self.id(), side),
            None => SurfaceKey::board(self.id()),
        }
    }

    /// One for each of its venues.
    pub(super) fn new_boards(&self, due: Time) -> Vec<Surface> {
        let seats = self.venues_by_seat().map(|(seat, _)| seat);
        seats.map(|seat| self.new_board(seat, due)).collect()
    }
}
