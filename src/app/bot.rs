//! Wires the bot together and runs it.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::Context;
use futures_util::future::BoxFuture;
use futures_util::{FutureExt, TryFutureExt};
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::settings::SettingsError;
use super::status;
use crate::arena::{Arena, Shards};
use crate::bot::{Bot, Delivery, GatewayHost};
use crate::clock::Clock;
use crate::discord::{self, Endpoint, Identity, Links, Registered, Secret, Sender, StartError};
use crate::metrics::Metrics;
use crate::store::Store;
use crate::{commands, render, screens, workers};

/// How long a shutdown waits for clicks and edits under way.
const DRAIN: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Wiring {
    pub endpoint: Endpoint,
    pub database_url: Secret,
    pub status_addr: Option<SocketAddr>,
    pub privacy_url: Option<String>,
    pub clock: Clock,
}

/// Runs the bot until `stop` is cancelled, Discord refuses it for good or a part of it fails.
/// `ready` is called once it is connected.
pub fn run<'a>(
    wiring: Wiring,
    stop: CancellationToken,
    ready: impl FnOnce(&Identity) + Send + 'a,
) -> BoxFuture<'a, anyhow::Result<()>> {
    Box::pin(run_parts(wiring, stop, Box::new(ready)))
}

async fn run_parts(
    wiring: Wiring,
    stop: CancellationToken,
    ready: Box<dyn FnOnce(&Identity) + Send + '_>,
) -> anyhow::Result<()> {
    let Wiring {
        endpoint,
        database_url,
        status_addr,
        privacy_url,
        clock,
    } = wiring;
    let stop = stop.child_token();
    let _stop_on_error = stop.drop_guard_ref();
    tokio::task::spawn_blocking(render::warm_up);

    // Before the gateway: poise would stay online, answering nothing, if its own set-up failed.
    let store = Store::open(database_url.expose()).await?;
    store.require_writable().await?;
    let (links, metrics) = (Links::new(clock.clone()), Metrics::default());
    let mut services = JoinSet::new();
    if let Some(address) = status_addr {
        let (listener, probed) = (listen(address).await?, store.clone());
        let probe = move || {
            let store = probed.clone();
            async move { store.is_healthy().await }
        };
        let server = status::serve(
            listener,
            links.clone(),
            metrics.clone(),
            probe,
            stop.clone(),
        );
        services.spawn(server.err_into());
    }
    let Some((identity, registered)) = stop
        .run_until_cancelled(introduce(&endpoint))
        .await
        .transpose()?
    else {
        return Ok(());
    };

    let shards = Shards {
        ours: identity.shard_ids.clone(),
        count: identity.shard_count,
    };
    let (arena, upkeep) = Arena::open(store.clone(), clock.clone(), shards).await?;
    upkeep.rewind().await?;
    let sender = Sender::new(&endpoint, &identity, clock.clone(), metrics.clone());
    let ids = sender.keep_ids(screens::application_emoji(), registered);
    services.spawn(stop.clone().run_until_cancelled_owned(ids).map(|_| Ok(())));
    let bot = Bot {
        arena: arena.into(),
        clock,
        delivery: Delivery::new(upkeep.clone(), sender.clone()).into(),
        sender,
        privacy_url: privacy_url.map(Into::into),
        tasks: TaskTracker::new(),
        links: links.clone(),
        metrics,
    };
    let host = GatewayHost {
        sender: bot.sender.clone(),
        upkeep: upkeep.clone(),
    };
    let workers = workers::run(bot.clone(), upkeep, stop.clone());
    services.spawn(bot.tasks.track_future(workers).map(Ok));
    let watch = async {
        links.wait_until_up().await;
        ready(&identity);
        bot.sender.token_rejected().await;
    };
    let outcome = tokio::select! {
        outcome = discord::run_gateway(&endpoint, &identity, commands::framework(bot.clone()), host, links.clone(), stop.clone()) => outcome.map_err(Into::into),
        () = watch => Err(StartError::BadToken.into()),
        Some(error) = first_failure(&mut services) => Err(error.context("a part of the bot failed, so all of it stops")),
    };

    stop.cancel();
    bot.tasks.close();
    if tokio::time::timeout(DRAIN, async {
        bot.tasks.wait().await;
        store.close().await
    })
    .await
    .is_err()
    {
        tracing::warn!("stopping with work still under way; it is finished after the next start");
    }
    outcome
}

async fn listen(address: SocketAddr) -> anyhow::Result<TcpListener> {
    let listener = match TcpListener::bind(address).await {
        // The process before this one may still be letting go of it.
        Err(error) if error.kind() != ErrorKind::AddrInUse => {
            return Err(SettingsError::CannotListen(error).into());
        }
        bound => bound.with_context(|| {
            format!("cannot listen on STATUS_ADDR {address}: choose a free port")
        })?,
    };
    let address = listener.local_addr()?;
    tracing::info!("/healthz and /metrics are at http://{address}");
    Ok(listener)
}

/// None if they all end as they should. A bot that outlived its workers would look healthy while
/// every clock stood still.
async fn first_failure(services: &mut JoinSet<anyhow::Result<()>>) -> Option<anyhow::Error> {
    loop {
        match services.join_next().await? {
            Ok(Ok(())) => {}
            Ok(Err(error)) => return Some(error),
            Err(panic) => return Some(panic.into()),
        }
    }
}

async fn introduce(endpoint: &Endpoint) -> Result<(Identity, Registered), StartError> {
    let identity = discord::identify(endpoint).await?;
    let registered = discord::register(endpoint, &identity, commands::declarations()).await?;
    Ok((identity, registered))
}
