//! Options by name. Each is named, described, parsed and checked here, once, for every way in.

mod page;
mod puzzle;
mod table;

pub(crate) use puzzle::set_puzzle_option;
pub use table::{OptionInfo, OptionKind};
pub use {page::page_options, puzzle::puzzle_options};
