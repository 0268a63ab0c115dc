//! `three-towers backup` and `three-towers import`.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use tokio::runtime::Runtime;

use super::serve::until_signalled;
use super::settings::Settings;
use crate::store::{self, Copied, sqlite_url};

#[derive(clap::Args)]
pub struct BackupArgs {
    /// The SQLite file to write. It must not exist yet
    file: PathBuf,
}

#[derive(clap::Args)]
pub struct ImportArgs {
    /// A backup, or the SQLite database of a bot that has been stopped
    file: PathBuf,
}

pub fn backup(BackupArgs { file }: BackupArgs) -> anyhow::Result<()> {
    let settings = Settings::load()?;
    let copied = write_backup(settings.database_url.expose(), &file)
        .with_context(|| format!("cannot back up to {}", file.display()))?;
    report(&copied, &format!("Backed up to {}.", file.display()));
    Ok(())
}

pub fn import(ImportArgs { file }: ImportArgs) -> anyhow::Result<()> {
    let settings = Settings::load()?;
    let copied = read_file(&file, settings.database_url.expose())
        .with_context(|| format!("cannot import {}", file.display()))?;
    report(&copied, "Imported. Start the bot with this DATABASE_URL.");
    Ok(())
}

/// The file gets its name only once it is whole, and only its owner may read it.
fn write_backup(database_url: &str, file: &Path) -> anyhow::Result<Copied> {
    ensure!(
        file.symlink_metadata().is_err(),
        "it already exists. Choose another name, or delete it first."
    );
    let file = std::path::absolute(file)?;
    let folder = file.parent().unwrap_or(&file);
    // A signal that simply ended the process would leave the draft behind.
    let (draft, copied) = until_signalled(|stop| async move {
        let draft = tempfile::Builder::new()
            .prefix(".unfinished-backup-")
            .tempfile_in(folder)?
            .into_temp_path();
        let draft_url = sqlite_url(&draft)?;
        let copy = stop.run_until_cancelled(store::back_up(database_url, &draft_url));
        Ok((draft, copy.await.context("it was interrupted")??))
    })?;
    draft.persist_noclobber(&file).map_err(io::Error::from)?;
    // So that the name outlasts a power cut.
    if cfg!(unix) {
        File::open(folder)?.sync_all()?;
    }
    Ok(copied)
}

fn read_file(file: &Path, database_url: &str) -> anyhow::Result<Copied> {
    let file_url = sqlite_url(file)?;
    Ok(Runtime::new()?.block_on(store::import(&file_url, database_url))?)
}

/// The copy is made, so a closed output is no failure.
fn report(copied: &Copied, ending: &str) {
    let line = |(table, rows): &(String, u64)| format!("{rows:>10}  {table}\n");
    let tables: String = copied.iter().map(line).collect();
    let _ = writeln!(io::stdout(), "Rows copied and checked:\n{tables}{ending}");
}
