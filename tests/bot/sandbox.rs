//! Tests of the stand-in itself, against a bot that is worked by hand.

mod bodies;
mod faults;
mod gateway;
mod interactions;
mod limits;
mod puppet;
