//! Stored JSON, which states its version so that an older program cannot drop what a newer one added.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::error::{Error, Result};

/// Raise it whenever a stored type gains a field or a variant. JSON that states none is version 1.
pub const VERSION: u32 = 3;

#[derive(Serialize)]
struct Stamped<'a, T> {
    version: u32,
    #[serde(flatten)]
    value: &'a T,
}

#[derive(Deserialize)]
struct Stamp {
    version: Option<u32>,
}

pub fn write(value: &impl Serialize) -> Result<String> {
    let version = VERSION;
    Ok(serde_json::to_string(&Stamped { version, value })?)
}

/// The version is read first, because newer JSON that does not parse is not damaged.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T> {
    match serde_json::from_str::<Stamp>(text)?.version {
        Some(version) if version > VERSION => Err(Error::Newer(version)),
        _ => Ok(serde_json::from_str(text)?),
    }
}
