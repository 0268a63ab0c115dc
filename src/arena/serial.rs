//! How the types of other modules are written in stored JSON: by their stable ids.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::id::BattleId;
use crate::ai::Level;
use crate::ai::rival::Rival;
use crate::clock::Time;
use crate::game::{Action, BySide, Card, Deck, Format, Item, Map, Ruleset, Side, Starter};
use crate::text::Lang;

macro_rules! stored_as {
    ($($type:ty => $stored:ty, $write:expr, $read:expr;)+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $write(*self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let value = $read(<$stored>::deserialize(deserializer)?);
                value.ok_or_else(|| D::Error::custom(concat!("not a valid ", stringify!($type))))
            }
        }
    )+};
}

stored_as! {
    Action => &str, |action: Action| action.to_string(), |word: &str| word.parse().ok();
    BattleId => i64, |id: BattleId| id.0, |id| Some(BattleId(id));
    Card => &str, Card::id, Card::from_id;
    Deck => Vec<Card>, |deck: Deck| deck.cards().to_vec(), |cards: Vec<Card>| Deck::new(&cards).ok();
    Format => &str, Format::id, Format::from_id;
    Item => &str, Item::id, Item::from_id;
    Lang => &str, Lang::code, |code| Some(Lang::from_locale(code));
    Level => &str, Level::id, Level::from_id;
    Map => &str, Map::id, Map::from_id;
    Rival => &str, Rival::id, Rival::from_id;
    Ruleset => u8, Ruleset::number, Ruleset::from_number;
    Side => &str, Side::id, Side::from_id;
    Starter => &str, Starter::id, Starter::from_id;
    Time => i64, |time: Time| time.0, |millis| Some(Time(millis));
}

impl<T: Serialize> Serialize for BySide<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Side::BOTH.map(|side| &self[side]).serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for BySide<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <[T; 2]>::deserialize(deserializer).map(BySide::from)
    }
}
