//! Text to a table: finds what separates the cells, if anything does.

mod cut;
mod delimited;
mod fields;
mod gaps;
mod glossary;
mod halves;
mod head;
mod hunspell;
mod pairs;
mod parted;
mod sample;

pub(super) use cut::read_table;
#[cfg(feature = "xlsx")]
pub(super) use cut::{add_text, cuts_cells};
pub(crate) use fields::split_fields;
pub(super) use halves::split_at_separator;
