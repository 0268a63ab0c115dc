//! A manager's choices for game night, and the work that follows from them.

use crate::arena::accounts::{GameNight, ServerSettings};
use crate::arena::battle::Posted;
use crate::arena::document;
use crate::arena::error::Result;
use crate::arena::events::Events;
use crate::arena::ratings::crown_job;
use crate::arena::visit::{Manager, Visit};
use crate::store::{Surface, SurfaceKey, Tx, route};

#[derive(Clone, Copy, Debug)]
pub struct GameNightView {
    pub settings: GameNight,
    /// False once the lobby's channel has refused it.
    pub lobby_is_live: bool,
}

impl Events {
    pub async fn game_night(&self, by: Manager) -> Result<GameNightView> {
        let lobby = self.battles.store.surface(SurfaceKey::lobby(by.guild));
        let settings = self.accounts.server_settings(Some(by.guild)).await?;
        Ok(GameNightView {
            settings: settings.game_night,
            lobby_is_live: lobby.await?.is_some(),
        })
    }

    /// For a choice that takes effect with the next battle.
    pub async fn change_game_night(
        &self,
        by: Manager,
        edit: impl Fn(&mut GameNight),
    ) -> Result<()> {
        Ok(self.begin_change(by, edit).await?.commit().await?)
    }

    /// The reigning champion is given the role, and loses one that was named before.
    pub async fn name_champion_role(&self, by: Manager, role: Option<u64>) -> Result<()> {
        let name = |it: &mut GameNight| (it.champion_role, it.role_trouble) = (role, None);
        let mut tx = self.begin_change(by, name).await?;
        let job = crown_job(by.guild, self.battles.clock.now());
        tx.put_job(job, route(Some(by.guild))).await?;
        tx.commit().await?;
        self.battles.wakers.jobs.notify_one();
        Ok(())
    }

    /// Has the lobby posted in the visitor's channel, or nowhere. Returns a message that it leaves behind.
    pub async fn place_lobby(&self, by: Manager, at: Option<&Visit>) -> Result<Option<Posted>> {
        let (key, channel) = (SurfaceKey::lobby(by.guild), at.map(|at| at.place.channel));
        let mut tx = self.begin_change(by, |it| it.lobby = channel).await?;
        let old = tx.take_surface(key).await?;
        let (kept, left) = match old {
            Some(old) if Some(old.location.channel) == channel => (Some(old), None),
            old => (None, old),
        };
        if let Some(at) = at {
            let mut lobby =
                Surface::unposted(key, Some(by.guild), at.place.channel, at.public_lang, at.at);
            match kept {
                // One that is here already is only edited, which also shows whether it has been deleted.
                Some(kept) => (lobby.location, lobby.nonce) = (kept.location, kept.nonce),
                None => lobby.nonce = at.interaction.cast_signed(),
            }
            tx.put_surface(&lobby).await?;
        }
        tx.commit().await?;
        self.battles.wakers.surfaces.notify_one();
        Ok(left.as_ref().and_then(Surface::posted))
    }

    async fn begin_change(&self, by: Manager, edit: impl Fn(&mut GameNight)) -> Result<Tx> {
        let mut tx = self.battles.store.begin().await?;
        let edit = |settings: &mut ServerSettings| {
            edit(&mut settings.game_night);
            Ok(())
        };
        document::change_in(&mut tx, by.guild, edit).await?;
        Ok(tx)
    }
}
