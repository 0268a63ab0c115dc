//! The answer to one interaction.
//!
//! Discord takes one first response, within three seconds. When the finished screen is ready in
//! time it is that response, and a click costs a single request. Otherwise the interaction is
//! acknowledged, and the same methods finish by an edit or a followup.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{BoxFuture, Either, join, select};
use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep_until};

use super::drawing::Upload;
use super::pacing::Key;
use super::sender::{BACK_OFF, DISCORD_EPOCH, Repeat};
use super::transport::{Body, Miss, Object, Request};
use super::{Address, Failure, Priority, Sender, payload};
use crate::message::{Form, Message};

/// Discord's deadline for a first response.
const DEADLINE: Duration = Duration::from_secs(3);
/// Leaves the rest of the deadline to the network, both ways.
const ACKNOWLEDGE_AFTER: Duration = Duration::from_millis(1200);
/// Uploading counts toward the deadline, so more than this follows an acknowledgement.
const MAX_FIRST_UPLOAD: usize = 128 << 10;
/// However late an interaction arrives, a quick answer needs no acknowledgement, which no form can follow.
const LEAST_PATIENCE: Duration = Duration::from_millis(500);
const EPHEMERAL: u64 = 1 << 6;

/// What the user sees if the answer is slow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    /// Nothing. Only for clicks and forms.
    Silently,
    /// A private "thinking" placeholder.
    Privately,
}

/// A message that a reply has put on screen.
#[derive(Clone, Debug)]
pub struct Sent {
    /// How to edit it while this interaction's token lives.
    pub address: Address,
    /// Always known for a public message.
    pub message: Option<u64>,
}

/// The kinds of first response, by Discord's numbers.
#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    Placeholder = 5,
    Acknowledge = 6,
    Update = 7,
    Form = 9,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Response {
    Unanswered,
    /// The first response made a private message that is still to be filled.
    PrivateToFill,
    /// The first response made a public message, but we never saw Discord's answer.
    PublicToFill,
    Answered,
    /// Too late, or answered by another process: nothing more may be sent.
    Lost(Failure),
}

struct ReplyProgress {
    stage: Response,
    /// The stage that we are at if an attempt with an unknown outcome did arrive.
    doubt: Option<Response>,
}

/// A message that is ready to send.
struct Prepared {
    json: Value,
    uploads: Vec<Upload>,
}

impl Prepared {
    fn bare(json: Value) -> Self {
        let uploads = Vec::new();
        Self { json, uploads }
    }

    fn private(&self) -> Self {
        let mut json = self.json.clone();
        json["flags"] = EPHEMERAL.into();
        let uploads = self.uploads.clone();
        Self { json, uploads }
    }

    fn onto(self, request: Request) -> Request {
        request.json(self.json).uploads(self.uploads)
    }
}

/// Clones answer the same interaction.
///
/// After a failure that [blames the message](Failure::blames_the_message) the interaction is
/// still open, and can be answered in plain text.
#[derive(Clone)]
pub struct Reply(Arc<ReplyState>);

struct ReplyState {
    sender: Sender,
    interaction: u64,
    token: String,
    waiting: Waiting,
    received: Instant,
    /// How much of the deadline it had spent on its way here.
    lag: Duration,
    /// Held during each request, so that the acknowledgement never races the answer.
    progress: Mutex<ReplyProgress>,
}

impl Reply {
    pub fn new(sender: &Sender, interaction: u64, token: &str, waiting: Waiting) -> Self {
        let sent = DISCORD_EPOCH + Duration::from_millis(interaction >> 22);
        let lag = sender.clock().now().since(sent);
        Self(Arc::new(ReplyState {
            // Anything longer is hopeless, or else it is our clock that is wrong.
            lag: if lag < DEADLINE { lag } else { Duration::ZERO },
            sender: sender.clone(),
            interaction,
            token: token.to_owned(),
            waiting,
            received: Instant::now(),
            progress: Mutex::new(ReplyProgress {
                stage: Response::Unanswered,
                doubt: None,
            }),
        }))
    }

    /// Drives `work`, and acknowledges the interaction if `work` is slow to answer it.
    pub async fn in_time<T>(&self, work: impl Future<Output = T>) -> T {
        let patience = ACKNOWLEDGE_AFTER.saturating_sub(self.0.lag);
        let patience = pin!(sleep_until(self.0.received + patience.max(LEAST_PATIENCE)));
        match select(pin!(work), patience).await {
            Either::Left((done, _)) => done,
            // If acknowledging fails, the work finds that out when it answers.
            Either::Right(((), work)) => join(work, self.acknowledge()).await.0,
        }
    }

