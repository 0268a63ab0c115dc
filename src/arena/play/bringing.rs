//! "Bring board here". Each new board marks its channel as unread for everyone, so it is rationed.

use std::time::Duration;

use super::Play;
use crate::arena::battle::{Battle, Posted};
use crate::arena::denial::Denial;
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::visit::Visit;
use crate::game::Side;
use crate::store::{Location, Phase, Surface, Usage};

/// For one board, whoever asks.
const BRING_PAUSE: Duration = Duration::from_secs(60);
/// For one player, who could otherwise take turns with many battles.
const MOST_IN_A_WINDOW: usize = 5;
const WINDOW: Duration = Duration::from_secs(10 * 60);
const USAGE: &str = "board";

impl Play {
    /// Has the visitor's board posted anew at the bottom of their channel.
    pub async fn bring_board(&self, visit: &Visit, id: BattleId) -> Result<()> {
        let mut battle = self.battles.load_for(visit, id).await?;
        let side = battle.side_of(visit.person.id).ok_or(Denial::NotAPlayer)?;
        let board = Surface {
            location: Location::unposted(visit.place.channel),
            ..battle.new_board(Some(side), visit.at)
        };
        let old = self.battles.store.surface(board.key).await?;
        let old = old.as_ref().and_then(Surface::posted);
        let bring = |battle: &mut Battle| battle.move_board(side, visit, old);
        // Tried first, so that a refusal does not use up the player's share.
        bring(&mut battle)?;
        self.count_bringing(visit).await?;
        self.battles.change(id, Some(&board), bring).await.map(drop)
    }

    pub(in crate::arena) async fn count_bringing(&self, visit: &Visit) -> Result<()> {
        let (actor, at) = (visit.person.id, visit.at);
        let mut tx = self.battles.store.begin().await?;
        tx.lock_users(&[actor]).await?;
        let earlier = tx.usages_by(USAGE, actor, at - WINDOW).await?;
        if let Some(&oldest) = earlier.get(MOST_IN_A_WINDOW - 1) {
            return Err(Denial::BoardJustBrought(oldest + WINDOW).into());
        }
        let usage = Usage {
            kind: USAGE,
            actor,
            target: None,
            at,
        };
        tx.add_usage(usage).await?;
        Ok(tx.commit().await?)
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
            self.notices.litter.add(old, visit.at);
        }
        self.listed = listed;
        let venue = self.venue_of_mut(side);
        venue.place = visit.place;
        venue.brought = Some(visit.at);
        venue.note_permissions(visit);
        Ok(())
    }
}
