//! Reading and solving any grid, ours or not.

mod reader;
mod solution;
mod solver;

pub use solution::{Finding, Solution};
pub(crate) use solver::solve;
