//! Settings are read as people write them, and checked before anything connects.

use super::program::Running;
use crate::harness::{Process, World};

#[tokio::test]
async fn a_bad_setting_is_named_before_anything_is_opened() {
    let world = World::without_bot().await;
    let not_http = world.sandbox.api_url().replace("http", "ftp");
    for (name, value) in [
        ("DISCORD_TOKEN", "two words"),
        ("DATABASE_URL", "three-towers.db"),
        ("DISCORD_API_URL", &not_http),
        ("SHARD_COUNT", "none"),
        ("SHARD_IDS", "0-1"),
        ("PRIVACY_URL", "example.org"),
        ("STATUS_ADDR", "9090"),
        ("RUST_LOG", "three_towers=loud"),
    ] {
        let mut command = Process::command(&world);
        let running = Running::spawn(command.env(name, value).arg("serve"));
        running.ended().await.assert(78, name);
    }
    assert_eq!(world.sandbox.requests(), []);
    assert_eq!(world.database.folder.path().read_dir().unwrap().count(), 0);
}

#[tokio::test]
async fn a_token_saved_by_notepad_is_all_that_is_needed() {
    let world = World::without_bot().await;
    let (folder, token) = (world.database.folder.path(), world.sandbox.token());
    let file = format!("\u{feff}DISCORD_TOKEN = \"Bot {token}\" \r\n# The end\r\n");
    std::fs::write(folder.join(".env"), file).unwrap();

    let mut command = Process::command(&world);
    command.env_remove("DISCORD_TOKEN");
    let bot = Running::spawn(command.env_remove("DATABASE_URL").arg("serve"));
    bot.wait_to_say("/oauth2/authorize").await;
    let challenge = world.user("Host").command("challenge", &[]).await.unwrap();
    assert!(challenge.message().can_press("Accept"));
    assert!(folder.join("three-towers.db").exists());
}
