//! Looks up the members of small enums by the names that users type.

use crate::message::{Error, Result};

/// The value called `name` in `table`, in any case, or an error that lists the names.
pub(crate) fn by_name<T: Copy>(kind: &str, table: &[(&str, T)], name: &str) -> Result<T> {
    match table.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim())) {
        Some(&(_, value)) => Ok(value),
        None => Err(Error::unknown(kind, name, table.iter().map(|&(known, _)| known))),
    }
}
