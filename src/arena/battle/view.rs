//! What the screens are given. Only [`SeatView`] has a field for a hand.

use std::time::Duration;

use super::duel::{Display, Duel};
use super::emotes::Emotes;
use super::history::Entry;
use super::honours::Honours;
use super::pairing::Reach;
use super::players::{DeckName, Player};
use super::settlement::Settlement;
use super::state::{Battle, CallOff, Stage};
use super::venue::CutOff;
use crate::arena::id::BattleId;
use crate::arena::title::{Title, TitleId};
use crate::arena::tournament_id::TournamentId;
use crate::arena::visit::Place;
use crate::clock::Time;
use crate::game::{BySide, Cards, Deck, Format, Map, PlayerView, PublicView, Side};
use crate::message::Permission;
use crate::text::{Lang, Named};

/// What anyone may know of a battle.
#[derive(Clone, Debug, PartialEq)]
pub struct BattleView {
    pub id: BattleId,
    pub place: Place,
    /// The language of its public messages.
    pub lang: Lang,
    pub name: Option<String>,
    /// Tells it from another battle of that name.
    pub number: Option<u32>,
    pub format: Format,
    pub untimed: bool,
    pub has_mirror_decks: bool,
    pub listed: bool,
    pub rated: bool,
    pub is_between_servers: bool,
    /// Whether its public result is one line.
    pub has_short_result: bool,
    pub created: Time,
    pub cut_off: Option<CutOff>,
    /// What the bot lacks in its channel.
    pub lacking: Vec<Permission>,
    /// How many onlookers have a live view of it.
    pub watching: i64,
    pub emotes: Emotes,
    /// Empty until the end. Between servers, only a player's own view has theirs.
    pub honours: BySide<Honours>,
    pub stage: StageView,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StageView {
    Offered(ChallengeView),
    CalledOff { players: Vec<Player>, why: CallOff },
    Dealt(Box<DuelView>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChallengeView {
    pub host: Player,
    /// The one that the host wears.
    pub title: Option<Title>,
    pub invited: Option<Player>,
    /// Whether the invited player has a copy in a channel of their own, which alone mentions them.
    pub invited_is_elsewhere: bool,
    pub reach: Reach,
    pub is_rematch: bool,
    /// Whether the invited player is not to be notified.
    pub is_silent: bool,
    /// None if it is still to be drawn.
    pub map: Option<Map>,
    /// The deck that both will play, if the challenge asks for that.
    pub mirror_decks: Option<Cards>,
    pub expires: Time,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DuelView {
    pub game: PublicView,
    pub fighters: BySide<Fighter>,
    pub log: Vec<Entry>,
    pub position: u32,
    /// When the turn runs out or, while a player is absent, the battle is called off.
    pub deadline: Option<Time>,
    /// The clock starts once the player's panel has been sent.
    pub awaits_panel: bool,
    pub timing: Timing,
    pub computer_is_moving: bool,
    pub draw_offer: Option<Side>,
    pub began: Time,
    pub ended: Option<Time>,
    pub settlement: Option<Settlement>,
    pub tournament: Option<TournamentId>,
}

/// What there is to a battle's time besides the turn's deadline.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Timing {
    /// When a Blitz battle goes to the tie-break.
    pub battle_ends: Option<Time>,
    /// When a battle with no clock is called off, unless this turn has ended by then.
    pub abandoned_at: Option<Time>,
    /// What each side has been given for its current or next turn.
    pub given: BySide<Duration>,
    /// What each side can give the other now.
    pub can_give: BySide<Option<Duration>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fighter {
    pub player: Player,
    pub deck_name: DeckName,
    /// Revealed at the end.
    pub deck: Option<Deck>,
    pub present: bool,
    pub time_left: Duration,
}

/// What one player may know of a battle.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatView {
    pub battle: BattleView,
    /// None once the battle is called off.
    pub own: Option<OwnView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OwnView {
    pub cards: PlayerView,
    pub may_order: bool,
    pub can_undo: bool,
    pub may_offer_draw: bool,
    pub is_newcomer: bool,
    pub display: Display,
    pub draft: String,
}

impl BattleView {
    pub fn duel(&self) -> Option<&DuelView> {
        match &self.stage {
            StageView::Dealt(duel) => Some(duel),
            _ => None,
        }
    }

    /// The host first, or South first once it is dealt.
    pub fn players(&self) -> Vec<&Player> {
        match &self.stage {
            StageView::Offered(offer) => [&offer.host].into_iter().chain(&offer.invited).collect(),
            StageView::CalledOff { players, .. } => players.iter().collect(),
            StageView::Dealt(duel) => Side::BOTH.map(|side| &duel.fighters[side].player).into(),
        }
    }

    /// Who has that side or, if it was dealt and then called off, had it.
    pub fn player(&self, side: Side) -> Option<&Player> {
        self.players()
            .get(usize::from(side == Side::North))
            .copied()
    }

    /// Whether nothing more will happen in it.
    pub fn is_final(&self) -> bool {
        match &self.stage {
            StageView::Offered(_) => false,
            StageView::CalledOff { .. } => true,
            StageView::Dealt(duel) => duel.game.outcome().is_some(),
        }
    }

    /// Whether this user's rating is at stake, so that they may not make it void.
    pub fn is_rated_for(&self, user: u64) -> bool {
        self.rated
            && self
                .duel()
                .is_some_and(|duel| duel.absent().is_none() && duel.side_of(user).is_some())
    }
}

impl Named for BattleView {
    fn name(&self, lang: Lang) -> String {
        let name = self.name.clone().unwrap_or_else(|| self.id.name(lang));
        numbered(&name, self.number)
    }
}

/// "Siege of Ravenmoor 2".
pub fn numbered(name: &str, number: Option<u32>) -> String {
    number.map_or_else(|| name.into(), |number| format!("{name} {number}"))
}

impl DuelView {
    pub fn side_of(&self, user: u64) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.fighters[side].player.user() == Some(user))
    }

    pub fn has_computer(&self) -> bool {
        Side::BOTH
            .iter()
            .any(|&side| self.fighters[side].player.computer().is_some())
    }

    pub fn is_simulation(&self) -> bool {
        matches!(self.fighters[Side::South].player, Player::Simulated(..))
    }

    /// The player for whom the battle is waiting to begin.
    pub fn absent(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| !self.fighters[side].present && self.game.outcome().is_none())
    }

    /// The log by turn, oldest first. A turn with no action yet is not there.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &[Entry]> {
        self.log.split_inclusive(Entry::ends_turn)
    }
}

