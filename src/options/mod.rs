//! Options by name. Each is named, described, parsed and checked here, once, for every way in.

mod book;
mod dictionary;
mod guess;
mod info;
mod look;
mod page;
mod puzzle;
mod reader;
mod table;

pub use info::{Form, OptionInfo, OptionKind};
pub(crate) use puzzle::{
    set_list_option, set_puzzle_option, set_puzzle_option_bytes, unsuited_options,
};
pub use {book::book_options, page::page_options, puzzle::puzzle_options};
pub use {dictionary::dictionary_options, guess::guess_options, reader::reader_options};
