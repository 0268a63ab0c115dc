//! The faults that raise no error. Each is struck once in every life of the bot.

use std::time::Duration;

use rand::RngExt;
use rand::rngs::StdRng;
use three_towers::internal::sandbox::Fault;
use tokio::time::sleep;

use super::ledger::Ledger;
use crate::faults::relay::{Flow, Relay};
use crate::harness::{Process, World};

/// In milliseconds. It is too brief for a user to give up on a click.
const LONGEST: u64 = 1500;
const FAILED_CALLS: u32 = 9;
const HOUR: i64 = 3_600_000;

pub struct Silences<'a> {
    pub world: &'a World,
    pub ledger: &'a Ledger,
    pub relay: Option<&'a Relay>,
    /// None for the life that runs inside the test.
    pub process: Option<&'a Process>,
}

impl Silences<'_> {
    /// Spreads them over the interactions from now until that many.
    pub async fn strike(self, dice: &mut StdRng, until: u64) {
        let (sandbox, from) = (&self.world.sandbox, self.ledger.interactions());
        let fifth = |count| {
            let interactions = from + until.saturating_sub(from) * count / 5;
            self.ledger.wait_for_interactions(interactions)
        };
        let span = Duration::from_millis(dice.random_range(LONGEST / 2..LONGEST));

        fifth(1).await;
        sandbox.set_gateway_mute(true);
        sleep(span).await;
        sandbox.set_gateway_mute(false);

        fifth(2).await;
        sandbox.inject(Fault::status(503).times(FAILED_CALLS));

        fifth(3).await;
        if let Some(relay) = self.relay {
            relay.set(Flow::Stalled);
            sleep(span).await;
            relay.set(Flow::Open);
        }

        fifth(4).await;
        match self.process {
            #[cfg(unix)]
            Some(process) => {
                process.signal("STOP");
                sleep(span).await;
                process.signal("CONT");
            }
            _ => (self.world.clock).set_wall_by(dice.random_range(-HOUR..HOUR)),
        }
    }
}
