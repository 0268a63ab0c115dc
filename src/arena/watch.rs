//! Onlookers: private live views, mirrors in other channels, and the count of views.

use std::time::Duration;

use super::surfaces::ANSWER_GRACE;
use super::{
    Arena, BattleId, BattleView, Denial, Result, Spot, StageView, Surface, SurfaceKey, SurfaceKind,
    Visit, Window,
};
use crate::clock::Time;
use crate::store::{MirrorCount, Tx};

/// A view pauses this long before its token expires, which leaves time for retries.
const PAUSE_AHEAD: Duration = Duration::from_secs(90);

/// A bound on how many mirrors there may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MirrorLimit {
    User,
    Server,
    Bot,
}

impl MirrorLimit {
    pub fn most(self) -> i64 {
        match self {
            MirrorLimit::User => 3,
            MirrorLimit::Server => 10,
            MirrorLimit::Bot => 500,
        }
    }

    fn reached(count: MirrorCount) -> Option<MirrorLimit> {
        let counts = [
            (MirrorLimit::User, count.by_poster),
            (MirrorLimit::Server, count.in_guild),
            (MirrorLimit::Bot, count.in_all),
        ];
        (counts.into_iter()).find_map(|(limit, count)| (count >= limit.most()).then_some(limit))
    }
}

/// A mirror that is recorded, and whose message is still to be sent.
pub struct NewMirror {
    pub battle: BattleView,
    pub surface: Surface,
    /// The message of the mirror that this channel had before.
    pub replaces: Option<u64>,
}

impl SurfaceKey {
    pub fn view(id: BattleId, user: u64) -> SurfaceKey {
        SurfaceKey {
            battle: id.0,
            kind: SurfaceKind::View,
            owner: user,
        }
    }

    pub fn mirror(id: BattleId, channel: u64) -> SurfaceKey {
        SurfaceKey {
            battle: id.0,
            kind: SurfaceKind::Mirror,
            owner: channel,
        }
    }
}

impl Surface {
    /// When a private view stops following its battle and offers Resume.
    pub fn pauses_at(&self) -> Option<Time> {
        let (_, expiry) = self.spot.token.as_ref()?;
        (self.key.kind == SurfaceKind::View).then(|| *expiry - PAUSE_AHEAD)
    }
}

impl Arena {
    /// Counts the visitor among a [visible](Arena::visible) battle's views.
    pub async fn count_view(&self, visit: &Visit, battle: &BattleView) -> Result<()> {
        Ok(self.begin_viewing(visit, battle).await?.commit().await?)
    }

    /// The battle stays locked, so that a surface added now misses no change. Players are not viewers.
    async fn begin_viewing(&self, visit: &Visit, battle: &BattleView) -> Result<Tx> {
        let user = visit.person.id;
        let mut tx = self.store.begin().await?;
        tx.lock_battle(battle.id.0).await?;
        if (battle.duel()).is_some_and(|duel| duel.side_of(user).is_none()) {
            tx.add_viewer(battle.id.0, user).await?;
        }
        Ok(tx)
    }

    /// Makes `window` the visitor's one live view of a battle, and returns what it should show.
    pub async fn watch(&self, visit: &Visit, id: BattleId, window: Window) -> Result<BattleView> {
        let battle = self.visible(visit, id).await?;
        if matches!(battle.stage, StageView::Offered(_)) {
            return Err(Denial::NotBegun.into());
        }
        if battle.is_final() {
            self.count_view(visit, &battle).await?;
            return Ok(battle);
        }
        let mut view = window.surface(SurfaceKey::view(id, visit.person.id), visit);
        view.due = view.pauses_at();
        let mut tx = self.begin_viewing(visit, &battle).await?;
        tx.put_surface(&view).await?;
        tx.commit().await?;
        let battle = self.view(id).await?;
        if battle.is_final() {
            self.forget_surface(&view).await?;
        }
        Ok(battle)
    }

    /// Records a mirror of a battle in progress in the visitor's channel.
    pub async fn mirror(&self, visit: &Visit, id: BattleId, screen: String) -> Result<NewMirror> {
        let battle = self.visible(visit, id).await?;
        let guild = mirrorable_in(visit, &battle)?;
        let (user, channel) = (visit.person.id, visit.place.channel);
        let key = SurfaceKey::mirror(id, channel);
        let replaces = self.surface(key).await?.and_then(|old| old.spot.message);
        let window = Window {
            spot: Spot {
                channel,
                message: None,
                token: None,
            },
            lang: visit.public_lang,
            screen,
        };
        let surface = Surface {
            due: Some(visit.at + ANSWER_GRACE),
            nonce: visit.interaction.cast_signed(),
            ..window.surface(key, visit)
        };
        let mut tx = self.begin_viewing(visit, &battle).await?;
        if let Some(limit) = MirrorLimit::reached(tx.count_other_mirrors(key, user, guild).await?) {
            return Err(Denial::TooManyMirrors(limit).into());
        }
        tx.put_mirror(&surface, user).await?;
        tx.commit().await?;
        // In this order, so that a change in between leaves the mirror outdated.
        let surface = self.surface(key).await?.unwrap_or(surface);
        Ok(NewMirror {
            battle: self.view(id).await?,
            surface,
            replaces,
        })
    }

    /// The mirror's message shows what [`mirror`](Arena::mirror) returned.
    pub async fn mirror_posted(&self, mirror: &NewMirror, message: u64) -> Result<()> {
        self.surface_is(mirror.surface.key, Some(message)).await?;
        if mirror.battle.is_final() {
            self.forget_surface(&mirror.surface).await
        } else {
            self.surface_shown(&mirror.surface).await
        }
    }

    /// The mirrors that a user has posted, in any server.
    pub async fn mirrors_by(&self, user: u64) -> Result<Vec<Surface>> {
        Ok(self.store.mirrors_by(user).await?)
    }

    /// Its poster may, from anywhere, and so may the battle's players. Returns where it was.
    pub async fn stop_mirror(&self, visit: &Visit, id: BattleId, channel: u64) -> Result<Spot> {
        let (key, user) = (SurfaceKey::mirror(id, channel), visit.person.id);
        if let Some(own) = self.store.take_mirror(key, Some(user)).await? {
            return Ok(own.spot);
        }
        let battle = self.visible(visit, id).await?;
        let mirror = self.surface(key).await?.ok_or(Denial::NoMirror)?;
        if battle.duel().and_then(|duel| duel.side_of(user)).is_none() {
            return Err(Denial::NotYourMirror.into());
        }
        self.store.take_mirror(key, None).await?;
        Ok(mirror.spot)
    }
}

/// The server in which the visitor may mirror this battle. Not even a player may publish a private one.
fn mirrorable_in(visit: &Visit, battle: &BattleView) -> std::result::Result<u64, Denial> {
    match battle.stage {
        _ if !battle.listed => Err(Denial::PrivateBattle),
        StageView::Offered(_) => Err(Denial::NotBegun),
        StageView::CalledOff { .. } => Err(Denial::CalledOff),
        StageView::Dealt(_) if battle.is_final() => Err(Denial::Over),
        StageView::Dealt(_) => (battle.place.guild)
            .filter(|&guild| visit.place.guild == Some(guild))
            .ok_or(Denial::OtherServer),
    }
}
