//! Crosswords and fill-ins, which share their lattice. `puzzle` is the ground floor, under `make`,
//! `play`, `sheet` and the saved forms.

mod ipuz;
mod make;
mod play;
mod puzzle;
mod saved;
mod sheet;
mod view;

pub(crate) use make::make;
pub(crate) use play::CrosswordGame;
pub(crate) use puzzle::Crossword;
pub(crate) use saved::{CROSSWORD_FORMAT, FILL_IN_FORMAT};
