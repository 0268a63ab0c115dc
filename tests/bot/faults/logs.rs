//! The harness notices an error or a panic that nobody else is told of.

use super::database::execute;
use super::quiet_duel;
use crate::harness::{Process, World, eventually, log};

#[tokio::test]
#[should_panic(expected = "EOF while parsing")]
async fn an_error_that_the_bot_logs_fails_the_test() {
    let world = World::start().await;
    let duel = quiet_duel(&world).await;
    log::expect_errors(&["some other error"]);
    execute(&world, "UPDATE battles SET state = '', revision = 99").await;
    duel.south.user.command("menu", &[]).await.unwrap();
}

#[tokio::test]
#[should_panic(expected = "cannot look for work")]
async fn so_does_one_that_a_child_process_logs() {
    let world = World::without_bot().await;
    let bot = Process::serve(&world).await;
    execute(&world, "ALTER TABLE jobs RENAME TO mislaid").await;
    eventually(async || bot.said().contains("cannot look for work")).await;
}

#[tokio::test]
#[should_panic(expected = "swallowed")]
async fn so_does_a_panic_on_another_thread() {
    let _world = World::without_bot().await;
    let _ = tokio::task::spawn_blocking(|| panic!("swallowed")).await;
}
