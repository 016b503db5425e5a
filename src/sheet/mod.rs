//! What is on a page, as plain data. A kind turns its puzzle into sheets, and `render` lays them out.

mod board;
mod content;
mod disguise;
mod document;
mod front_matter;
mod listing;
mod locale;
mod options;
mod ornaments;
mod pictures;
mod printable;
mod prompts;
mod ways;

pub(crate) use board::{Board, BoardMark, Ink, Lines, Square, message_label};
pub(crate) use content::{
    Block, BoxRow, Card, Heading, Item, LetterBox, List, Pairs, Reveal, Sheet, Side, with_sign,
};
pub(crate) use disguise::Disguises;
pub(crate) use document::{Document, Rules};
pub(crate) use front_matter::{FrontMatter, paragraphs, picture_key};
pub(crate) use listing::{Case, ListRole, Listable, Show, has_pictures, part_lengths};
pub(crate) use locale::Locale;
pub(crate) use options::SheetOptions;
pub(crate) use ornaments::{ornaments, ornaments_of_all};
pub(crate) use pictures::Pictures;
pub(crate) use printable::Printable;
pub(crate) use prompts::{SECRET_MARK, Sought, word_bank};
pub(crate) use ways::ways;
