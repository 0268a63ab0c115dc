use std::fmt;
use std::str::FromStr;

use rand::RngExt;

use crate::text::base32;

const LENGTH: u32 = 7;

/// A battle's short, random ID, such as `7K3QX9A`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BattleId(pub i64);

impl BattleId {
    pub(super) fn random() -> BattleId {
        BattleId(rand::rng().random_range(0..32_i64.pow(LENGTH)))
    }
}

impl fmt::Display for BattleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&base32::write(self.0.cast_unsigned(), LENGTH as usize))
    }
}

impl FromStr for BattleId {
    type Err = ();

    /// Reads it as people retype it: in either case, with O for 0 and I or L for 1.
    fn from_str(text: &str) -> Result<BattleId, ()> {
        let text = text.trim().trim_start_matches('#');
        if text.len() != LENGTH as usize {
            return Err(());
        }
        base32::read(text)
            .map(|id| BattleId(id.cast_signed()))
            .ok_or(())
    }
}
