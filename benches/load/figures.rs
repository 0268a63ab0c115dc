//! What the users saw in one phase, and whether that will do.

use std::time::Duration;

use parking_lot::Mutex;

use crate::usual::Usual;

#[derive(Default)]
pub struct Figures(pub Mutex<Tally>);

#[derive(Default)]
pub struct Tally {
    /// From when a click was due until its finished panel.
    pub answers: Vec<Duration>,
    /// Answers that took more than one request.
    pub deferred: usize,
    /// Clicks that got no answer, or something else than their panel.
    pub failures: Vec<String>,
    /// From the end of a turn until the public board shows it.
    pub boards: Vec<Duration>,
    /// Turns that their board never showed.
    pub lost_boards: usize,
    pub breaches: Vec<String>,
}

impl Figures {
    pub fn answered(&self, after: Duration, deferred: bool) {
        let mut tally = self.0.lock();
        tally.answers.push(after);
        tally.deferred += usize::from(deferred);
    }

    /// `took` runs from the first click to the last answer.
    pub fn print(&self, took: Duration, cpu: Duration, usual: Usual) {
        let mut tally = self.0.lock();
        let clicks = tally.answers.len();
        let rate = clicks as f64 / took.as_secs_f64();
        println!(
            "  {clicks} answered in {took:.1?} ({rate:.0}/s), {} of them deferred; {} failed",
            tally.deferred,
            tally.failures.len()
        );
        println!("  click to panel: {}", spread(&mut tally.answers));
        if let Some(each) = cpu.checked_div(clicks as u32) {
            let [terrain, classic] =
                [usual.terrain, usual.classic].map(|it| it.div_duration_f64(each));
            println!(
                "  bot's CPU: {each:.2?} a click, 1/{terrain:.1} of the usual way with terrain, 1/{classic:.1} on the classic field"
            );
        }
        println!("  breaches of Discord's rules: {}", tally.breaches.len());
    }

    /// Apart, as a board may come well after its phase.
    pub fn print_boards(&self) {
        let mut tally = self.0.lock();
        let (shown, lost) = (tally.boards.len(), tally.lost_boards);
        let spread = spread(&mut tally.boards);
        println!("  {shown} turns shown, {lost} never: {spread}");
    }

    /// Why the phase's figures cannot stand, with the first example of each reason.
    pub fn faults(&self) -> Vec<String> {
        let (tally, mut faults) = (self.0.lock(), Vec::new());
        for (what, all) in [
            ("clicks failed", &tally.failures),
            ("breaches", &tally.breaches),
        ] {
            let example = |first| format!("{} {what}, the first: {first}", all.len());
            faults.extend(all.first().map(example));
        }
        if tally.lost_boards > 0 {
            faults.push(format!(
                "{} turns never reached their board",
                tally.lost_boards
            ));
        }
        if tally.answers.is_empty() {
            faults.push("no click was answered".into());
        }
        faults
    }
}

/// By nearest rank, so that the p99 of a few samples is their worst.
pub fn spread(times: &mut [Duration]) -> String {
    if times.is_empty() {
        return "no samples".into();
    }
    times.sort();
    let at = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
    format!(
        "p50 {:.1?}, p99 {:.1?}, worst {:.1?}",
        at(50),
        at(99),
        at(100)
    )
}
