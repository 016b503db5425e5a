//! Word lists in JSON: arrays of words, bare or within objects; our own saved lists; and ipuz.

mod find;
mod ipuz;
mod list;
mod size;

pub(super) use find::json_in;
pub(super) use list::read_lists;
