//! What stands for a deleted user in a limit, a block list or a tournament's bars, so that deleting escapes none.

/// A prime, so that every bit of an id counts.
const STUBS: u64 = 65_521;

/// One account in 65,521 has the same, so it names nobody. It is negative, as no id is.
pub fn stub(user: u64) -> i64 {
    -1 - (user % STUBS).cast_signed()
}
