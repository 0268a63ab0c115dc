//! No wait for the database is endless. A server that goes silent raises no error by itself.

use std::io;
use std::time::Duration;

use tokio::time::timeout;

use super::Result;

/// A click waits no longer than this for a connection, or for PostgreSQL to answer a statement,
/// before its player is told to try again.
pub(super) const PATIENCE: Duration = Duration::from_secs(8);

pub(super) fn silence() -> sqlx::Error {
    io::Error::new(io::ErrorKind::TimedOut, "the server did not answer").into()
}

pub(super) async fn within<T>(
    patience: Duration,
    wait: impl Future<Output = Result<T>>,
) -> Result<T> {
    timeout(patience, wait).await.map_err(|_| silence())?
}
