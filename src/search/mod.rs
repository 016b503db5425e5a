//! Word search. `grid` is the ground floor, then come `scan` and `puzzle`, and above those `make`,
//! `solve` and `play`, which know nothing of each other.

mod grid;
mod make;
mod play;
mod puzzle;
mod scan;
mod solve;

pub use grid::{Cell, Direction, Directions, Orientation, Placement, Shape, Size};
pub(crate) use make::{Amount, BookHelp, Prepared, Request, make_book, make_copies};
pub use play::{CellState, Claim, ClaimOutcome, Find, Hint, SearchGame, Verdict};
pub use puzzle::{Batch, Puzzle, Word};
pub(crate) use puzzle::{
    BatchKind, Difficulty, FrontMatter, checked_passage, starred, tidy_line, tidy_lines,
};
pub use solve::{Finding, Solution};
pub(crate) use solve::{PuzzleFile, solve};
