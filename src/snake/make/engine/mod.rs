//! Lays the words of a snake out in a frame.
//!
//! - A **path** is a word's cells, in its order. A **step** leads from one of them to the next.
//! - A **trace** is any series of steps that spells a word, and takes no cell twice.
//! - A **fault** is a trace or a straight line that no puzzle may have: a listed word in a second
//!   place, or a blocked one.
//!
//! `tiler` finds paths of the right lengths, and knows nothing of letters. `mender` then changes the
//! board bit by bit until `tracer` finds no fault, and `check` has the last word.

mod board;
mod budget;
mod check;
mod faults;
mod looks;
mod mender;
mod moves;
mod nudges;
mod problem;
mod steps;
mod tiler;
mod tracer;

pub(super) use board::Board;
pub(super) use budget::{Budget, Stop};
pub(super) use mender::lay_out;
pub(super) use problem::Problem;
pub(super) use steps::Steps;
pub(super) use tracer::Cause;
