//! A person at Discord's client.

use std::sync::Arc;

use serde_json::{Value, json};

use super::answer::latest_breaches;
use super::invocation::Invocation;
use super::{Answer, Channel, Error, watch_for};
use crate::sandbox::check::length;
use crate::sandbox::interaction::{Deed, Kind};
use crate::sandbox::snapshot::{Input, Menu, Message, Modal, Outcome, Suggestion};
use crate::sandbox::state::Shared;
use crate::sandbox::world::{Person, Ping};

/// A user looking at one channel. Clones and `at` give the same person.
#[derive(Clone)]
pub struct User {
    pub(super) id: u64,
    pub(super) channel: Channel,
}

impl User {
    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn name(&self) -> String {
        self.person(|person| person.profile.name.clone())
    }

    pub fn mention(&self) -> String {
        format!("<@{}>", self.id)
    }

    pub fn channel(&self) -> &Channel {
        &self.channel
    }

    pub fn at(&self, channel: &Channel) -> Self {
        Self {
            id: self.id,
            channel: channel.clone(),
        }
    }

    /// The same person, in their direct conversation with the bot.
    pub fn dm(&self) -> Self {
        let id = self.person(|person| person.dm);
        self.at(&Channel {
            shared: self.shared().clone(),
            id,
            guild: None,
        })
    }

    pub fn set_locale(&self, locale: &str) {
        self.change(|person| person.profile.locale = locale.into());
    }

    pub fn set_nickname(&self, nickname: &str) {
        self.change(|person| person.profile.nickname = Some(nickname.into()));
    }

    pub fn accept_dms(&self, accept: bool) {
        self.change(|person| person.accepts_dms = accept);
    }

    /// The latest notifications from any channel, oldest first.
    pub fn pings(&self) -> Vec<Ping> {
        self.person(|person| person.pings.iter().cloned().collect())
    }

    /// Runs a command such as `"deck edit"`. Options are typed as text: a choice by its name or
    /// value, a user by mention or name, a channel by mention.
    pub async fn command(&self, name: &str, options: &[(&str, &str)]) -> Result<Answer, Error> {
        self.invoke(Kind::Command, name, options).await
    }

    /// The suggestions for the last of the options, which is still being typed.
    pub async fn autocomplete(
        &self,
        name: &str,
        options: &[(&str, &str)],
    ) -> Result<Vec<Suggestion>, Error> {
        match self
            .invoke(Kind::Autocomplete, name, options)
            .await?
            .outcome
        {
            Outcome::Suggestions(suggestions) => Ok(suggestions),
            _ => Err(Error::NoAnswer(String::new())),
        }
    }

    /// Presses a button by its label, as it was in this snapshot, however stale that is by now.
    pub async fn press(&self, message: &Message, label: &str) -> Result<Answer, Error> {
        let button = message
            .button(label)
            .filter(|button| !button.disabled && !button.id.is_empty());
        let button = self.reach(message, button, label)?;
        self.forge(message, &button.id).await
    }

    /// Picks a choice by its value or label, from the first menu that has it.
    pub async fn choose(&self, message: &Message, choice: &str) -> Result<Answer, Error> {
        let menu = message.menus().find(|menu| menu.choice(choice).is_some());
        self.choose_in(message, self.reach(message, menu, choice)?, choice)
            .await
    }

    pub async fn choose_in(
        &self,
        message: &Message,
        menu: &Menu,
        choice: &str,
    ) -> Result<Answer, Error> {
        let choice = self.reach(
            message,
            menu.choice(choice).filter(|_| !menu.disabled),
            choice,
        )?;
        self.forge_choice(message, &menu.id, &[&choice.value]).await
    }

    /// Presses a button that need not exist, on a message that the user need not see.
    pub async fn forge(&self, message: &Message, custom_id: &str) -> Result<Answer, Error> {
        self.click(
            message,
            json!({ "component_type": 2, "custom_id": custom_id }),
        )
        .await
    }

    /// Like `forge`, for a menu.
    pub async fn forge_choice(
        &self,
        message: &Message,
        custom_id: &str,
        values: &[&str],
    ) -> Result<Answer, Error> {
        self.click(
            message,
            json!({ "component_type": 3, "custom_id": custom_id, "values": values }),
        )
        .await
    }

    /// Types into the modal's first box and submits it.
    pub async fn submit(&self, modal: &Modal, text: &str) -> Result<Answer, Error> {
        self.submit_all(modal, &[text]).await
    }

    /// Types into the boxes in order; any others keep their text.
    pub async fn submit_all(&self, modal: &Modal, texts: &[&str]) -> Result<Answer, Error> {
        let components = (modal.inputs.iter().enumerate())
            .map(|(n, input)| filled(input, texts.get(n).copied().unwrap_or(&input.value)))
            .collect::<Result<Vec<_>, _>>()?;
        let data = json!({ "custom_id": modal.id, "components": components });
        let deed = Deed {
            message: modal.origin.as_ref(),
            ..self.deed(Kind::ModalSubmit, modal.channel, data)?
        };
        Answer::to(self.shared(), deed).await
    }

    /// The messages of this channel that the user can see, oldest first.
    pub fn sees(&self) -> Vec<Message> {
        self.visible()
            .into_iter()
            .map(Arc::unwrap_or_clone)
            .collect()
    }

