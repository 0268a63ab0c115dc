//! Scripted users who click at a steady rate, whether or not the bot keeps up.

use std::sync::Arc;
use std::time::Duration;

use three_towers::internal::sandbox::Sandbox;
use tokio::sync::Mutex;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use crate::figures::Figures;
use crate::table::{Table, TurnEnd};

const LOOK_AT_BOARD_EVERY: Duration = Duration::from_millis(100);
/// A board that is later than this counts as lost.
pub const BOARD_PATIENCE: Duration = Duration::from_secs(120);

/// Locked during a click, as a person waits for the answer.
pub type Shared = Arc<Mutex<Table>>;

/// Gives each table a click in turn, `rate` a second in all. Returns the time until the last answer.
pub async fn play(
    sandbox: &Sandbox,
    tables: &[Shared],
    rate: f64,
    span: Duration,
    figures: &Arc<Figures>,
) -> Duration {
    let began = Instant::now();
    let mut beat = tokio::time::interval(Duration::from_secs_f64(1.0 / rate));
    let mut clicks = JoinSet::new();
    for table in (tables.iter().cycle()).take((rate * span.as_secs_f64()) as usize) {
        let due = beat.tick().await;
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
    let breaches = sandbox.take_breaches();
    figures.0.lock().breaches = breaches.iter().map(ToString::to_string).collect();
    began.elapsed().max(span)
}

/// It is timed from when it was due, so that the wait behind a slow answer counts too.
async fn click(sandbox: Sandbox, table: Shared, due: Instant, figures: Arc<Figures>) {
    let click = table.lock().await.click(&sandbox).await;
    let mut tally = figures.0.lock();
    match click {
        Err(error) => tally.failures.push(error.to_string()),
        Ok(click) => {
            tally.answers.push(due.elapsed());
            tally.deferred += usize::from(click.deferred);
            if let Some(end) = click.turn_end {
                tokio::spawn(await_board(sandbox, end, Arc::clone(&figures)));
            }
        }
    }
}

async fn await_board(sandbox: Sandbox, end: TurnEnd, figures: Arc<Figures>) {
    let ended = Instant::now();
    while ended.elapsed() < BOARD_PATIENCE {
        if end.is_shown(&sandbox) {
            return figures.0.lock().boards.push(ended.elapsed());
        }
        sleep(LOOK_AT_BOARD_EVERY).await;
    }
    figures.0.lock().lost_boards += 1;
}
