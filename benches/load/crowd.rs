//! Scripted users who click at a steady rate, whether or not the bot keeps up, or as fast as it answers.

use std::sync::Arc;
use std::time::Duration;

use three_towers::internal::sandbox::Sandbox;
use tokio::sync::Mutex;
use tokio::task::JoinSet;
use tokio::time::Instant;

use crate::figures::Figures;
use crate::table::{Table, TurnEnd};

/// Enough to keep the bot past its capacity, and few enough that no click is acknowledged first.
const RUSHING_AT_ONCE: usize = 16;
/// A board that is later than this counts as lost.
pub const BOARD_PATIENCE: Duration = Duration::from_secs(120);

/// Locked during a click, as a person waits for the answer.
pub type Shared = Arc<Mutex<Table>>;

/// Gives each table a click in turn, `rate` a second in all, for `span` and then until `may_stop`.
/// Returns the time until the last answer.
pub async fn play(
    sandbox: &Sandbox,
    tables: &[Shared],
    rate: u32,
    span: Duration,
    may_stop: impl Fn() -> bool,
    figures: &Arc<Figures>,
) -> Duration {
    let (began, mut clicks) = (Instant::now(), JoinSet::new());
    let mut beat = tokio::time::interval(Duration::from_secs(1) / rate);
    for table in tables.iter().cycle() {
        let due = beat.tick().await;
        if due >= began + span && may_stop() {
            break;
        }
        clicks.spawn(click(
            sandbox.clone(),
            Arc::clone(table),
            due,
            Arc::clone(figures),
        ));
        while let Some(click) = clicks.try_join_next() {
            click.expect("a scripted user panicked");
        }
    }
    clicks.join_all().await;
    began.elapsed()
}

/// The same for `count` clicks, each as soon as an earlier one is answered.
pub async fn rush(
    sandbox: &Sandbox,
    tables: &[Shared],
    count: usize,
    figures: &Arc<Figures>,
) -> Duration {
    let (began, mut clicks) = (Instant::now(), JoinSet::<()>::new());
    for table in tables.iter().cycle().take(count) {
        if clicks.len() == RUSHING_AT_ONCE
            && let Some(click) = clicks.join_next().await
        {
            click.expect("a scripted user panicked");
        }
        clicks.spawn(click(
            sandbox.clone(),
            Arc::clone(table),
            Instant::now(),
            Arc::clone(figures),
        ));
    }
    clicks.join_all().await;
    began.elapsed()
}

/// It is timed from when it was due, so that the wait behind a slow answer counts too.
async fn click(sandbox: Sandbox, table: Shared, due: Instant, figures: Arc<Figures>) {
    let click = table.lock().await.click(&sandbox).await;
    match click {
        Err(error) => figures.0.lock().failures.push(error.to_string()),
        Ok(click) => {
            figures.answered(due.elapsed(), click.deferred);
            if let Some(end) = click.turn_end {
                tokio::spawn(await_board(end, figures));
            }
        }
    }
}

async fn await_board(end: TurnEnd, figures: Arc<Figures>) {
    let ended = Instant::now();
    match end.shown().await {
        Ok(_) => figures.0.lock().boards.push(ended.elapsed()),
        Err(_) => figures.0.lock().lost_boards += 1,
    }
}
