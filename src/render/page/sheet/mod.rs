//! Lays out one sheet, or several small keys, in the room that it is given.

mod arrange;
mod board;
mod columns;
mod edges;
mod fit;
mod heading;
mod matter;
mod pairs;
mod solutions;

pub(super) use arrange::Arrangement;
pub(super) use board::PlacedBoard;
pub(super) use fit::{Fit, note_shortfalls};
pub(super) use solutions::Solutions;
