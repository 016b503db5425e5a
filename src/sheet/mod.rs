//! What is on a page, as plain data. A kind turns its puzzle into sheets, and `render` lays them out.

mod board;
mod content;
mod disguise;
mod document;
mod front_matter;
mod listing;
mod locale;
mod options;
mod printable;

pub(crate) use board::{Board, BoardMark, Ink, Lines, Square};
pub(crate) use content::{Block, Heading, Item, List, Pairs, Reveal, Sheet};
pub(crate) use disguise::Disguises;
pub(crate) use document::Document;
pub(crate) use front_matter::FrontMatter;
pub(crate) use listing::{Case, Listable, Show, clue_with_length, part_lengths};
pub(crate) use locale::Locale;
pub(crate) use options::SheetOptions;
pub(crate) use printable::{Printable, Side};
