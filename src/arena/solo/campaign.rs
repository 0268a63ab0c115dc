//! A user's stars, and their latest try at each mission.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::ai::mission::{Chapter, MOST_STARS, Mission, Run};
use crate::arena::document::Document;
use crate::game::Action;
use crate::store::DocumentKind;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Campaign {
    /// By id.
    missions: BTreeMap<String, MissionRecord>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct MissionRecord {
    /// Those of the best win.
    stars: u8,
    /// It rises with each order, Undo and retry, so that a click counts once.
    position: u32,
    /// The rival's too, so that a try outlives a change to how the rival plays.
    actions: Vec<Action>,
    is_over: bool,
}

impl Campaign {
    /// A mission that has not been won has none.
    pub fn stars(&self, mission: &Mission) -> u8 {
        self.record(mission)
            .map_or(0, |it| it.stars.min(MOST_STARS))
    }

    pub fn total_stars(&self) -> u32 {
        let each = Mission::all().iter().map(|it| u32::from(self.stars(it)));
        each.sum()
    }

    pub fn is_open(&self, chapter: Chapter) -> bool {
        self.total_stars() >= chapter.stars_to_open()
    }

    pub fn first_locked(&self) -> Option<Chapter> {
        Chapter::all().find(|&chapter| !self.is_open(chapter))
    }

    pub fn is_under_way(&self, mission: &Mission) -> bool {
        (self.record(mission)).is_some_and(|it| !it.is_over && !it.actions.is_empty())
    }

    /// An open mission that is not won, or else one with a star still to earn. Among those it is
    /// one that is under way, or else the first.
    pub fn next_mission(&self) -> Option<&'static Mission> {
        let open = Mission::all()
            .iter()
            .filter(|it| self.is_open(it.chapter()));
        let unfinished = open.filter(|it| self.stars(it) < MOST_STARS);
        unfinished.min_by_key(|it| (self.stars(it) > 0, !self.is_under_way(it)))
    }

    pub(super) fn position(&self, mission: &Mission) -> u32 {
        self.record(mission).map_or(0, |it| it.position)
    }

    pub(super) fn actions(&self, mission: &Mission) -> &[Action] {
        self.record(mission).map_or(&[], |it| &it.actions)
    }

    /// Makes it the mission's latest try. A win's stars are kept by the same write.
    pub(super) fn keep(&mut self, run: &Run<'_>) {
        let record = self.missions.entry(run.mission.id.clone()).or_default();
        *record = MissionRecord {
            stars: record.stars.max(run.stars()),
            position: record.position.wrapping_add(1),
            actions: run.actions().to_vec(),
            is_over: run.verdict().is_some(),
        };
    }

    fn record(&self, mission: &Mission) -> Option<&MissionRecord> {
        self.missions.get(&mission.id)
    }
}

impl Document for Campaign {
    const KIND: DocumentKind = DocumentKind::Campaign;
}
