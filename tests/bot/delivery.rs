//! The connection and delivery on their own, with no game, against the sandbox.

mod deadline;
mod gateway;
mod markup;
mod replies;
mod rig;
mod sending;
