//! Some users solve the daily puzzle and keep pressing Share, as random users would never get to.

use std::collections::HashSet;
use std::time::Duration;

use futures_util::future::join_all;
use three_towers::internal::arena::solo::{Day, Task};
use three_towers::internal::sandbox::{Message, User};

use super::ledger::Ledger;
use super::{PLAYERS_PER_CHANNEL, Stage};
use crate::harness::World;
use crate::solo::puzzles::finish;

const PATIENCE: Duration = Duration::from_secs(4);
/// So many interactions before the kill, so that it may fall on a share.
const LEAD: u64 = 5;

/// A user of each channel, with their result.
pub async fn solve(world: &World, stage: &Stage) -> Vec<(User, Message)> {
    let (daily, mut solved) = (Task::Graded(Day::of(world.clock.now())), Vec::new());
    for user in stage.users.iter().step_by(PLAYERS_PER_CHANNEL) {
        solved.push((user.clone(), finish(user, daily).await));
    }
    solved
}

/// Each clicks twice, and may get no answer.
pub async fn share(solved: &[(User, Message)], ledger: &Ledger, until: u64) {
    ledger
        .wait_for_interactions(until.saturating_sub(LEAD))
        .await;
    let clicks = solved.iter().chain(solved).map(|(user, result)| {
        let share = result.buttons().find(|it| it.id.contains(":share:"));
        tokio::time::timeout(PATIENCE, user.forge(result, &share.unwrap().id))
    });
    join_all(clicks).await;
}

pub fn none_was_shared_twice(stage: &Stage) {
    for channel in &stage.channels {
        let mut lines = channel.messages();
        lines.retain(|line| line.buttons().any(|it| it.id.contains(":solo:play:g:")));
        let users: HashSet<_> = lines.iter().map(|line| line.invoker).collect();
        assert_eq!(users.len(), lines.len(), "{lines:#?}");
    }
}
