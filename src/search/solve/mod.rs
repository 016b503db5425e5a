//! Reading and solving any grid, ours or not.

mod beside;
mod grid;
mod lines;
mod parts;
mod reader;
mod solution;
mod solver;

pub(crate) use reader::PuzzleFile;
pub use solution::{Finding, Solution};
pub(crate) use solver::solve;
