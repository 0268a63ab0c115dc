//! The two ways to run the bot: on Discord, or on the built-in stand-in.

use std::io::{ErrorKind, Write};

use anyhow::Context;
use tokio_util::sync::CancellationToken;

use super::bot::{self, Wiring};
use super::logging;
use super::settings::{Settings, database_url};
use crate::clock::Clock;
use crate::discord::{Endpoint, Secret};
use crate::sandbox::{Config, Sandbox};
use crate::store::temporary_database;

/// Easy to bookmark. If it is taken, any free port will do.
const USUAL_PORT: u16 = 7333;

#[derive(clap::Args, Default)]
pub struct SandboxArgs {
    /// The loopback port of the page; 0 takes a free one [default: 7333, if it is free]
    #[arg(long)]
    port: Option<u16>,
    /// The sandbox's own database [default: a new, temporary one]
    #[arg(long, value_name = "URL")]
    database: Option<String>,
}

/// `serve` if a token is set, otherwise `sandbox`.
pub fn either() -> anyhow::Result<()> {
    if Settings::load()?.token.is_some() {
        say("DISCORD_TOKEN is set, so this is `three-towers serve`: the bot on Discord.");
        serve()
    } else {
        say(
            "DISCORD_TOKEN is not set, so this is `three-towers sandbox`: the bot on a local stand-in for Discord.",
        );
        sandbox(SandboxArgs::default())
    }
}

pub fn serve() -> anyhow::Result<()> {
    let settings = Settings::load()?;
    logging::init(settings.log_filter.as_deref());
    let wiring = Wiring {
        endpoint: settings.endpoint()?,
        database_url: settings.database_url,
        status_addr: settings.status_addr,
        privacy_url: settings.privacy_url,
        clock: Clock::default(),
    };
    until_signalled(|stop| {
        bot::run(wiring, stop, |identity| {
            say(&format!(
                "{} is online. Invite it to a server with this link:\n{}",
                identity.name,
                identity.invite_link()
            ));
        })
    })
}

/// It reads no setting, so it can never see a real token or a real database.
pub fn sandbox(args: SandboxArgs) -> anyhow::Result<()> {
    logging::init(std::env::var("RUST_LOG").ok().as_deref());
    // The stand-in forgets its messages when it stops, so by default the battles go with them.
    let (_folder, temporary) = temporary_database()
        .context("cannot make a temporary folder for the sandbox's database")?;
    let database_url = database_url(args.database.unwrap_or(temporary))?;
    until_signalled(|stop| async move {
        let on = |port| {
            Sandbox::start(Config {
                port,
                ..Config::default()
            })
        };
        let sandbox = match on(args.port.unwrap_or(USUAL_PORT)).await {
            Err(error) if error.kind() == ErrorKind::AddrInUse && args.port.is_none() => {
                on(0).await
            }
            started => started,
        };
        let sandbox = sandbox.context("cannot start the sandbox: choose another --port")?;
        let page = sandbox.open_page();
        let endpoint = Endpoint {
            token: Secret::new(sandbox.token()),
            api_url: Some(sandbox.api_url()),
            shards: None,
        };
        let wiring = Wiring {
            endpoint,
            database_url,
            status_addr: None,
            privacy_url: None,
            clock: Clock::default(),
        };
        bot::run(wiring, stop, |_| {
            say(&format!("Open {page} to play. Ctrl+C stops it."))
        })
        .await
    })
}

pub(super) fn until_signalled<T, F: Future<Output = anyhow::Result<T>>>(
    run: impl FnOnce(CancellationToken) -> F,
) -> anyhow::Result<T> {
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(async {
        let stop = CancellationToken::new();
        let (signal, on_signal) = (signal()?, stop.clone());
        tokio::spawn(async move {
            signal.await;
            on_signal.cancel();
        });
        run(stop).await
    });
    runtime.shutdown_background();
    outcome
}

#[cfg(unix)]
fn signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (
        signal(SignalKind::terminate())?,
        signal(SignalKind::interrupt())?,
    );
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

/// A closed output is no reason to stop the bot.
fn say(line: &str) {
    let _ = writeln!(std::io::stdout(), "{line}");
}
