//! Discord's refusals, sorted by what a caller can do about them.

use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

/// How long to stay away when Discord does not say.
pub(super) const DEFAULT_PAUSE: Duration = Duration::from_secs(1);

/// Why a message was not delivered. It never holds a token.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// A rate limit, an outage or a time-out. After the last two the request may have arrived.
    #[error("Discord or the bot is busy; try again in {retry_after:?}")]
    Busy { retry_after: Duration },
    #[error("the interaction was not answered in time")]
    TooLate,
    #[error("the interaction has already been answered")]
    AlreadyAnswered,
    #[error("the interaction's token has expired")]
    TokenExpired,
    #[error("the message no longer exists")]
    MessageGone,
    #[error("the channel or its server no longer exists")]
    ChannelGone,
    #[error("the bot lacks access or a permission there")]
    Forbidden,
    #[error("the user does not accept direct messages from the bot")]
    DmClosed,
    #[error("the thread is archived")]
    ThreadArchived,
    #[error("the message has a thread already")]
    ThreadExists,
    #[error("the role no longer exists")]
    RoleGone,
    #[error("the user has left the server")]
    MemberGone,
    #[error("too many edits to messages over an hour old; try again in {retry_after:?}")]
    OldMessage { retry_after: Duration },
    #[error("the upload is too large for that server")]
    TooLarge,
    #[error("the interaction may have no more followups")]
    NoMoreFollowups,
    #[error("the server's moderation blocked the message")]
    Blocked,
    /// A bug of ours: a malformed message, or a picture that could not be drawn.
    #[error("the message is at fault: {0}")]
    BadRequest(String),
    #[error("Discord rejected the bot's token")]
    BadToken,
}

impl Failure {
    /// Whether a plainer message, with no picture or user's text, could still get through.
    pub fn blames_the_message(&self) -> bool {
        matches!(self, Self::BadRequest(_) | Self::TooLarge | Self::Blocked)
    }
}

/// The body of an error response. Proxies and bans answer in HTML, which reads as the default.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Complaint {
    pub code: u32,
    pub retry_after: Option<f64>,
    pub global: bool,
    errors: Value,
}

impl Complaint {
    /// `as_bot` tells a request signed with the bot's token from one on an interaction's.
    pub fn failure(&self, status: u16, as_bot: bool, retry_after: Duration) -> Failure {
        match (self.code, status) {
            (10062, _) => Failure::TooLate,
            (40060, _) => Failure::AlreadyAnswered,
            (50027 | 10015, _) => Failure::TokenExpired,
            (10008, _) => Failure::MessageGone,
            (10003 | 10004, _) => Failure::ChannelGone,
            (50001 | 50013 | 160005, _) => Failure::Forbidden,
            (50007 | 50278 | 10013, _) => Failure::DmClosed,
            (50083, _) => Failure::ThreadArchived,
            (160004, _) => Failure::ThreadExists,
            (10011, _) => Failure::RoleGone,
            (10007, _) => Failure::MemberGone,
            (30046, _) => Failure::OldMessage { retry_after },
            (40005 | 50045 | 400001, _) | (_, 413) => Failure::TooLarge,
            (40094, _) => Failure::NoMoreFollowups,
            (200000 | 200001 | 240000, _) => Failure::Blocked,
            (20016 | 20028 | 20029 | 40003 | 40062 | 130000, _) | (_, 408 | 429 | 500..) => {
                Failure::Busy { retry_after }
            }
            (_, 401) if as_bot => Failure::BadToken,
            (_, 401) => Failure::TokenExpired,
            (_, 403) => Failure::Forbidden,
            _ => Failure::BadRequest(self.describe(status)),
        }
    }

    /// Gives codes and field paths only, as free text could echo the URL and its token.
    fn describe(&self, status: u16) -> String {
        let mut parts = vec![format!("HTTP {status}, code {}", self.code)];
        list_faults(&self.errors, "", &mut parts);
        parts.join("; ")
    }
}

fn list_faults(tree: &Value, path: &str, faults: &mut Vec<String>) {
    for (key, branch) in tree.as_object().into_iter().flatten() {
        if key == "_errors" {
            let code = branch[0]["code"].as_str().unwrap_or("invalid");
            faults.push(format!("{path}: {code}"));
        } else {
            list_faults(branch, &format!("{path}/{key}"), faults);
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::Failure::*;
    use super::*;

    fn failure(status: u16, body: Value, as_bot: bool) -> Failure {
        let complaint: Complaint = serde_json::from_value(body).unwrap();
        complaint.failure(status, as_bot, DEFAULT_PAUSE)
    }

    #[test]
    fn the_code_decides_and_the_status_stands_in_for_it() {
        let retry_after = DEFAULT_PAUSE;
        for (status, code, expected) in [
            (404, 10062, TooLate),
            (400, 40060, AlreadyAnswered),
            (401, 50027, TokenExpired),
            (404, 10015, TokenExpired),
            (404, 10008, MessageGone),
            (404, 10003, ChannelGone),
            (404, 10004, ChannelGone),
            (403, 50001, Forbidden),
            (403, 160005, Forbidden),
            (403, 50007, DmClosed),
            (403, 50278, DmClosed),
            (400, 50083, ThreadArchived),
            (429, 30046, OldMessage { retry_after }),
            (400, 40003, Busy { retry_after }),
            (429, 0, Busy { retry_after }),
            (502, 0, Busy { retry_after }),
            (413, 0, TooLarge),
            (403, 400001, TooLarge),
            (400, 40094, NoMoreFollowups),
            (400, 200000, Blocked),
            (403, 240000, Blocked),
            (401, 40001, BadToken),
        ] {
            let found = failure(status, json!({ "code": code }), true);
            assert_eq!(found, expected, "{status} {code}");
        }
    }

    #[test]
    fn an_interactions_token_never_discredits_the_bots() {
        assert_eq!(failure(401, json!({}), false), TokenExpired);
    }

    #[test]
    fn a_bad_form_names_the_field_and_echoes_nothing() {
        let page = json!({ "_errors": [{ "code": "BASE_TYPE_MAX_LENGTH" }] });
        let body = json!({
            "code": 50035,
            "message": "cannot PATCH /webhooks/1/secret",
            "errors": { "embeds": { "0": { "title": page } } },
        });
        let expected = "HTTP 400, code 50035; /embeds/0/title: BASE_TYPE_MAX_LENGTH";
        assert_eq!(failure(400, body, false), BadRequest(expected.into()));
    }
}
