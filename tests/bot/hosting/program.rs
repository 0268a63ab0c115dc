//! Running the program, and reading what it says.

use std::process::Command;

use crate::harness::{Process, World, eventually};

pub struct Running(Process);

#[derive(Debug)]
pub struct Ended {
    pub code: Option<i32>,
    pub said: String,
}

impl Running {
    pub fn spawn(command: &mut Command) -> Running {
        Running(Process::spawn(command))
    }

    /// Both of its outputs so far.
    pub fn said(&self) -> String {
        self.0.said()
    }

    pub async fn wait_to_say(&self, text: &str) {
        eventually(async || self.said().contains(text)).await;
    }

    #[cfg(unix)]
    pub fn terminate(&self) {
        self.0.signal("TERM");
    }

    pub async fn ended(mut self) -> Ended {
        let child = std::cell::RefCell::new(&mut self.0.child);
        eventually(async || child.borrow_mut().try_wait().unwrap().is_some()).await;
        Ended {
            code: self.0.child.wait().unwrap().code(),
            said: self.said(),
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
    world.sandbox.expect_new_process();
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
