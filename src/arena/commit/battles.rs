//! Load, edit, and commit if nobody else has.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use tokio::sync::Notify;

use super::admission::{admit_guest, admit_new};
use super::downtime::Downtime;
use super::listing::{name_apart, relist};
use super::news::{News, news};
use super::places::update_places;
use crate::arena::battle::{Battle, BattleView};
use crate::arena::denial::Denial;
use crate::arena::error::{Error, Result};
use crate::arena::id::BattleId;
use crate::arena::live::PAUSE_AHEAD;
use crate::arena::ratings::settle;
use crate::arena::titles::{honour_players, name_challengers_title};
use crate::arena::visit::Visit;
use crate::clock::{Clock, Time};
use crate::store::{BattleRow, Job, Phase, Store, Surface, Tx, route};

const ATTEMPTS: usize = 20;

/// Tells the workers to look at the database now. Only a hint: they also look by themselves.
#[derive(Default)]
pub struct Wakers {
    pub jobs: Notify,
    pub surfaces: Notify,
}

#[derive(Clone)]
pub struct Battles {
    pub store: Store,
    pub clock: Clock,
    pub wakers: Arc<Wakers>,
    pub downtime: Arc<Downtime>,
}

impl Battles {
    pub fn load(&self, id: BattleId) -> BoxFuture<'_, Result<Battle>> {
        Box::pin(async move {
            let name = |error: sqlx::Error| {
                Error::from(error).in_row(format_args!("battles, id {}", id.0))
            };
            let found = (self.store).battle_with_audience(id.0, self.clock.now() + PAUSE_AHEAD);
            let (row, watching) = found.await.map_err(name)?.ok_or(Denial::UnknownBattle)?;
            Ok(Battle {
                watching,
                ..Battle::from_row(&row)?
            })
        })
    }

    /// The battle, if the visitor may know that it exists.
    pub async fn load_for(&self, visit: &Visit, id: BattleId) -> Result<Battle> {
        let battle = self.load(id).await?;
        battle.show_to(visit)?;
        Ok(battle)
    }

    pub async fn view(&self, id: BattleId) -> Result<BattleView> {
        Ok(self.load(id).await?.view(self.clock.now()))
    }

    /// One unreadable battle must not lock anyone out of the others.
    pub fn readable_views(&self, rows: &[BattleRow]) -> Vec<BattleView> {
        let now = self.clock.now();
        let readable = rows.iter().filter_map(|row| {
            Battle::from_row(row)
                .inspect_err(|error| tracing::error!(battle = row.id, %error))
                .ok()
        });
        readable.map(|battle| battle.view(now)).collect()
    }

    /// Applies `edit`, starting again if another writer gets there first. A denial writes nothing.
    /// The `attach`ed surface is added or replaced in the same transaction.
    pub async fn change<T>(
        &self,
        id: BattleId,
        attach: Option<&Surface>,
        edit: impl Fn(&mut Battle) -> Result<T, Denial>,
    ) -> Result<(Battle, T)> {
        for _ in 0..ATTEMPTS {
            let (before, mut battle) = self.begin_change(id).await?;
            let answer = edit(&mut battle)?;
            if self.finish_change(&before, &mut battle, attach).await? {
                return Ok((battle, answer));
            }
        }
        Err(Error::Contended)
    }

    /// The battle as it is stored, and a copy to edit that has been given back its outages.
    fn begin_change(&self, id: BattleId) -> BoxFuture<'_, Result<(Battle, Battle)>> {
        Box::pin(async move {
            let before = self.load(id).await?;
            let mut battle = before.clone();
            self.downtime.refund(&mut battle).await?;
            Ok((before, battle))
        })
    }

    /// False if it lost a race.
    fn finish_change<'a>(
        &'a self,
        before: &'a Battle,
        battle: &'a mut Battle,
        attach: Option<&'a Surface>,
    ) -> BoxFuture<'a, Result<bool>> {
        Box::pin(async move {
            if battle == before && attach.is_none() {
                return Ok(true);
            }
            let tx = self.store.begin().await?;
            self.commit(tx, before, battle, attach).await
        })
    }

    /// A [`change`](Self::change) that nobody asked for and that cannot be denied.
    pub async fn update(&self, id: BattleId, edit: impl Fn(&mut Battle, Time)) -> Result<()> {
        let edit = |battle: &mut Battle| {
            edit(battle, self.clock.now());
            Ok(())
        };
        self.change(id, None, edit).await.map(drop)
    }

    /// Stores a new battle. If its origin already has one, returns that instead, with `false`.
    /// It finishes a transaction that the caller has `begun`.
    pub async fn create(
        &self,
        mut begun: Option<Tx>,
        mut battle: Battle,
        origin: &str,
        boards_due: Option<Time>,
    ) -> Result<(Battle, bool)> {
        for _ in 0..ATTEMPTS {
            battle.id = BattleId::random().0;
            let mut tx = match begun.take() {
                Some(tx) => tx,
                None => self.store.begin().await?,
            };
            let admitted = admit_new(&mut tx, &mut battle).await;
            if admitted.is_ok() {
                name_apart(&mut tx, &mut battle).await?;
                name_challengers_title(&mut tx, &mut battle).await?;
            }
            if admitted.is_ok() && tx.insert_battle(&battle.to_row()?, origin).await? {
                write_jobs(&mut tx, &[], battle.jobs(), battle.guild()).await?;
                relist(&mut tx, None, &battle).await?;
                update_places(&mut tx, None, &battle, self.clock.now()).await?;
                for board in boards_due
                    .into_iter()
                    .flat_map(|due| battle.new_boards(due))
                {
                    tx.put_surface(&board).await?;
                }
                tx.commit().await?;
                self.wakers.jobs.notify_one();
                self.wakers.surfaces.notify_one();
                return Ok((battle, true));
            }
            drop(tx);
            if let Some(row) = self.store.battle_from(origin).await? {
                return Ok((Battle::from_row(&row)?, false));
            }
            admitted?;
        }
        Err(Error::Contended)
    }

    /// One transaction for the battle, its ratings, titles, jobs and surfaces. False if it lost a race.
    pub async fn commit(
        &self,
        mut tx: Tx,
        before: &Battle,
        battle: &mut Battle,
        attach: Option<&Surface>,
    ) -> Result<bool> {
        let changed = battle != before;
        battle.revision += i64::from(changed);
        match admit_guest(&mut tx, before, battle).await {
            // A doubled click may have taken the guest's last place with this very battle.
            Err(Error::Denied(_)) if !tx.hold_battle(before.id, before.revision).await? => {
                return Ok(false);
            }
            admitted => admitted?,
        }
        if (before.phase(), battle.phase()) == (Phase::Playing, Phase::Over) {
            if !tx.hold_battle(before.id, before.revision).await? {
                return Ok(false);
            }
            settle(&mut tx, before, battle).await?;
            honour_players(&mut tx, battle).await?;
        }
        if battle.listed && !before.listed {
            name_apart(&mut tx, battle).await?;
        }
        if battle.is_final() && !before.is_final() {
            forget_the_departing(&mut tx, battle, self.clock.now()).await?;
        }
        let row = changed.then(|| battle.to_row()).transpose()?;
        let won = match &row {
            Some(row) => tx.update_battle(row).await?,
            None => tx.hold_battle(battle.id, battle.revision).await?,
        };
        if !won {
            return Ok(false);
        }
        let jobs_changed =
            write_jobs(&mut tx, &before.jobs(), battle.jobs(), battle.guild()).await?;
        relist(&mut tx, Some(before), battle).await?;
        update_places(&mut tx, Some(before), battle, self.clock.now()).await?;
        let news = news(before, battle);
        if let Some(news) = news {
            let due = self.clock.now() + news.wait();
            tx.outdate_surfaces(battle.id().into(), due, news == News::Urgent)
                .await?;
        }
        if let Some(surface) = attach {
            tx.put_surface(surface).await?;
        }
        tx.commit().await?;

        if jobs_changed {
            self.wakers.jobs.notify_one();
        }
        if news.is_some() || attach.is_some_and(|surface| surface.due.is_some()) {
            self.wakers.surfaces.notify_one();
        }
        Ok(true)
    }
}

/// An ending is published at once, so it must never be stored with the name of one who is leaving.
async fn forget_the_departing(tx: &mut Tx, battle: &mut Battle, now: Time) -> Result<()> {
    for user in battle.users().into_iter().chain(battle.patron) {
        if tx.is_erasing(user).await? {
            battle.forget(user, now);
        }
    }
    Ok(())
}

/// True if any job was added or moved.
pub(super) async fn write_jobs(
    tx: &mut Tx,
    old: &[Job],
    new: Vec<Job>,
    guild: Option<u64>,
) -> Result<bool> {
    for &job in old
        .iter()
        .filter(|job| new.iter().all(|kept| kept.kind != job.kind))
    {
        tx.delete_job(job).await?;
    }
    let added: Vec<Job> = new.into_iter().filter(|job| !old.contains(job)).collect();
    for &job in &added {
        tx.put_job(job, route(guild)).await?;
    }
    Ok(!added.is_empty())
}
