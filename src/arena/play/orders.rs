//! A player's panel, and what they do from it.

use super::Play;
use crate::arena::battle::{Battle, Intent, Remark, SeatView, Stage, WaitingClock};
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::live::{Live, Window};
use crate::arena::visit::Visit;
use crate::store::SurfaceKey;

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
}
