//! What stands for a user in a count, a limit or a block list, which their deletion must not change.

/// A prime, so that every bit of an id counts.
const STUBS: u64 = 65_521;

/// One account in 65,521 has the same, so it names nobody. It is negative, as no id is.
pub fn stub(user: u64) -> i64 {
    -1 - (user % STUBS).cast_signed()
}