/// A clock that starts when its player's panel has been sent.
#[derive(Clone, Copy, Debug)]
pub struct WaitingClock {
    pub(in crate::arena) battle: BattleId,
    pub(in crate::arena) side: Side,
}

impl SeatView {
    pub fn waiting_clock(&self) -> Option<WaitingClock> {
        let own = self.own.as_ref().filter(|own| own.may_order)?;
        let (battle, side) = (self.battle.id, own.cards.side());
        (self.battle.duel()?.awaits_panel).then_some(WaitingClock { battle, side })
    }
}

impl Battle {
    pub fn view(&self, now: Time) -> BattleView {
        self.view_from(None, now)
    }

    /// With the channel and language of that seat, if it has its own.
    pub fn view_from(&self, seat: Option<Side>, now: Time) -> BattleView {
        let venue = self.venue_of(seat);
        let stage = match &self.stage {
            Stage::Offered(offer) => StageView::Offered(ChallengeView {
                host: offer.host.player.clone(),
                title: offer.title.as_ref().and_then(TitleId::title),
                invited: offer.invited.clone(),
                invited_is_elsewhere: self.pairing.guest.is_some() && seat.is_none(),
                reach: self.pairing.reach,
                map: self.dealing.map,
                mirror_decks: self.mirror_deck(),
                is_rematch: offer.host_side.is_some(),
                is_silent: offer.is_silent,
                expires: self.expires,
            }),
            Stage::CalledOff { players, why } => StageView::CalledOff {
                players: players.clone(),
                why: *why,
            },
            Stage::Dealt(duel) => StageView::Dealt(Box::new(self.duel_view(duel, now))),
        };
        BattleView {
            id: self.id(),
            place: venue.place,
            lang: venue.lang,
            name: self.name.clone(),
            number: self.number,
            format: self.format,
            untimed: self.untimed,
            has_mirror_decks: self.dealing.mirror_decks,
            listed: self.listed,
            rated: self.rated,
            is_between_servers: self.other_server().is_some(),
            // Its own thread has room, and the signpost to that is the one line.
            has_short_result: venue.tidiness.short_result && venue.thread_parent().is_none(),
            created: self.created,
            cut_off: venue.cut_off,
            lacking: venue.lacking.clone(),
            watching: self.watching,
            emotes: self.duel().map(Duel::recent_emotes).unwrap_or_default(),
            honours: self.honours_for(None),
            stage,
        }
    }

