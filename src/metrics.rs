//! What the bot measures about itself, in Prometheus's text format.

use std::sync::Arc;
use std::time::Duration;

use prometheus_client::encoding::text;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

/// Clones share their figures.
#[derive(Clone, Debug)]
pub struct Metrics {
    registry: Arc<Registry>,
    answer_time: Histogram,
    render_time: Histogram,
    live_battles: Gauge,
    discord_errors: Family<[(&'static str, String); 1], Counter>,
}

impl Default for Metrics {
    fn default() -> Self {
        // From 1 ms to 4 s, just past Discord's deadline for an answer.
        let timings = || Histogram::new(exponential_buckets(0.001, 2.0, 13));
        let (answer_time, render_time) = (timings(), timings());
        let live_battles = Gauge::default();
        let discord_errors = Family::default();

        let mut registry = Registry::with_prefix("three_towers");
        registry.register(
            "answer_seconds",
            "Time from receiving an interaction to Discord accepting its first response",
            answer_time.clone(),
        );
        registry.register(
            "render_seconds",
            "Time to draw and encode one picture",
            render_time.clone(),
        );
        registry.register("live_battles", "Battles in progress", live_battles.clone());
        registry.register(
            "discord_errors",
            "Failed requests, by Discord's error code, or else by HTTP status or cause",
            discord_errors.clone(),
        );
        Self {
            registry: Arc::new(registry),
            answer_time,
            render_time,
            live_battles,
            discord_errors,
        }
    }
}

impl Metrics {
    pub fn record_answer(&self, took: Duration) {
        self.answer_time.observe(took.as_secs_f64());
    }

    pub fn record_render(&self, took: Duration) {
        self.render_time.observe(took.as_secs_f64());
    }

    pub fn record_discord_error(&self, code: impl Into<String>) {
        let labels = [("code", code.into())];
        self.discord_errors.get_or_create(&labels).inc();
    }

    pub fn set_live_battles(&self, count: i64) {
        self.live_battles.set(count);
    }

    pub fn encode(&self) -> String {
        let mut page = String::new();
        text::encode(&mut page, &self.registry).expect("writing to a String cannot fail");
        page
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_recorded_on_a_clone_reach_the_page() {
        let metrics = Metrics::default();
        let clone = metrics.clone();
        clone.record_answer(Duration::from_millis(250));
        clone.record_render(Duration::from_millis(3));
        clone.record_discord_error("10008");
        clone.record_discord_error("10008");
        clone.set_live_battles(7);

        let page = metrics.encode();
        for line in [
            "three_towers_answer_seconds_sum 0.25",
            "three_towers_render_seconds_count 1",
            "three_towers_discord_errors_total{code=\"10008\"} 2",
            "three_towers_live_battles 7",
        ] {
            assert!(page.lines().any(|found| found == line), "{line} in {page}");
        }
    }
}
