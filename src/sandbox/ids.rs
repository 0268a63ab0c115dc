//! What can be read from an id or a token.

pub const DISCORD_EPOCH: i64 = 1_420_070_400_000;
pub const TOKEN_PREFIX: &str = "interaction-token-";

/// When an id was made, in Unix milliseconds.
pub fn birth(snowflake: u64) -> i64 {
    (snowflake >> 22).cast_signed() + DISCORD_EPOCH
}

/// The interaction that a token belongs to.
pub fn token_owner(token: &str) -> Option<u64> {
    token.strip_prefix(TOKEN_PREFIX)?.parse().ok()
}
