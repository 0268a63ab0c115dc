//! A position as text, for tests, worked examples, lessons and puzzles.
//!
//! ```text
//! format: standard
//! round: 3
//! turn: south
//! south energy: 4
//! south hand: warden squire
//! north pouch: healing-draught
//! loot: whetstone
//!
//! 10 | . t7 .       .            . t . . t .
//!  5 | . .  witch2  ram9/0,slow3 . . . g . .
//!  4 | . .  #       LANCER,spent . . # . . .
//!  1 | . T  .       .            T . . . T .
//! ```
//!
//! A row is a rank, from file a. A rank that is left out is empty, and so is the rest of a short
//! one. `.` is an empty square, `#` a rock, `g` a goblin and `t` a tower; a unit is the last word
//! of its card's id. Capitals are South's. HP follows the name and Defence a `/`, where they are
//! not as printed. Then come the statuses: `,spent`, `,stun`, `,slowN`, `,restN` (the cooldown) and
//! `,attackN` (the Whetstone's bonus).
//!
//! From ruleset 3, `~` is water, `*` a forest, `^` a hill, `@` a catapult and `=` a bridge, and a
//! piece follows the mark of the square on which it stands: `^RAM9`. With a `map` line, the squares
//! that are drawn must be that map's. Without one, the field is exactly what is drawn.
//!
//! | Line | Value | If left out |
//! |---|---|---|
//! | `ruleset`, `format`, `round`, `turn` | as in a record; a side | `1`, `standard`, `1`, `south` |
//! | `map`, or else `theme` | a map's id; how a drawn field looks | the drawn field, `meadow` |
//! | `orders`, `acted` | orders and summons so far in this turn; `yes` once it is not idle | none |
//! | `south energy` | a number | 0 |
//! | `south hand`, `library`, `graveyard` | cards, top or oldest first | empty |
//! | `south pouch`, `exile`, and `loot` | item ids, top first | empty |
//! | `south clock` | `idle` after an idle turn, `out` once out of time in Blitz | neither |
//! | `result` | a side or `draw`, then the ending's id | in play |
//!
//! North has the same lines as South. The start steps of the turn are already done.

mod cell;
mod parse;
mod print;

pub use parse::{DiagramError, parse};
pub use print::print;
