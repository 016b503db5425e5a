//! Lays out one sheet, or several small keys, in the room that it is given.

mod arrange;
mod board;
mod box_rows;
mod card;
mod columns;
mod edges;
mod example;
mod fit;
mod heading;
mod lists;
mod marks;
mod matter;
mod pairs;
mod setting;
mod sizes;
mod solutions;

pub(super) use arrange::Arrangement;
pub(super) use board::PlacedBoard;
pub(super) use example::worked_example;
pub(super) use fit::{Fit, note_shortfalls};
pub(super) use solutions::Solutions;
