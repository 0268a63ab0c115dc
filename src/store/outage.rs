//! Telling a database that is out of use from a statement that is wrong.

use sqlx::error::DatabaseError;
use sqlx::sqlite::SqliteError;

/// Busy, out of memory, read-only, an I/O error, malformed, full, missing, a lost race for a
/// lock, and not a database.
const SQLITE: [u32; 9] = [5, 7, 8, 10, 11, 13, 14, 15, 26];

/// Whole classes and single codes.
const POSTGRES: [&str; 10] = [
    "0800",  // The connection failed. 08P01 is left out: a wrong number of parameters gives it.
    "25006", // The server is read-only, as after a failover.
    "28",    // The password is no longer accepted.
    "3D000", // The database is gone.
    "53",    // No disk, memory or connections are left.
    "55P03", // Locked.
    "57",    // The server is stopping or starting, or cancelled the statement.
    "58",    // An I/O error.
    "XX001", // A table's file is damaged.
    "XX002", // So is an index's.
];

/// Whether the database as a whole is out of use. Any other error is a fault of this program or
/// of one row, which waiting will not cure.
pub fn is_outage(error: &sqlx::Error) -> bool {
    use sqlx::Error::{Database, Io, PoolClosed, PoolTimedOut, Tls, WorkerCrashed};
    match error {
        Io(_) | Tls(_) | PoolTimedOut | PoolClosed | WorkerCrashed => true,
        Database(error) => reports_outage(&**error),
        _ => false,
    }
}

fn reports_outage(error: &dyn DatabaseError) -> bool {
    let code = error.code().unwrap_or_default();
    if error.try_downcast_ref::<SqliteError>().is_some() {
        // The low byte of an extended code is its family.
        (code.parse::<u32>()).is_ok_and(|code| SQLITE.contains(&(code & 0xff)))
    } else {
        POSTGRES.iter().any(|class| code.starts_with(class))
    }
}
