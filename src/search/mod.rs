//! Word search. `puzzle` is the ground floor. Above it are `make`, `solve` and `play`, which know
//! nothing of each other, and `sheet`, which says what is on its pages.

mod make;
mod play;
mod puzzle;
mod sheet;
mod solve;

pub(crate) use make::{Prepared, make_copies, make_for_list, sides_for_book, size_group};
pub use play::{CellState, ClaimOutcome, Find, Hint, SearchGame, Verdict};
pub(crate) use puzzle::{PUZZLE_FORMAT, Stretch, checked_passage};
pub use puzzle::{Puzzle, Word};
pub use solve::{Finding, Solution};
pub(crate) use solve::{PuzzleFile, solve};
