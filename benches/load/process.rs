//! The bot's process, and what it costs.

use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::Context;
use three_towers::internal::sandbox::Sandbox;

/// The unit of `/proc/PID/stat` on every Linux that Rust supports.
const TICK: Duration = Duration::from_millis(10);

pub struct Process(Child);

impl Process {
    pub async fn serve(sandbox: &Sandbox, database: &str) -> anyhow::Result<Process> {
        let child = Command::new(env!("CARGO_BIN_EXE_three-towers"))
            .arg("serve")
            .current_dir(std::env::temp_dir())
            .env_clear()
            .env("DISCORD_TOKEN", sandbox.token())
            .env("DISCORD_API_URL", sandbox.api_url())
            .env("DATABASE_URL", database)
            .env("RUST_LOG", "error")
            .stdout(Stdio::null())
            .spawn()?;
        let process = Process(child);
        sandbox.wait_until_ready().await?;
        Ok(process)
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

    pub fn megabytes(&self) -> anyhow::Result<u64> {
        self.memory("VmRSS:")
    }

    pub fn peak_megabytes(&self) -> anyhow::Result<u64> {
        self.memory("VmHWM:")
    }

    fn memory(&self, field: &str) -> anyhow::Result<u64> {
        let status = self.read("status")?;
        let kibibytes = status
            .split(field)
            .nth(1)
            .and_then(|rest| rest.split_whitespace().next());
        Ok(kibibytes.context("no such field")?.parse::<u64>()? * 1024 / 1_000_000)
    }

    fn read(&self, file: &str) -> std::io::Result<String> {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.0.id()))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
