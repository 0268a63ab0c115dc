//! Running the program, and reading what it says.

use std::process::Command;

use tempfile::NamedTempFile;

use crate::harness::{Process, World, eventually};

pub struct Running {
    process: Process,
    output: NamedTempFile,
}

#[derive(Debug)]
pub struct Ended {
    pub code: Option<i32>,
    pub said: String,
}

impl Running {
    pub fn spawn(command: &mut Command) -> Running {
        let output = NamedTempFile::new().unwrap();
        let file = || output.as_file().try_clone().unwrap();
        let process = Process(command.stdout(file()).stderr(file()).spawn().unwrap());
        Running { process, output }
    }

    /// Both of its outputs so far.
    pub fn said(&self) -> String {
        String::from_utf8_lossy(&std::fs::read(self.output.path()).unwrap()).into_owned()
    }

    pub async fn wait_to_say(&self, text: &str) {
        eventually(async || self.said().contains(text)).await;
    }

    #[cfg(unix)]
    pub fn terminate(&self) {
        let kill = format!("kill -TERM {}", self.process.0.id());
        let sent = Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert!(sent.success());
    }

    pub async fn ended(mut self) -> Ended {
        let child = std::cell::RefCell::new(&mut self.process.0);
        eventually(async || child.borrow_mut().try_wait().unwrap().is_some()).await;
        Ended {
            code: self.process.0.wait().unwrap().code(),
            said: self.said(),
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("the program said:\n{}", self.said());
        }
    }
}

impl Ended {
    #[track_caller]
    pub fn assert(&self, code: i32, says: &str) {
        let as_expected = self.code == Some(code) && self.said.contains(says);
        assert!(as_expected, "expected {code} and {says:?}: {self:?}");
    }
}

/// `three-towers serve` with these further settings, once it is online. Dropping it is `kill -9`.
pub async fn serve(world: &World, settings: &[(&str, &str)]) -> Running {
    let mut command = Process::command(world);
    let running = Running::spawn(command.envs(settings.iter().copied()).arg("serve"));
    running.wait_to_say("is online").await;
    running
}

/// Runs the program to its end, on this database.
pub async fn run(world: &World, database_url: &str, args: &[&str]) -> Ended {
    let mut command = Process::command(world);
    let command = command.env("DATABASE_URL", database_url).args(args);
    Running::spawn(command).ended().await
}
