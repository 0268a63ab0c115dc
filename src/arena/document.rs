//! The one way to read and change a row of settings or progress.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::denial::Denial;
use super::error::{Result, salvage};
use super::json;
use crate::store::{DocumentKind, Store, Tx};

/// What is kept for one user or server. One that was never written reads as its default.
pub trait Document: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    const KIND: DocumentKind;
}

pub async fn read<D: Document>(store: &Store, owner: u64) -> Result<D> {
    let stored = store.document(D::KIND, owner).await?;
    stored.map_or_else(|| Ok(D::default()), |text| parse(&text, owner))
}

/// As part of a transaction, which does not hold it.
pub async fn read_in<D: Document>(tx: &mut Tx, owner: u64) -> Result<D> {
    let stored = tx.document(D::KIND, owner).await?;
    stored.map_or_else(|| Ok(D::default()), |text| parse(&text, owner))
}

/// A damaged one reads as its default too, until a change replaces it. Nearly every click reads
/// these, so its owner could otherwise do nothing at all.
fn parse<D: Document>(text: &str, owner: u64) -> Result<D> {
    let (table, _) = D::KIND.table_and_column();
    salvage(
        json::read(text),
        format_args!("{table}, id {owner}"),
        D::default,
    )
}

/// Edits it as it is now, so that two changes made together both hold. A denial writes nothing.
pub async fn change<D: Document, T>(
    store: &Store,
    owner: u64,
    edit: impl Fn(&mut D) -> Result<T, Denial>,
) -> Result<(D, T)> {
    // Most clicks change nothing, and those need not queue for the writer.
    let (document, answer, changed) = apply(read(store, owner).await?, &edit)?;
    if !changed {
        return Ok((document, answer));
    }
    let mut tx = store.begin().await?;
    let (document, answer, changed) = change_in(&mut tx, owner, edit).await?;
    // Otherwise a late worker could bring back the row of a user who has been erased.
    if changed {
        tx.commit().await?;
    }
    Ok((document, answer))
}

/// As part of a larger transaction. The flag tells whether anything changed.
pub async fn change_in<D: Document, T>(
    tx: &mut Tx,
    owner: u64,
    edit: impl Fn(&mut D) -> Result<T, Denial>,
) -> Result<(D, T, bool)> {
    let held = parse(&tx.hold_document(D::KIND, owner).await?, owner)?;
    let (document, answer, changed) = apply(held, &edit)?;
    if changed {
        let text = json::write(&document)?;
        tx.put_document(D::KIND, owner, &text).await?;
    }
    Ok((document, answer, changed))
}

fn apply<D: Document, T>(
    before: D,
    edit: &impl Fn(&mut D) -> Result<T, Denial>,
) -> Result<(D, T, bool), Denial> {
    let mut document = before.clone();
    let answer = edit(&mut document)?;
    let changed = document != before;
    Ok((document, answer, changed))
}
