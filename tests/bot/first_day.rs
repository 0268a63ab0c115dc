//! What the real Discord does that a first run would meet.

mod check;
mod connection;
mod places;

use three_towers::internal::sandbox::{Route, Sandbox};

/// How many requests Discord has answered with a 403.
fn forbidden(sandbox: &Sandbox) -> usize {
    let requests = sandbox.requests();
    requests.iter().filter(|it| it.status == 403).count()
}

fn channel_calls(sandbox: &Sandbox) -> u64 {
    sandbox.count(Route::ChannelCreate) + sandbox.count(Route::ChannelEdit)
}
