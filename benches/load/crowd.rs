//! Scripted users who click at a steady rate, whether or not the bot keeps up.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};

use three_towers::internal::sandbox::Sandbox;
use tokio::sync::Mutex;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use crate::figures::Figures;
use crate::seed::Seeded;
use crate::table::{Click, Table};

const GATHERING_AT_ONCE: usize = 4;
const LOOK_AT_BOARD_EVERY: Duration = Duration::from_millis(100);
/// A board that is this late counts as exactly this late.
const BOARD_PATIENCE: Duration = Duration::from_secs(30);

/// Locked during a click, as a person waits for the answer.
type Shared = Arc<Mutex<Table>>;

/// Opens every panel, and waits for every public board.
pub async fn gather(
    sandbox: &Sandbox,
    battles: Vec<Seeded>,
    spectators: usize,
) -> anyhow::Result<Vec<Shared>> {
    let open = async |(number, battle): (usize, Seeded)| -> anyhow::Result<_> {
        let (id, mut seats) = (battle.id.to_string(), Vec::new());
        for user in &battle.users {
            seats.push((
                user.clone(),
                user.command("play", &[("battle", &id)]).await?.message(),
            ));
        }
        let board = match battle.users.as_slice() {
            [user, _] => Some(
                user.wait_for(|board| !board.ephemeral && board.contains(&id))
                    .await?,
            ),
            _ => None,
        };
        if let Some(board) = board
            .as_ref()
            .filter(|board| number < spectators && board.can_press("Watch"))
        {
            battle.users[0]
                .channel()
                .add_user("Spectator")
                .press(board, "Watch")
                .await?;
        }
        Ok(Arc::new(Mutex::new(Table {
            seats,
            board,
            awaited: Vec::new(),
        })))
    };
    let tables = stream::iter(battles.into_iter().enumerate())
        .map(open)
        .buffered(GATHERING_AT_ONCE)
        .try_collect()
        .await?;
    sandbox
        .take_breaches()
        .first()
        .map_or(Ok(tables), |breach| {
            Err(anyhow::anyhow!("while gathering: {breach}"))
        })
}

/// Gives each table a click in turn, `rate` a second in all, and waits for the last answers.
pub async fn play(
    sandbox: &Sandbox,
    tables: &[Shared],
    rate: f64,
    span: Duration,
    figures: &Arc<Figures>,
) {
    let mut beat = tokio::time::interval(Duration::from_secs_f64(1.0 / rate));
    let mut clicks = JoinSet::new();
    for table in tables
        .iter()
        .cycle()
        .take((rate * span.as_secs_f64()) as usize)
    {
        beat.tick().await;
        clicks.spawn(click(
            sandbox.clone(),
            Arc::clone(table),
            Arc::clone(figures),
        ));
        while clicks.try_join_next().is_some() {}
    }
    clicks.join_all().await;
}

async fn click(sandbox: Sandbox, table: Shared, figures: Arc<Figures>) {
    let mut table = table.lock().await;
    let Click {
        elapsed,
        deferred,
        stale,
    } = match table.click(&sandbox).await {
        Ok(click) => click,
        Err(error) => return figures.0.lock().failures.push(error.to_string()),
    };
    figures.0.lock().deferred += usize::from(deferred);
    figures.0.lock().answers.push(elapsed);
    if let Some((board, stale)) = table.board.clone().zip(stale) {
        tokio::spawn(async move {
            let ended = Instant::now();
            let is_stale = || {
                sandbox
                    .current(&board)
                    .is_some_and(|board| board.content.contains(&stale))
            };
            while is_stale() && ended.elapsed() < BOARD_PATIENCE {
                sleep(LOOK_AT_BOARD_EVERY).await;
            }
            figures.0.lock().boards.push(ended.elapsed());
        });
    }
}
