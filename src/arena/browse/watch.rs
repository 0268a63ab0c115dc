//! Onlookers: private live views, mirrors in other channels, and the count of views.

use std::time::Duration;

use super::Browse;
use crate::arena::battle::{BattleView, StageView};
use crate::arena::denial::{Denial, MirrorLimit};
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::live::{ANSWER_GRACE, AUDIENCE_WINDOW, Live, PAUSE_AHEAD, Window};
use crate::arena::visit::Visit;
use crate::store::{Location, MirrorCount, Surface, SurfaceKey, Tx};

/// By then a view that a doubled click has displaced has been sent, and can be edited.
const DISPLACED_AFTER: Duration = Duration::from_secs(3);

/// Which message a private view is shown in.
#[derive(Clone, Copy, Debug)]
pub enum Viewing {
    /// A new one.
    Opened,
    /// This one, which had paused.
    Resumed(u64),
    /// This one, which was following the battle already.
    Redrawn(u64),
}

impl Viewing {
    /// A view is never posted, so its nonce is free to tell which message it is.
    fn nonce(self) -> i64 {
        match self {
            Viewing::Opened => 0,
            Viewing::Resumed(message) | Viewing::Redrawn(message) => message.cast_signed(),
        }
    }

    fn displaces(self, old: &Surface) -> bool {
        match self {
            Viewing::Opened => true,
            Viewing::Resumed(_) => old.nonce != self.nonce(),
            Viewing::Redrawn(_) => false,
        }
    }
}

impl Browse {
    /// Counts the visitor among a [visible](Browse::visible) battle's views.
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
    /// The workers pause a view that it displaces.
    pub async fn watch(
        &self,
        visit: &Visit,
        id: BattleId,
        window: Window,
        viewing: Viewing,
    ) -> Result<Live<BattleView>> {
        let battle = self.visible(visit, id).await?;
        if matches!(battle.stage, StageView::Offered(_)) {
            return Err(Denial::NotBegun.into());
        }
        let mut view = window.surface(SurfaceKey::view(id, visit.person.id), visit);
        if battle.is_final() {
            self.count_view(visit, &battle).await?;
            return Ok(Live::new(battle, view));
        }
        (view.due, view.nonce) = (view.pauses_at(), viewing.nonce());
        let mut tx = self.begin_viewing(visit, &battle).await?;
        match tx.surface_and_poster(view.key).await? {
            None => tx.show_audience(id.0, visit.at + AUDIENCE_WINDOW).await?,
            Some((old, _)) if viewing.displaces(&old) && token(&old) != token(&view) => {
                tx.put_surface(&pausing(old, visit)).await?;
            }
            Some(_) => {}
        }
        tx.put_surface(&view).await?;
        tx.commit().await?;
        let battle = self.battles.view(id).await?;
        if battle.is_final() {
            self.store.delete_surface(&view).await?;
        }
        Ok(Live::new(battle, view))
    }

    /// Records a mirror of a battle in progress in the visitor's channel.
    pub async fn mirror(
        &self,
        visit: &Visit,
        id: BattleId,
        screen: String,
    ) -> Result<Live<BattleView>> {
        let battle = self.visible(visit, id).await?;
        let guild = mirrorable_in(visit, &battle)?;
        let (user, channel) = (visit.person.id, visit.place.channel);
        let key = SurfaceKey::mirror(id, channel);
        let window = Window {
            location: Location::unposted(channel),
            lang: visit.public_lang,
            screen,
        };
        let surface = Surface {
            due: Some(visit.at + ANSWER_GRACE),
            nonce: visit.interaction.cast_signed(),
            ..window.surface(key, visit)
        };
        let mut tx = self.begin_viewing(visit, &battle).await?;
        let replaces = match tx.surface_and_poster(key).await? {
            Some((old, Some(poster))) if poster != user => {
                drop(tx);
                // Only an edit shows whether a moderator has deleted it, which frees its place.
                if old.due.is_none() {
                    self.store.resend_surface(key, visit.at).await?;
                }
                return Err(Denial::MirrorTaken.into());
            }
            Some((old, _)) => Some(old.location.message.ok_or(Denial::MirrorComing)?),
            None => None,
        };
        if let Some(limit) = limit_reached(tx.count_other_mirrors(key, user, guild).await?) {
            return Err(Denial::TooManyMirrors(limit).into());
        }
        tx.put_mirror(&surface, user).await?;
        tx.commit().await?;
        // In this order, so that a change in between leaves the mirror outdated.
        let surface = self.store.surface(key).await?.unwrap_or(surface);
        let view = self.battles.view(id).await?;
        Ok(Live {
            is_last: view.is_final(),
            view,
            surface,
            replaces,
        })
    }

    /// The battle and the channel of each mirror that a user has posted, in any server.
    pub async fn mirrors_by(&self, user: u64) -> Result<Vec<(BattleId, u64)>> {
        let mirrors = self.store.mirrors_by(user).await?.into_iter();
        let place = |mirror: Surface| Some((mirror.key.parent.battle()?, mirror.location.channel));
        Ok(mirrors.filter_map(place).collect())
    }

    /// Its poster may, from anywhere, and so may the battle's players. Returns where it was.
    pub async fn stop_mirror(&self, visit: &Visit, id: BattleId, channel: u64) -> Result<Location> {
        let (key, user) = (SurfaceKey::mirror(id, channel), visit.person.id);
        if let Some(own) = self.store.take_mirror(key, Some(user)).await? {
            return Ok(own.location);
        }
        let battle = self.visible(visit, id).await?;
        let mirror = self.store.surface(key).await?.ok_or(Denial::NoMirror)?;
        if battle.duel().and_then(|duel| duel.side_of(user)).is_none() {
            return Err(Denial::NotYourMirror.into());
        }
        self.store.take_mirror(key, None).await?;
        Ok(mirror.location)
    }
}

fn token(view: &Surface) -> Option<&str> {
    view.location.token.as_ref().map(|(token, _)| &**token)
}

/// A view under a key of its own, with so little time left that it pauses.
fn pausing(mut view: Surface, visit: &Visit) -> Surface {
    view.key.owner = visit.interaction;
    view.due = Some(visit.at + DISPLACED_AFTER);
    if let Some((_, expiry)) = &mut view.location.token {
        *expiry = (*expiry).min(visit.at + PAUSE_AHEAD);
    }
    view
}

/// The server in which the visitor may mirror this battle. Not even a player may publish a private one.
fn mirrorable_in(visit: &Visit, battle: &BattleView) -> Result<u64, Denial> {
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

fn limit_reached(count: MirrorCount) -> Option<MirrorLimit> {
    let counts = [
        (MirrorLimit::User, count.by_poster),
        (MirrorLimit::Server, count.in_guild),
        (MirrorLimit::Bot, count.in_all),
    ];
    (counts.into_iter()).find_map(|(limit, count)| (count >= limit.most()).then_some(limit))
}