    /// Replaces the message that was clicked, or else the one that this reply began with.
    pub async fn update(&self, message: &Message) -> Result<Sent, Failure> {
        let (draft, mut progress) = self.prepare(message).await?;
        let first = self.first(&mut progress, Callback::Update, &draft, Response::Answered);
        if first.await?.is_some() {
            return Ok(self.original(None));
        }
        self.fill(&mut progress, draft).await
    }

    /// Shows a new message to the user alone.
    pub async fn private(&self, message: &Message) -> Result<Sent, Failure> {
        let (draft, mut progress) = self.prepare(message).await?;
        let (private, leaves) = (draft.private(), Response::PrivateToFill);
        let first = self.first(&mut progress, Callback::Message, &private, leaves);
        if first.await?.is_some() {
            progress.stage = Response::Answered;
            Ok(self.original(None))
        } else if progress.stage == Response::PrivateToFill {
            self.fill(&mut progress, draft).await
        } else {
            self.follow_up(private).await
        }
    }

    /// Posts a new message in the channel. It is never a filled placeholder, which would
    /// notify nobody.
    pub async fn public(&self, message: &Message) -> Result<Sent, Failure> {
        let (draft, mut progress) = self.prepare(message).await?;
        let leaves = Response::PublicToFill;
        let first = self.first(&mut progress, Callback::Message, &draft, leaves);
        if let Some(body) = first.await? {
            progress.stage = Response::Answered;
            let created: Created = body.parse()?;
            return Ok(self.original(Some(created.resource.message.id.get())));
        }
        match progress.stage {
            Response::PublicToFill => self.fill(&mut progress, draft).await,
            Response::PrivateToFill => self.replace_placeholder(&mut progress, draft).await,
            _ => self.follow_up(draft).await,
        }
    }

    /// Opens a form. Only a first response can, so afterwards this is
    /// [`Failure::AlreadyAnswered`].
    pub async fn form(&self, form: &Form) -> Result<(), Failure> {
        let draft = Prepared::bare(payload::form(form));
        let mut progress = self.0.progress.lock().await;
        let was_first = progress.stage == Response::Unanswered;
        self.first(&mut progress, Callback::Form, &draft, Response::Answered)
            .await?;
        was_first.then_some(()).ok_or(Failure::AlreadyAnswered)
    }

    /// Tells Discord that an answer will follow, unless it has had one.
    pub async fn acknowledge(&self) -> Result<(), Failure> {
        let (callback, data, leaves) = match self.0.waiting {
            Waiting::Silently => (Callback::Acknowledge, Value::Null, Response::Answered),
            Waiting::Privately => {
                let data = json!({ "flags": EPHEMERAL });
                (Callback::Placeholder, data, Response::PrivateToFill)
            }
        };
        let mut progress = self.0.progress.lock().await;
        self.first(&mut progress, callback, &Prepared::bare(data), leaves)
            .await
            .map(drop)
    }

