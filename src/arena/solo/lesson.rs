//! The tutorial's lessons, read from `assets/lessons`. `docs/developers/content.md` describes their files.

use std::collections::HashSet;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use crate::game::{Action, Game, PublicView, Side, Square, Strike, diagram};
use crate::sort::Sort;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/lessons");

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let mut files: Vec<_> = FILES.files().collect();
    files.order_by_key(|file| file.path());
    let read = |file: &'static include_dir::File<'_>| {
        let (_, id) = file.path().file_stem()?.to_str()?.split_once('-')?;
        Some((id, file.contents_utf8()?))
    };
    let lesson = |file| {
        let (id, text) = read(file).expect("a lesson's file is called NUMBER-ID.txt");
        Lesson::parse(id, text).unwrap_or_else(|fault| panic!("lesson {id}: {fault}"))
    };
    files.into_iter().map(lesson).collect()
});

/// The learner plays South, and North passes.
const LEARNER: Side = Side::South;

type Fault<T> = Result<T, String>;

#[derive(Debug)]
pub struct Lesson {
    /// What progress is stored under.
    pub id: &'static str,
    pub start: Game,
    goal: Condition,
    /// The last round in which the goal may be met.
    last_round: u8,
    sayings: Vec<Saying>,
}

/// A Fluent key, what it is for, and when it applies.
#[derive(Debug)]
struct Saying {
    topic: &'static str,
    when: Option<Condition>,
    key: &'static str,
}

#[derive(Clone, Copy, Debug)]
enum Condition {
    /// The learner has at least so many units.
    Units(usize),
    /// No enemy is on the square.
    Gone(Square),
    /// This round has come.
    Round(u8),
}

impl Lesson {
    /// In the order of their files' names.
    pub fn all() -> &'static [Lesson] {
        &LESSONS
    }

    /// The key of the first line on this topic whose condition holds.
    pub fn says(&self, topic: &str, view: &PublicView) -> Option<&'static str> {
        let mut sayings = self.sayings.iter().filter(|saying| saying.topic == topic);
        let fitting = sayings.find(|saying| saying.when.is_none_or(|when| when.holds(view)));
        fitting.map(|saying| saying.key)
    }

    /// The key of the hint for a wrong action in this position.
    pub fn hint(&self, action: Action, view: &PublicView) -> Option<&'static str> {
        let topic = match action {
            Action::Summon(..) => "wrong summon",
            Action::UseItem(..) => "wrong item",
            Action::Move { .. } => "wrong move",
            Action::Strike {
                with: Strike::Attack,
                ..
            } => "wrong attack",
            Action::Strike { .. } => "wrong ability",
            _ => "wrong end",
        };
        self.says(topic, view)
    }

    pub fn is_passed(&self, game: &Game) -> bool {
        game.public().round() <= self.last_round && self.goal.holds(game.public())
    }

    /// Whether some line still meets the goal. It tries them all, so a lesson has few pieces.
    pub fn can_be_passed(&self, game: &Game) -> bool {
        self.leads_to_goal(game, &mut HashSet::new())
    }

    fn leads_to_goal(&self, game: &Game, tried: &mut HashSet<Game>) -> bool {
        if self.is_passed(game) {
            return true;
        }
        if game.public().round() > self.last_round || !tried.insert(game.clone()) {
            return false;
        }
        game.legal_actions().into_iter().any(|action| {
            let mut next = game.clone();
            let mut played = next.apply(action);
            if next.public().to_move() == Some(LEARNER.opponent()) {
                played = next.apply(Action::EndTurn);
            }
            played.is_ok() && self.leads_to_goal(&next, tried)
        })
    }

    fn parse(id: &'static str, text: &'static str) -> Fault<Lesson> {
        let (position, script) = text.split_once("---").ok_or("no `---` after the diagram")?;
        if !position.contains("ruleset:") {
            return Err("it must name its ruleset".into());
        }
        let start = diagram::parse(position).map_err(|error| error.to_string())?;
        let (mut goal, mut last_round, mut sayings) = (None, start.public().round(), Vec::new());
        for line in script.lines().filter(|line| !line.trim().is_empty()) {
            let unreadable = || format!("cannot read {line:?}");
            match line.trim().split_once(": ").ok_or_else(unreadable)? {
                ("goal", value) => goal = Some(Condition::parse(value).ok_or_else(unreadable)?),
                ("last round", value) => last_round = value.parse().map_err(|_| unreadable())?,
                (label, key) => sayings.push(Saying::parse(label, key).ok_or_else(unreadable)?),
            }
        }
        Ok(Lesson {
            id,
            start,
            goal: goal.ok_or("it has no goal")?,
            last_round,
            sayings,
        })
    }
}

impl Saying {
    fn parse(label: &'static str, key: &'static str) -> Option<Saying> {
        let (topic, when) = match label.split_once(" if ") {
            Some((topic, when)) => (topic, Some(Condition::parse(when)?)),
            None => (label, None),
        };
        Some(Saying { topic, when, key })
    }
}

impl Condition {
    fn parse(text: &str) -> Option<Condition> {
        match text.split_once(' ')? {
            ("units", count) => count.parse().ok().map(Condition::Units),
            ("gone", square) => square.parse().ok().map(Condition::Gone),
            ("round", round) => round.parse().ok().map(Condition::Round),
            _ => None,
        }
    }

    fn holds(self, view: &PublicView) -> bool {
        match self {
            Condition::Units(count) => view.units(LEARNER).len() >= count,
            Condition::Gone(square) => !view.enemies(LEARNER).contains(square),
            Condition::Round(round) => view.round() >= round,
        }
    }
}
