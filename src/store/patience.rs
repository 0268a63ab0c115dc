//! No wait for the database is endless. A server that goes silent raises no error by itself.

use std::io;
use std::time::Duration;

use tokio::time::timeout;

use super::Result;

/// A click waits no longer than this for a connection, or for PostgreSQL to answer a statement,
/// before its player is told to try again.
pub(super) const PATIENCE: Duration = Duration::from_secs(8);
/// Checking the schema takes a moment, but changing it may rewrite every table.
pub(super) const CHECK_PATIENCE: Duration = Duration::from_secs(30);
pub(super) const UPGRADE_PATIENCE: Duration = Duration::from_hours(1);

pub(super) fn silence() -> sqlx::Error {
    io::Error::new(io::ErrorKind::TimedOut, "the server did not answer").into()
}

pub(super) async fn within<T>(
    patience: Duration,
    wait: impl Future<Output = Result<T>>,
) -> Result<T> {
    timeout(patience, wait).await.map_err(|_| silence())?
}
