//! Scripted users who click at a steady rate, whether or not the bot keeps up.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use rand::seq::{IndexedRandom, IteratorRandom};
use three_towers::internal::sandbox::{Answer, Error, Message, Sandbox, User};
use tokio::sync::Mutex;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use crate::figures::Figures;
use crate::seed::Seeded;

const GATHERING_AT_ONCE: usize = 4;
const LOOK_AT_BOARD_EVERY: Duration = Duration::from_millis(100);
/// A board that is this late counts as exactly this late.
const BOARD_PATIENCE: Duration = Duration::from_secs(30);

pub struct Table {
    /// Each user with their panel. Locked during a click, as a person waits for the answer.
    seats: Mutex<Vec<(User, Message)>>,
    board: Option<Message>,
}

/// Opens every panel, and waits for every public board.
pub async fn gather(
    sandbox: &Sandbox,
    battles: Vec<Seeded>,
    spectators: usize,
) -> anyhow::Result<Vec<Arc<Table>>> {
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
        Ok(Arc::new(Table {
            seats: Mutex::new(seats),
            board,
        }))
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
    tables: &[Arc<Table>],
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

async fn click(sandbox: Sandbox, table: Arc<Table>, figures: Arc<Figures>) {
    let mut seats = table.seats.lock().await;
    for (_, panel) in seats.iter_mut() {
        *panel = sandbox.current(panel).unwrap_or(panel.clone());
    }
    let mover = seats
        .iter()
        .position(|(_, panel)| panel.can_press("End turn"));
    let (user, panel) = &mut seats[mover.unwrap_or(0)];
    let Ok(answer) = act(user, panel).await else {
        figures.0.lock().unanswered += 1;
        return;
    };
    figures.0.lock().deferred += usize::from(answer.deferred);
    figures.0.lock().answers.push(answer.elapsed);
    *panel = answer.message();

    let turn_ended = mover.is_some() && !panel.can_press("End turn");
    let (ended, their_turn) = (Instant::now(), format!("**{}** to move", user.name()));
    drop(seats);
    if let Some(board) = table.board.as_ref().filter(|_| turn_ended) {
        let is_stale = || {
            sandbox
                .current(board)
                .is_some_and(|board| board.content.contains(&their_turn))
        };
        while is_stale() && ended.elapsed() < BOARD_PATIENCE {
            sleep(LOOK_AT_BOARD_EVERY).await;
        }
        figures.0.lock().boards.push(ended.elapsed());
    }
}

/// Attacks if it can, else now and then selects something else, else advances, summons or ends the turn.
async fn act(user: &User, panel: &Message) -> Result<Answer, Error> {
    let is_order = |value: &&String| value.contains(":order:");
    let orders = |title| {
        panel
            .menu(title)
            .into_iter()
            .flat_map(|menu| &menu.choices)
            .map(|choice| &choice.value)
            .filter(is_order)
    };
    let browse = panel
        .buttons()
        .filter(|button| button.id.contains(":unit:") || button.id.contains(":card:"))
        .choose(&mut rand::rng());
    let placings: Vec<&String> = orders("Move to")
        .take(8)
        .chain(orders("Summon on"))
        .collect();
    let order = orders("Attack")
        .next()
        .or(placings.choose(&mut rand::rng()).copied());
    match (order, browse) {
        (Some(_), Some(button)) if rand::random_ratio(1, 5) => user.forge(panel, &button.id).await,
        (Some(order), _) => user.choose(panel, order).await,
        (None, _) => {
            let label = ["End turn", "Refresh", "Replay"]
                .into_iter()
                .find(|label| panel.can_press(label));
            let any = || {
                panel
                    .buttons()
                    .find(|button| !button.disabled)
                    .map(|button| button.caption())
            };
            user.press(
                panel,
                &label.map(String::from).or_else(any).unwrap_or_default(),
            )
            .await
        }
    }
}
