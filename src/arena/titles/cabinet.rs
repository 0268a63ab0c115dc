//! A user's titles as the screens are given them.

use std::cmp::Reverse;

use super::merits::Merits;
use super::solo_record::SoloRecord;
use crate::arena::deed::Deed;
use crate::arena::title::Title;
use crate::clock::Time;
use crate::sort::Sort;

#[derive(Clone, Debug)]
pub struct Cabinet {
    pub worn: Option<Title>,
    /// Every title there is.
    pub titles: Vec<Showing>,
}

/// How a user stands with one title.
#[derive(Clone, Copy, Debug)]
pub struct Showing {
    pub title: Title,
    pub earned: Option<Time>,
    /// So many of so many, if it is still to be earned and takes more than one step.
    pub progress: Option<(u32, u32)>,
}

impl Cabinet {
    pub(super) fn new(merits: &Merits, record: &SoloRecord) -> Cabinet {
        let showing = |title: Title| {
            let earned = merits.earned_at(title);
            let progress = match title.deed() {
                Deed::Count(count, needed) if needed > 1 && earned.is_none() => {
                    let reached = merits.count(count).max(record.count(count));
                    Some((reached.min(needed), needed))
                }
                _ => None,
            };
            Showing {
                title,
                earned,
                progress,
            }
        };
        Cabinet {
            worn: merits.worn.as_ref().and_then(|worn| worn.title()),
            titles: Title::all().map(showing).collect(),
        }
    }

    /// The newest first and, of those that came together, the hardest.
    pub fn earned(&self) -> Vec<Title> {
        let mut earned = Vec::from_iter(self.titles.iter().filter(|it| it.earned.is_some()));
        earned.order_by_key(|it| it.earned);
        earned.iter().rev().map(|it| it.title).collect()
    }

    /// The one that is furthest along, or else the first that is still to be earned.
    pub fn next(&self) -> Option<Showing> {
        let percent = |it: &Showing| it.progress.map_or(0, |(have, of)| 100 * have / of);
        let open = self.titles.iter().filter(|it| it.earned.is_none());
        open.min_by_key(|it| Reverse(percent(it))).copied()
    }
}
