//! Looks up the members of small enums by the names that users type.

use crate::error::{Error, Result};

/// The value called `name` in `table`, in any case, or an error that lists the names.
pub(crate) fn by_name<T: Copy>(kind: &str, table: &[(&str, T)], name: &str) -> Result<T> {
    let found = table.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
    let names = table.iter().map(|(known, _)| *known);
    found.map(|(_, value)| *value).ok_or_else(|| Error::unknown(kind, name, names))
}
