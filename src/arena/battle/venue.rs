//! Where a battle's public messages go.

use serde::{Deserialize, Serialize};

use crate::arena::tidiness::Tidiness;
use crate::arena::visit::{Place, Visit};
use crate::clock::Time;
use crate::message::Permission;
use crate::text::Lang;

/// A channel that has a board and mentions, and what the bot may do there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Venue {
    pub place: Place,
    /// The language of its public messages.
    pub lang: Lang,
    pub cut_off: Option<CutOff>,
    /// What the bot lacked in the channel at the last click there.
    #[serde(default)]
    pub lacking: Vec<Permission>,
    /// When a player last had its board posted anew.
    #[serde(default)]
    pub brought: Option<Time>,
    #[serde(default)]
    pub tidiness: Tidiness,
}

/// Why the bot has stopped posting in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CutOff {
    Forbidden,
    DmClosed,
    ChannelGone,
}

impl Venue {
    pub fn new(place: Place, lang: Lang) -> Venue {
        Venue {
            place,
            lang,
            cut_off: None,
            lacking: Vec::new(),
            brought: None,
            tidiness: Tidiness::default(),
        }
    }

    pub fn of(visit: &Visit) -> Venue {
        let mut venue = Venue::new(visit.place, visit.public_lang);
        venue.tidiness = visit.tidiness;
        venue.note_permissions(visit);
        venue
    }

    /// A click in the channel shows what the bot may do there now.
    pub fn note_permissions(&mut self, visit: &Visit) {
        // No click shows whether direct messages are open again.
        if visit.place == self.place && self.cut_off != Some(CutOff::DmClosed) {
            self.lacking.clone_from(&visit.lacking);
            self.cut_off = (!visit.can_post).then_some(CutOff::Forbidden);
        }
    }
}
