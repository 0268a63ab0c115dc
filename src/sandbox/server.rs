//! The loopback listener.

use std::net::Ipv4Addr;
use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Path, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use axum::serve::ListenerExt;
use tokio::net::TcpListener;

use super::check::{REQUEST_LIMIT, Spec};
use super::config::Config;
use super::state::Shared;
use super::{gateway, page, rest};

const POLICY: &str = "default-src 'self'; frame-ancestors 'none'";
const CACHED: &str = "private, max-age=3600, immutable";

/// Serves until `Shared::stop` is cancelled.
pub async fn start(config: Config) -> std::io::Result<Arc<Shared>> {
    let spec = config.openapi.as_deref().map(Spec::load).transpose()?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, config.port)).await?;
    let shared = Arc::new(Shared::new(config, listener.local_addr()?.port(), spec));
    let router = page::routes()
        .route("/api/v10/{*path}", any(rest::handle))
        .route("/gateway", get(gateway::upgrade))
        .route("/gateway/", get(gateway::upgrade))
        .route("/gateway/resume", get(gateway::upgrade_to_resume))
        .route("/attachments/{message}/{file}/{name}", get(attachment))
        .route("/emojis/{id}", get(emoji))
        .layer(DefaultBodyLimit::max(REQUEST_LIMIT))
        .layer(middleware::from_fn_with_state(shared.clone(), guard))
        .with_state(shared.clone());
    let listener = listener.tap_io(|stream| {
        stream.set_nodelay(true).ok();
    });
    let stopped = shared.stop.clone().cancelled_owned();
    tokio::spawn(
        axum::serve(listener, router)
            .with_graceful_shutdown(stopped)
            .into_future(),
    );
    Ok(shared)
}

/// Keeps other web sites out, whether they call across origins or rebind a name to loopback.
async fn guard(State(shared): State<Arc<Shared>>, request: Request, next: Next) -> Response {
    let is_ours = |value: &HeaderValue, scheme: &str| {
        let ours = ["127.0.0.1", "localhost"].map(|host| format!("{scheme}{host}:{}", shared.port));
        ours.iter().any(|ours| value == ours)
    };
    let headers = request.headers();
    if !headers
        .get(header::HOST)
        .is_some_and(|host| is_ours(host, ""))
        || !headers
            .get(header::ORIGIN)
            .is_none_or(|origin| is_ours(origin, "http://"))
    {
        let reason = "The sandbox answers only at its own loopback address.";
        return (StatusCode::FORBIDDEN, reason).into_response();
    }
    let safety = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (safety, next.run(request).await).into_response()
}

async fn emoji(
    State(shared): State<Arc<Shared>>,
    Path(id): Path<u64>,
) -> Result<Response, StatusCode> {
    let state = shared.read();
    let emoji = state.emoji.iter().find(|emoji| emoji.id == id);
    let png = emoji.ok_or(StatusCode::NOT_FOUND)?.png.clone();
    let headers = [
        (header::CONTENT_TYPE, "image/png"),
        (header::CACHE_CONTROL, CACHED),
    ];
    Ok((headers, png).into_response())
}

async fn attachment(
    State(shared): State<Arc<Shared>>,
    Path((message, file, _name)): Path<(u64, u64, String)>,
) -> Result<Response, StatusCode> {
    let state = shared.read();
    let message = state.history.get(message).ok_or(StatusCode::NOT_FOUND)?;
    let file = message
        .files
        .iter()
        .find(|f| f.id == file)
        .ok_or(StatusCode::NOT_FOUND)?;
    let headers = [
        (
            header::CONTENT_TYPE,
            file.picture_type().unwrap_or("application/octet-stream"),
        ),
        (header::CACHE_CONTROL, CACHED),
    ];
    Ok((headers, file.bytes.clone()).into_response())
}
