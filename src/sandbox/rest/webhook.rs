//! What an interaction's token allows after the first response.

use super::body::Body;
use super::{Route, Served};
use crate::sandbox::check::Node;
use crate::sandbox::interaction::{Acknowledgement, Step};
use crate::sandbox::refusal::{EXPIRED_TOKEN, Refusal, UNKNOWN_WEBHOOK};
use crate::sandbox::route::Target;
use crate::sandbox::snapshot::{Message, Outcome};
use crate::sandbox::state::State;
use crate::sandbox::wire;

impl State {
    pub(super) fn follow_up(&mut self, target: Target, body: &Body) -> Served {
        let id = self.live_token(target)?;
        let original = self.interaction(id)?.original;
        if let Ok(placeholder) = self.message(original)
            && placeholder.thinking
        {
            self.interaction(id)?.followups.push(placeholder.id);
            return self.webhook_edit(id, &placeholder, body);
        }
        let message = self.answer(id, &Node::root(&body.json), body)?;
        self.interaction(id)?.followups.push(message.id);
        self.report(id, Outcome::Created(Message::clone(&message)))?;
        Ok(Some(wire::message(self, &message)))
    }

    pub(super) fn webhook_message(&mut self, target: Target, body: &Body) -> Served {
        let id = self.live_token(target)?;
        let interaction = self.interaction(id)?;
        let own = (target.message.or(interaction.original))
            .filter(|id| interaction.original == Some(*id) || interaction.followups.contains(id));
        let message = self.message(own)?;
        match target.route {
            Route::WebhookEdit => self.webhook_edit(id, &message, body),
            Route::WebhookDelete => {
                self.erase(message.id);
                self.report(id, Outcome::Deleted)?;
                Ok(None)
            }
            _ => Ok(Some(wire::message(self, &message))),
        }
    }

    fn webhook_edit(&mut self, id: u64, old: &Message, body: &Body) -> Served {
        let draft = self.draft(old.clone(), &Node::root(&body.json), body)?;
        let message = self.amend(draft.message)?;
        let outcome = if old.thinking {
            Outcome::Created
        } else {
            Outcome::Updated
        };
        self.report(id, outcome(Message::clone(&message)))?;
        Ok(Some(wire::message(self, &message)))
    }

    fn report(&mut self, id: u64, outcome: Outcome) -> Result<(), Refusal> {
        self.interaction(id)?.tell(Step::Done(Box::new(outcome)));
        Ok(())
    }

    /// The interaction whose token this is, if the token works.
    fn live_token(&self, target: Target) -> Result<u64, Refusal> {
        let id = target.interaction.filter(|&id| !self.has_expired(id));
        let id = id.ok_or_else(|| Refusal::code(EXPIRED_TOKEN))?;
        match self
            .interactions
            .get(&id)
            .map(|interaction| interaction.stage)
        {
            Some(Acknowledgement::Acknowledged) => Ok(id),
            _ => Err(self.out_of_turn(id, UNKNOWN_WEBHOOK)),
        }
    }
}
