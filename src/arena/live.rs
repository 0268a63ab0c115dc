//! Messages that go on following something after the click that they answered.

use std::time::Duration;

use super::id::BattleId;
use super::tournament_id::TournamentId;
use super::visit::Visit;
use crate::clock::Time;
use crate::game::Side;
use crate::store::{Location, Parent, Surface, SurfaceKey, SurfaceKind, route};
use crate::text::Lang;

/// If the answer that was to be a public message is lost, the workers post it after this long.
pub const ANSWER_GRACE: Duration = Duration::from_secs(10);
/// A view pauses this long before its token expires, which leaves time for retries.
pub const PAUSE_AHEAD: Duration = Duration::from_secs(90);
/// Onlookers who come or go within this time of each other are shown by one edit.
pub const AUDIENCE_WINDOW: Duration = Duration::from_secs(5);

/// A signpost's number follows those of the boards.
const FIRST_SIGNPOST: u64 = 3;

/// A live message that is recorded and still to be sent, with what it should show.
pub struct Live<V> {
    pub view: V,
    /// As it was before the view was taken, so that a change in between leaves it outdated.
    pub surface: Surface,
    /// Whether nothing will follow this view.
    pub is_last: bool,
    /// A public message whose place it takes.
    pub replaces: Option<u64>,
}

impl<V> Live<V> {
    pub fn new(view: V, surface: Surface) -> Live<V> {
        Live {
            view,
            surface,
            is_last: false,
            replaces: None,
        }
    }
}

/// The message in which the answer will be shown, and which then follows the battle.
#[derive(Clone, Debug)]
pub struct Window {
    pub location: Location,
    pub lang: Lang,
    pub screen: String,
}

impl Window {
    pub fn surface(self, key: SurfaceKey, visit: &Visit) -> Surface {
        Surface {
            key,
            route: route(visit.place.guild),
            location: self.location,
            lang: self.lang.code().into(),
            screen: self.screen,
            changes: 0,
            due: None,
            urgent: false,
            nonce: 0,
        }
    }
}

impl SurfaceKey {
    pub fn board(id: BattleId) -> SurfaceKey {
        SurfaceKey::of(id, SurfaceKind::Board, 0)
    }

    /// The board in a seat's own channel.
    pub fn seat_board(id: BattleId, side: Side) -> SurfaceKey {
        SurfaceKey::of(id, SurfaceKind::Board, seat_number(side))
    }

    /// The message from which the thread of that seat's board, or of the battle's, was made.
    pub fn signpost(id: BattleId, seat: Option<Side>) -> SurfaceKey {
        let number = FIRST_SIGNPOST + seat.map_or(0, seat_number);
        SurfaceKey::of(id, SurfaceKind::Board, number)
    }

    pub fn is_signpost(self) -> bool {
        self.is_board_or_signpost() && self.owner >= FIRST_SIGNPOST
    }

    fn is_board_or_signpost(self) -> bool {
        self.kind == SurfaceKind::Board && self.parent.battle().is_some()
    }

    /// A signpost's board, or a board's signpost. Each can take over the other's message.
    pub fn twin(self) -> Option<SurfaceKey> {
        let owner = match self.is_signpost() {
            true => self.owner - FIRST_SIGNPOST,
            false => self.owner.checked_add(FIRST_SIGNPOST)?,
        };
        (self.is_board_or_signpost()).then_some(SurfaceKey { owner, ..self })
    }

    pub fn lobby(guild: u64) -> SurfaceKey {
        SurfaceKey {
            parent: Parent::Server(guild),
            kind: SurfaceKind::Board,
            owner: 0,
        }
    }

    pub fn panel(id: BattleId, user: u64) -> SurfaceKey {
        SurfaceKey::of(id, SurfaceKind::Panel, user)
    }

    pub fn view(id: BattleId, user: u64) -> SurfaceKey {
        SurfaceKey::of(id, SurfaceKind::View, user)
    }

    pub fn mirror(id: BattleId, channel: u64) -> SurfaceKey {
        SurfaceKey::of(id, SurfaceKind::Mirror, channel)
    }

    /// A tournament's public message.
    pub fn tournament(id: TournamentId) -> SurfaceKey {
        SurfaceKey {
            parent: id.into(),
            kind: SurfaceKind::Board,
            owner: 0,
        }
    }

    /// Whose channel it is in, if it is a [seat's board](Self::seat_board) or the signpost to one.
    pub fn seat(self) -> Option<Side> {
        let mut sides = Side::BOTH.into_iter();
        let number = self.owner % FIRST_SIGNPOST;
        sides.find(|&side| self.kind == SurfaceKind::Board && number == seat_number(side))
    }

    fn of(id: BattleId, kind: SurfaceKind, owner: u64) -> SurfaceKey {
        SurfaceKey {
            parent: id.into(),
            kind,
            owner,
        }
    }
}

fn seat_number(side: Side) -> u64 {
    match side {
        Side::South => 1,
        Side::North => 2,
    }
}

impl Surface {
    /// A public message that is still to be posted. The shard of `guild` looks after it.
    pub fn unposted(
        key: SurfaceKey,
        guild: Option<u64>,
        channel: u64,
        lang: Lang,
        due: Time,
    ) -> Surface {
        Surface {
            key,
            route: route(guild),
            location: Location::unposted(channel),
            lang: lang.code().into(),
            screen: String::new(),
            changes: 0,
            due: Some(due),
            urgent: true,
            nonce: due.0,
        }
    }

    /// When a private view stops following its battle and offers Resume.
    pub fn pauses_at(&self) -> Option<Time> {
        let (_, expiry) = self.location.token.as_ref()?;
        (self.key.kind == SurfaceKind::View).then(|| *expiry - PAUSE_AHEAD)
    }
}
