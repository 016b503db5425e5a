//! What a crossword and a snake have in common: a grid of letters, its listed words and its captions.

mod grid;
mod saved;

pub(crate) use grid::{FilledGrid, PlacedMessage, cells_in_words};
pub(crate) use saved::{SavedGrid, SavedMessage, SavedWord};