    /// Draws before taking the lock, so that a slow picture cannot delay the acknowledgement.
    fn prepare<'a>(
        &'a self,
        message: &'a Message,
    ) -> BoxFuture<'a, Result<(Prepared, MutexGuard<'a, ReplyProgress>), Failure>> {
        Box::pin(async move {
            let uploads = self.0.sender.draw(message, Priority::Click).await?;
            let size: usize = uploads.iter().map(|upload| upload.bytes.len()).sum();
            let is_short_of_time = self.0.lag + self.0.received.elapsed() > ACKNOWLEDGE_AFTER;
            if size > MAX_FIRST_UPLOAD || (size > 0 && is_short_of_time) {
                self.acknowledge().await?;
            }
            let json = payload::message(message);
            Ok((Prepared { json, uploads }, self.0.progress.lock().await))
        })
    }

    /// Sends the first response, which `leaves` us at a new stage. `None` means that there
    /// has been one already, and the caller must carry on from the present stage.
    async fn first(
        &self,
        progress: &mut ReplyProgress,
        callback: Callback,
        draft: &Prepared,
        leaves: Response,
    ) -> Result<Option<Body>, Failure> {
        match &progress.stage {
            Response::Unanswered => {}
            Response::Lost(failure) => return Err(failure.clone()),
            _ => return Ok(None),
        }
        let request = self.callback(callback, draft, leaves == Response::PublicToFill);
        let outcome = self.call_back(&request).await;
        if outcome.as_ref().is_err_and(|miss| miss.in_doubt) {
            progress.doubt.get_or_insert(leaves.clone());
        }
        match (outcome.map_err(|miss| miss.failure), &progress.doubt) {
            (Ok(body), _) => {
                let took = self.0.received.elapsed();
                self.0.sender.metrics().record_answer(took);
                progress.stage = leaves;
                Ok(Some(body))
            }
            (Err(Failure::AlreadyAnswered), Some(stage)) => {
                progress.stage = stage.clone();
                Ok(None)
            }
            (
                Err(lost @ (Failure::AlreadyAnswered | Failure::TooLate | Failure::TokenExpired)),
                _,
            ) => {
                progress.stage = Response::Lost(lost.clone());
                Err(lost)
            }
            (Err(failure), _) => Err(failure),
        }
    }

    fn callback(&self, callback: Callback, draft: &Prepared, with_response: bool) -> Request {
        let (id, token) = (self.0.interaction, &self.0.token);
        let query = if with_response {
            "?with_response=true"
        } else {
            ""
        };
        let mut json = json!({ "type": callback as u8 });
        if !draft.json.is_null() {
            json["data"] = draft.json.clone();
        }
        let path = format!("/interactions/{id}/{token}/callback{query}");
        let mut request = Request::on_token(Method::POST, path).json(json);
        request.uploads = draft.uploads.clone();
        request.timeout = Some(DEADLINE);
        request
    }

    /// Retrying is safe, since Discord takes only one first response. The miss is in doubt if
    /// any attempt was.
    async fn call_back(&self, request: &Request) -> Result<Body, Miss> {
        let mut back_off = BACK_OFF.into_iter();
        let mut any_doubt = false;
        loop {
            let mut miss = match self.0.sender.send_unpaced(request).await {
                Ok(body) => return Ok(body),
                Err(miss) => miss,
            };
            let time_left = DEADLINE.saturating_sub(self.0.received.elapsed());
            let pause = match miss.failure {
                // Even past the deadline, trying again tells whether the last attempt arrived.
                Failure::Busy { .. } if miss.in_doubt => back_off.next(),
                Failure::Busy { retry_after } if retry_after < time_left => {
                    back_off.next().map(|_| retry_after)
                }
                _ => None,
            };
            any_doubt |= miss.in_doubt;
            miss.in_doubt = any_doubt;
            self.0.sender.clock().sleep(pause.ok_or(miss)?).await;
        }
    }

    async fn fill(&self, progress: &mut ReplyProgress, draft: Prepared) -> Result<Sent, Failure> {
        let address = self.original(None).address;
        let request = draft.onto(self.0.sender.request(Method::PATCH, &address));
        let message = self.insist(&request, Repeat::Harmless).await?;
        progress.stage = Response::Answered;
        Ok(self.original(Some(message)))
    }

    async fn follow_up(&self, draft: Prepared) -> Result<Sent, Failure> {
        let token = self.0.token.clone();
        let request = Request::on_token(Method::POST, self.0.sender.webhook(&token));
        let request = draft.onto(request);
        let message = self.insist(&request, Repeat::WouldDuplicate).await?;
        Ok(Sent {
            address: Address::Followup { token, message },
            message: Some(message),
        })
    }

    /// A followup straight after a placeholder would only fill it, privately. So it is filled
    /// first, and removed afterwards.
    async fn replace_placeholder(
        &self,
        progress: &mut ReplyProgress,
        draft: Prepared,
    ) -> Result<Sent, Failure> {
        let filler = Prepared::bare(payload::message(&Message::text("…")));
        let placeholder = self.fill(progress, filler).await?;
        // Should the followup fail, the apology for it can take the placeholder.
        progress.stage = Response::PrivateToFill;
        let sent = self.follow_up(draft).await?;
        progress.stage = Response::Answered;
        if let Err(failure) = self.0.sender.delete(&placeholder.address).await {
            tracing::debug!("a placeholder was left behind: {failure}");
        }
        Ok(sent)
    }

    async fn insist(&self, request: &Request, repeat: Repeat) -> Result<u64, Failure> {
        let keys = [Key::Token(self.0.token.clone())];
        self.0.sender.insist(request, &keys, repeat).await?.id()
    }

    fn original(&self, message: Option<u64>) -> Sent {
        let token = self.0.token.clone();
        let address = Address::Original { token };
        Sent { address, message }
    }
}

/// The answer to a first response that asked for its message.
#[derive(Deserialize)]
struct Created {
    resource: Resource,
}

#[derive(Deserialize)]
struct Resource {
    message: Object,
}
