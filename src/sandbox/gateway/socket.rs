//! One WebSocket connection.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message as Frame, WebSocket, WebSocketUpgrade};
use axum::extract::{RawQuery, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use futures_util::SinkExt;
use tokio::time::{Instant, sleep_until};

use crate::sandbox::state::Shared;

const EVENTS_A_MINUTE: u32 = 120;
const MINUTE: Duration = Duration::from_secs(60);
/// Generous, so that a busy machine is not taken for a dead bot.
const SILENCE_LIMIT: Duration = Duration::from_secs(120);

pub async fn upgrade(
    State(shared): State<Arc<Shared>>,
    RawQuery(query): RawQuery,
    upgrade: WebSocketUpgrade,
) -> Response {
    if shared.read().gateway.down {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    let is_v10 = query.is_some_and(|query| query.split('&').any(|pair| pair == "v=10"));
    upgrade.on_upgrade(move |socket| converse(shared, socket, is_v10))
}

pub async fn upgrade_to_resume(
    shared: State<Arc<Shared>>,
    query: RawQuery,
    socket: WebSocketUpgrade,
) -> Response {
    shared.write(|state| state.gateway.resume_visits += 1);
    upgrade(shared, query, socket).await
}

async fn converse(shared: Arc<Shared>, mut socket: WebSocket, is_v10: bool) {
    let (link, mut outbox) = shared.write(|state| state.greet(is_v10));
    let mut pace = Pace::new();
    loop {
        tokio::select! {
            () = shared.stop.cancelled() => break,
            () = sleep_until(pace.last_heard + shared.config.heartbeat + SILENCE_LIMIT) => {
                pace = Pace::new();
                shared.write(|state| state.gateway.close(link, 4009));
            }
            frame = outbox.recv() => {
                let Some(frame) = frame else { break };
                if socket.send(frame).await.is_err() {
                    break;
                }
            }
            frame = socket.recv() => match frame {
                Some(Ok(Frame::Text(text))) => shared.write(|state| match pace.admits_another() {
                    true => state.hear(link, &text),
                    false => state.expel(link, 4008, "more than 120 events in a minute"),
                }),
                Some(Ok(Frame::Close(close))) => {
                    if close.is_some_and(|close| matches!(close.code, 1000 | 1001)) {
                        shared.write(|state| state.gateway.forfeit(link));
                    }
                    // Sends the queued reply, which completes the closing handshake.
                    socket.flush().await.ok();
                    break;
                }
                Some(Ok(_)) => {}
                Some(Err(_)) | None => break,
            },
        }
    }
    shared.write(|state| state.gateway.hang_up(link));
}

struct Pace {
    last_heard: Instant,
    minute_began: Instant,
    events: u32,
}

impl Pace {
    fn new() -> Self {
        let now = Instant::now();
        Self {
            last_heard: now,
            minute_began: now,
            events: 0,
        }
    }

    fn admits_another(&mut self) -> bool {
        if self.minute_began.elapsed() >= MINUTE {
            *self = Self::new();
        }
        self.last_heard = Instant::now();
        self.events += 1;
        self.events <= EVENTS_A_MINUTE
    }
}
