//! Word lists in JSON: arrays of strings or of objects, bare or as the fields of objects.

mod list;
mod size;

pub(super) use list::{json_in, read_lists};
