//! The bot's process, and what it costs.

use std::path::Path;
use std::pin::pin;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::Context;
use tempfile::NamedTempFile;
use three_towers::internal::sandbox::Sandbox;

/// The unit of `/proc/PID/stat` on every Linux that Rust supports.
const TICK: Duration = Duration::from_millis(10);
const WEIGH_EVERY: Duration = Duration::from_millis(500);

pub struct Process {
    child: Child,
    log: NamedTempFile,
}

impl Process {
    pub async fn serve(
        program: &Path,
        sandbox: &Sandbox,
        database: &str,
    ) -> anyhow::Result<Process> {
        let log = NamedTempFile::new()?;
        let cannot_run = || format!("cannot run {}", program.display());
        let child = Command::new(program.canonicalize().with_context(cannot_run)?)
            .arg("serve")
            .current_dir(std::env::temp_dir())
            .env_clear()
            .env("DISCORD_TOKEN", sandbox.token())
            .env("DISCORD_API_URL", sandbox.api_url())
            .env("DATABASE_URL", database)
            .env("RUST_LOG", "error")
            .stdout(Stdio::null())
            .stderr(log.reopen()?)
            .spawn()
            .with_context(cannot_run)?;
        let process = Process { child, log };
        match sandbox.wait_until_ready().await {
            Ok(()) => Ok(process),
            Err(error) => anyhow::bail!("{error}\n{}", process.errors()?),
        }
    }

    /// What it has logged so far, which is only errors and panics.
    pub fn errors(&self) -> std::io::Result<String> {
        std::fs::read_to_string(self.log.path())
    }

    /// User and system time, over all threads.
    pub fn cpu(&self) -> anyhow::Result<Duration> {
        let stat = self.read("stat")?;
        let fields = stat
            .rsplit(')')
            .next()
            .context("no fields")?
            .split_whitespace();
        let ticks: Result<u32, _> = fields.skip(11).take(2).map(str::parse::<u32>).sum();
        Ok(TICK * ticks?)
    }

    pub fn megabytes(&self) -> anyhow::Result<f64> {
        self.memory("VmRSS:")
    }

    pub fn peak_megabytes(&self) -> anyhow::Result<f64> {
        self.memory("VmHWM:")
    }

    /// One reading would depend on what was under way at that moment.
    pub async fn median_megabytes_during<T>(
        &self,
        work: impl Future<Output = T>,
    ) -> anyhow::Result<(T, f64)> {
        let (mut work, mut readings) = (pin!(work), Vec::new());
        loop {
            readings.push(self.megabytes()?);
            if let Ok(done) = tokio::time::timeout(WEIGH_EVERY, &mut work).await {
                readings.sort_by(f64::total_cmp);
                return Ok((done, readings[readings.len() / 2]));
            }
        }
    }

    fn memory(&self, field: &str) -> anyhow::Result<f64> {
        let status = self.read("status")?;
        let kibibytes = status
            .split(field)
            .nth(1)
            .and_then(|rest| rest.split_whitespace().next());
        Ok(kibibytes.context("no such field")?.parse::<f64>()? * 1024.0 / 1e6)
    }

    fn read(&self, file: &str) -> std::io::Result<String> {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.child.id()))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
