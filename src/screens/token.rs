//! The notation of controls: fields separated by colons.

use std::str::Split;

use crate::ai::Level;
use crate::ai::rival::Rival;
use crate::arena::{BattleId, Emote, Outsiders, Season, Title, TitleGroup, TournamentId};
use crate::game::{Action, Card, Format, Item, Map, Side, Square, Starter};
use crate::text::Lang;

pub type Fields<'a> = Split<'a, char>;

/// A value that can ride in a `custom_id`. Reading never trusts its input.
pub trait Token: Sized {
    fn write(&self, fields: &mut Vec<String>);

    fn read(fields: &mut Fields<'_>) -> Option<Self>;

    fn encode(&self) -> String {
        let mut fields = Vec::new();
        self.write(&mut fields);
        fields.join(":")
    }

    fn decode(text: &str) -> Option<Self> {
        let mut fields = text.split(':');
        Self::read(&mut fields).filter(|_| fields.next().is_none())
    }
}

/// Declares an enum and its notation: each variant's tag, then its fields in order.
/// Posted buttons must keep working, so never reuse a tag or change its fields.
macro_rules! tokens {
    ($(#[$meta:meta])* pub enum $name:ident {
        $($(#[$doc:meta])* $variant:ident $(($($field:ident: $type:ty),+))? = $tag:literal,)+
    }) => {
        $(#[$meta])*
        pub enum $name { $($(#[$doc])* $variant $(($($type),+))?,)+ }

        impl $crate::screens::token::Token for $name {
            fn write(&self, fields: &mut Vec<String>) {
                match self {$(
                    Self::$variant $(($($field),+))? => {
                        fields.push($tag.into());
                        $($($crate::screens::token::Token::write($field, fields);)+)?
                    }
                )+}
            }

            fn read(fields: &mut $crate::screens::token::Fields<'_>) -> Option<Self> {
                match fields.next()? {
                    $($tag => Some(Self::$variant $(($(<$type as $crate::screens::token::Token>::read(fields)?),+))?),)+
                    _ => None,
                }
            }
        }
    };
}
pub(super) use tokens;

macro_rules! one_field {
    ($($type:ty: $write:expr, $read:expr;)+) => {$(
        impl Token for $type {
            fn write(&self, fields: &mut Vec<String>) {
                fields.push($write(*self).to_string());
            }

            fn read(fields: &mut Fields<'_>) -> Option<Self> {
                fields.next().and_then($read)
            }
        }
    )+};
}

fn same<T>(value: T) -> T {
    value
}

fn parse<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

one_field! {
    u8: same, parse;
    u32: same, parse;
    u64: same, parse;
    bool: u8::from, |text| parse::<u8>(text).map(|flag| flag != 0);
    Action: same, parse;
    BattleId: same, parse;
    TournamentId: same, parse;
    Square: same, parse;
    Season: |season: Season| season.0, |text| parse(text).map(Season);
    Outsiders: Outsiders::id, Outsiders::from_id;
    Card: Card::id, Card::from_id;
    Emote: Emote::id, Emote::from_id;
    Format: Format::id, Format::from_id;
    Item: Item::id, Item::from_id;
    Lang: Lang::code, |code| Some(Lang::from_locale(code));
    Level: Level::id, Level::from_id;
    Map: Map::id, Map::from_id;
    Rival: Rival::id, Rival::from_id;
    Side: Side::id, Side::from_id;
    Starter: Starter::id, Starter::from_id;
    Title: Title::id, Title::from_id;
    TitleGroup: TitleGroup::id, TitleGroup::from_id;
}

/// None is an empty field.
impl<T: Token> Token for Option<T> {
    fn write(&self, fields: &mut Vec<String>) {
        match self {
            Some(value) => value.write(fields),
            None => fields.push(String::new()),
        }
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        if fields.clone().next()?.is_empty() {
            fields.next().map(|_| None)
        } else {
            T::read(fields).map(Some)
        }
    }
}

/// Free text may hold colons, so it takes all that is left and must ride last.
impl Token for String {
    fn write(&self, fields: &mut Vec<String>) {
        fields.push(self.clone());
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        Some(fields.collect::<Vec<_>>().join(":"))
    }
}
