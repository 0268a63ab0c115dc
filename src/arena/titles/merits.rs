//! What is stored of a user's titles, in every server.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::arena::deed::{Count, Deed};
use crate::arena::denial::Denial;
use crate::arena::document::Document;
use crate::arena::title::{Title, TitleId};
use crate::clock::Time;
use crate::game::{Card, Map};
use crate::store::{DocumentKind, stub};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Merits {
    earned: BTreeMap<TitleId, Award>,
    pub worn: Option<TitleId>,
    pub wins: u32,
    pub blitz_wins: u32,
    pub goblins: u32,
    pub crowns: u32,
    pub cards: BTreeSet<Card>,
    fields: Vec<Map>,
    /// The stub of each person who was beaten, which names nobody.
    people: BTreeSet<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Award {
    at: Time,
    /// Names the battle, the tournament or the click.
    by: String,
}

impl Document for Merits {
    const KIND: DocumentKind = DocumentKind::Titles;
}

impl Merits {
    /// Nothing for a count that only the user's progress has.
    pub fn count(&self, count: Count) -> u32 {
        match count {
            Count::Wins => self.wins,
            Count::BlitzWins => self.blitz_wins,
            Count::Goblins => self.goblins,
            Count::Crowns => self.crowns,
            Count::People => self.people.len() as u32,
            Count::Fields => self.fields.len() as u32,
            Count::Cards => self.cards.len() as u32,
            Count::Rivals | Count::Streak | Count::Missions | Count::Stars => 0,
        }
    }

    pub fn add_field(&mut self, map: Map) {
        if !self.fields.contains(&map) {
            self.fields.push(map);
        }
    }

    /// Keeps no more of them than some title asks for.
    pub fn add_person(&mut self, user: u64) {
        let kept = self.count(Count::People);
        let asks = |it: Title| matches!(it.deed(), Deed::Count(Count::People, n) if n > kept);
        if Title::all().any(asks) {
            self.people.insert(stub(user));
        }
    }

    /// Awards each title that is due or whose count is reached, unless it has been. Returns those.
    pub fn award(
        &mut self,
        is_due: impl Fn(Title) -> bool,
        occasion: &str,
        now: Time,
    ) -> Vec<TitleId> {
        let is_reached =
            |it: Title| matches!(it.deed(), Deed::Count(count, n) if self.count(count) >= n);
        let open = Title::all().filter(|&title| self.earned_at(title).is_none());
        let new = open.filter(|&title| is_due(title) || is_reached(title));
        let new: Vec<TitleId> = new.map(TitleId::from).collect();
        for id in &new {
            let (at, by) = (now, occasion.into());
            self.earned.insert(id.clone(), Award { at, by });
        }
        new
    }

    pub fn earned_at(&self, title: Title) -> Option<Time> {
        self.award_of(title).map(|award| award.at)
    }

    pub fn earned_by(&self, occasion: &str) -> Vec<Title> {
        let is_its = |&title: &Title| self.award_of(title).is_some_and(|it| it.by == occasion);
        Title::all().filter(is_its).collect()
    }

    fn award_of(&self, title: Title) -> Option<&Award> {
        self.earned.get(&TitleId::from(title))
    }

    pub fn wear(&mut self, title: Option<Title>) -> Result<(), Denial> {
        if title.is_some_and(|title| self.earned_at(title).is_none()) {
            return Err(Denial::TitleNotEarned);
        }
        self.worn = title.map(TitleId::from);
        Ok(())
    }

    /// The people are only counted, since one in another server must not be told by their stub.
    pub fn export(&self) -> Value {
        let mut json = json!(self);
        json["people"] = json!(self.people.len());
        json
    }
}
