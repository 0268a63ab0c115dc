//! Databases that cannot be used, and PostgreSQL over TLS.

use std::fs;

use tokio::net::{TcpListener, TcpSocket};

use super::program::{run, serve};
use super::rows::{dump, sql};
use crate::harness::{Database, World};

const FROM_THE_FUTURE: &str = "UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1";

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused_untouched() {
    let world = World::without_bot().await;
    let url = &world.database.url;
    world.store().await.close().await;
    sql(url, FROM_THE_FUTURE).await;
    let before = dump(url).await;
    run(&world, url, &["serve"]).await.assert(78, "newer");
    assert_eq!(dump(url).await, before);
    assert_eq!(world.sandbox.requests(), []);
}

#[tokio::test]
async fn no_command_changes_a_byte_of_a_newer_file() {
    let mut world = World::without_bot().await;
    world.database = Database::sqlite();
    let (url, folder) = (&world.database.url, world.database.folder.path());
    world.store().await.close().await;
    let assert_untouched = async |files: &[&str]| {
        let read = |file: &&str| fs::read(folder.join(file)).unwrap();
        let before: Vec<_> = files.iter().map(read).collect();
        run(&world, url, &["serve"]).await.assert(78, "newer");
        let backup = run(&world, url, &["backup", "copy.db"]).await;
        backup.assert(1, "newer");
        let import = run(&world, "sqlite://copy.db", &["import", "test.db"]).await;
        import.assert(1, "newer");
        assert!(files.iter().map(read).eq(before));
        assert!(!folder.join("copy.db").exists());
    };

    // As a crash leaves it, with a log that a writer would fold into the file.
    let bot = serve(&world, &[]).await;
    sql(url, FROM_THE_FUTURE).await;
    drop(bot);
    assert_untouched(&["test.db", "test.db-wal"]).await;
    // As a backup is, in a journal mode that the bot would change.
    sql(url, "PRAGMA journal_mode = DELETE").await;
    assert_untouched(&["test.db"]).await;
}

#[tokio::test]
async fn a_server_that_is_down_or_silent_is_named_as_such_and_is_worth_a_restart() {
    let world = World::without_bot().await;
    let closed = TcpSocket::new_v4().unwrap();
    closed.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let silent = TcpListener::bind("127.0.0.1:0").await.unwrap();
    for (address, cause) in [
        (closed.local_addr().unwrap(), "refused"),
        (silent.local_addr().unwrap(), "did not answer"),
    ] {
        let url = format!("postgres://bot:sample-password@{address}/games");
        let ended = run(&world, &url, &["serve"]).await;
        ended.assert(1, cause);
        assert!(!ended.said.contains("sample-password"), "{ended:?}");
    }
}

#[tokio::test]
async fn a_read_only_database_is_a_bad_setting_and_discord_is_not_asked() {
    let world = World::without_bot().await;
    world.store().await.close().await;
    let url = &world.database.url;
    let options: &[&str] = match url.starts_with("sqlite:") {
        true => &["mode=ro", "immutable=1", "immutable=true"],
        false => &["options[default_transaction_read_only]=on"],
    };
    for option in options {
        let ended = run(&world, &format!("{url}?{option}"), &["serve"]).await;
        ended.assert(78, "write to");
    }
    assert_eq!(world.sandbox.requests(), []);
}

#[tokio::test]
async fn a_password_that_would_be_misread_is_refused_and_no_part_of_it_is_logged() {
    let world = World::without_bot().await;
    let closed = TcpSocket::new_v4().unwrap();
    closed.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let server = closed.local_addr().unwrap();
    // Each of these reads as a valid address, which is the test's own.
    for tail in [
        "?Secret",
        "/Secret",
        "#Secret",
        "?Secret=x",
        "?sslmode=Secret",
    ] {
        let url = format!("postgres://{server}{tail}@db/games");
        let ended = run(&world, &url, &["serve"]).await;
        ended.assert(78, "%3F");
        let port = server.port().to_string();
        assert!(
            !ended.said.contains("Secret") && !ended.said.contains(&port),
            "{ended:?}"
        );
    }
    let url = format!("postgres://{server}/games?user=me@work&pasword=Secret");
    let ended = run(&world, &url, &["serve"]).await;
    ended.assert(1, "refused");
    assert!(!ended.said.contains("Secret"), "{ended:?}");
}

/// Needs the server of `.ci/postgres`, whose role `tls_only` is refused without TLS.
#[tokio::test]
async fn postgres_is_reached_over_tls_and_its_certificate_is_checked() {
    let setting = |name| std::env::var(name).ok();
    let server = setting("TEST_POSTGRES_TLS_URL");
    let Some((server, authority)) = server.zip(setting("TEST_POSTGRES_CA")) else {
        return eprintln!("skipped: TEST_POSTGRES_TLS_URL is not set");
    };
    let name = format!("tls_{:x}", rand::random::<u64>());
    let create = format!("CREATE DATABASE {name}");
    sql(&format!("{server}/postgres"), &create).await;
    let mut world = World::without_bot().await;
    let plain = format!("{server}/{name}");
    let verified = format!("{plain}?sslmode=verify-full&sslrootcert={authority}");

    for (url, cause) in [
        (format!("{plain}?sslmode=disable"), "no encryption"),
        (format!("{plain}?sslmode=verify-full"), "UnknownIssuer"),
        (verified.replace("127.0.0.1", "localhost"), "not valid for"),
        (format!("{verified}.missing"), "No such file"),
        (verified.replace("test-password", "wrong"), "authentication"),
        (verified.replace(&name, "missing"), "does not exist"),
    ] {
        run(&world, &url, &["serve"]).await.assert(78, cause);
    }

    world.database.url = verified;
    let _bot = serve(&world, &[]).await;
    let mut duel = world.duel(&[]).await;
    duel.south.end_turn().await;
    assert_eq!(world.actions(duel.id).await, "end");
}
