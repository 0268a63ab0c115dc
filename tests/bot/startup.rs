//! The program as a host meets it.

use std::process::Command;
use std::time::Duration;

use three_towers::internal::sandbox::Rule;

use crate::harness::{Player, Process, World, battle_of, eventually};

/// What the program says before it stops with the exit code of a bad setting.
pub async fn advice(mut command: Command) -> String {
    let output = tokio::task::spawn_blocking(move || command.arg("serve").output().unwrap())
        .await
        .unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(78), "{said}");
    said
}

/// Reads what the program prints up to the first address.
async fn address(mut command: Command) -> (Process, String) {
    let process = Process::spawn(&mut command);
    eventually(async || process.said().contains("http")).await;
    let said = process.said();
    (process, said)
}

#[tokio::test]
async fn a_bad_token_or_database_stops_the_program_with_advice_and_no_secret() {
    let world = World::without_bot().await;
    let with = |name: &str, value: &str| {
        let mut command = Process::command(&world);
        command.env(name, value).env("RUST_LOG", "trace");
        command
    };
    assert!(
        advice(with("DISCORD_TOKEN", ""))
            .await
            .contains("DISCORD_TOKEN")
    );

    let wrong = world.sandbox.token() + "x";
    let said = advice(with("DISCORD_TOKEN", &wrong)).await;
    assert!(
        said.contains("Reset Token") && !said.contains(&wrong),
        "{said}"
    );
    world.sandbox.take_breaches();

    std::fs::write(
        world.database.folder.path().join("notes.txt"),
        "not a database ".repeat(100),
    )
    .unwrap();
    for url in ["sqlite://missing/folder/game.db", "sqlite://notes.txt"] {
        let said = advice(with("DATABASE_URL", url)).await;
        assert!(
            said.contains("Check DATABASE_URL") && !said.contains(&world.sandbox.token()),
            "{said}"
        );
    }
}

#[tokio::test]
async fn alone_it_serves_with_a_token_and_is_the_sandbox_without() {
    let world = World::without_bot().await;
    let (_serving, said) = address(Process::command(&world)).await;
    assert!(
        said.contains("`three-towers serve`") && said.contains("/oauth2/authorize?client_id="),
        "{said}"
    );

    let mut command = Process::command(&world);
    command
        .env_remove("DISCORD_TOKEN")
        .env("TMPDIR", world.database.folder.path());
    let (_sandbox, said) = address(command).await;
    assert!(
        said.contains("`three-towers sandbox`") && said.contains("http://127.0.0.1:"),
        "{said}"
    );
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_kill_at_any_moment_loses_no_acknowledged_action_and_no_button() {
    let world = World::without_bot().await;
    let mut bot = Process::serve(&world).await;
    let mut duel = world.duel(&[]).await;
    let id = battle_of(&duel.board);
    for delay in [0, 2, 5, 10, 20, 40] {
        duel.south.redraw().await;
        duel.north.redraw().await;
        let Player { user, panel } = if duel.south.is_to_move() {
            &duel.south
        } else {
            &duel.north
        };
        let before = world.actions(id).await;
        let mut click = Box::pin(user.press(panel, "End turn"));
        let mut acknowledged = tokio::time::timeout(Duration::from_millis(delay), &mut click)
            .await
            .is_ok();
        bot.kill(&world).await;
        acknowledged = acknowledged
            || tokio::time::timeout(Duration::from_millis(50), click)
                .await
                .is_ok_and(|answer| answer.is_ok());
        assert!(!acknowledged || world.actions(id).await.len() > before.len());

        bot = Process::serve(&world).await;
        user.press(panel, "End turn").await.unwrap();
        assert_eq!(
            world.actions(id).await,
            format!("{before} end").trim(),
            "exactly once, whichever click counted"
        );
    }
    // A kill leaves a click unanswered.
    let breaches = world.sandbox.take_breaches();
    assert!(
        breaches.iter().all(|breach| breach.rule == Rule::Late),
        "{breaches:?}"
    );
}
