//! Word search: describing a puzzle, making it, solving any grid, and playing.

mod automaton;
mod batch;
mod batch_saved;
mod direction;
mod engine;
mod frame;
mod generate;
mod grid;
mod lexicon;
mod placement;
mod play;
mod play_saved;
mod puzzle;
mod puzzle_saved;
mod scanner;
mod shape;
mod sizing;
mod solver;
mod spec;

pub use batch::Batch;
pub use direction::{Direction, Directions, Orientation};
pub use placement::{Cell, Placement};
pub use play::{CellState, Claim, Hint, SearchGame};
pub use puzzle::{Puzzle, Word};
pub use shape::Shape;
pub use solver::{Finding, Solution};
pub use spec::{Size, Spec};
