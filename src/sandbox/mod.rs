//! A stand-in for Discord on loopback, with scripted users and a web page.
//!
//! It speaks only Discord's wire protocol, so the real bot connects to it unchanged.

mod check;
mod config;
mod fault;
mod gateway;
mod history;
mod ids;
mod interaction;
mod ledger;
mod lifecycle;
mod limits;
mod page;
mod refusal;
mod rest;
mod role;
mod route;
mod script;
mod server;
mod snapshot;
mod state;
mod warnings;
mod wire;
mod world;

pub use config::Config;
pub use fault::Fault;
pub use gateway::{Disconnect, EventFault};
pub use ledger::{Breach, Request, Rule};
pub use route::Route;
pub use script::{Answer, Channel, Error, Guild, Role, Sandbox, User};
pub use snapshot::{
    Button, Choice, Embed, Emoji, Field, File, Input, Menu, Message, Modal, Outcome, Row,
    Suggestion,
};
pub use world::{Permissions, Ping, Profile};
