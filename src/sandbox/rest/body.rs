//! Reads a request's JSON and uploads.

use axum::extract::{FromRequest, Multipart, Request};
use axum::http::{Method, StatusCode, header};
use bytes::Bytes;
use serde_json::Value;

use crate::sandbox::check::Upload;
use crate::sandbox::ledger::Rule;
use crate::sandbox::refusal::{INVALID_JSON, Refusal, TOO_LARGE};

#[derive(Default)]
pub struct Body {
    pub json: Value,
    pub uploads: Vec<Upload>,
}

impl Body {
    pub async fn read(request: Request) -> Result<Self, Refusal> {
        if matches!(*request.method(), Method::GET | Method::DELETE) {
            return Ok(Self::default());
        }
        let (parts, body) = request.into_parts();
        let whole = Request::from_parts(parts.clone(), body);
        let bytes =
            Bytes::from_request(whole, &())
                .await
                .map_err(|error| match error.status() {
                    StatusCode::PAYLOAD_TOO_LARGE => Refusal::code(TOO_LARGE).blame(Rule::File),
                    // A bot that dies in mid-upload has broken no rule.
                    _ => Refusal::status(400, "The request was cut short."),
                })?;
        let kind = parts
            .headers
            .get(header::CONTENT_TYPE)
            .and_then(|kind| kind.to_str().ok());
        match kind.and_then(|kind| kind.split(';').next()) {
            Some("application/json") => Ok(Self {
                json: json(&bytes)?,
                uploads: Vec::new(),
            }),
            Some("multipart/form-data") => {
                Self::form(Request::from_parts(parts, bytes.into())).await
            }
            _ => Err(Refusal::invalid(
                "",
                "Content-Type must be JSON or a multipart form.",
            )),
        }
    }

    pub fn nonce(&self) -> Option<String> {
        match &self.json["nonce"] {
            Value::Null => None,
            Value::String(text) => Some(text.clone()),
            other => Some(other.to_string()),
        }
    }

    async fn form(request: Request) -> Result<Self, Refusal> {
        let mut form = Multipart::from_request(request, &())
            .await
            .map_err(malformed)?;
        let mut body = Self::default();
        while let Some(part) = form.next_field().await.map_err(malformed)? {
            let key = part.name().unwrap_or_default().to_owned();
            let name = part.file_name().unwrap_or_default().to_owned();
            let bytes = part.bytes().await.map_err(malformed)?;
            if key == "payload_json" {
                body.json = json(&bytes)?;
                continue;
            }
            let index = file_index(&key)
                .filter(|&index| body.uploads.iter().all(|upload| upload.index != index))
                .ok_or_else(|| {
                    Refusal::invalid(&key, "Each file needs its own part, files[n].")
                        .blame(Rule::File)
                })?;
            // A copy, so that a small file does not keep the whole request in memory.
            let bytes = Bytes::copy_from_slice(&bytes);
            body.uploads.push(Upload { index, name, bytes });
        }
        Ok(body)
    }
}

fn file_index(key: &str) -> Option<u64> {
    key.strip_prefix("files[")?.strip_suffix(']')?.parse().ok()
}

fn json(bytes: &[u8]) -> Result<Value, Refusal> {
    serde_json::from_slice(bytes).map_err(|_| Refusal::code(INVALID_JSON).blame(Rule::Body))
}

fn malformed(error: impl ToString) -> Refusal {
    Refusal::invalid("", error.to_string())
}
