//! Reading what the command line names, and printing.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};

use crate::game::Record;

const LARGEST_FILE: usize = 16 << 20;

pub fn read_record(path: &Path) -> anyhow::Result<Record> {
    let bytes = read_at_most(path, Record::MAX_BYTES + 1)?;
    Ok(Record::from_bytes(&bytes)?)
}

pub fn read_text(file: &Path) -> anyhow::Result<String> {
    let bytes = read_at_most(file, LARGEST_FILE + 1)?;
    ensure!(bytes.len() <= LARGEST_FILE, "the file is over 16 MiB");
    String::from_utf8(bytes).context("the file is not UTF-8")
}

/// Reads no further than the limit, so an endless file can be refused too.
pub fn read_at_most(path: &Path, limit: usize) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}

/// Writes to standard output. A reader that has seen enough, such as `head`, is no failure.
pub fn print(text: &str) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}
