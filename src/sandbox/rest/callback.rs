//! An interaction's first response.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};

use super::Served;
use super::body::Body;
use crate::sandbox::check::{self, Audience, Node};
use crate::sandbox::interaction::{Acknowledgement, Interaction, Kind, Step};
use crate::sandbox::ledger::Rule;
use crate::sandbox::refusal::{ALREADY_ACKNOWLEDGED, Refusal, UNKNOWN_INTERACTION};
use crate::sandbox::route::Target;
use crate::sandbox::snapshot::{Message, Outcome};
use crate::sandbox::state::State;
use crate::sandbox::wire::{self, EPHEMERAL};

const REPLY: u64 = 4;
const THINK: u64 = 5;
const ACKNOWLEDGE: u64 = 6;
const UPDATE: u64 = 7;
const SUGGEST: u64 = 8;
const MODAL: u64 = 9;

impl State {
    pub(super) fn callback(&mut self, target: Target, body: &Body, with_response: bool) -> Served {
        let id = target.interaction.unwrap_or_default();
        let root = Node::root(&body.json);
        let style = root.get("type").number(REPLY..=MODAL)?;
        self.expect_callback(id, style, self.upload_time(body))?;
        let (original, step) = self.perform(id, style, &root.get("data"), body)?;
        let interaction = self.interaction(id)?;
        interaction.stage = Acknowledgement::Acknowledged;
        interaction.original = original;
        interaction.tell(step);
        let kind = interaction.kind;
        Ok(with_response.then(|| self.receipt(id, kind, style, original)))
    }

    pub(super) fn interaction(&mut self, id: u64) -> Result<&mut Interaction, Refusal> {
        self.interactions
            .get_mut(&id)
            .ok_or_else(|| Refusal::code(UNKNOWN_INTERACTION))
    }

    /// Posts a message in answer to an interaction.
    pub(super) fn answer(
        &mut self,
        id: u64,
        fields: &Node,
        body: &Body,
    ) -> Result<Arc<Message>, Refusal> {
        let blank = self.blank_answer(id)?;
        let draft = self.draft(blank, fields, body)?;
        self.post(
            Message {
                ephemeral: draft.wants_ephemeral,
                ..draft.message
            },
            draft.audience,
        )
    }

    /// Blames the bot for a refusal, unless a fault or a repeated event excuses it.
    pub(super) fn out_of_turn(&self, id: u64, code: u32) -> Refusal {
        Refusal {
            breach: self.is_bots_fault(id).then_some(Rule::Callback),
            ..Refusal::code(code)
        }
    }

    /// It counts toward the deadline, though on loopback it is not really spent.
    fn upload_time(&self, body: &Body) -> Duration {
        let size: u64 = body.uploads.iter().map(|it| it.bytes.len() as u64).sum();
        let millis = (self.config.upload_rate).and_then(|rate| (size * 1000).checked_div(rate));
        Duration::from_millis(millis.unwrap_or(0))
    }

    fn expect_callback(&mut self, id: u64, style: u64, upload: Duration) -> Result<(), Refusal> {
        if self.interaction(id)?.started.elapsed() + upload > self.config.answer_within {
            self.give_up(id);
        }
        let interaction = self.interaction(id)?;
        let kind = interaction.kind;
        let suits = match style {
            SUGGEST => kind == Kind::Autocomplete,
            ACKNOWLEDGE => matches!(kind, Kind::Component | Kind::ModalSubmit),
            UPDATE => interaction.clicked.is_some(),
            MODAL => matches!(kind, Kind::Command | Kind::Component),
            _ => kind != Kind::Autocomplete,
        };
        match interaction.stage {
            Acknowledgement::Dead => Err(Refusal::code(UNKNOWN_INTERACTION)),
            Acknowledgement::Acknowledged => Err(self.out_of_turn(id, ALREADY_ACKNOWLEDGED)),
            Acknowledgement::Waiting if suits => Ok(()),
            Acknowledgement::Waiting => Err(Refusal::invalid(
                "type",
                format!("Type {style} cannot answer {kind:?}."),
            )
            .blame(Rule::Callback)),
        }
    }

    /// Returns the message that becomes `@original`, and what the user sees.
    fn perform(
        &mut self,
        id: u64,
        style: u64,
        data: &Node,
        body: &Body,
    ) -> Result<(Option<u64>, Step), Refusal> {
        let &mut Interaction {
            clicked, channel, ..
        } = self.interaction(id)?;
        let done = |outcome| Step::Done(Box::new(outcome));
        Ok(match style {
            REPLY => {
                let message = self.answer(id, data, body)?;
                (
                    Some(message.id),
                    done(Outcome::Created(Message::clone(&message))),
                )
            }
            THINK => (Some(self.think(id, data)?.id), Step::Deferred),
            ACKNOWLEDGE => (clicked, Step::Deferred),
            UPDATE => {
                let old = self.message(clicked)?;
                let draft = self.draft(Message::clone(&old), data, body)?;
                let message = self.amend(draft.message)?;
                (clicked, done(Outcome::Updated(Message::clone(&message))))
            }
            SUGGEST => (
                None,
                done(Outcome::Suggestions(check::suggestions(
                    &data.get("choices"),
                )?)),
            ),
            _ => {
                let origin = self.message(clicked).ok().map(Arc::unwrap_or_clone);
                (
                    None,
                    done(Outcome::Modal(check::modal(data, channel, origin)?)),
                )
            }
        })
    }

    fn think(&mut self, id: u64, data: &Node) -> Result<Arc<Message>, Refusal> {
        let flags = data.get("flags").number_or(0, 0..=u64::MAX)?;
        data.get("flags").require(
            flags & !EPHEMERAL == 0,
            "A deferral takes only the ephemeral flag.",
        )?;
        let placeholder = Message {
            ephemeral: flags == EPHEMERAL,
            thinking: true,
            ..self.blank_answer(id)?
        };
        self.post(placeholder, Audience::Silent)
    }

    fn blank_answer(&mut self, id: u64) -> Result<Message, Refusal> {
        let interaction = self.interaction(id)?;
        let (channel, user, command) = (
            interaction.channel,
            interaction.user,
            interaction.command.clone(),
        );
        Ok(Message {
            invoker: Some(user),
            command,
            ..self.blank(channel)
        })
    }

    fn receipt(&self, id: u64, kind: Kind, style: u64, original: Option<u64>) -> Value {
        let mut interaction = json!({ "id": id.to_string(), "type": kind as u8 });
        let mut resource = json!({ "type": style });
        if let Ok(message) = self.message(original) {
            interaction["response_message_id"] = message.id.to_string().into();
            interaction["response_message_loading"] = message.thinking.into();
            interaction["response_message_ephemeral"] = message.ephemeral.into();
            if matches!(style, REPLY | UPDATE) {
                resource["message"] = wire::message(self, &message);
            }
        }
        json!({ "interaction": interaction, "resource": resource })
    }
}
