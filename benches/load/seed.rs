//! Sets up battles at every stage. It only clicks, so it works with any release of the bot.

use std::time::Duration;

use anyhow::Context;
use futures_util::{StreamExt, TryStreamExt, stream};
use three_towers::internal::sandbox::{Channel, Route, Sandbox};

use crate::table::Table;

const BATTLES_A_CHANNEL: usize = 2;
const BATTLES_A_SERVER: usize = 10;
/// The oldest battle has had this many clicks, or some 14 turns, and the newest has had one.
const MOST_CLICKS: usize = 80;
/// Few enough that the bot is never past its capacity for clicks.
const AT_ONCE: usize = 4;
/// Longer than a channel's rate limit can hold a board back.
const QUIET: Duration = Duration::from_secs(6);

pub struct Crowd {
    pub duels: usize,
    pub computers: usize,
    pub spectators: usize,
}

pub async fn tables(sandbox: &Sandbox, crowd: Crowd) -> anyhow::Result<Vec<Table>> {
    let channels = channels(sandbox, crowd.duels + crowd.computers);
    let mut tables = Vec::new();
    // Battles join as the rounds go by, so that none waits long enough for a turn to run out.
    for round in 1..=MOST_CLICKS {
        let joining = tables.len()..crowd.duels * round / MOST_CLICKS;
        tables.extend(for_all(joining, |number| Table::duel(&channels[number], number)).await?);
        for_all(&mut tables, |table| table.click(sandbox)).await?;
    }
    let practising = crowd.duels..channels.len();
    tables.extend(
        for_all(practising, |number| {
            Table::practice(&channels[number], number)
        })
        .await?,
    );

    wait_for_the_boards(sandbox).await?;
    let boards = (tables.iter()).filter_map(|table| sandbox.current(table.board.as_ref()?));
    let live = (channels.iter().zip(boards)).filter(|(_, board)| board.can_press("Watch"));
    let apart = (crowd.duels / crowd.spectators.max(1)).max(1);
    for (channel, board) in live.step_by(apart).take(crowd.spectators) {
        channel.add_user("Spectator").press(&board, "Watch").await?;
    }
    match sandbox.take_breaches().first() {
        Some(breach) => anyhow::bail!("{breach}"),
        None => Ok(tables),
    }
}

/// One for each battle.
fn channels(sandbox: &Sandbox, battles: usize) -> Vec<Channel> {
    let mut channel = sandbox.channel().clone();
    let next = |number| {
        if number % BATTLES_A_CHANNEL == 0 {
            let guild = channel.guild().filter(|_| number % BATTLES_A_SERVER != 0);
            channel = (guild.unwrap_or_else(|| sandbox.add_guild())).add_channel("battles");
        }
        channel.clone()
    };
    (0..battles).map(next).collect()
}

async fn for_all<T, U, F: Future<Output = anyhow::Result<U>>>(
    items: impl IntoIterator<Item = T>,
    work: impl FnMut(T) -> F,
) -> anyhow::Result<Vec<U>> {
    stream::iter(items)
        .map(work)
        .buffered(AT_ONCE)
        .try_collect()
        .await
}

/// Turns were ended faster than Discord lets boards be edited.
async fn wait_for_the_boards(sandbox: &Sandbox) -> anyhow::Result<()> {
    let quiet = async {
        let mut edits = None;
        while edits.replace(sandbox.count(Route::ChannelEdit)) != edits {
            tokio::time::sleep(QUIET).await;
        }
    };
    let waited = tokio::time::timeout(crate::crowd::BOARD_PATIENCE, quiet).await;
    waited.context("the boards never caught up")
}
