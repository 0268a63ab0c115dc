//! A fair share of something costly.
//!
//! A user's requests go one at a time, so whatever queue follows holds one of each user's at most,
//! and nobody waits behind another's whole batch.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;

use super::denial::Denial;
use super::error::Result;
use crate::clock::Time;
use crate::store::{Store, Usage};

const WINDOW: Duration = Duration::from_secs(10 * 60);

pub struct Limits {
    /// Its name in the database.
    pub kind: &'static str,
    /// In any ten minutes, over all processes.
    pub per_user: usize,
    /// In any ten minutes, in this process, whose cores do the work.
    pub in_total: usize,
    /// How many users may have work waiting or under way in this process.
    pub at_once: usize,
    /// For a user who has had their share, with the limit and when they may ask again.
    pub too_many: fn(usize, Time) -> Denial,
    /// For a user who has not.
    pub busy: Denial,
}

/// To be held until the work is done. The user's next request waits for it.
pub type QuotaPermit = OwnedMutexGuard<()>;

type UserLock = tokio::sync::Mutex<()>;

pub struct Quota {
    store: Store,
    limits: Limits,
    /// When each request of the last window was made.
    recent: Mutex<VecDeque<Time>>,
    lines: Mutex<HashMap<u64, Weak<UserLock>>>,
}

impl Quota {
    pub fn new(store: Store, limits: Limits) -> Quota {
        Quota {
            store,
            limits,
            recent: Mutex::default(),
            lines: Mutex::default(),
        }
    }

    /// Waits until the user's earlier requests are done. One that is refused is not counted.
    pub async fn admit(&self, user: u64, now: Time) -> Result<QuotaPermit> {
        let turn = self.line_of(user)?.lock_owned().await;
        let (kind, limit) = (self.limits.kind, self.limits.per_user);
        let mut tx = self.store.begin().await?;
        tx.lock_users(&[user]).await?;
        let own = tx.usages_by(kind, user, now - WINDOW).await?;
        if let Some(&oldest) = own.get(limit - 1) {
            return Err((self.limits.too_many)(limit, oldest + WINDOW).into());
        }
        self.add_to_total(now)?;
        let usage = Usage {
            kind,
            actor: user,
            target: None,
            at: now,
        };
        tx.add_usage(usage).await?;
        tx.commit().await?;
        Ok(turn)
    }

    fn line_of(&self, user: u64) -> Result<Arc<UserLock>, Denial> {
        let mut lines = self.lines.lock();
        lines.retain(|_, line| line.strong_count() > 0);
        if let Some(line) = lines.get(&user).and_then(Weak::upgrade) {
            return Ok(line);
        }
        if lines.len() >= self.limits.at_once {
            return Err(self.limits.busy.clone());
        }
        let line = Arc::new(UserLock::new(()));
        lines.insert(user, Arc::downgrade(&line));
        Ok(line)
    }

    fn add_to_total(&self, now: Time) -> Result<(), Denial> {
        let mut recent = self.recent.lock();
        recent.retain(|&asked| now < asked + WINDOW);
        if recent.len() >= self.limits.in_total {
            return Err(self.limits.busy.clone());
        }
        recent.push_back(now);
        Ok(())
    }
}
