//! The connection to Discord and the delivery of messages. It knows nothing of the game.
//!
//! serenity speaks the gateway protocol, but every message leaves through [`Sender`] or
//! [`Reply`]: serenity's own limiter cannot be pointed at a stand-in, shares one bucket among
//! all interaction tokens, and never frees an entry.

mod blockade;
mod drawing;
mod endpoint;
mod events;
mod failure;
mod gateway;
mod ids;
mod links;
mod markup;
mod pacing;
mod payload;
mod permissions;
mod probes;
mod reply;
mod runner;
mod sender;
mod server;
mod session;
mod startup;
mod threads;
mod transport;

pub use endpoint::{Endpoint, Secret, ShardRange};
pub use events::{Host, Unreadable};
pub use failure::Failure;
pub use gateway::run_gateway;
pub use links::Links;
pub use permissions::{Access, extras};
pub use reply::{Reply, Sent, Waiting};
pub use sender::{Address, Sender, created_at};
pub use server::{OwnMessage, ThreadLife};
pub use startup::{Identity, Registered, StartError, identify, register};

/// Who goes first, both for drawing and under Discord's global limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// Someone is waiting for it.
    Click,
    Background,
    /// A frame that a later one makes up for. Shed with [`Failure::Busy`] past capacity.
    Sheddable,
}
