//! HTTP responses.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{AppendHeaders, Html, IntoResponse, Response};

use super::Served;
use crate::sandbox::limits::Window;
use crate::sandbox::refusal::{GENERAL, Refusal};

type Headers = AppendHeaders<Vec<(&'static str, String)>>;

pub enum Reply {
    Served(Served),
    Html(u16),
}

impl Reply {
    pub fn status(&self) -> u16 {
        match self {
            Reply::Served(Ok(Some(_))) => 200,
            Reply::Served(Ok(None)) => 204,
            Reply::Served(Err(refusal)) => refusal.status,
            Reply::Html(status) => *status,
        }
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        match self {
            Reply::Served(served) => served.as_ref().err(),
            Reply::Html(_) => None,
        }
    }
}

impl IntoResponse for Reply {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status()).unwrap_or(StatusCode::BAD_GATEWAY);
        match self {
            Reply::Served(Ok(Some(body))) => Json(body).into_response(),
            Reply::Served(Ok(None)) => status.into_response(),
            Reply::Served(Err(refusal)) => {
                (status, retry_headers(&refusal), Json(refusal.body())).into_response()
            }
            Reply::Html(_) => (status, Html(format!("<h1>{status}</h1>"))).into_response(),
        }
    }
}

pub fn limit_headers(window: Option<Window>, now: i64) -> Headers {
    let seconds = |millis: i64| format!("{:.3}", millis as f64 / 1000.0);
    AppendHeaders(window.map_or_else(Vec::new, |window| {
        vec![
            ("x-ratelimit-bucket", window.bucket.name.to_owned()),
            ("x-ratelimit-limit", window.bucket.limit.to_string()),
            ("x-ratelimit-remaining", window.remaining.to_string()),
            ("x-ratelimit-reset", seconds(window.resets_at)),
            ("x-ratelimit-reset-after", seconds(window.resets_at - now)),
        ]
    }))
}

fn retry_headers(refusal: &Refusal) -> Headers {
    let mut headers = Vec::new();
    if let Some(wait) = refusal.retry_after {
        let scope = match refusal.code {
            _ if refusal.global => "global",
            GENERAL => "user",
            _ => "shared",
        };
        headers.push((
            "retry-after",
            wait.unsigned_abs().div_ceil(1000).to_string(),
        ));
        headers.push(("x-ratelimit-scope", scope.to_owned()));
    }
    if refusal.global {
        headers.push(("x-ratelimit-global", "true".to_owned()));
    }
    AppendHeaders(headers)
}
