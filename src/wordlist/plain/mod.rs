//! Text to a table: finds what separates the cells, if anything does.

mod cut;
mod delimited;
mod fields;
mod gaps;
mod glossary;
mod hunspell;
mod pairs;
mod sample;

#[cfg(feature = "xlsx")]
pub(super) use cut::cuts_cells;
pub(super) use cut::{add_text, read_table};
pub(crate) use fields::split_fields;
pub(super) use glossary::split_at_separator;
