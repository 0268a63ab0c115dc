//! The campaign's missions, read from `assets/missions`. `docs/developers/content.md` describes their files.
//!
//! A mission is an ordinary position that is judged from outside, so the rulesets know nothing of it.

mod feat;
mod file;
mod goal;
mod opposition;
mod run;

use std::fmt;
use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};

pub use feat::{Feat, Standing};
pub use goal::{Failure, Goal, Verdict};
pub use opposition::Opposition;
pub use run::Run;

use super::rival::Rival;
use crate::game::{Action, Game, PublicView, Side, Squares, Theme};
use crate::sort::Sort;

/// The player's side in every mission.
pub const HERO: Side = Side::South;
/// The rival's.
pub const FOE: Side = Side::North;
/// One for the goal, and one for each feat.
pub const MOST_STARS: u8 = 3;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/missions");

static MISSIONS: LazyLock<Vec<Mission>> = LazyLock::new(|| {
    let mut files: Vec<_> = FILES.files().collect();
    files.order_by_key(|file| file.path());
    let read = |file: &File<'_>| {
        Mission::parse(file.path(), file.contents_utf8().unwrap_or_default())
            .unwrap_or_else(|fault| panic!("{}: {fault}", file.path().display()))
    };
    let mut missions: Vec<Mission> = files.into_iter().map(read).collect();
    // So that a new one can join an early chapter without the later files being renamed.
    missions.order_by_key(Mission::chapter);
    missions
});

/// A position, a rival and what to achieve against them.
pub struct Mission {
    /// Progress is stored under it and buttons carry it, so it never changes.
    pub id: String,
    /// The position, with the order of every draw.
    pub start: Game,
    /// Who plays the other side.
    pub rival: Rival,
    /// What wins it, for one star.
    pub goal: Goal,
    /// The last round.
    pub rounds: u8,
    /// Each adds a star to a win.
    pub feats: [Feat; 2],
    /// Where those of the rival's units start that wait for the player to come to them.
    pub sentries: Squares,
    /// The player's actions in a win with every star. A draft has none.
    pub win: Vec<Action>,
}

impl Mission {
    /// By chapter, and then in the order of their files' names.
    pub fn all() -> &'static [Mission] {
        &MISSIONS
    }

    /// The mission with that id.
    pub fn from_id(id: &str) -> Option<&'static Mission> {
        Mission::all().iter().find(|mission| mission.id == id)
    }

    /// Its place in the campaign, from 1.
    pub fn number(&self) -> usize {
        1 + Mission::all().iter().take_while(|&it| it != self).count()
    }

    /// None while it goes on.
    pub fn verdict(&self, view: &PublicView) -> Option<Verdict> {
        self.goal.verdict(view, self.rounds)
    }

    /// How many cards a side starts with, on the board and off it.
    pub fn army(&self, side: Side) -> usize {
        let start = &self.start;
        start.public().units(side).len() + start.hand(side).len() + start.library(side).len()
    }

    /// It follows from the field's theme.
    pub fn chapter(&self) -> Chapter {
        Chapter(self.start.public().map().theme())
    }
}

impl PartialEq for Mission {
    fn eq(&self, other: &Mission) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Mission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.id)
    }
}

/// The missions whose fields have one theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chapter(pub Theme);

impl Chapter {
    /// In the order in which they open.
    pub fn all() -> impl Iterator<Item = Chapter> + Clone {
        Theme::ALL.iter().copied().map(Chapter)
    }

    /// Its theme's.
    pub fn id(self) -> &'static str {
        self.0.id()
    }

    /// In the order of the campaign.
    pub fn missions(self) -> impl Iterator<Item = &'static Mission> + Clone {
        Mission::all().iter().filter(move |it| it.chapter() == self)
    }

    /// Each asks for some feats, and each can be reached with a mission of every earlier chapter unwon.
    pub fn stars_to_open(self) -> u32 {
        match self.0 {
            Theme::Meadow => 0,
            Theme::Autumn => 5,
            Theme::Snow => 12,
            Theme::Ashland => 20,
        }
    }
}
