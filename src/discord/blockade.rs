//! The pause of everything while Cloudflare, which stands before Discord, turns this machine away.

use std::time::Duration;

use parking_lot::Mutex;

use crate::clock::Time;

const FIRST_PAUSE: Duration = Duration::from_secs(5);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

/// The end and the length of the latest pause, until a request gets through.
#[derive(Default)]
pub(super) struct Blockade(Mutex<Option<(Time, Duration)>>);

impl Blockade {
    /// When the next request may go.
    pub fn ends(&self) -> Time {
        self.0.lock().map(|(end, _)| end).unwrap_or_default()
    }

    /// Requests that were under way together count as one refusal.
    pub fn note_refusal(&self, now: Time) {
        let mut latest = self.0.lock();
        let pause = match *latest {
            Some((end, _)) if now < end => return,
            Some((_, pause)) => (pause * 2).min(LONGEST_PAUSE),
            None => FIRST_PAUSE,
        };
        *latest = Some((now + pause, pause));
        tracing::warn!(
            "Cloudflare is blocking this machine's requests to Discord; pausing for {} s",
            pause.as_secs()
        );
    }

    pub fn lift(&self) {
        *self.0.lock() = None;
    }
}
