use std::process::{Child, Command, Stdio};

use super::World;

/// `three-towers serve` as a process of its own, on the wall clock. Dropping it is `kill -9`.
pub struct Process(pub Child);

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
            .env("RUST_LOG", "error");
        command
    }

    pub async fn serve(world: &World) -> Process {
        let process = Process(
            Process::command(world)
                .arg("serve")
                .stdout(Stdio::null())
                .spawn()
                .unwrap(),
        );
        world.sandbox.wait_until_ready().await.unwrap();
        process
    }

    pub async fn kill(self, world: &World) {
        drop(self);
        world.sandbox.wait_until_offline().await.unwrap();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
