//! `/healthz` and `/metrics`, for whatever watches over the process.

use std::io;
use std::time::Duration;

use axum::Router;
use axum::http::{StatusCode, header};
use axum::routing::get;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::discord::Links;
use crate::metrics::Metrics;

/// A database slower than this could not answer a click in time either.
const PROBE_TIMEOUT: Duration = Duration::from_secs(2);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Serves until `stop` is cancelled. `probe` says whether the database answers.
pub async fn serve<P, F>(
    listener: TcpListener,
    links: Links,
    metrics: Metrics,
    probe: P,
    stop: CancellationToken,
) -> io::Result<()>
where
    P: Fn() -> F + Clone + Send + Sync + 'static,
    F: Future<Output = bool> + Send + 'static,
{
    let figures = move || async move { ([(header::CONTENT_TYPE, OPEN_METRICS)], metrics.encode()) };
    let routes = Router::new()
        .route("/healthz", get(move || health(links, probe())))
        .route("/metrics", get(figures));
    // Not a graceful shutdown, which a client could hold up by never finishing its request.
    let server = axum::serve(listener, routes).into_future();
    stop.run_until_cancelled(server).await.unwrap_or(Ok(()))
}

async fn health(links: Links, probe: impl Future<Output = bool>) -> (StatusCode, &'static str) {
    let database = tokio::time::timeout(PROBE_TIMEOUT, probe).await;
    let trouble = match (links.all_up(), database.unwrap_or(false)) {
        (true, true) if links.is_api_down() => "Discord's API is down\n",
        (true, true) => return (StatusCode::OK, "ok\n"),
        (false, true) => "the gateway is down\n",
        (true, false) => "the database is down\n",
        (false, false) => "the gateway and the database are down\n",
    };
    (StatusCode::SERVICE_UNAVAILABLE, trouble)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    use super::*;

    #[tokio::test]
    async fn health_needs_every_shard_and_the_database() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let (links, metrics) = (Links::default(), Metrics::default());
        let database = Arc::new(AtomicBool::new(true));
        let probed = Arc::clone(&database);
        let probe = move || std::future::ready(probed.load(Ordering::SeqCst));
        let stop = CancellationToken::new();
        let server = serve(
            listener,
            links.clone(),
            metrics.clone(),
            probe,
            stop.clone(),
        );
        let server = tokio::spawn(server);
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let get = async |path| {
            let response = client
                .get(format!("http://{address}{path}"))
                .send()
                .await
                .unwrap();
            format!(
                "{} {}",
                response.status().as_u16(),
                response.text().await.unwrap()
            )
        };

        assert_eq!(get("/healthz").await, "503 the gateway is down\n");
        links.set(0, true);
        links.set(1, false);
        assert_eq!(get("/healthz").await, "503 the gateway is down\n");
        links.set(1, true);
        assert_eq!(get("/healthz").await, "200 ok\n");
        database.store(false, Ordering::SeqCst);
        assert_eq!(get("/healthz").await, "503 the database is down\n");

        metrics.set_live_battles(3);
        assert!(
            get("/metrics")
                .await
                .contains("three_towers_live_battles 3")
        );
        stop.cancel();
        server.await.unwrap().unwrap();
    }
}
