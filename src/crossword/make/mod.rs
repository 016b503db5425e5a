//! Making crosswords and fill-ins. `generate` runs the steps, and `engine` lays the words out.

mod circles;
mod clues;
mod crossings;
mod engine;
mod fillings;
mod generate;
mod given;
mod lexicon;
mod pick;
mod sizing;
mod starters;

pub(crate) use generate::make;
