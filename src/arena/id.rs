use std::fmt;
use std::str::FromStr;

use rand::RngExt;

/// Without the letters that look like digits.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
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
        let digit = |place: u32| char::from(DIGITS[(self.0 >> (5 * place) & 31) as usize]);
        f.write_str(&(0..LENGTH).rev().map(digit).collect::<String>())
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
        let id = text.bytes().try_fold(0, |id, typed| {
            let meant = match typed.to_ascii_uppercase() {
                b'O' => b'0',
                b'I' | b'L' => b'1',
                other => other,
            };
            Some(id * 32 + DIGITS.iter().position(|&digit| digit == meant)? as i64)
        });
        id.map(BattleId).ok_or(())
    }
}
