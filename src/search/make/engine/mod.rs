//! Lays words out in a grid of a given size, with every guarantee.
//!
//! A quick pass of random tries settles roomy grids. What it cannot place goes to an annealer.
//! Either way a layout counts only once it is filled and a scan of the whole grid finds no fault.

mod anneal;
mod board;
mod budget;
mod draft;
mod faults;
mod fill;
mod mover;
mod plan;
mod problem;
mod quick;
mod strategy;
mod window;

pub(super) use board::Board;
pub(super) use budget::{Budget, Nearest, Stop};
pub(super) use plan::unused_orientations;
pub(super) use problem::Problem;
pub(super) use strategy::{lay_out, pack};
