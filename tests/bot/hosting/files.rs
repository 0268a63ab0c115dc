//! The files that the program makes, on a disk that is full and on one that is not.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use three_towers::internal::screens::Control;

use super::program::{Ended, Running, run, serve};
use crate::explorer::offer;
use crate::harness::{Database, Player, Process, World, battle_of, eventually};

async fn world_on_a_file() -> World {
    let mut world = World::without_bot().await;
    world.database = Database::sqlite();
    world
}

/// The name and the mode of each file in the world's folder.
fn files(world: &World) -> Vec<(String, u32)> {
    let entries = world.database.folder.path().read_dir().unwrap().flatten();
    let mut files: Vec<_> = entries
        .filter_map(|entry| {
            let mode = entry.metadata().ok()?.permissions().mode() & 0o777;
            Some((entry.file_name().into_string().ok()?, mode))
        })
        .collect();
    files.sort();
    files
}

/// A test cannot fill a disk, so no file may grow past this many blocks of 512 bytes.
async fn run_without_room(world: &World, blocks: u32, args: &str) -> Ended {
    let usual = Process::command(world);
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {args}");
    let mut command = Command::new("/bin/sh");
    command.args(["-c", &script]).arg(usual.get_program());
    command
        .current_dir(world.database.folder.path())
        .env_clear();
    command.envs(
        usual
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );
    Running::spawn(&mut command).ended().await
}

#[tokio::test]
async fn a_database_its_log_and_its_copies_are_for_their_owner_alone() {
    let world = world_on_a_file().await;
    let _bot = serve(&world, &[]).await;
    let backup = run(&world, &world.database.url, &["backup", "copy.db"]).await;
    backup.assert(0, "Backed up");
    let restore = run(&world, "sqlite://restored.db", &["restore", "copy.db"]).await;
    restore.assert(0, "Imported");
    let names = [
        "copy.db",
        "restored.db",
        "test.db",
        "test.db-shm",
        "test.db-wal",
    ];
    assert_eq!(files(&world), names.map(|name| (name.to_owned(), 0o600)));
}

#[tokio::test]
async fn a_full_disk_is_worth_a_restart_and_a_backup_to_one_leaves_nothing() {
    let world = world_on_a_file().await;
    run_without_room(&world, 16, "serve")
        .await
        .assert(1, "disk");
    assert_eq!(world.sandbox.requests(), []);

    let _bot = serve(&world, &[]).await;
    let before = files(&world);
    let backup = run_without_room(&world, 80, "backup copy.db").await;
    backup.assert(1, "cannot back up");
    assert_eq!(files(&world), before);
}

#[tokio::test]
async fn a_backup_that_is_interrupted_leaves_nothing() {
    let world = world_on_a_file().await;
    let silent = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("postgres://bot@{}/games", silent.local_addr().unwrap());
    let mut command = Process::command(&world);
    let backup = Running::spawn(command.env("DATABASE_URL", url).args(["backup", "copy.db"]));
    eventually(async || !files(&world).is_empty()).await;
    backup.terminate();
    backup.ended().await.assert(1, "interrupted");
    assert_eq!(files(&world), []);
}

#[tokio::test]
async fn a_battle_reaches_its_result_on_each_vfs_and_in_memory_under_any_temporary_folder() {
    for url in [
        "sqlite://game.db?vfs=unix-excl",
        "sqlite://game.db?vfs=unix-dotfile",
        "sqlite::memory:",
    ] {
        let world = world_on_a_file().await;
        let temporary = world.database.folder.path().join("why? 100%25 #1");
        std::fs::create_dir(&temporary).unwrap();
        let settings = [
            ("DATABASE_URL", url),
            ("TMPDIR", temporary.to_str().unwrap()),
        ];
        let _bot = serve(&world, &settings).await;

        let (host, guest) = (world.user("Host"), world.user("Guest"));
        let board = offer(&host, &[("rated", "false")]).await;
        let panel = guest.press(&board, "Accept").await.unwrap().message();
        let play = Control::Play(battle_of(&board)).to_string();
        host.forge(&board, &play).await.unwrap();
        Player::new(&guest, panel).resign().await;
        let result = host.wait_on(&board, |board| board.contains("Host wins"));
        result.await.unwrap();
        let folders = temporary.read_dir().unwrap().count();
        assert_eq!(folders, usize::from(url.contains("memory")), "{url}");
    }
}
