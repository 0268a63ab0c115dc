//! One HTTP request to Discord, and what its answer means.

use std::time::Duration;

use bytes::Bytes;
use reqwest::header::{AUTHORIZATION, HeaderMap};
use reqwest::multipart::{Form, Part};
use reqwest::{Method, RequestBuilder, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::drawing::Upload;
use super::failure::{Complaint, DEFAULT_PAUSE};
use super::{Endpoint, Failure, Secret};
use crate::metrics::Metrics;

/// No header or body may close a bucket for longer than this.
const LONGEST_PAUSE: Duration = Duration::from_secs(24 * 3600);
const BLOCKED_BY_CLOUDFLARE: u32 = 40333;

/// It has no `Debug`, as the path may hold a token.
#[derive(Clone)]
pub(super) struct Request {
    method: Method,
    path: String,
    as_bot: bool,
    json: Option<Value>,
    pub uploads: Vec<Upload>,
    pub timeout: Option<Duration>,
}

impl Request {
    /// A request signed with the bot's token.
    pub fn as_bot(method: Method, path: impl Into<String>) -> Self {
        Self {
            method,
            path: path.into(),
            as_bot: true,
            json: None,
            uploads: Vec::new(),
            timeout: None,
        }
    }

    /// A request whose path holds an interaction's token.
    pub fn on_token(method: Method, path: String) -> Self {
        Self {
            as_bot: false,
            ..Self::as_bot(method, path)
        }
    }

    pub fn json(mut self, json: Value) -> Self {
        self.json = Some(json);
        self
    }

    pub fn uploads(self, uploads: Vec<Upload>) -> Self {
        Self { uploads, ..self }
    }

    /// What it asks to show, which a first response carries inside its body.
    pub fn shown(&mut self) -> Option<&mut Value> {
        let json = self.json.as_mut()?;
        if json.get("data").is_some() {
            return json.get_mut("data");
        }
        Some(json)
    }
}

/// The body of a successful response.
pub(super) struct Body(Bytes);

impl Body {
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Failure> {
        serde_json::from_slice(&self.0)
            .map_err(|_| Failure::BadRequest("the answer is not in Discord's format".into()))
    }

    /// The id of the message or channel that the body describes.
    pub fn id(&self) -> Result<u64, Failure> {
        Ok(self.parse::<Object>()?.id.get())
    }
}

#[derive(Deserialize)]
pub(super) struct Object {
    pub id: serenity::all::MessageId,
}

/// A failed request.
pub(super) struct Miss {
    pub failure: Failure,
    /// Whether Discord may have acted on it all the same.
    pub in_doubt: bool,
}

impl From<Failure> for Miss {
    fn from(failure: Failure) -> Self {
        let in_doubt = false;
        Self { failure, in_doubt }
    }
}

/// What a response said about rate limits.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Limit {
    Route {
        remaining: usize,
        span: Duration,
    },
    Global {
        span: Duration,
    },
    /// Cloudflare turned the request away, and Discord never saw it.
    Blocked,
}

pub(super) struct Exchange {
    pub outcome: Result<Body, Miss>,
    pub limit: Option<Limit>,
}

pub(super) struct Transport {
    client: reqwest::Client,
    base: String,
    token: Secret,
    metrics: Metrics,
}

impl Transport {
    pub fn new(endpoint: &Endpoint, metrics: Metrics) -> Self {
        Self {
            client: endpoint.http_client(),
            base: format!("{}/api/v10", endpoint.origin()),
            token: endpoint.token.clone(),
            metrics,
        }
    }

    pub async fn send(&self, request: &Request) -> Exchange {
        let fetch = async {
            let mut response = self.build(request).send().await?;
            let headers = std::mem::take(response.headers_mut());
            Ok((response.status(), headers, response.bytes().await?))
        };
        match fetch.await {
            Ok((status, headers, body)) if status.is_success() => Exchange {
                outcome: Ok(Body(body)),
                limit: route_limit(&headers),
            },
            Ok((status, headers, body)) => self.refused(request, status, &headers, &body),
            Err(error) => self.unanswered(error),
        }
    }

    fn build(&self, request: &Request) -> RequestBuilder {
        let url = format!("{}{}", self.base, request.path);
        let mut builder = self.client.request(request.method.clone(), url);
        if request.as_bot {
            builder = builder.header(AUTHORIZATION, format!("Bot {}", self.token.expose()));
        }
        if let Some(timeout) = request.timeout {
            builder = builder.timeout(timeout);
        }
        match &request.json {
            None => builder,
            Some(json) if request.uploads.is_empty() => builder.json(json),
            Some(json) => builder.multipart(multipart(json, &request.uploads)),
        }
    }

