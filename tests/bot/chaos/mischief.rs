//! Faults of Discord, of moderators and of the database, struck at random.

use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use three_towers::internal::sandbox::{Disconnect, EventFault, Fault, Permissions, Route};

use super::Stage;
use super::ledger::Ledger;
use crate::faults::database::lock;
use crate::harness::World;

/// The mean number of interactions from one fault to the next.
const CALM: u64 = 12;

const ANSWERS: [Route; 3] = [Route::Callback, Route::WebhookEdit, Route::Followup];
const CHANNELS: [Route; 3] = [
    Route::ChannelEdit,
    Route::ChannelCreate,
    Route::ChannelDelete,
];

pub struct Mischief {
    dice: StdRng,
    pub made: u64,
}

impl Mischief {
    pub fn new(seed: u64) -> Mischief {
        let dice = StdRng::seed_from_u64(seed);
        Mischief { dice, made: 0 }
    }

    pub async fn make(&mut self, world: &World, stage: &Stage, ledger: &Ledger, until: u64) {
        loop {
            let next = ledger.interactions() + self.dice.random_range(1..2 * CALM);
            if next >= until {
                return;
            }
            ledger.wait_for_interactions(next).await;
            ledger.look_around(world, stage);
            self.strike(world, stage, ledger).await;
            self.made += 1;
        }
    }

    pub fn make_amends(&self, world: &World, stage: &Stage) {
        world.sandbox.clear_faults();
        for channel in &stage.channels {
            channel.set_bot_permissions(Permissions::USUAL);
            channel.reopen();
        }
    }

    async fn strike(&mut self, world: &World, stage: &Stage, ledger: &Ledger) {
        let (sandbox, channel) = (&world.sandbox, self.pick(&stage.channels));
        match self.dice.random_range(0..100) {
            0..38 => sandbox.inject(self.passing_fault()),
            38..40 => sandbox.delete_emoji(),
            40..52 => {
                // Two in a row would rightly leave a board as it was.
                sandbox.clear_faults();
                sandbox.inject(self.refusal());
            }
            52..66 => {
                let faults = [
                    EventFault::Repeat,
                    EventFault::Repeat,
                    EventFault::Reorder,
                    EventFault::Lose,
                ];
                sandbox.disturb_event(self.pick(&faults));
            }
            66..74 => {
                if let Some(message) = channel
                    .messages()
                    .iter()
                    .rev()
                    .nth(self.dice.random_range(0..4))
                {
                    ledger.deleting(message);
                    sandbox.delete(message);
                }
            }
            74..80 => {
                let sending = Permissions::SEND_MESSAGES | Permissions::SEND_MESSAGES_IN_THREADS;
                let lost = self.pick(&[
                    Permissions::VIEW_CHANNEL,
                    Permissions::ATTACH_FILES,
                    sending,
                ]);
                channel.set_bot_permissions(Permissions::USUAL - lost);
            }
            80..83 => stage.thread.archive(),
            83..93 => {
                for channel in &stage.channels {
                    channel.set_bot_permissions(Permissions::USUAL);
                    channel.reopen();
                }
            }
            93..96 => self
                .pick(&stage.users)
                .set_nickname(&self.pick(&stage.hostile)),
            96..99 => {
                let lock = lock(world).await;
                // Too brief for any click to give up on the database.
                tokio::time::sleep(self.millis(1500)).await;
                lock.release().await;
            }
            _ => sandbox.disconnect(self.pick(&[Disconnect::Drop, Disconnect::Reconnect])),
        }
    }

    fn passing_fault(&mut self) -> Fault {
        let faults = [
            Fault::status(502),
            Fault::status(502).after_applying(),
            Fault::code(130000),
            Fault::status(403),
            Fault::rate_limit(self.millis(1500)),
            Fault::global_rate_limit(self.millis(500)),
            Fault::delay(self.millis(1500)),
            Fault::delay(self.millis(1500)).after_applying(),
            Fault::hang().after_applying(),
        ];
        let route = self.pick(&[ANSWERS, CHANNELS].concat());
        self.pick(&faults)
            .on(route)
            .times(self.dice.random_range(1..=3))
    }

    fn refusal(&mut self) -> Fault {
        let (code, route) = self.pick(&[
            (10062, Route::Callback),
            (200000, Route::Callback),
            (400001, Route::Callback),
            (50027, Route::WebhookEdit),
            (200000, Route::WebhookEdit),
            (40005, Route::ChannelEdit),
            (30046, Route::ChannelEdit),
            (50035, Route::ChannelEdit),
        ]);
        Fault::code(code).on(route)
    }

    fn pick<T: Clone>(&mut self, among: &[T]) -> T {
        among.choose(&mut self.dice).unwrap().clone()
    }

    fn millis(&mut self, most: u64) -> Duration {
        Duration::from_millis(self.dice.random_range(1..most))
    }
}
