//! Word search. `grid` is the ground floor, then come `scan` and `puzzle`, and above those `make`,
//! `solve` and `play`, which know nothing of each other.

mod grid;
mod make;
mod play;
mod puzzle;
mod scan;
mod solve;

pub use grid::{Cell, Direction, Directions, Orientation, Placement, Shape, Size};
pub(crate) use make::{Amount, Prepared, Request, make_book, make_copies};
pub use play::{CellState, Claim, Hint, SearchGame};
#[cfg(feature = "pdf")]
pub(crate) use puzzle::BatchKind;
pub(crate) use puzzle::Difficulty;
pub use puzzle::{Batch, Puzzle, Word};
pub use solve::{Finding, Solution};
pub(crate) use solve::{PuzzleFile, solve};
