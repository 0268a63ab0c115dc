//! What the users were told, to hold the bot to afterwards.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use parking_lot::{Mutex, MutexGuard};
use three_towers::game::Action;
use three_towers::internal::arena::{BattleId, Remark};
use three_towers::internal::sandbox::{Answer, Channel, Message, Outcome, User};
use three_towers::internal::screens::{self, Control};
use three_towers::internal::store::{Phase, Store};
use three_towers::internal::text::Lang;
use tokio::sync::watch;

use super::Stage;
use super::excuses::Excuses;
use crate::harness::World;

pub struct Ledger {
    pub store: Store,
    interactions: watch::Sender<u64>,
    entries: Mutex<Entries>,
}

/// Battles are keyed by their number.
#[derive(Default)]
pub struct Entries {
    pub answered: u64,
    pub commands: BTreeSet<String>,
    kinds_of_control: BTreeSet<String>,
    /// Acknowledged orders that no Undo can have taken back.
    pub orders: BTreeMap<i64, Vec<Order>>,
    /// Whether any met no objection, however slowly and whatever became of it.
    pub has_ordered: bool,
    /// A battle's actions when its result was first shown.
    pub results: BTreeMap<i64, Vec<String>>,
    /// Those that an answer has shown, and that must therefore exist.
    pub battles: BTreeSet<i64>,
    /// Those of which a moderator deleted a board.
    pub deleted: BTreeSet<i64>,
    pub excuses: Excuses,
}

#[derive(Clone, Copy, Debug)]
pub struct Order {
    user: u64,
    pub position: u32,
    pub action: Action,
}

pub fn controls(message: &Message) -> impl Iterator<Item = Control> {
    message
        .buttons()
        .filter_map(|button| Control::parse(&button.id))
}

/// The battle of which this is a challenge, a board or a result. A mention is none of these.
/// Every challenge has Cancel, but an invitation has no Accept, and an alert has.
pub fn board_of(message: &Message) -> Option<BattleId> {
    let is_mention =
        message.files.is_empty() && message.embeds.is_empty() && message.content.contains("<@");
    controls(message).find_map(|control| match control {
        Control::Cancel(id) | Control::Rematch(id) => Some(id),
        Control::Play(id) if !is_mention => Some(id),
        _ => None,
    })
}

/// A control's words without its arguments, such as `panel log`.
fn kind_of(id: &str) -> String {
    let is_word =
        |field: &&str| field.len() > 1 && field.bytes().all(|byte| byte.is_ascii_lowercase());
    id.split(':')
        .filter(is_word)
        .take(2)
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn says(message: &Message, text: impl Fn(Lang) -> String) -> bool {
    Lang::ALL
        .into_iter()
        .any(|lang| message.content.contains(&text(lang)))
}

impl Ledger {
    pub fn new(store: Store) -> Ledger {
        Ledger {
            store,
            interactions: watch::Sender::default(),
            entries: Mutex::default(),
        }
    }

    pub fn entries(&self) -> MutexGuard<'_, Entries> {
        self.entries.lock()
    }

    pub fn interactions(&self) -> u64 {
        *self.interactions.borrow()
    }

    pub async fn wait_for_interactions(&self, count: u64) {
        let mut interactions = self.interactions.subscribe();
        interactions
            .wait_for(|&so_far| so_far >= count)
            .await
            .unwrap();
    }

    pub fn count(&self, answered: bool) {
        self.entries().answered += u64::from(answered);
        self.interactions.send_modify(|count| *count += 1);
    }

    pub fn has_run(&self, command: &str) -> bool {
        self.entries().commands.contains(command)
    }

    pub fn ran(&self, command: &str) {
        self.entries().commands.insert(command.into());
    }

    pub fn is_new_control(&self, id: &str) -> bool {
        !self.entries().kinds_of_control.contains(&kind_of(id))
    }

    /// An Undo may take effect even if its answer never comes.
    pub fn pressing(&self, user: u64, id: &str) {
        let mut entries = self.entries();
        entries.kinds_of_control.insert(kind_of(id));
        if let Some(Control::Undo(battle, position)) = Control::parse(id) {
            let orders = entries.orders.entry(battle.0).or_default();
            let is_undone = |order: &Order| order.user == user && order.position < position;
            if let Some(last) = orders.iter().rposition(is_undone) {
                orders.remove(last);
            }
        }
    }

    /// An order is acknowledged when its click is answered with a panel that makes no objection.
    /// After a deferral the panel may be a later redraw, which would not repeat an objection.
    pub fn answered(&self, user: u64, id: &str, answer: &Answer) {
        let (Some(Control::Order(battle, position, action)), Outcome::Updated(panel)) =
            (Control::parse(id), &answer.outcome)
        else {
            return;
        };
        let objections = [
            Remark::Stale,
            Remark::TooLate,
            Remark::FourthOrder,
            Remark::NotYourTurn,
            Remark::OpponentAbsent,
        ];
        let objects = |remark| says(panel, |lang| screens::remark(lang, remark));
        if objections.iter().any(objects) {
            return;
        }
        let mut entries = self.entries();
        entries.has_ordered = true;
        if !answer.deferred {
            let order = Order {
                user,
                position,
                action,
            };
            entries.orders.entry(battle.0).or_default().push(order);
        }
    }

    pub async fn saw(&self, message: &Message) {
        self.entries().excuses.saw(message);
        self.entries()
            .battles
            .extend(board_of(message).map(|id| id.0));
        for control in controls(message) {
            if let Control::Rematch(id) = control {
                let actions = self.actions(id.0).await;
                self.entries().results.entry(id.0).or_insert(actions);
            }
        }
    }

    /// Takes in what no answer shows: refused requests, followups and edits made in the background.
    pub fn look_around(&self, world: &World, stage: &Stage) {
        let excuses = &mut self.entries().excuses;
        excuses.note_refusals(world.sandbox.requests());
        let public = stage.channels.iter().flat_map(Channel::messages);
        for message in public.chain(stage.users.iter().flat_map(User::sees)) {
            excuses.saw(&message);
        }
    }

    pub fn deleting(&self, message: &Message) {
        self.entries()
            .deleted
            .extend(board_of(message).map(|id| id.0));
    }

    /// One that was called off may have been purged since.
    pub async fn is_called_off(&self, battle: i64) -> bool {
        let row = self.store.battle(battle).await.unwrap();
        row.is_none_or(|row| row.phase == Phase::CalledOff)
    }

    /// A battle's actions as they are stored now.
    pub async fn actions(&self, battle: i64) -> Vec<String> {
        let row = self.store.battle(battle).await.unwrap().unwrap();
        let mut state: serde_json::Value = serde_json::from_str(&row.state).unwrap();
        let actions = state.pointer_mut("/stage/dealt/history/actions");
        actions.map_or_else(Vec::new, |actions| {
            serde_json::from_value(actions.take()).unwrap()
        })
    }
}

impl fmt::Display for Ledger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries = self.entries();
        write!(
            f,
            "{} interactions ({} answered), {} commands, {} kinds of control",
            self.interactions(),
            entries.answered,
            entries.commands.len(),
            entries.kinds_of_control.len(),
        )
    }
}
