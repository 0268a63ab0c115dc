//! An open challenge takes one that waits on matching terms, or else waits itself.

use crate::arena::battle::{Alert, Battle, BattleView, DeckChoice, Entrant, Reach, Terms};
use crate::arena::denial::Denial;
use crate::arena::error::{Error, Result};
use crate::arena::events::Events;
use crate::arena::id::BattleId;
use crate::arena::live::{ANSWER_GRACE, Live};
use crate::arena::visit::Visit;
use crate::store::{BattleRow, Tx};

/// What came of looking for an opponent.
pub enum Found {
    /// A public message that is still to be shown: the challenge, or the visitor's own board.
    Board(Box<Live<BattleView>>),
    /// The visitor has a seat in a battle whose board is in their channel already.
    Seat(BattleId),
    /// This very interaction has made a challenge before.
    Repeat,
}

impl Events {
    pub async fn seek(
        &self,
        visit: &Visit,
        terms: Terms,
        deck: Option<DeckChoice>,
        reach: Reach,
    ) -> Result<Found> {
        let (store, map) = (&self.battles.store, terms.dealing.map);
        let guild = visit.place.guild.ok_or(Denial::ChallengeNeedsServer)?;
        self.require_reach(Some(guild), reach, visit).await?;
        if store.battle_from(&visit.origin()).await?.is_some() {
            return Ok(Found::Repeat);
        }
        let mut wish = self.play.draft_challenge(visit, terms, None, deck).await?;
        wish.pairing.reach = reach;
        if wish.listed && self.has_lookouts(guild, visit.at).await? {
            wish.pairing.alert = Alert::Owed;
        }
        let guest = self.accounts.entrant(visit, deck).await?;
        let mut passed_over = Vec::new();
        // It goes round again only after passing over a challenge, and for each one once.
        loop {
            let mut tx = store.begin().await?;
            let rows = tx.hold_waiting(guild, wish.format.id(), reach == Reach::Anywhere);
            let mut suitable = readable(&rows.await?);
            if let Some(taken) = taken_before(&mut tx, visit).await? {
                return Ok(Found::Seat(taken));
            }
            suitable.retain(|it| it.suits(&wish, map) && !passed_over.contains(&it.id));
            let is_own = |it: &Battle| it.players()[0].user() == Some(visit.person.id);
            let (own, others): (Vec<_>, Vec<_>) = suitable.into_iter().partition(is_own);
            if others.is_empty() {
                // A button has no options to tell two challenges apart, so this is a doubled click.
                if visit.press.is_some() && own.iter().any(|it| it.venue.place == visit.place) {
                    return Err(Denial::AlreadyWaiting.into());
                }
                return self.leave_waiting(tx, wish, visit).await;
            }
            drop(tx);
            for waiting in others {
                match self.take(&waiting, &guest, visit, Reach::Anywhere).await {
                    // It was taken meanwhile, or one of the two has blocked the other.
                    Err(Error::Denied(_)) => passed_over.push(waiting.id),
                    Err(error) if error.is_unreadable() => passed_over.push(waiting.id),
                    taken => return taken,
                }
            }
        }
    }

    /// Stores the challenge in `tx`.
    pub(super) async fn leave_waiting(&self, tx: Tx, wish: Battle, visit: &Visit) -> Result<Found> {
        let posted = self.play.post_challenge(Some(tx), wish, visit).await?;
        Ok(posted.map_or(Found::Repeat, |live| Found::Board(Box::new(live))))
    }

    /// Seats the visitor. A challenge from another server needs its managers' leave for `reach`.
    pub(super) async fn take(
        &self,
        waiting: &Battle,
        guest: &Entrant,
        visit: &Visit,
        reach: Reach,
    ) -> Result<Found> {
        let user = visit.person.id;
        if waiting.guild() != visit.place.guild {
            self.require_reach(waiting.guild(), reach, visit).await?;
        }
        let pair = |battle: &mut Battle| {
            let is_new = battle.side_of(user).is_none();
            battle.pair(guest, visit).map(|()| is_new)
        };
        let (battle, is_new) = self.battles.change(waiting.id(), None, pair).await?;
        let seat = battle.seat_of(user);
        if !is_new || battle.pairing.guest != Some(user) {
            return Ok(Found::Seat(battle.id()));
        }
        let board = battle.new_board(seat, visit.at + ANSWER_GRACE);
        let view = battle.view_from(seat, self.battles.clock.now());
        Ok(Found::Board(Box::new(Live::new(view, board))))
    }

    /// The server may be the visitor's own or their opponent's.
    pub(super) async fn require_reach(
        &self,
        guild: Option<u64>,
        reach: Reach,
        visit: &Visit,
    ) -> Result<()> {
        let settings = self.accounts.server_settings(guild).await?;
        match reach {
            _ if settings.game_night.outsiders.allows(reach) => Ok(()),
            _ if guild != visit.place.guild => Err(Denial::OtherServerClosed.into()),
            Reach::Anywhere => Err(Denial::AnywhereNotAllowed.into()),
            _ => Err(Denial::ServerClosed.into()),
        }
    }
}

/// One unreadable battle must not stop the others from being paired. Its own jobs report it.
fn readable(rows: &[BattleRow]) -> Vec<Battle> {
    let battles = rows.iter().map(Battle::from_row);
    battles.filter_map(Result::ok).collect()
}

/// The battle that this very command or press has joined, until that begins.
async fn taken_before(tx: &mut Tx, visit: &Visit) -> Result<Option<BattleId>> {
    let press = Some(visit.press_or_origin());
    let is_it = |battle: &Battle| {
        battle.pairing.taken_by == press && battle.duel().is_some_and(|duel| duel.is_gathering())
    };
    let duels = readable(&tx.duels_of(visit.person.id).await?);
    Ok(duels.into_iter().find(is_it).map(|battle| battle.id()))
}
