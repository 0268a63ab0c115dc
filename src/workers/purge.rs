//! Has rows that are of no more use deleted, apart from the heartbeat, which must never wait for that.

use std::time::Duration;

use super::{Worker, log_failure};

const EVERY: Duration = Duration::from_hours(1);

pub async fn run(worker: &Worker) {
    let clock = worker.upkeep.clock();
    loop {
        let next = clock.now() + EVERY;
        if let Err(error) = worker.upkeep.purge().await {
            log_failure("purge old rows", &error);
        }
        clock.sleep_until(next).await;
    }
}
