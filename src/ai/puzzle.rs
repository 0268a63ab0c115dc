//! A position to be won in one turn, and its line in the puzzle file.

use std::fmt;
use std::str::FromStr;

use crate::game::{Action, Game, NotationError, diagram};

const FIELDS: &str = " = ";
const LINES: &str = ";";

/// How much a puzzle asks of its solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    /// Grades 1 and 2.
    Easy,
    /// Grades 3 to 5.
    Medium,
    /// Grades 6 and 7.
    Hard,
}

impl Difficulty {
    /// Easiest first.
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    /// The English name in lower case.
    pub fn id(self) -> &'static str {
        match self {
            Difficulty::Easy => "easy",
            Difficulty::Medium => "medium",
            Difficulty::Hard => "hard",
        }
    }

    /// The difficulty with that [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Difficulty> {
        Difficulty::ALL.into_iter().find(|each| each.id() == id)
    }
}

/// How rare the winning lines are, from 1 for a Monday's puzzle to 7 for a Sunday's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade(usize);

impl Grade {
    /// One for each day of the week.
    pub const COUNT: usize = 7;

    /// Of the puzzle at this place in a list of whole weeks.
    pub fn at(place: usize) -> Grade {
        Grade(place % Grade::COUNT)
    }

    /// From 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    /// The word for it.
    pub fn difficulty(self) -> Difficulty {
        match self.number() {
            ..=2 => Difficulty::Easy,
            3..=5 => Difficulty::Medium,
            _ => Difficulty::Hard,
        }
    }
}

/// As text: `difficulty = solution = diagram`, the diagram on one line with `;` for its line breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// As the miner counted it.
    pub difficulty: Difficulty,
    /// One way to win. There may be others.
    pub solution: Vec<Action>,
    /// The player to move can win.
    pub game: Game,
}

/// Why a line is not a puzzle.
#[derive(Debug, thiserror::Error)]
pub enum PuzzleError {
    /// It lacks a field, or names no difficulty.
    #[error("expected a difficulty, a solution and a diagram")]
    Shape,
    /// A word of the solution is not an action.
    #[error(transparent)]
    Solution(#[from] NotationError),
    /// The diagram is not a position.
    #[error(transparent)]
    Diagram(#[from] diagram::DiagramError),
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let solution: Vec<String> = self.solution.iter().map(Action::to_string).collect();
        let diagram = diagram::print(&self.game);
        let lines: Vec<String> = diagram.lines().filter_map(shortened).collect();
        let fields = [
            self.difficulty.id(),
            &solution.join(" "),
            &lines.join(LINES),
        ];
        f.write_str(&fields.join(FIELDS))
    }
}

/// A diagram's line without what its reader assumes; nothing, if that is all of it.
fn shortened(line: &str) -> Option<String> {
    let words: Vec<&str> = line.split_whitespace().collect();
    // The map's name stands for its ground.
    let is_needed = |word: &&str| *word == "|" || word.contains(char::is_alphanumeric);
    let last = words.iter().rposition(is_needed)?;
    let short = words[..=last].join(" ");
    (!short.ends_with('|') && !short.ends_with("energy: 0")).then_some(short)
}

impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(line: &str) -> Result<Puzzle, PuzzleError> {
        // A bridge in the diagram looks like a separator.
        let [difficulty, solution, diagram] = line.splitn(3, FIELDS).collect::<Vec<_>>()[..] else {
            return Err(PuzzleError::Shape);
        };
        let solution = solution.split_whitespace().map(str::parse);
        Ok(Puzzle {
            difficulty: Difficulty::from_id(difficulty).ok_or(PuzzleError::Shape)?,
            solution: solution.collect::<Result<_, _>>()?,
            game: diagram::parse(&diagram.replace(LINES, "\n"))?,
        })
    }
}
