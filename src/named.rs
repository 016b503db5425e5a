//! Looks up the members of small enums by the names that users type.

use crate::message::{Error, Result};

/// The value called `name` in `table`, in any case, or an error that lists the names.
pub(crate) fn by_name<T: Copy>(kind: &str, table: &[(&str, T)], name: &str) -> Result<T> {
    match table.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim())) {
        Some(&(_, value)) => Ok(value),
        None => Err(Error::unknown(kind, name, table.iter().map(|&(known, _)| known))),
    }
}

/// The one of `known` that is spelled most like `name`.
pub(crate) fn nearest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> &'a str {
    /// No name is as long as this, and comparing a vast one would take long.
    const COMPARED_CHARACTERS: usize = 64;
    let name: String = name.chars().take(COMPARED_CHARACTERS).collect();
    let likeness = |known: &str| strsim::jaro_winkler(&name, known);
    known.max_by(|left, right| likeness(left).total_cmp(&likeness(right))).unwrap_or_default()
}
