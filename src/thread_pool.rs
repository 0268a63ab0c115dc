//! Threads for one kind of long work.
//!
//! The allocator keeps some 5 MB for each thread that has drawn a picture, so that must not be
//! whichever of tokio's is free. And a thread that has lowered its priority cannot raise it again.

use std::num::NonZero;

use tokio::runtime::{Builder, Handle, Runtime};
use tokio::task::JoinHandle;

/// Only the runtime's pool for blocking work is used, which starts and ends threads as needed.
pub struct ThreadPool(Option<Runtime>);

#[derive(Clone, Copy, PartialEq)]
pub enum Urgency {
    Usual,
    /// On Linux it gets a tenth of a core that another thread wants.
    GivesWay,
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}

impl ThreadPool {
    pub fn new(most_threads: usize, urgency: Urgency) -> ThreadPool {
        let mut builder = Builder::new_current_thread();
        builder.max_blocking_threads(most_threads);
        if urgency == Urgency::GivesWay {
            builder.on_thread_start(give_way);
        }
        let runtime = builder.build().expect("it has no driver to open");
        ThreadPool(Some(runtime))
    }

    /// As `tokio::task::spawn_blocking`.
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> JoinHandle<T> {
        let (caller, runtime) = (Handle::current(), self.0.as_ref());
        runtime
            .expect("it is there until the drop")
            .spawn_blocking(move || {
                let _context = caller.enter();
                work()
            })
    }
}

/// A runtime's own drop would wait, which async code may not.
impl Drop for ThreadPool {
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}

/// Elsewhere than on Linux it would slow the whole process.
fn give_way() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(10) {
        tracing::debug!(%error, "background work runs at the usual priority");
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use futures_util::future::try_join_all;

    use super::*;

    #[tokio::test]
    async fn a_burst_of_work_stays_on_its_few_threads() {
        let (pool, gate) = (
            ThreadPool::new(2, Urgency::Usual),
            std::sync::Arc::new(std::sync::OnceLock::new()),
        );
        let spawn = |_| {
            let gate = gate.clone();
            pool.spawn(move || (*gate.wait(), std::thread::current().id()))
        };
        let burst = Vec::from_iter((0..20).map(spawn));
        gate.set(()).unwrap();
        let threads: HashSet<_> = try_join_all(burst).await.unwrap().into_iter().collect();
        assert!(threads.len() <= 2, "{threads:?}");
    }

    #[cfg(target_os = "linux")]
    #[tokio::test]
    async fn only_the_threads_that_are_told_to_give_way() {
        let niceness = || rustix::process::getpriority_process(None).unwrap();
        let usual = niceness();
        for (urgency, expected) in [(Urgency::GivesWay, usual + 10), (Urgency::Usual, usual)] {
            let pool = ThreadPool::new(1, urgency);
            assert_eq!(pool.spawn(niceness).await.unwrap(), expected.min(19));
        }
    }
}
