//! Word search. `puzzle` is the ground floor, and above it are `make`, `solve` and `play`, which know
//! nothing of each other.

mod make;
mod play;
mod puzzle;
mod solve;

pub(crate) use make::{Amount, BookHelp, Prepared, Request, make_book, make_copies};
pub use play::{CellState, ClaimOutcome, Find, Hint, SearchGame, Verdict};
pub use puzzle::{Batch, Puzzle, Word};
pub(crate) use puzzle::{
    BatchKind, Difficulty, FrontMatter, Stretch, checked_passage, tidy_line, tidy_lines,
};
pub use solve::{Finding, Solution};
pub(crate) use solve::{PuzzleFile, solve};
