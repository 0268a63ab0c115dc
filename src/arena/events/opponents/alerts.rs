//! Telling those who asked that someone is looking for a battle.

use std::time::Duration;

use crate::arena::battle::{Alert, Battle, BattleView, Posted};
use crate::arena::denial::Denial;
use crate::arena::error::Result;
use crate::arena::events::Events;
use crate::arena::id::BattleId;
use crate::arena::visit::Visit;
use crate::clock::Time;

/// Nobody is told more often than this in one server.
pub const ALERT_GAP: Duration = Duration::from_hours(1);
/// One opponent is enough, so the others keep their turn for the next challenge.
const TOLD_AT_ONCE: usize = 10;
/// Some will have a block with the challenger.
const CONSIDERED: i64 = 50;

/// A challenge, and the users to tell of it.
pub struct Alerting {
    pub battle: BattleView,
    pub users: Vec<u64>,
}

impl Events {
    pub async fn wants_alerts(&self, visit: &Visit) -> Result<bool> {
        let guild = visit.place.guild.ok_or(Denial::AlertsNeedServer)?;
        let lookouts = self.battles.store.lookouts_of(visit.person.id).await?;
        Ok(lookouts.iter().any(|&(server, _)| server == guild))
    }

    pub async fn start_alerts(&self, visit: &Visit) -> Result<()> {
        let guild = visit.place.guild.ok_or(Denial::AlertsNeedServer)?;
        let store = &self.battles.store;
        Ok(store.set_lookout(guild, visit.person.id, true).await?)
    }

    /// It names the server, since an alert may be a direct message.
    pub async fn stop_alerts(&self, visit: &Visit, guild: u64) -> Result<()> {
        let store = &self.battles.store;
        Ok(store.set_lookout(guild, visit.person.id, false).await?)
    }

    pub(super) async fn has_lookouts(&self, guild: u64, now: Time) -> Result<bool> {
        let store = &self.battles.store;
        let first = store
            .lookouts_to_tell(guild, -1, now - ALERT_GAP, 1)
            .await?;
        Ok(!first.is_empty())
    }

    /// Spends the turns of those to tell. Asking again for the same battle gives the same users.
    pub(in crate::arena) async fn due_alert(&self, id: BattleId) -> Result<Option<Alerting>> {
        let (battle, now) = (self.battles.load(id).await?, self.battles.clock.now());
        let is_owed = battle.pairing.alert == Alert::Owed && now <= battle.expires;
        let host = battle.seeker().and_then(|host| host.player.user());
        let Some((guild, host)) = battle.guild().zip(host).filter(|_| is_owed) else {
            return Ok(None);
        };
        let (store, since, mut users) = (&self.battles.store, now - ALERT_GAP, Vec::new());
        for user in store
            .lookouts_to_tell(guild, id.0, since, CONSIDERED)
            .await?
        {
            if user == host || users.len() == TOLD_AT_ONCE {
                continue;
            }
            if self.accounts.may_meet(host, user).await?
                && store.pick_lookout((guild, user), id.0, since, now).await?
            {
                users.push(user);
            }
        }
        let battle = battle.view(now);
        Ok(Some(Alerting { battle, users }))
    }

    /// Records what was posted, if anything. Once the challenge no longer waits, that is to be deleted.
    pub(in crate::arena) async fn alerted(
        &self,
        id: BattleId,
        posted: Option<Posted>,
    ) -> Result<()> {
        let note = |battle: &mut Battle, now| {
            let standing = match battle.pairing.alert {
                Alert::Standing(standing) => Some(standing),
                Alert::Nothing | Alert::Owed => posted,
            };
            battle.pairing.alert = Alert::Nothing;
            match standing {
                Some(it) if battle.seeker().is_some() => battle.pairing.alert = Alert::Standing(it),
                Some(it) => battle.notices.litter.add(it, now),
                None => {}
            }
        };
        self.battles.update(id, note).await
    }
}
