//! Word lists in JSON: an array of strings or of objects, bare or as a field of an object.

mod list;
mod size;

pub(super) use list::{json_in, read_list};
