//! Options by name. Each is named, described, parsed and checked here, once, for every way in.

mod book;
mod dictionary;
mod page;
mod puzzle;
mod table;

pub(crate) use puzzle::{set_list_option, set_puzzle_option};
pub use table::{OptionInfo, OptionKind};
pub use {book::book_options, page::page_options, puzzle::puzzle_options};