    /// The newest visible message that passes the test.
    pub fn find(&self, wanted: impl Fn(&Message) -> bool) -> Option<Message> {
        self.visible()
            .into_iter()
            .rfind(|message| wanted(message))
            .map(Arc::unwrap_or_clone)
    }

    /// Waits until `find` has a result.
    pub async fn wait_for(&self, wanted: impl Fn(&Message) -> bool) -> Result<Message, Error> {
        self.watch(self.channel.id, || self.find(&wanted)).await
    }

    /// Waits until this very message passes the test, and returns it as it is then.
    pub async fn wait_on(
        &self,
        message: &Message,
        wanted: impl Fn(&Message) -> bool,
    ) -> Result<Message, Error> {
        let look = || {
            let current = self.shared().read().history.get(message.id).cloned();
            current
                .filter(|current| wanted(current))
                .map(Arc::unwrap_or_clone)
        };
        self.watch(message.channel, look).await
    }

    /// One of the page's users, looking at a channel.
    pub(in crate::sandbox) fn on_stage(
        shared: &Arc<Shared>,
        id: u64,
        channel: u64,
    ) -> Option<Self> {
        let state = shared.read();
        let guild = state.world.rooms.get(&channel)?.guild();
        let channel = Channel {
            shared: shared.clone(),
            id: channel,
            guild,
        };
        state
            .page
            .users
            .contains(&id)
            .then_some(Self { id, channel })
    }

    async fn watch(
        &self,
        channel: u64,
        look: impl FnMut() -> Option<Message>,
    ) -> Result<Message, Error> {
        let changes =
            (self.shared().read().world.rooms.get(&channel)).map(|room| room.changed.subscribe());
        let found = watch_for(
            changes.ok_or_else(gone)?,
            self.shared().config.patience,
            look,
        )
        .await;
        found.ok_or_else(|| {
            let seen = self.visible();
            let latest = seen.iter().skip(seen.len().saturating_sub(5));
            let dump: String = latest.map(|message| format!("\n---\n{message}")).collect();
            let breaches = latest_breaches(self.shared());
            Error::Timeout(format!(
                "a message; {} last saw:{dump}{breaches}",
                self.name()
            ))
        })
    }

    fn visible(&self) -> Vec<Arc<Message>> {
        let state = self.shared().read();
        let messages = state.history.in_channel(self.channel.id);
        messages
            .filter(|message| message.is_visible_to(self.id))
            .cloned()
            .collect()
    }

    fn reach<T>(&self, message: &Message, control: Option<T>, name: &str) -> Result<T, Error> {
        if !message.is_visible_to(self.id) {
            return Err(Error::Impossible(format!(
                "{} cannot see:\n{message}",
                self.name()
            )));
        }
        control
            .ok_or_else(|| Error::Impossible(format!("there is no usable {name:?} in:\n{message}")))
    }

    async fn invoke(
        &self,
        kind: Kind,
        name: &str,
        options: &[(&str, &str)],
    ) -> Result<Answer, Error> {
        let data = {
            let state = self.shared().read();
            if state
                .world
                .rooms
                .get(&self.channel.id)
                .is_some_and(|room| room.archived)
            {
                return Err(Error::Impossible(
                    "an archived thread takes no commands".into(),
                ));
            }
            let (typing, in_dm) = (kind == Kind::Autocomplete, self.channel.guild.is_none());
            Invocation {
                name,
                options,
                typing,
                in_dm,
            }
            .data(&state)?
        };
        let command = Some(name.trim_start_matches('/').to_owned());
        Answer::to(
            self.shared(),
            Deed {
                command,
                ..self.deed(kind, self.channel.id, data)?
            },
        )
        .await
    }

    async fn click(&self, message: &Message, data: Value) -> Result<Answer, Error> {
        let deed = self.deed(Kind::Component, message.channel, data)?;
        Answer::to(
            self.shared(),
            Deed {
                message: Some(message),
                ..deed
            },
        )
        .await
    }

    fn deed(&self, kind: Kind, channel: u64, data: Value) -> Result<Deed<'static>, Error> {
        self.shared()
            .read()
            .world
            .rooms
            .get(&channel)
            .ok_or_else(gone)?;
        Ok(Deed {
            kind,
            user: self.id,
            channel,
            data,
            message: None,
            command: None,
        })
    }

    fn shared(&self) -> &Arc<Shared> {
        &self.channel.shared
    }

    /// People are never removed, so a handle always finds its own.
    fn person<T>(&self, read: impl FnOnce(&Person) -> T) -> T {
        read(&self.shared().read().world.people[&self.id])
    }

    fn change(&self, change: impl FnOnce(&mut Person)) {
        self.shared()
            .write(|state| state.world.people.get_mut(&self.id).map(change));
    }
}

fn gone() -> Error {
    Error::Impossible("the channel has been deleted".into())
}

fn filled(input: &Input, text: &str) -> Result<Value, Error> {
    let fits = match length(text) {
        0 => !input.required,
        size => (input.min_length..=input.max_length).contains(&size),
    };
    if !fits {
        let (label, min, max) = (&input.label, input.min_length.max(1), input.max_length);
        return Err(Error::Impossible(format!(
            "{label:?} takes {min} to {max} characters"
        )));
    }
    let component = json!({ "type": 4, "custom_id": input.id, "value": text });
    Ok(match input.labelled {
        true => json!({ "type": 18, "component": component }),
        false => json!({ "type": 1, "components": [component] }),
    })
}
