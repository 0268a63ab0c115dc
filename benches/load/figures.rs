use std::time::Duration;

use parking_lot::Mutex;

/// What the users saw in one phase.
#[derive(Default)]
pub struct Figures(pub Mutex<Tally>);

#[derive(Default)]
pub struct Tally {
    /// From a click to its finished panel.
    pub answers: Vec<Duration>,
    /// Answers that took more than one request.
    pub deferred: usize,
    pub failures: Vec<String>,
    /// From the end of a turn until the public board shows it.
    pub boards: Vec<Duration>,
}

impl Figures {
    /// Apart, as a board may come well after its phase.
    pub fn print_boards(&self) {
        let boards = &mut self.0.lock().boards;
        println!("  {} turns: {}", boards.len(), spread(boards));
    }

    pub fn print(&self, span: Duration, cpu: Duration, usual: Duration) {
        let mut tally = self.0.lock();
        let clicks = tally.answers.len();
        let rate = clicks as f64 / span.as_secs_f64();
        println!(
            "  {clicks} answered ({rate:.0}/s), {} of them deferred; {} unanswered",
            tally.deferred,
            tally.failures.len()
        );
        println!("  click to panel: {}", spread(&mut tally.answers));
        for failure in tally.failures.iter().take(3) {
            println!("    {}", failure.lines().take(2).collect::<String>());
        }
        let each = cpu / clicks.max(1) as u32;
        println!(
            "  bot's CPU: {each:.1?} a click, 1/{:.1} of the usual way",
            usual.div_duration_f64(each)
        );
    }
}

fn spread(times: &mut [Duration]) -> String {
    times.sort();
    let at = |percent: usize| {
        times
            .get(times.len().saturating_sub(1) * percent / 100)
            .copied()
            .unwrap_or_default()
    };
    format!(
        "p50 {:.1?}, p99 {:.1?}, worst {:.1?}",
        at(50),
        at(99),
        at(100)
    )
}
