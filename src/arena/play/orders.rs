//! A player's panel, and what they do from it.

use std::time::Duration;

use super::Play;
use crate::arena::battle::{Battle, Intent, Posted, Remark, SeatView, Stage, WaitingClock};
use crate::arena::denial::Denial;
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::live::{Live, Window};
use crate::arena::visit::Visit;
use crate::game::Side;
use crate::store::{Location, Phase, Surface, SurfaceKey};

/// Each new board marks its channel as unread for everyone.
const BRING_PAUSE: Duration = Duration::from_secs(60);

impl Play {
    /// Does what a player asks, and makes `window` their one live panel, in a single transaction.
    pub async fn sit(
        &self,
        visit: &Visit,
        id: BattleId,
        intent: Intent,
        window: Window,
    ) -> Result<Live<(SeatView, Option<Remark>)>> {
        let guest = match intent {
            Intent::Accept(deck) => Some(self.accounts.entrant(visit, deck).await?),
            _ => None,
        };
        let lang = window.lang;
        let panel = window.surface(SurfaceKey::panel(id, visit.person.id), visit);
        let edit = |battle: &mut Battle| {
            battle.admit(visit)?;
            if let Some(guest) = &guest {
                let mut guest = guest.clone();
                if let Some(kept) = battle
                    .kept_deck()
                    .filter(|_| intent == Intent::Accept(None))
                {
                    (guest.deck, guest.deck_name) = (kept.deck, kept.deck_name.clone());
                }
                battle.accept(&guest, visit)?;
            }
            battle.edit_venues(|venue| venue.note_permissions(visit));
            battle.sit(visit, &intent, lang)
        };
        let (battle, remark) = self.battles.change(id, Some(&panel), edit).await?;
        let seat = battle.seat_view(visit.person.id, self.battles.clock.now());
        Ok(Live::new((seat, remark), panel))
    }

    /// Has a hand only if the visitor is one of the players.
    pub async fn seat(&self, visit: &Visit, id: BattleId) -> Result<SeatView> {
        let battle = self.battles.load(id).await?;
        battle.admit(visit)?;
        Ok(battle.seat_view(visit.person.id, self.battles.clock.now()))
    }

    /// A click that draws no panel still shows that the player is there.
    pub async fn seen(&self, visit: &Visit, id: BattleId) -> Result<()> {
        self.battles
            .update(id, |battle, now| {
                if let Some(side) = battle.side_of(visit.person.id) {
                    battle.notices.seen(side, now);
                }
            })
            .await
    }

    pub async fn panel_sent(&self, clock: WaitingClock) -> Result<()> {
        let start = |battle: &mut Battle, now| {
            if let Stage::Dealt(duel) = &mut battle.stage {
                duel.timer.panel_sent(clock.side, now);
            }
        };
        self.battles.update(clock.battle, start).await
    }

    /// Has the visitor's board posted anew at the bottom of their channel.
    pub async fn bring_board(&self, visit: &Visit, id: BattleId) -> Result<()> {
        let battle = self.battles.load_for(visit, id).await?;
        let side = battle.side_of(visit.person.id).ok_or(Denial::NotAPlayer)?;
        let board = Surface {
            location: Location::unposted(visit.place.channel),
            ..battle.new_board(Some(side), visit.at)
        };
        let old = self.battles.store.surface(board.key).await?;
        let old = old.and_then(|old| {
            let (channel, message) = (old.location.channel, old.location.message?);
            Some(Posted { channel, message })
        });
        let bring = |battle: &mut Battle| battle.move_board(side, visit, old);
        self.battles.change(id, Some(&board), bring).await.map(drop)
    }
}

impl Battle {
    fn move_board(&mut self, side: Side, visit: &Visit, old: Option<Posted>) -> Result<(), Denial> {
        let venue = self.venue_of(Some(side));
        if self.phase() != Phase::Playing {
            return Err(Denial::Over);
        }
        if venue.place.guild != visit.place.guild {
            return Err(Denial::OtherServer);
        }
        let listed = self.listed || self.listed_once_brought;
        if !listed && venue.place != visit.place && venue.cut_off.is_none() {
            return Err(Denial::PrivateBattle);
        }
        let allowed = venue.brought.map(|brought| brought + BRING_PAUSE);
        if let Some(allowed) = allowed.filter(|&allowed| visit.at < allowed) {
            return Err(Denial::BoardJustBrought(allowed));
        }
        if let Some(old) = old.filter(|_| venue.cut_off.is_none()) {
            self.notices.discard(old, visit.at);
        }
        self.listed = listed;
        let venue = self.venue_of_mut(side);
        venue.place = visit.place;
        venue.brought = Some(visit.at);
        venue.note_permissions(visit);
        Ok(())
    }
}
