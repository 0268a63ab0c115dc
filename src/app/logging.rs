//! The log: lines on standard error that never hold a token.

use std::io::{self, IsTerminal};

use tracing::Subscriber;
use tracing_subscriber::filter::{EnvFilter, LevelFilter, Targets};
use tracing_subscriber::fmt::{self, MakeWriter};
use tracing_subscriber::prelude::*;

const DEFAULT_FILTER: &str = "warn,three_towers=info";

/// These log URLs, headers or whole payloads, and serenity does so even in warnings.
/// Each name covers every crate that begins with it.
const INDISCREET: [&str; 9] = [
    "serenity",
    "poise",
    "tungstenite",
    "tokio_tungstenite",
    "reqwest",
    "hyper",
    "h2",
    "rustls",
    "sqlx_postgres::options",
];

/// Starts logging, unless it has been started. `filter` is the value of `RUST_LOG`.
pub fn init(filter: Option<&str>) {
    let colour = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let _ = subscriber(filter, io::stderr, colour).try_init();
}

/// The same log, written somewhere else.
pub fn subscriber<W>(filter: Option<&str>, writer: W, colour: bool) -> impl Subscriber + use<W>
where
    W: for<'a> MakeWriter<'a> + Send + Sync + 'static,
{
    let discreet = Targets::new()
        .with_default(LevelFilter::TRACE)
        .with_targets(INDISCREET.map(|name| (name, LevelFilter::OFF)))
        // Its warnings give the reasons why a connection closed, and no more.
        .with_target("serenity::gateway::shard", LevelFilter::WARN);
    tracing_subscriber::registry()
        .with(fmt::layer().with_writer(writer).with_ansi(colour))
        .with(EnvFilter::new(filter.unwrap_or(DEFAULT_FILTER)))
        .with(discreet)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn logged(filter: Option<&str>) -> String {
        let file = tempfile::NamedTempFile::new().unwrap();
        let subscriber = subscriber(filter, file.reopen().unwrap(), false);
        tracing::subscriber::with_default(subscriber, || {
            let _span = tracing::info_span!(target: "serenity::gateway::shard", "secret").entered();
            tracing::warn!(target: "serenity::gateway::ws", "secret");
            tracing::debug!(target: "serenity::gateway::shard", "secret");
            tracing::trace!(target: "hyper_util::client", "secret");
            tracing::warn!(target: "serenity::gateway::shard", "closed");
            tracing::info!("news");
            tracing::debug!("detail");
        });
        std::fs::read_to_string(file.path()).unwrap()
    }

    #[test]
    fn the_filter_is_honoured_but_cannot_reveal_a_token() {
        let usual = logged(None);
        assert!(
            usual.contains("news") && usual.contains("closed"),
            "{usual}"
        );
        assert!(
            !usual.contains("detail") && !usual.contains("secret"),
            "{usual}"
        );

        let everything = logged(Some("trace,serenity::gateway::ws=trace,hyper_util=trace"));
        assert!(everything.contains("detail"), "{everything}");
        assert!(!everything.contains("secret"), "{everything}");
    }
}
