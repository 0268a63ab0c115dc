//! The log of one test. An error or a panic in it fails the test, unless the test expects it.
//!
//! A test is known by its runtime, so this also hears the bot's other threads. Lines are printed
//! as the test's own output, which is shown only if it fails. `RUST_LOG` chooses how much.

use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::{LazyLock, Once};

use parking_lot::Mutex;
use three_towers::internal::app::logging;
use tokio::runtime::{self, Handle};

static LOGS: LazyLock<Mutex<HashMap<runtime::Id, Log>>> = LazyLock::new(Mutex::default);

#[derive(Default)]
struct Log {
    all: String,
    /// Errors and panics that have not been checked yet.
    errors: Vec<String>,
    expected: Vec<String>,
    tripwire: Option<&'static str>,
}

fn with_log<T>(edit: impl FnOnce(&mut Log) -> T) -> Option<T> {
    let test = Handle::try_current().ok()?.id();
    Some(edit(LOGS.lock().entry(test).or_default()))
}

/// Starts collecting, unless another test has.
pub fn collect() {
    static START: Once = Once::new();
    START.call_once(|| {
        let filter = std::env::var("RUST_LOG").unwrap_or("warn".into());
        let subscriber = logging::subscriber(Some(&filter), || Collector, false);
        tracing::subscriber::set_global_default(subscriber).unwrap();
        // Tokio and the bot both swallow panics, and not every one is logged.
        let print = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            with_log(|log| log.errors.push(panic.to_string()));
            print(panic);
        }));
    });
}

/// From now on this test may log errors, or cause panics, that contain any of these texts.
pub fn expect_errors(texts: &[&str]) {
    with_log(|log| log.expected.extend(texts.iter().map(|&text| text.into()))).unwrap();
}

/// Whether this text has been logged, at any level that is shown.
pub fn has(text: &str) -> bool {
    with_log(|log| log.all.contains(text)).unwrap()
}

/// Makes the next code that logs this text panic there and then.
pub fn panic_on(text: &'static str) {
    with_log(|log| log.tripwire = Some(text)).unwrap();
}

/// Adds what this process or a child has written.
pub(super) fn record(output: &str) {
    eprint!("{output}");
    with_log(|log| {
        log.all.push_str(output);
        log.errors.extend(errors_in(output));
    });
}

/// Returns the errors so far that were not expected, and forgets them.
pub fn take_unexpected() -> Vec<String> {
    let take = |log: &mut Log| {
        let mut errors = std::mem::take(&mut log.errors);
        errors.retain(|error| !log.expected.iter().any(|text| error.contains(text)));
        errors
    };
    with_log(take).expect("a log is checked inside its test's runtime")
}

/// For `drop`, so it leaves a test that is already failing alone.
pub fn assert_clean() {
    if !std::thread::panicking() {
        let errors = take_unexpected();
        assert!(
            errors.is_empty(),
            "the bot logged errors that the test did not pass to `expect_errors`:\n{}",
            errors.join("\n")
        );
    }
}

fn errors_in(output: &str) -> Vec<String> {
    let (mut errors, mut lines) = (Vec::new(), output.lines());
    while let Some(line) = lines.next() {
        if line.split_whitespace().nth(1) == Some("ERROR") {
            errors.push(line.into());
        } else if line.starts_with("thread '") && line.contains("panicked at") {
            errors.push(format!("{line}\n{}", lines.next().unwrap_or_default()));
        }
    }
    errors
}

/// It is given each event in one piece.
struct Collector;

impl Write for Collector {
    fn write(&mut self, event: &[u8]) -> io::Result<usize> {
        let text = String::from_utf8_lossy(event);
        record(&text);
        let tripped = with_log(|log| log.tripwire.take_if(|wire| text.contains(*wire)));
        assert!(tripped.flatten().is_none(), "a planted panic");
        Ok(event.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
