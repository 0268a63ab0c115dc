//! What is asked of Discord before connecting: who we are, how many shards, which commands.

use std::ops::RangeInclusive;
use std::time::Duration;

use reqwest::{Method, Url};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, CreateCommand};
use tokio::time::sleep;

use super::transport::{Request, Transport};
use super::{Endpoint, Failure, ShardRange, permissions};
use crate::metrics::Metrics;

/// About half a minute in all, which outlasts a network that is still coming up.
const RETRY_SECONDS: [u64; 5] = [1, 2, 4, 8, 16];
/// The type of the command that launches an Activity.
const ENTRY_POINT: u64 = 4;
const DISCORD_DOMAINS: [&str; 3] = ["discord.gg", "discord.com", "discordapp.com"];

/// Why the bot cannot run, with advice for its operator. It never holds a token.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum StartError {
    #[error(
        "Discord rejected DISCORD_TOKEN. In the developer portal open your application, choose \
         Bot, press Reset Token, and put the new token in .env. The application ID, the public \
         key and the client secret are not the token."
    )]
    BadToken,
    #[error(
        "Discord did not answer. Check this machine's network, DISCORD_API_URL if it is set, and \
         discordstatus.com, then start the bot again."
    )]
    Unreachable,
    #[error("Discord refused to {task} ({failure}). If DISCORD_API_URL is set, check it.")]
    Refused {
        task: &'static str,
        failure: Failure,
    },
    #[error(
        "DISCORD_API_URL is set, but the server there names Discord's own gateway. Make it \
         answer /gateway/bot with an address of its own, or unset DISCORD_API_URL."
    )]
    GatewayBypassesProxy,
    #[error(
        "Discord keeps turning the bot away, and advises {advised} shards. Set SHARD_COUNT to \
         that in every process, or unset it, then start the bot again."
    )]
    TooFewShards { advised: u32 },
    #[error(
        "The application has an Interactions Endpoint URL, so Discord sends every command and \
         click there and none to this bot. In the developer portal open General Information, \
         empty that field and save, then start the bot again."
    )]
    EndpointUrlSet,
    #[error(
        "Discord's READY event cannot be read, so the bot cannot come online. Discord has probably \
         changed it: update the bot. If DISCORD_API_URL is set, check what that server sends."
    )]
    UnreadableReady,
    #[error("Discord closed the gateway for good: {0}. Update the bot, then start it again.")]
    Gateway(String),
}

impl StartError {
    /// Whether starting again is pointless until a setting changes.
    pub fn is_configuration(&self) -> bool {
        // A fresh start takes Discord's advice on shards, unless the count is set.
        !matches!(
            self,
            Self::Unreachable | Self::Refused { .. } | Self::TooFewShards { .. }
        )
    }
}

/// The bot as Discord knows it, and this process's part of it.
#[derive(Clone, Debug)]
pub struct Identity {
    pub application: u64,
    pub name: String,
    pub shard_count: u32,
    pub shard_ids: RangeInclusive<u32>,
    pub gateway_url: String,
    /// How many shards may identify at once.
    pub(super) concurrency: u32,
}

impl Identity {
    pub fn invite_link(&self) -> String {
        permissions::invite_link(self.application)
    }
}

#[derive(Deserialize)]
pub(super) struct GatewayAdvice {
    url: String,
    pub shards: u32,
    session_start_limit: SessionLimit,
}

#[derive(Deserialize)]
struct SessionLimit {
    remaining: usize,
    reset_after: u64,
    #[serde(default)]
    max_concurrency: u32,
}

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    interactions_endpoint_url: Option<String>,
}

#[derive(Deserialize)]
struct BotUser {
    username: String,
}

/// Checks the token, and waits if today's connections are used up.
pub async fn identify(endpoint: &Endpoint) -> Result<Identity, StartError> {
    let transport = Transport::new(endpoint, Metrics::default());
    let advice = gateway_advice(&transport).await?;
    if endpoint.api_url.is_some() && is_discord(&advice.url) {
        return Err(StartError::GatewayBypassesProxy);
    }
    let (user, application): (BotUser, Application) = tokio::try_join!(
        get(&transport, "/users/@me", "name the bot"),
        get(
            &transport,
            "/oauth2/applications/@me",
            "name the application"
        ),
    )?;
    if (application.interactions_endpoint_url).is_some_and(|url| !url.is_empty()) {
        return Err(StartError::EndpointUrlSet);
    }
    let count = advice.shards.max(1);
    let ids = 0..=count - 1;
    let shards = endpoint.shards.clone().unwrap_or(ShardRange { count, ids });
    advice.wait_for_budget(shards.ids.clone().count()).await;
    Ok(Identity {
        application: application.id.get(),
        name: user.username,
        shard_count: shards.count,
        shard_ids: shards.ids,
        concurrency: advice.session_start_limit.max_concurrency.max(1),
        gateway_url: advice.url,
    })
}

