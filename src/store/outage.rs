//! Telling a database that is out of use from a statement that is wrong.

use std::io::ErrorKind;

use sqlx::error::DatabaseError;
use sqlx::sqlite::SqliteError;

use super::sqlite::SqliteFailure;

/// Busy, out of memory, read-only, an I/O error, malformed, full, missing, a lost race for a
/// lock, and not a database.
const SQLITE: [u32; 9] = [5, 7, 8, 10, 11, 13, 14, 15, 26];

/// Whole classes and single codes.
const POSTGRES: [&str; 12] = [
    "0800",  // The connection failed. 08P01 is left out: a wrong number of parameters gives it.
    "25006", // The server is read-only, as after a failover.
    "25P03", // It ended a transaction that this process left idle, as when frozen.
    "28",    // The password is no longer accepted.
    "3D000", // The database is gone.
    "53",    // No disk, memory or connections are left.
    "55000", // The database has been closed to new connections.
    "55P03", // Locked.
    "57",    // The server is stopping or starting, or cancelled the statement.
    "58",    // An I/O error.
    "XX001", // A table's file is damaged.
    "XX002", // So is an index's.
];

/// Of those, the ones that only the host can mend: read-only, malformed, missing, not a database.
const SQLITE_LASTING: [u32; 4] = [8, 11, 14, 26];
const POSTGRES_LASTING: [&str; 5] = ["25006", "28", "3D000", "XX001", "XX002"];

/// Whether the database as a whole is out of use. Any other error is a fault of this program or
/// of one row, which waiting will not cure.
pub fn is_outage(error: &sqlx::Error) -> bool {
    use sqlx::Error::{Database, Io, PoolClosed, PoolTimedOut, Tls, WorkerCrashed};
    match error {
        Io(_) | Tls(_) | PoolTimedOut | PoolClosed | WorkerCrashed => true,
        Database(error) => is_among(&**error, &SQLITE, &POSTGRES),
        _ => false,
    }
}

/// Whether it is an outage that may end with no setting changed, so that starting again is worthwhile.
pub(super) fn may_pass(error: &sqlx::Error) -> bool {
    match error {
        // These come of a path, or of a certificate, that is refused, missing or unreadable.
        sqlx::Error::Io(error) => !matches!(
            error.kind(),
            ErrorKind::InvalidData
                | ErrorKind::InvalidFilename
                | ErrorKind::NotADirectory
                | ErrorKind::NotFound
                | ErrorKind::PermissionDenied
                | ErrorKind::ReadOnlyFilesystem
        ),
        sqlx::Error::Database(cause) => {
            is_outage(error) && !is_among(&**cause, &SQLITE_LASTING, &POSTGRES_LASTING)
        }
        other => matches!(other, sqlx::Error::PoolTimedOut),
    }
}

fn is_among(error: &dyn DatabaseError, sqlite: &[u32], postgres: &[&str]) -> bool {
    let code = error.code().unwrap_or_default();
    let error = error.as_error();
    if error.is::<SqliteError>() || error.is::<SqliteFailure>() {
        // The low byte of an extended code is its family.
        (code.parse::<u32>()).is_ok_and(|code| sqlite.contains(&(code & 0xff)))
    } else {
        postgres.iter().any(|class| code.starts_with(class))
    }
}
