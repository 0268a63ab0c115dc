//! What a database's URL says. sqlx reads it too, but does not tell what it found.

use std::io;
use std::path::Path;

use reqwest::Url;

/// Of a file or a folder that exists.
pub fn sqlite_url(path: &Path) -> io::Result<String> {
    let url = Url::from_file_path(path.canonicalize()?)
        .map_err(|()| io::Error::other("its path cannot be written as a URL"))?;
    Ok(format!("sqlite://{}", url.path()))
}

pub(super) fn is_sqlite(url: &str) -> bool {
    url.starts_with("sqlite:")
}

pub(super) fn is_in_memory(url: &str) -> bool {
    let name = url.split('?').next().unwrap_or_default();
    let is_asked = values_of("mode=", url).any(|mode| mode == "memory");
    is_sqlite(url) && (name.ends_with(":memory:") || is_asked)
}

pub(super) fn is_read_only(url: &str) -> bool {
    values_of("mode=", url).any(|mode| mode == "ro")
        || matches!(values_of("immutable=", url).last(), Some("true" | "1"))
}

pub(super) fn values_of<'a>(option: &'a str, url: &'a str) -> impl Iterator<Item = &'a str> {
    let (_, query) = url.split_once('?').unwrap_or_default();
    (query.split('&')).filter_map(move |pair| pair.strip_prefix(option))
}
