//! A share of the cores for searching, so that thinking leaves room for clicks.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::error::Result;
use crate::thread_pool::{ThreadPool, Urgency, cores};

/// Clones share the same cores.
#[derive(Clone)]
pub struct Thinkers {
    /// Work waits here and not in the pool, so that it is never begun if its caller gives up.
    turns: Arc<Semaphore>,
    threads: Arc<ThreadPool>,
}

impl Thinkers {
    pub fn half_the_cores(urgency: Urgency) -> Thinkers {
        let count = (cores() / 2).max(1);
        Thinkers {
            turns: Arc::new(Semaphore::new(count)),
            threads: Arc::new(ThreadPool::new(count, urgency)),
        }
    }

    /// Waits for its turn, and then does the work off the async threads.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let _turn = self.turns.acquire().await;
        Ok(self.threads.spawn(work).await?)
    }
}
