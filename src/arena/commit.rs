//! The one way in which a battle is written: load, edit, and commit if nobody else has.

use std::time::Duration;

use super::battle::Battle;
use super::listing::relist;
use super::settlement::settle;
use super::{Arena, BattleId, Denial, Error, Job, Result, Surface};
use crate::clock::Time;
use crate::store::{self, Phase, Tx};

/// Orders given within this time of each other reach onlookers as one edit.
pub(super) const MERGE_WINDOW: Duration = Duration::from_millis(1000);

const ATTEMPTS: usize = 20;

impl Arena {
    pub(super) async fn load(&self, id: BattleId) -> Result<Battle> {
        let row = self
            .store
            .battle(id.0)
            .await?
            .ok_or(Denial::UnknownBattle)?;
        Ok(Battle::from_row(&row)?)
    }

    /// Applies `edit`, starting again if another writer gets there first. A denial writes nothing.
    /// The `attach`ed surface is added or replaced in the same transaction.
    pub(super) async fn change<T>(
        &self,
        id: BattleId,
        attach: Option<&Surface>,
        edit: impl Fn(&mut Battle) -> std::result::Result<T, Denial>,
    ) -> Result<(Battle, T)> {
        for _ in 0..ATTEMPTS {
            let before = self.load(id).await?;
            let mut battle = before.clone();
            self.refund_outage(&mut battle).await?;
            let answer = edit(&mut battle)?;
            if self.commit(&before, &mut battle, attach).await? {
                return Ok((battle, answer));
            }
        }
        Err(Error::Contended)
    }

    /// A [`change`](Self::change) that nobody asked for and that cannot be denied.
    pub(super) async fn update(
        &self,
        id: BattleId,
        edit: impl Fn(&mut Battle, Time),
    ) -> Result<()> {
        let edit = |battle: &mut Battle| {
            edit(battle, self.clock.now());
            Ok(())
        };
        self.change(id, None, edit).await.map(drop)
    }

    /// Stores a new battle. If its origin already has one, returns that instead, with `false`.
    pub(super) async fn create(
        &self,
        mut battle: Battle,
        origin: &str,
        board_due: Option<Time>,
    ) -> Result<(Battle, bool)> {
        for _ in 0..ATTEMPTS {
            battle.id = BattleId::random().0;
            let mut tx = self.store.begin().await?;
            if tx.insert_battle(&battle.to_row()?, origin).await? {
                write_jobs(&mut tx, &[], &battle).await?;
                relist(&mut tx, None, &battle).await?;
                if let Some(due) = board_due {
                    tx.put_surface(&battle.new_board(due)).await?;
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
        }
        Err(Error::Contended)
    }

    /// One transaction for the battle, its ratings, jobs and surfaces. False if it lost a race.
    async fn commit(
        &self,
        before: &Battle,
        battle: &mut Battle,
        attach: Option<&Surface>,
    ) -> Result<bool> {
        let changed = battle != before;
        if !changed && attach.is_none() {
            return Ok(true);
        }
        battle.revision += i64::from(changed);

        let mut tx = self.store.begin().await?;
        if (before.phase(), battle.phase()) == (Phase::Playing, Phase::Over) {
            if !tx.hold_battle(before.id, before.revision).await? {
                return Ok(false);
            }
            settle(&mut tx, before, battle).await?;
        }
        let row = changed.then(|| battle.to_row()).transpose()?;
        let won = match &row {
            Some(row) => tx.update_battle(row).await?,
            None => tx.hold_battle(battle.id, battle.revision).await?,
        };
        if !won {
            return Ok(false);
        }
        let jobs_changed = write_jobs(&mut tx, &before.jobs(), battle).await?;
        relist(&mut tx, Some(before), battle).await?;
        let news = news(before, battle);
        if let Some(news) = news {
            let wait = if news == News::Urgent {
                Duration::ZERO
            } else {
                MERGE_WINDOW
            };
            tx.outdate_surfaces(battle.id, self.clock.now() + wait, news == News::Urgent)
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

/// True if any job was added or moved.
async fn write_jobs(tx: &mut Tx, old: &[Job], battle: &Battle) -> Result<bool> {
    let new = battle.jobs();
    for &job in old
        .iter()
        .filter(|job| new.iter().all(|kept| kept.kind != job.kind))
    {
        tx.delete_job(job).await?;
    }
    let added: Vec<Job> = new.into_iter().filter(|job| !old.contains(job)).collect();
    for &job in &added {
        tx.put_job(job, store::route(battle.place.guild)).await?;
    }
    Ok(!added.is_empty())
}

#[derive(Clone, Copy, PartialEq)]
enum News {
    /// Someone is waiting for it: a start, a new turn, an offer, an end.
    Urgent,
    Routine,
}

/// Whether a change shows on the battle's messages.
fn news(before: &Battle, after: &Battle) -> Option<News> {
    let headline = |battle: &Battle| {
        let turn = battle.duel().map(|duel| {
            (
                duel.round(),
                duel.to_move(),
                duel.is_gathering(),
                duel.draw_offer,
            )
        });
        (battle.phase(), battle.cut_off, battle.lacking.clone(), turn)
    };
    let detail = |battle: &Battle| (battle.duel().map(|duel| duel.position), battle.refunded);
    if headline(before) != headline(after) {
        Some(News::Urgent)
    } else {
        (detail(before) != detail(after)).then_some(News::Routine)
    }
}
