//! Finds the ids of the application's emoji and commands, and uploads the emoji that Discord lacks.
//!
//! Nothing waits for this. Until an id is known, messages go out with Unicode and plain names.

use std::time::Duration;

use data_encoding::BASE64;
use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::EmojiId;

use super::pacing::Key;
use super::sender::Repeat;
use super::startup::{Registered, list_commands};
use super::transport::{Body, Request};
use super::{Failure, Priority, Sender};
use crate::message::{Emoji, Message};

const FIRST_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(10 * 60);
/// How long Unicode stands in after Discord has refused an id. Good ones are refused at times too.
const DISTRUST: Duration = Duration::from_secs(60);

#[derive(Deserialize)]
struct Listed {
    items: Vec<Uploaded>,
}

#[derive(Deserialize)]
struct Uploaded {
    id: EmojiId,
    name: String,
}

impl Sender {
    /// From now on messages may name these emoji and commands. The future finds their ids, and never ends.
    pub fn keep_ids(
        &self,
        emoji: Vec<Emoji>,
        commands: Registered,
    ) -> impl Future<Output = ()> + use<> {
        let mut markup = self.markup().write();
        markup.emoji = emoji;
        markup.learn_commands(&commands.listed);
        let sender = self.clone();
        async move {
            let uploads = commands.is_registrar;
            tokio::join!(sender.keep_emoji(uploads), sender.await_commands(commands));
        }
    }

    /// Whether every emoji is uploaded, and none has been refused lately.
    pub fn has_emoji(&self) -> bool {
        self.missing_emoji().is_empty()
    }

    /// One process uploads. The others look until it has finished.
    async fn keep_emoji(&self, uploads: bool) {
        loop {
            let attempt = || self.gather_emoji(uploads);
            self.persist("the emoji", attempt).await;
            self.emoji_refused().await;
            self.clock().sleep(DISTRUST).await;
        }
    }

    /// Listing comes first, so that an upload whose answer was lost is not made again.
    async fn gather_emoji(&self, uploads: bool) -> Result<bool, Failure> {
        let path = format!("/applications/{}/emojis", self.application());
        let list = Request::as_bot(Method::GET, &path);
        let listed: Listed = self.ask_once(&list).await?.parse()?;
        let ids = listed.items.into_iter().map(|it| (it.name, it.id.get()));
        self.markup().write().emoji_ids = ids.collect();
        if uploads {
            for emoji in self.missing_emoji() {
                self.upload(&path, emoji).await?;
            }
        }
        Ok(self.has_emoji())
    }

    async fn upload(&self, path: &str, emoji: Emoji) -> Result<(), Failure> {
        let picture = Message::default().file(emoji.picture);
        for png in self.draw(&picture, Priority::Background).await? {
            let image = format!("data:image/png;base64,{}", BASE64.encode(&png.bytes));
            let body = json!({ "name": emoji.name, "image": image });
            let request = Request::as_bot(Method::POST, path).json(body);
            let Uploaded { id, name } = self.ask_once(&request).await?.parse()?;
            self.markup().write().emoji_ids.insert(name, id.get());
        }
        Ok(())
    }

    fn missing_emoji(&self) -> Vec<Emoji> {
        let markup = self.markup().read();
        let is_missing = |emoji: &&Emoji| !markup.emoji_ids.contains_key(&emoji.name);
        markup.emoji.iter().filter(is_missing).cloned().collect()
    }

    /// This process may have started before the one that registers the commands.
    async fn await_commands(&self, commands: Registered) {
        if commands.are_all_in(&commands.listed) {
            return;
        }
        let attempt = || async {
            let request = list_commands(self.application());
            let listed: Vec<Value> = self.ask_once(&request).await?.parse()?;
            self.markup().write().learn_commands(&listed);
            Ok(commands.are_all_in(&listed))
        };
        self.persist("the commands", attempt).await;
    }

    /// Repeats `attempt`, ever more seldom, until it says that it is done.
    async fn persist<F>(&self, what: &str, attempt: impl Fn() -> F)
    where
        F: Future<Output = Result<bool, Failure>>,
    {
        let mut pause = FIRST_PAUSE;
        loop {
            let wait = match attempt().await {
                Ok(true) => return,
                Ok(false) => pause,
                Err(Failure::Busy { retry_after }) => pause.max(retry_after),
                Err(failure) => {
                    tracing::warn!(%failure, "cannot get the ids of {what}; going on without");
                    pause
                }
            };
            self.clock().sleep(wait).await;
            pause = (pause * 2).min(LONGEST_PAUSE);
        }
    }

    async fn ask_once(&self, request: &Request) -> Result<Body, Failure> {
        let keys = [Key::Application, Key::Global];
        self.insist(request, &keys, Repeat::WouldDuplicate).await
    }
}
