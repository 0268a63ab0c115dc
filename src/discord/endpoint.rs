//! Where Discord is, and who we are to it.

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

use serenity::constants::USER_AGENT;

const DISCORD: &str = "https://discord.com";
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);

/// Text that must stay out of logs and error messages.
#[derive(Clone, PartialEq, Eq)]
pub struct Secret(String);

impl Secret {
    pub fn new(text: String) -> Self {
        Self(text)
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("<hidden>")
    }
}

/// The shards that this process runs, out of `count` in all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShardRange {
    pub count: u32,
    pub ids: RangeInclusive<u32>,
}

#[derive(Clone, Debug)]
pub struct Endpoint {
    pub token: Secret,
    /// Replaces the origin `https://discord.com`.
    pub api_url: Option<String>,
    /// With none, this process runs as many as Discord advises.
    pub shards: Option<ShardRange>,
}

impl Endpoint {
    pub(super) fn origin(&self) -> &str {
        let origin = self.api_url.as_deref().unwrap_or(DISCORD);
        origin.trim_end_matches('/')
    }

    /// A client that neither a redirect nor, with `api_url`, a proxy variable can lead elsewhere.
    pub(super) fn http_client(&self) -> reqwest::Client {
        let mut builder = reqwest::Client::builder()
            // Discord wants a library's address and version, and may block any other form.
            .user_agent(USER_AGENT)
            .redirect(reqwest::redirect::Policy::none())
            .connect_timeout(CONNECT_TIMEOUT)
            .timeout(REQUEST_TIMEOUT);
        if self.api_url.is_some() {
            builder = builder.no_proxy();
        }
        builder.build().expect("TLS and its roots are built in")
    }
}
