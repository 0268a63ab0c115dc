//! The connection and delivery on their own, with no game, against the sandbox.

mod gateway;
mod replies;
mod rig;
mod sending;
