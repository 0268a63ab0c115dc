use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use rand::RngExt;

use super::error::Result;
use crate::store::Parent;
use crate::text::{Lang, Named, base32, fold, tr};

const LENGTH: u32 = 7;
/// Fewer digits would be the start of many IDs by chance.
const SHORTEST_START: u32 = 3;
const KINDS: i64 = 4;
const SITES: i64 = 16;

/// A battle's short, random ID, such as `7K3QX9A`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BattleId(pub i64);

impl BattleId {
    pub fn random() -> BattleId {
        BattleId(rand::rng().random_range(0..32_i64.pow(LENGTH)))
    }

    /// The IDs that begin with these digits.
    pub fn starting_with(digits: &str) -> Option<Range<i64>> {
        let length = u32::try_from(digits.len()).ok();
        let length = length.filter(|length| (SHORTEST_START..=LENGTH).contains(length))?;
        let (start, count) = (
            base32::read(digits)?.cast_signed(),
            32_i64.pow(LENGTH - length),
        );
        Some(start * count..(start + 1) * count)
    }
}

impl From<BattleId> for Parent {
    fn from(id: BattleId) -> Parent {
        Parent::Battle(id.0)
    }
}

impl Parent {
    pub fn battle(self) -> Option<BattleId> {
        match self {
            Parent::Battle(id) => Some(BattleId(id)),
            Parent::Server(_) | Parent::Tournament(_) | Parent::User(_) => None,
        }
    }
}

/// For the log.
impl fmt::Display for Parent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Parent::Battle(id) => write!(f, "battle {}", BattleId(id)),
            Parent::Server(id) => write!(f, "server {id}"),
            Parent::Tournament(id) => write!(f, "tournament {}", BattleId(id)),
            Parent::User(id) => write!(f, "user {id}"),
        }
    }
}

/// For a battle that was given no title.
impl Named for BattleId {
    fn name(&self, lang: Lang) -> String {
        let site = tr!(lang, "battle-site", number = self.0 % SITES);
        tr!(
            lang,
            "battle-name",
            kind = self.0 / SITES % KINDS,
            site = site
        )
    }
}

impl fmt::Display for BattleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&base32::write(self.0.cast_unsigned(), LENGTH as usize))
    }
}

impl FromStr for BattleId {
    type Err = ();

    /// Reads it as people retype it: in either case or width, with O for 0 and I or L for 1, and
    /// with any signs around it.
    fn from_str(text: &str) -> Result<BattleId, ()> {
        let text = fold(text);
        let text = text.trim_matches(|c: char| !c.is_alphanumeric());
        if text.len() != LENGTH as usize {
            return Err(());
        }
        base32::read(text)
            .map(|id| BattleId(id.cast_signed()))
            .ok_or(())
    }
}