    fn honours_for(&self, viewer: Option<Side>) -> BySide<Honours> {
        BySide::from_fn(|side| {
            let is_shown = viewer == Some(side) || self.other_server().is_none();
            let duel = self.duel().filter(|_| is_shown);
            duel.map_or_else(Honours::default, |duel| duel.seats[side].honours.clone())
        })
    }

    /// What a mirror challenge shows of its deck, which is otherwise a secret.
    pub fn mirror_deck(&self) -> Option<Cards> {
        match &self.stage {
            Stage::Offered(offer) if self.dealing.mirror_decks => {
                Some(offer.host.deck.cards().iter().copied().collect())
            }
            _ => None,
        }
    }

    fn duel_view(&self, duel: &Duel, now: Time) -> DuelView {
        let fighter = |side: Side| {
            let seat = &duel.seats[side];
            Fighter {
                player: seat.entrant.player.clone(),
                deck_name: seat.entrant.deck_name.clone(),
                deck: duel.ended.map(|_| seat.entrant.deck),
                present: seat.present,
                time_left: duel.timer.left(side, now),
            }
        };
        let timer = duel.timer.as_shown(now);
        let deadline = match duel.is_gathering() {
            true => self.deadline(),
            false => timer.deadline().filter(|_| !self.untimed),
        };
        let timing = Timing {
            battle_ends: timer.ends(),
            abandoned_at: timer.deadline().filter(|_| self.untimed),
            given: timer.given(),
            can_give: BySide::from_fn(|side| duel.time_to_give(side, self.has_stakes(), now)),
        };
        DuelView {
            game: duel.history.game().public().clone(),
            fighters: BySide::from_fn(fighter),
            log: duel.history.entries().to_vec(),
            position: duel.position,
            deadline,
            awaits_panel: duel.timer.awaits_panel(now),
            timing,
            computer_is_moving: duel.script.is_some(),
            draw_offer: duel.draw_offer,
            began: duel.began,
            ended: duel.ended,
            settlement: duel.settlement,
            tournament: self.fixture.map(|fixture| fixture.tournament),
        }
    }

    pub fn seat_view(&self, user: u64, now: Time) -> SeatView {
        let own = self.duel().and_then(|duel| {
            let side = duel.side_of(user)?;
            let (seat, may_order) = (&duel.seats[side], duel.may_order(side).is_ok());
            Some(OwnView {
                cards: duel.history.game().view(side),
                may_order,
                can_undo: may_order && duel.history.can_undo(),
                may_offer_draw: duel.draw_offer.is_none() && duel.round() >= seat.next_offer,
                is_newcomer: seat.entrant.is_newcomer,
                display: seat.display,
                draft: seat.draft.clone(),
            })
        });
        let battle = BattleView {
            honours: self.honours_for(self.side_of(user)),
            ..self.view_from(self.seat_of(user), now)
        };
        SeatView { battle, own }
    }
}