/// The commands that Discord has, beside those that this version declares.
pub struct Registered {
    pub(super) listed: Vec<Value>,
    declared: Vec<Value>,
    /// Whether this is the process that registers commands and uploads emoji.
    pub(super) is_registrar: bool,
}

impl Registered {
    pub(super) fn are_all_in(&self, listed: &[Value]) -> bool {
        let is_listed = |ours: &Value| listed.iter().any(|it| it["name"] == ours["name"]);
        self.declared.iter().all(is_listed)
    }
}

/// Replaces the bot's slash commands. The list is global, so only shard 0's process does it.
pub async fn register(
    endpoint: &Endpoint,
    identity: &Identity,
    commands: Vec<CreateCommand>,
) -> Result<Registered, StartError> {
    let transport = Transport::new(endpoint, Metrics::default());
    let request = list_commands(identity.application);
    let mut listed: Vec<Value> = ask(&transport, &request, "list the commands").await?;
    let declared: Vec<Value> = commands.iter().map(|command| json!(command)).collect();
    let is_registrar = identity.shard_ids.contains(&0);
    if is_registrar {
        // Switching on Activities makes a command that Discord lets no list leave out.
        listed.retain(|command| command["type"] == ENTRY_POINT);
        let all = declared.iter().cloned().chain(listed).collect();
        let path = format!("/applications/{}/commands", identity.application);
        let request = Request::as_bot(Method::PUT, path).json(all);
        listed = ask(&transport, &request, "register the commands").await?;
    }
    Ok(Registered {
        listed,
        declared,
        is_registrar,
    })
}

pub(super) fn list_commands(application: u64) -> Request {
    let path = format!("/applications/{application}/commands?with_localizations=true");
    Request::as_bot(Method::GET, path)
}

pub(super) async fn gateway_advice(transport: &Transport) -> Result<GatewayAdvice, StartError> {
    get(transport, "/gateway/bot", "name its gateway").await
}

impl GatewayAdvice {
    /// Discord resets the token of a bot that starts more sessions in a day than it may.
    pub async fn wait_for_budget(&self, sessions: usize) {
        let budget = &self.session_start_limit;
        if budget.remaining < sessions {
            let minutes = budget.reset_after.div_ceil(60_000);
            tracing::warn!(
                "the bot has used up today's connections to Discord, perhaps by restarting in \
                 a loop; waiting {minutes} min for more"
            );
            sleep(Duration::from_millis(budget.reset_after)).await;
        }
    }
}

async fn get<T: DeserializeOwned>(
    transport: &Transport,
    path: &str,
    task: &'static str,
) -> Result<T, StartError> {
    ask(transport, &Request::as_bot(Method::GET, path), task).await
}

async fn ask<T: DeserializeOwned>(
    transport: &Transport,
    request: &Request,
    task: &'static str,
) -> Result<T, StartError> {
    let mut back_off = RETRY_SECONDS.into_iter().map(Duration::from_secs);
    loop {
        let outcome = transport.send(request).await.outcome;
        let outcome = outcome.map_err(|miss| miss.failure);
        let pause = match outcome.and_then(|body| body.parse()) {
            Ok(answer) => return Ok(answer),
            Err(Failure::BadToken) => return Err(StartError::BadToken),
            Err(Failure::Busy { retry_after }) => {
                retry_after.max(back_off.next().ok_or(StartError::Unreachable)?)
            }
            Err(failure) => return Err(StartError::Refused { task, failure }),
        };
        let seconds = pause.as_secs();
        tracing::warn!("could not get Discord to {task}; trying again in {seconds} s");
        sleep(pause).await;
    }
}

pub(super) fn is_discord(url: &str) -> bool {
    let url = Url::parse(url).ok();
    let host = url.as_ref().and_then(Url::host_str).unwrap_or_default();
    let host = format!(".{}", host.trim_end_matches('.'));
    let within = |domain| host.ends_with(&format!(".{domain}"));
    DISCORD_DOMAINS.into_iter().any(within)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn discords_hosts_are_told_from_others() {
        assert!(is_discord("wss://gateway.discord.gg"));
        assert!(is_discord("wss://DISCORD.com./gateway"));
        assert!(!is_discord("ws://127.0.0.1:4000/discord.gg"));
        assert!(!is_discord("wss://notdiscord.gg"));
    }
}
