//! Lays words out in a grid of a given size, with every guarantee.
//!
//! One annealer does it all, in stages: it first weaves the words for their looks, and gives the
//! looks up step by step where the grid is too tight for them. A layout counts only once it is
//! filled and a scan of the whole grid finds no fault.

mod anneal;
mod board;
mod budget;
mod crowding;
mod decoys;
mod draft;
mod faults;
mod fill;
mod looks;
mod message;
mod mover;
mod noise;
mod plan;
mod problem;
mod stage;
mod strategy;
mod survey;

pub(super) use board::Board;
pub(super) use budget::{Budget, Nearest, Stop};
pub(super) use plan::unused_orientations;
pub(super) use problem::Problem;
pub(super) use strategy::{lay_out, pack};