    fn refused(
        &self,
        request: &Request,
        status: StatusCode,
        headers: &HeaderMap,
        body: &[u8],
    ) -> Exchange {
        let complaint: Option<Complaint> = serde_json::from_slice(body).ok();
        let blocked = match &complaint {
            Some(complaint) => complaint.code == BLOCKED_BY_CLOUDFLARE,
            None => status == StatusCode::FORBIDDEN,
        };
        let complaint = complaint.unwrap_or_default();
        let asked = complaint.retry_after.and_then(pause);
        let asked = asked.or_else(|| header(headers, "retry-after").and_then(pause));
        let span = asked.unwrap_or(DEFAULT_PAUSE);
        let failure = match blocked {
            true => Failure::Busy { retry_after: span },
            false => complaint.failure(status.as_u16(), request.as_bot, span),
        };
        self.metrics.record_discord_error(match complaint.code {
            0 => format!("http_{}", status.as_u16()),
            code => code.to_string(),
        });
        if failure.blames_the_message() {
            tracing::warn!(method = %request.method, "Discord refused a request: {failure}");
        }

        let limited = status == StatusCode::TOO_MANY_REQUESTS;
        // A 429 that is not in Discord's format comes from its edge, which bans whole addresses.
        let banned = complaint.retry_after.is_none() && complaint.code == 0;
        let limit = if blocked {
            Some(Limit::Blocked)
        } else if limited && (complaint.global || banned) {
            Some(Limit::Global { span })
        } else if limited || asked.is_some() {
            Some(Limit::Route { remaining: 0, span })
        } else {
            route_limit(headers)
        };
        let in_doubt = status.is_server_error();
        let outcome = Err(Miss { failure, in_doubt });
        Exchange { outcome, limit }
    }

    fn unanswered(&self, error: reqwest::Error) -> Exchange {
        let cause = if error.is_timeout() {
            "timeout"
        } else {
            "network"
        };
        self.metrics.record_discord_error(cause);
        let in_doubt = !error.is_connect();
        let error = anyhow::Error::new(error.without_url());
        tracing::warn!("no answer from Discord: {error:#}");
        let failure = Failure::Busy {
            retry_after: DEFAULT_PAUSE,
        };
        Exchange {
            outcome: Err(Miss { failure, in_doubt }),
            limit: None,
        }
    }
}

fn multipart(json: &Value, uploads: &[Upload]) -> Form {
    let typed = |part: Part, mime| part.mime_str(mime).expect("a well-formed media type");
    let payload = typed(Part::text(json.to_string()), "application/json");
    let mut form = Form::new()
        .percent_encode_noop()
        .part("payload_json", payload);
    for (index, Upload { name, bytes }) in uploads.iter().enumerate() {
        let mime = match name.rsplit('.').next() {
            Some("png") => "image/png",
            Some("gif") => "image/gif",
            Some("txt") => "text/plain; charset=utf-8",
            Some("json") => "application/json",
            _ => "application/octet-stream",
        };
        let part = Part::stream_with_length(bytes.clone(), bytes.len() as u64);
        let part = typed(part.file_name(name.clone()), mime);
        form = form.part(format!("files[{index}]"), part);
    }
    form
}

fn route_limit(headers: &HeaderMap) -> Option<Limit> {
    Some(Limit::Route {
        remaining: header(headers, "x-ratelimit-remaining")?,
        span: pause(header(headers, "x-ratelimit-reset-after")?)?,
    })
}

fn header<T: std::str::FromStr>(headers: &HeaderMap, name: &str) -> Option<T> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

/// Rounded up to the clock's milliseconds, as coming back early earns another 429.
fn pause(seconds: f64) -> Option<Duration> {
    let span = Duration::try_from_secs_f64(seconds)
        .ok()?
        .min(LONGEST_PAUSE);
    Some(Duration::from_millis(span.as_millis() as u64 + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limit_after_429(retry_after: &'static str, body: &str) -> Option<Limit> {
        let endpoint = Endpoint {
            token: Secret::new("unused".into()),
            api_url: Some("http://127.0.0.1".into()),
            shards: None,
        };
        let mut headers = HeaderMap::new();
        headers.insert("retry-after", retry_after.parse().unwrap());
        let request = Request::as_bot(Method::GET, "/");
        let status = StatusCode::TOO_MANY_REQUESTS;
        Transport::new(&endpoint, Metrics::default())
            .refused(&request, status, &headers, body.as_bytes())
            .limit
    }

    #[test]
    fn a_429_closes_its_route_or_everything() {
        let span = Duration::from_millis(251);
        assert_eq!(
            limit_after_429("1", r#"{"retry_after": 0.25, "global": false}"#),
            Some(Limit::Route { remaining: 0, span })
        );
        assert_eq!(
            limit_after_429("1", r#"{"retry_after": 0.25, "global": true}"#),
            Some(Limit::Global { span })
        );
        let span = Duration::from_millis(600_001);
        assert_eq!(
            limit_after_429("600", "<html>banned</html>"),
            Some(Limit::Global { span })
        );
    }

    #[test]
    fn absurd_pauses_are_ignored_or_capped() {
        assert_eq!(pause(-1.0), None);
        assert_eq!(pause(f64::NAN), None);
        assert_eq!(pause(1e15).map(|span| span.as_secs()), Some(24 * 3600));
    }
}
