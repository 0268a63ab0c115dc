//! The REST API: every request passes faults, the token check and rate limits, then takes effect.

mod account;
mod body;
mod callback;
mod channel;
mod emoji;
mod posting;
mod reply;
mod server;
mod webhook;

use std::sync::Arc;

use axum::extract;
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use serde_json::Value;

use self::body::Body;
use self::reply::Reply;
use super::fault::{Effect, Fault};
use super::ledger::{Request, Rule};
use super::refusal::{
    BLOCKED_BY_CLOUDFLARE, GENERAL, MISSING_ACCESS, Refusal, UNKNOWN_INTERACTION,
};
use super::route::Route;
use super::route::Target;
use super::state::{Shared, State};
use super::warnings::Call;
use super::world::BOT;

/// A response body, or none for a 204.
type Served = Result<Option<Value>, Refusal>;

struct Incoming {
    target: Target,
    path: String,
    query: String,
    authorization: Option<HeaderValue>,
    user_agent: Option<HeaderValue>,
    with_response: bool,
    body: Result<Body, Refusal>,
}

impl Incoming {
    fn call(&self) -> Call {
        let subject = self.body.as_ref().ok().and_then(|body| {
            body.nonce()
                .or_else(|| body.json.get("recipient_id").map(Value::to_string))
        });
        Call {
            target: self.target,
            subject,
        }
    }
}

pub async fn handle(
    extract::State(shared): extract::State<Arc<Shared>>,
    extract::Path(path): extract::Path<String>,
    request: extract::Request,
) -> Response {
    let path = format!("/{path}");
    let Some(target) = Target::parse(request.method().as_str(), &path) else {
        let detail = format!("{} {path}", request.method());
        shared.write(|state| state.ledger.breach(Rule::UnknownRoute, detail));
        return Reply::Served(Err(Refusal::status(404, "404: Not Found"))).into_response();
    };
    let query = request.uri().query().unwrap_or_default();
    let incoming = Incoming {
        target,
        path,
        query: query.into(),
        authorization: request.headers().get(header::AUTHORIZATION).cloned(),
        user_agent: request.headers().get(header::USER_AGENT).cloned(),
        with_response: query.split('&').any(|pair| pair == "with_response=true"),
        body: Body::read(request).await,
    };
    if let (Some(spec), Ok(body)) = (&shared.spec, &incoming.body)
        && let Err(problem) = spec.check(target.route, &body.json)
    {
        shared.write(|state| {
            state
                .ledger
                .breach(Rule::Spec, format!("{:?}: {problem}", target.route))
        });
    }
    // A request that has arrived takes effect even if its sender stops waiting.
    let stop = shared.stop.clone();
    let response = tokio::spawn(respond(shared, incoming)).await.ok().flatten();
    if response.is_none() {
        stop.cancelled().await;
    }
    response.unwrap_or_else(|| Reply::Html(503).into_response())
}

/// `DiscordBot (url, version)`, and anything after that.
fn names_a_library(user_agent: &HeaderValue) -> bool {
    let inside = (user_agent.to_str().ok())
        .and_then(|text| text.strip_prefix("DiscordBot (")?.split_once(')'));
    let parts = inside.and_then(|(inside, _)| inside.split_once(", "));
    parts.is_some_and(|(url, version)| url.starts_with("http") && !version.is_empty())
}

/// None leaves the request hanging.
async fn respond(shared: Arc<Shared>, incoming: Incoming) -> Option<Response> {
    let fault = shared.write(|state| state.receive(&incoming));
    let delay = async |applied| {
        if let Some(Fault {
            effect: Effect::Delay(span),
            ..
        }) = fault.as_ref().filter(|f| f.applied == applied)
        {
            tokio::time::sleep(*span).await;
        }
    };
    delay(false).await;
    let (reply, headers) = shared.write(|state| {
        let reply = state.reply(&incoming, fault.as_ref());
        state.log(&incoming, reply.as_ref());
        let window = state.limiter.window(incoming.target, state.now);
        (reply, reply::limit_headers(window, state.now))
    });
    delay(true).await;
    Some((headers, reply?).into_response())
}

impl State {
    /// Takes note of a request's arrival, and finds the fault that awaits it.
    fn receive(&mut self, incoming: &Incoming) -> Option<Fault> {
        let target = incoming.target;
        if self.warnings.is_too_soon(&incoming.call(), self.now) {
            self.ledger.breach(
                Rule::RetryAfter,
                format!("{:?} came again too soon", target.route),
            );
        }
        let fault = self.faults.take(target.route, self.channel_of(target))?;
        if let Some(interaction) = target
            .interaction
            .and_then(|id| self.interactions.get_mut(&id))
        {
            interaction.clean_link = None;
            if matches!(&fault.effect, Effect::Refuse(refusal) if refusal.code == UNKNOWN_INTERACTION)
            {
                interaction.kill();
            }
        }
        Some(fault)
    }

