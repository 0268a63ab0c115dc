use std::process::{Child, Command};

use tempfile::NamedTempFile;

use super::{World, log};

/// `three-towers serve` as a process of its own, on the wall clock. Dropping it is `kill -9`,
/// and adds what it said to the test's log.
pub struct Process {
    pub child: Child,
    output: NamedTempFile,
}

impl Process {
    /// The program in a scratch folder, aimed at the world's sandbox and database.
    pub fn command(world: &World) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_three-towers"));
        command
            .current_dir(world.database.folder.path())
            .env_clear()
            .env("DISCORD_TOKEN", world.sandbox.token())
            .env("DISCORD_API_URL", world.sandbox.api_url())
            .env("DATABASE_URL", &world.database.url)
            .env("RUST_LOG", "warn");
        command
    }

    pub fn spawn(command: &mut Command) -> Process {
        let output = NamedTempFile::new().unwrap();
        let file = || output.as_file().try_clone().unwrap();
        let child = command.stdout(file()).stderr(file()).spawn().unwrap();
        Process { child, output }
    }

    pub async fn serve(world: &World) -> Process {
        world.sandbox.expect_new_process();
        let process = Process::spawn(Process::command(world).arg("serve"));
        world.sandbox.wait_until_ready().await.unwrap();
        process
    }

    /// Both of its outputs so far.
    pub fn said(&self) -> String {
        String::from_utf8_lossy(&std::fs::read(self.output.path()).unwrap()).into_owned()
    }

    /// By its name, such as `STOP`.
    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id());
        let sent = Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert!(sent.success());
    }

    pub async fn kill(self, world: &World) {
        drop(self);
        world.sandbox.wait_until_offline().await.unwrap();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        log::record(&self.said());
        log::assert_clean();
    }
}
