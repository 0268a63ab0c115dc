//! A share of the cores for searching, so that thinking leaves room for clicks.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::error::Result;

/// Clones share the same cores.
#[derive(Clone)]
pub struct Thinkers(Arc<Semaphore>);

impl Thinkers {
    pub fn half_the_cores() -> Thinkers {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Thinkers(Arc::new(Semaphore::new((cores / 2).max(1))))
    }

    /// Waits for its turn, and then does the work off the async threads.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let _turn = self.0.acquire().await;
        Ok(tokio::task::spawn_blocking(work).await?)
    }
}
