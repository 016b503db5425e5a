//! Text to a table: finds what separates the cells, if anything does.

mod delimited;
mod gaps;
mod glossary;
mod hunspell;
mod separated;
mod split;

pub(crate) use delimited::split_fields;
pub(crate) use split::NamedAs;
pub(super) use split::read_table;
