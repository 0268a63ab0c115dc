//! Uploads and the `attachments` list.

use bytes::Bytes;

use super::Checked;
use super::node::{Node, length};
use crate::sandbox::ledger::Rule;
use crate::sandbox::refusal::{Refusal, TOO_LARGE};
use crate::sandbox::snapshot::{File, Message};

pub const FILE_LIMIT: usize = 10 << 20;
pub const REQUEST_LIMIT: usize = 25 << 20;

/// The form part `files[index]`.
pub struct Upload {
    pub index: u64,
    pub name: String,
    pub bytes: Bytes,
}

/// Old files stay unless there is a list that leaves them out. Uploads are always added.
pub fn merge(
    old: &[File],
    list: &Node,
    uploads: &[Upload],
    new_id: impl FnMut() -> u64,
) -> Checked<Vec<File>> {
    read(old, list, uploads, new_id).map_err(|refusal| refusal.blame(Rule::File))
}

fn read(
    old: &[File],
    list: &Node,
    uploads: &[Upload],
    mut new_id: impl FnMut() -> u64,
) -> Checked<Vec<File>> {
    let mut kept = if list.is_set() {
        Vec::new()
    } else {
        old.to_vec()
    };
    let mut added = Vec::new();
    for upload in uploads {
        if upload.bytes.len() > FILE_LIMIT {
            return Err(Refusal::code(TOO_LARGE));
        }
        list.require(
            (1..=1024).contains(&length(&upload.name)),
            "A file needs a name of 1 to 1024 characters.",
        )?;
        added.push(File {
            id: new_id(),
            name: upload.name.clone(),
            alt: String::new(),
            size: upload.bytes.len(),
            bytes: upload.bytes.clone(),
        });
    }
    for entry in list.items(0..=10)? {
        let id = entry.get("id").id()?;
        if let Some(n) = uploads.iter().position(|upload| upload.index == id) {
            added[n].alt = entry.get("description").text(0..=1024)?;
            if entry.get("filename").is_set() {
                added[n].name = entry.get("filename").text(1..=1024)?;
            }
        } else {
            let file = old.iter().find(|file| file.id == id);
            kept.push(
                file.ok_or_else(|| entry.reject("Attachment data not found."))?
                    .clone(),
            );
        }
    }
    kept.append(&mut added);
    list.require(kept.len() <= 10, "A message holds at most 10 files.")?;
    Ok(kept)
}

/// Mistakes that cost a picture without any error from Discord.
pub fn slips(message: &Message) -> impl Iterator<Item = String> {
    let is_safe = |c: char| c.is_ascii_alphanumeric() || "_-.".contains(c);
    let misnamed = (message.files.iter())
        .filter(move |file| !file.name.chars().all(is_safe))
        .map(|file| format!("the file name {:?} is not plain ASCII", file.name));
    let unshown = (message.embedded_files())
        .filter(|name| message.file(name).and_then(File::picture_type).is_none())
        .map(|name| format!("an embed shows {name:?}, which is not an attached picture"));
    misnamed.chain(unshown)
}
