//! The code by which a friend in another server takes a challenge.

use std::fmt;
use std::str::FromStr;

use rand::RngExt;

use crate::arena::id::BattleId;
use crate::text::{base32, fold};

const ID_LENGTH: usize = 7;
const SECRET_LENGTH: usize = 6;

/// Such as `7K3QX9A-4F2MZ8`. The battle's ID alone would not do, since the challenge shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InviteCode {
    pub battle: BattleId,
    pub secret: u32,
}

impl InviteCode {
    pub fn new_secret() -> u32 {
        rand::rng().random_range(0..32_u32.pow(SECRET_LENGTH as u32))
    }

    fn from_digits(digits: &str) -> Option<InviteCode> {
        let (id, secret) = digits.split_at_checked(ID_LENGTH)?;
        let secret = base32::read(secret).filter(|_| secret.len() == SECRET_LENGTH)?;
        Some(InviteCode {
            battle: id.parse().ok()?,
            secret: secret.try_into().ok()?,
        })
    }
}

impl fmt::Display for InviteCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let secret = base32::write(self.secret.into(), SECRET_LENGTH);
        write!(f, "{}-{secret}", self.battle)
    }
}

impl FromStr for InviteCode {
    type Err = ();

    /// Finds it as people paste it: in any case, with any dash or none, and after other words.
    fn from_str(text: &str) -> Result<InviteCode, ()> {
        let text = fold(text);
        let mut words: Vec<&str> = text.split(|c: char| !c.is_ascii_alphanumeric()).collect();
        words.retain(|word| !word.is_empty());
        let halves = (words.windows(2)).filter(|pair| pair[0].len() == ID_LENGTH);
        // Two ordinary words can look like a code, but seldom have a digit.
        let readings = (halves.map(<[&str]>::concat)).chain(words.iter().map(|&word| word.into()));
        let codes = readings.filter_map(|digits: String| {
            let has_digit = digits.contains(|c: char| c.is_ascii_digit());
            Some((has_digit, InviteCode::from_digits(&digits)?))
        });
        let best = codes.max_by_key(|&(has_digit, _)| has_digit);
        best.map(|(_, code)| code).ok_or(())
    }
}
