//! The HTTP routes that the sandbox serves.

use super::ids::token_owner;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    Gateway,
    GatewayBot,
    CurrentUser,
    Application,
    ListCommands,
    RegisterCommands,
    ListEmoji,
    CreateEmoji,
    OpenDm,
    ActiveThreads,
    /// An interaction's first response.
    Callback,
    Followup,
    /// `@original` or a followup, through the interaction's token.
    WebhookGet,
    WebhookEdit,
    WebhookDelete,
    ChannelCreate,
    ChannelGet,
    ChannelEdit,
    ChannelDelete,
    ChannelList,
    /// From a message.
    ThreadCreate,
    RoleAdd,
    RoleRemove,
}

const COMMANDS: &str = "/applications/{application_id}/commands";
const EMOJI: &str = "/applications/{application_id}/emojis";
const ORIGINAL: &str = "/webhooks/{webhook_id}/{webhook_token}/messages/@original";
const FOLLOWUP: &str = "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}";
const MESSAGE: &str = "/channels/{channel_id}/messages/{message_id}";
const THREADS: &str = "/channels/{channel_id}/messages/{message_id}/threads";
const MEMBER_ROLE: &str = "/guilds/{guild_id}/members/{user_id}/roles/{role_id}";

impl Route {
    /// Methods and paths, spelt as in Discord's OpenAPI file.
    pub(in crate::sandbox) const TABLE: &[(Route, &str, &str)] = &[
        (
            Route::Callback,
            "POST",
            "/interactions/{interaction_id}/{interaction_token}/callback",
        ),
        (
            Route::Followup,
            "POST",
            "/webhooks/{webhook_id}/{webhook_token}",
        ),
        (Route::WebhookGet, "GET", ORIGINAL),
        (Route::WebhookGet, "GET", FOLLOWUP),
        (Route::WebhookEdit, "PATCH", ORIGINAL),
        (Route::WebhookEdit, "PATCH", FOLLOWUP),
        (Route::WebhookDelete, "DELETE", ORIGINAL),
        (Route::WebhookDelete, "DELETE", FOLLOWUP),
        (
            Route::ChannelCreate,
            "POST",
            "/channels/{channel_id}/messages",
        ),
        (Route::ChannelGet, "GET", MESSAGE),
        (Route::ChannelEdit, "PATCH", MESSAGE),
        (Route::ChannelDelete, "DELETE", MESSAGE),
        (Route::ChannelList, "GET", "/channels/{channel_id}/messages"),
        (Route::ThreadCreate, "POST", THREADS),
        (Route::RoleAdd, "PUT", MEMBER_ROLE),
        (Route::RoleRemove, "DELETE", MEMBER_ROLE),
        (Route::OpenDm, "POST", "/users/@me/channels"),
        (
            Route::ActiveThreads,
            "GET",
            "/guilds/{guild_id}/threads/active",
        ),
        (Route::Gateway, "GET", "/gateway"),
        (Route::GatewayBot, "GET", "/gateway/bot"),
        (Route::CurrentUser, "GET", "/users/@me"),
        (Route::Application, "GET", "/applications/@me"),
        (Route::Application, "GET", "/oauth2/applications/@me"),
        (Route::ListEmoji, "GET", EMOJI),
        (Route::CreateEmoji, "POST", EMOJI),
        (Route::ListCommands, "GET", COMMANDS),
        (Route::RegisterCommands, "PUT", COMMANDS),
    ];

    /// The other routes carry an interaction's token or need none, and escape the global limit.
    pub(super) fn needs_bot_token(self) -> bool {
        use Route::*;
        !matches!(
            self,
            Gateway | Callback | Followup | WebhookGet | WebhookEdit | WebhookDelete
        )
    }
}

/// A route with the ids from its path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    pub route: Route,
    pub application: Option<u64>,
    /// The interaction named by the token, if the token is one of ours.
    pub interaction: Option<u64>,
    pub guild: Option<u64>,
    pub channel: Option<u64>,
    pub user: Option<u64>,
    pub role: Option<u64>,
    /// None for `@original`.
    pub message: Option<u64>,
}

impl Target {
    pub fn parse(method: &str, path: &str) -> Option<Self> {
        (Route::TABLE.iter())
            .filter(|(_, known, _)| *known == method)
            .find_map(|&(route, _, template)| Self::fit(route, template, path))
    }

    fn fit(route: Route, template: &str, path: &str) -> Option<Self> {
        let mut target = Self {
            route,
            application: None,
            interaction: None,
            guild: None,
            channel: None,
            user: None,
            role: None,
            message: None,
        };
        let mut parts = path.split('/');
        for expected in template.split('/') {
            let part = parts.next()?;
            match expected {
                "{application_id}" | "{webhook_id}" => {
                    target.application = Some(part.parse().ok()?)
                }
                "{guild_id}" => target.guild = Some(part.parse().ok()?),
                "{channel_id}" => target.channel = Some(part.parse().ok()?),
                "{user_id}" => target.user = Some(part.parse().ok()?),
                "{role_id}" => target.role = Some(part.parse().ok()?),
                "{message_id}" => target.message = Some(part.parse().ok()?),
                "{interaction_id}" => target.interaction = Some(part.parse().ok()?),
                "{interaction_token}" => {
                    target.interaction =
                        token_owner(part).filter(|&id| Some(id) == target.interaction)
                }
                "{webhook_token}" => target.interaction = token_owner(part),
                literal if literal == part => {}
                _ => return None,
            }
        }
        parts.next().is_none().then_some(target)
    }
}
