//! Lays words out in a grid of a given size, with every guarantee.
//!
//! One annealer does it all, in stages: it first weaves the words for their looks, and gives the
//! looks up step by step where the grid is too tight for them. A layout counts only once it is
//! filled and a scan of the whole grid finds no fault.
//!
//! # Vocabulary
//!
//! | word | meaning |
//! | --- | --- |
//! | spot | where a word may lie: its cells and its direction |
//! | layout | a spot for each word. It is a *draft* while words move, and a *board* as it is filled |
//! | move | *lifting* one word off the grid, and *placing* it at a spot that is drawn by price |
//! | stir | to move a word that nothing is wrong with, which opens up room |
//! | sweep | one pass over the words, which moves those that need it |
//! | stage | a run of sweeps at one set of prices. *Weaving* minds looks most, and *packing* not at all |
//! | crossing | a cell that a word shares with another |
//! | clash | two letters on one cell, or two words there if words may not cross |
//! | overlap | two words on one axis that share two neighbouring cells |
//! | conflict | a clash, an overlap or a lifted word. A draft with none can be filled |
//! | fault | a second copy of a word, or a blocked word |
//! | ugliness | what is allowed but looks bad, such as a word beside another or on the border |
//! | striped | with too many words along one axis, which is one kind of ugliness |
//! | polishing | searching on from a finished board for a less ugly one |
//! | price | what a word pays at a spot for all that is wrong there. The lower, the likelier |
//! | noise | the random amount that is added to a price |
//! | score | a quick estimate of a price with its noise, in one byte |
//! | step | the unit in which work is counted against the budget |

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
#[cfg(test)]
mod tests;

pub(super) use board::Board;
pub(super) use budget::{Budget, Nearest, Stop};
pub(super) use plan::unused_orientations;
pub(super) use problem::Problem;
pub(super) use strategy::{lay_out, pack};