    fn reply(&mut self, incoming: &Incoming, fault: Option<&Fault>) -> Option<Reply> {
        let call = incoming.call();
        let failure = match fault.map(|fault| &fault.effect) {
            Some(Effect::Refuse(refusal)) => Some(Reply::Served(Err(refusal.clone()))),
            Some(&Effect::Html(status)) => Some(Reply::Html(status)),
            Some(Effect::Hang) => None,
            Some(Effect::Delay(_)) | None => {
                let served = self.serve(incoming);
                if self.warnings.note(&call, served.as_ref().err(), self.now)
                    && let Err(refusal) = &served
                {
                    let detail = format!(
                        "{:?} was repeated after {}",
                        call.target.route,
                        refusal.describe()
                    );
                    self.ledger.breach(Rule::Doomed, detail);
                }
                return Some(Reply::Served(served));
            }
        };
        if fault.is_some_and(|fault| fault.applied) {
            self.serve(incoming).ok();
        }
        let wait = failure
            .as_ref()
            .and_then(Reply::refusal)
            .filter(|r| r.retry_after.is_some());
        self.warnings.note(&call, wait, self.now);
        failure
    }

    fn serve(&mut self, incoming: &Incoming) -> Served {
        let served = self
            .admit(incoming)
            .and_then(|body| self.apply(incoming, body));
        if let Err(refusal) = &served
            && let Some(rule) = refusal.breach
        {
            self.ledger.breach(
                rule,
                format!("{:?}: {}", incoming.target.route, refusal.describe()),
            );
        }
        served
    }

    fn admit<'a>(&mut self, incoming: &'a Incoming) -> Result<&'a Body, Refusal> {
        let target = incoming.target;
        let is_named = incoming.user_agent.as_ref().is_some_and(names_a_library);
        if self.config.checks_user_agent && !is_named {
            return Err(Refusal::code(BLOCKED_BY_CLOUDFLARE).blame(Rule::UserAgent));
        }
        let is_ours = |given: &HeaderValue| *given == format!("Bot {}", self.token);
        if target.route.needs_bot_token() && !incoming.authorization.as_ref().is_some_and(is_ours) {
            return Err(Refusal::code(GENERAL));
        }
        if target.application.is_some_and(|id| id != BOT) {
            return Err(Refusal::code(MISSING_ACCESS).blame(Rule::UnknownRoute));
        }
        if self.config.rate_limits {
            self.limiter.admit(target, self.now)?;
        }
        incoming.body.as_ref().map_err(Refusal::clone)
    }

    fn apply(&mut self, incoming: &Incoming, body: &Body) -> Served {
        let target = incoming.target;
        match target.route {
            Route::Gateway | Route::GatewayBot => Ok(Some(self.gateway_info(target.route))),
            Route::CurrentUser => Ok(Some(super::wire::bot_user())),
            Route::Application => Ok(Some(super::wire::application(self))),
            Route::ListCommands => Ok(Some(self.commands.clone().into())),
            Route::RegisterCommands => self.register(&body.json),
            Route::ListEmoji => self.list_emoji(),
            Route::CreateEmoji => self.create_emoji(&body.json),
            Route::OpenDm => self.open_dm(&body.json),
            Route::ActiveThreads => self.active_threads(target),
            Route::Callback => self.callback(target, body, incoming.with_response),
            Route::Followup => self.follow_up(target, body),
            Route::WebhookGet | Route::WebhookEdit | Route::WebhookDelete => {
                self.webhook_message(target, body)
            }
            Route::ChannelCreate => self.channel_create(target, body),
            Route::ChannelList => self.channel_list(target, &incoming.query),
            Route::ThreadCreate => self.thread_create(target, &body.json),
            Route::RoleAdd | Route::RoleRemove => self.member_role(target),
            Route::ChannelGet | Route::ChannelEdit | Route::ChannelDelete => {
                self.channel_message(target, body)
            }
        }
    }

    fn log(&mut self, incoming: &Incoming, reply: Option<&Reply>) {
        let body = incoming.body.as_ref().ok();
        let uploads = body.iter().flat_map(|body| &body.uploads);
        self.ledger.log(Request {
            route: incoming.target.route,
            path: incoming.path.clone(),
            channel: self.channel_of(incoming.target),
            at: self.now,
            status: reply.map_or(0, Reply::status),
            code: reply.and_then(Reply::refusal).map(|refusal| refusal.code),
            nonce: body.and_then(Body::nonce),
            file_bytes: uploads.map(|upload| upload.bytes.len()).sum(),
        });
    }

    fn channel_of(&self, target: Target) -> Option<u64> {
        (target.channel).or_else(|| Some(self.interactions.get(&target.interaction?)?.channel))
    }
}
