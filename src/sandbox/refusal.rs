//! Discord's errors.

use serde_json::{Value, json};

use super::ledger::Rule;

pub const GENERAL: u32 = 0;
pub const UNKNOWN_CHANNEL: u32 = 10003;
pub const UNKNOWN_GUILD: u32 = 10004;
pub const UNKNOWN_MEMBER: u32 = 10007;
pub const UNKNOWN_MESSAGE: u32 = 10008;
pub const UNKNOWN_ROLE: u32 = 10011;
pub const UNKNOWN_USER: u32 = 10013;
pub const UNKNOWN_WEBHOOK: u32 = 10015;
pub const UNKNOWN_INTERACTION: u32 = 10062;
pub const OLD_MESSAGE_EDITS: u32 = 30046;
pub const TOO_LARGE: u32 = 40005;
pub const ALREADY_ACKNOWLEDGED: u32 = 40060;
pub const BLOCKED_BY_CLOUDFLARE: u32 = 40333;
pub const MISSING_ACCESS: u32 = 50001;
pub const EMPTY_MESSAGE: u32 = 50006;
pub const DM_REFUSED: u32 = 50007;
pub const MISSING_PERMISSIONS: u32 = 50013;
pub const WRONG_CHANNEL_TYPE: u32 = 50024;
pub const EXPIRED_TOKEN: u32 = 50027;
pub const INVALID_FORM: u32 = 50035;
pub const THREAD_ARCHIVED: u32 = 50083;
pub const INVALID_JSON: u32 = 50109;
pub const ENTRY_POINT_LEFT_OUT: u32 = 50240;
pub const THREAD_EXISTS: u32 = 160004;
pub const THREAD_LOCKED: u32 = 160005;

#[derive(Clone, Debug)]
pub struct Refusal {
    pub status: u16,
    pub code: u32,
    pub message: String,
    /// The dotted path of the bad field, for an invalid form.
    pub field: Option<String>,
    /// Milliseconds.
    pub retry_after: Option<i64>,
    pub global: bool,
    /// The rule broken, if the bot could have known better.
    pub breach: Option<Rule>,
}

impl Refusal {
    pub fn code(code: u32) -> Self {
        let (status, message) = meaning(code);
        Self {
            code,
            retry_after: (status == 429).then_some(1000),
            ..Self::status(status, message)
        }
    }

    pub fn status(status: u16, message: &str) -> Self {
        Self {
            status,
            code: GENERAL,
            message: message.into(),
            field: None,
            retry_after: None,
            global: false,
            breach: None,
        }
    }

    pub fn invalid(field: &str, problem: impl Into<String>) -> Self {
        Self {
            message: problem.into(),
            field: Some(field.into()),
            ..Self::code(INVALID_FORM).blame(Rule::Body)
        }
    }

    pub fn rate_limited(retry_after: i64) -> Self {
        Self {
            retry_after: Some(retry_after),
            ..Self::status(429, "You are being rate limited.")
        }
    }

    pub fn blame(self, rule: Rule) -> Self {
        Self {
            breach: Some(rule),
            ..self
        }
    }

    /// Whether the same call will fail again until something changes.
    pub fn is_lasting(&self) -> bool {
        matches!(self.status, 401 | 403 | 404) || self.code == THREAD_ARCHIVED
    }

    pub fn describe(&self) -> String {
        match &self.field {
            Some(field) => format!("{field}: {}", self.message),
            None => format!("{} ({})", self.message, self.code),
        }
    }

    pub fn body(&self) -> Value {
        let mut body = json!({ "code": self.code, "message": self.message });
        if let Some(field) = &self.field {
            let leaf =
                json!({ "_errors": [{ "code": "BASE_TYPE_INVALID", "message": self.message }] });
            let keys = field.rsplit('.').filter(|key| !key.is_empty());
            body["errors"] = keys.fold(leaf, |inner, key| json!({ key: inner }));
            body["message"] = meaning(INVALID_FORM).1.into();
        }
        if let Some(wait) = self.retry_after {
            body["retry_after"] = json!(wait as f64 / 1000.0);
            body["global"] = self.global.into();
        }
        body
    }
}

fn meaning(code: u32) -> (u16, &'static str) {
    match code {
        GENERAL | 40001 => (401, "401: Unauthorized"),
        UNKNOWN_CHANNEL => (404, "Unknown Channel"),
        UNKNOWN_GUILD => (404, "Unknown Guild"),
        UNKNOWN_MEMBER => (404, "Unknown Member"),
        UNKNOWN_ROLE => (404, "Unknown Role"),
        WRONG_CHANNEL_TYPE => (400, "Cannot execute action on this channel type"),
        THREAD_EXISTS => (400, "A thread has already been created for this message"),
        UNKNOWN_MESSAGE => (404, "Unknown Message"),
        UNKNOWN_USER => (404, "Unknown User"),
        UNKNOWN_WEBHOOK => (404, "Unknown Webhook"),
        UNKNOWN_INTERACTION => (404, "Unknown interaction"),
        20016 | 20028 | 20029 | 40003 | 40062 => (429, "You are being rate limited."),
        OLD_MESSAGE_EDITS => (429, "Too many edits to messages older than 1 hour"),
        TOO_LARGE => (413, "Request entity too large"),
        ALREADY_ACKNOWLEDGED => (400, "Interaction has already been acknowledged."),
        40094 => (400, "Too many followup messages"),
        BLOCKED_BY_CLOUDFLARE => (403, "internal network error"),
        MISSING_ACCESS => (403, "Missing Access"),
        EMPTY_MESSAGE => (400, "Cannot send an empty message"),
        DM_REFUSED | 50278 => (403, "Cannot send messages to this user"),
        MISSING_PERMISSIONS => (403, "Missing Permissions"),
        EXPIRED_TOKEN => (401, "Invalid Webhook Token"),
        INVALID_FORM => (400, "Invalid Form Body"),
        50045 => (413, "File uploaded exceeds the maximum size"),
        THREAD_ARCHIVED => (400, "Thread is archived"),
        INVALID_JSON => (400, "The request body contains invalid JSON."),
        ENTRY_POINT_LEFT_OUT => (400, "You cannot remove this app's Entry Point command"),
        130000 => (503, "API resource is currently overloaded"),
        THREAD_LOCKED => (403, "Thread is locked"),
        200000 | 240000 => (400, "Message was blocked"),
        400001 => (403, "File uploads are limited in this server"),
        _ => (400, "Bad request"),
    }
}
