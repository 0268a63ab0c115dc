//! Reviews of finished battles: worked out in the time that play leaves free, and kept a while.

use std::ops::ControlFlow;
use std::sync::Arc;

use quick_cache::sync::Cache;
use tokio::sync::Mutex;

use super::Browse;
use crate::ai::review::{Review, Reviewer};
use crate::arena::battle::BattleView;
use crate::arena::denial::Denial;
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::quota::{Limits, Quota};
use crate::arena::thinkers::Thinkers;
use crate::arena::visit::Visit;
use crate::store::Store;

const LIMITS: Limits = Limits {
    kind: "review",
    per_user: 5,
    in_total: 150,
    at_once: 8,
    too_many: |limit, until| Denial::TooManyReviews { limit, until },
    busy: Denial::ReviewsBusy,
};
const KEPT: usize = 256;

pub(super) struct Reviews {
    /// A finished battle never changes, and a review names nobody.
    kept: Cache<BattleId, Arc<Review>>,
    quota: Quota,
    /// Reviews go one at a time, so that they never hold more than one thinker.
    turn: Mutex<()>,
    thinkers: Thinkers,
}

impl Reviews {
    pub fn new(store: Store, thinkers: Thinkers) -> Reviews {
        Reviews {
            kept: Cache::new(KEPT),
            quota: Quota::new(store, LIMITS),
            turn: Mutex::default(),
            thinkers,
        }
    }
}

impl Browse {
    /// Only a review that has to be worked out counts towards the limits. Those who ask for it
    /// meanwhile wait for the same work.
    pub async fn review(&self, visit: &Visit, id: BattleId) -> Result<(BattleView, Arc<Review>)> {
        let battle = self.visible(visit, id).await?;
        let outcome = battle.duel().and_then(|duel| duel.game.outcome());
        outcome.ok_or(Denial::NoReview)?;
        let fresh = self.work_out_review(visit, id);
        let review = self.reviews.kept.get_or_insert_async(&id, fresh).await?;
        Ok((battle, review))
    }

    async fn work_out_review(&self, visit: &Visit, id: BattleId) -> Result<Arc<Review>> {
        let _place = self.reviews.quota.admit(visit.person.id, visit.at).await?;
        let battle = self.battles.load(id).await?;
        let record = battle.duel().ok_or(Denial::NoReview)?.history.record();

        let _turn = self.reviews.turn.lock().await;
        // Each step queues anew, behind every computer player that is waiting to think.
        let thinkers = &self.reviews.thinkers;
        let mut reviewer = thinkers.run(move || Reviewer::new(&record)).await?;
        loop {
            match thinkers.run(move || reviewer.step()).await? {
                ControlFlow::Continue(further) => reviewer = further,
                ControlFlow::Break(review) => return Ok(Arc::new(review)),
            }
        }
    }
}
