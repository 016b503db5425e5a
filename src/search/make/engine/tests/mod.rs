//! Checks the engine's shortcuts against plain counts and sums. A slip in one of them seldom makes
//! a wrong puzzle, only a slower search or an uglier grid, so tests of whole puzzles would miss it.

mod counters;
mod scores;
mod support;
