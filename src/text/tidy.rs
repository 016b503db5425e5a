//! Titles, notes and the like, as they are kept.

use super::letter::tidy;
use crate::limits;
use crate::message::{Code, Error, Result};

/// `text` on one tidy line, unless it is empty. An error calls it `name`.
pub(crate) fn tidy_line(text: &str, name: &str) -> Result<Option<String>> {
    limits::TEXT_BYTES.check(text.len()).map_err(|error| error.about(name))?;
    let line = tidy(text).ok_or_else(|| {
        Error::new(Code::BadText, format!("{name} holds a control character")).with("name", name)
    })?;
    Ok(Some(line).filter(|line| !line.is_empty()))
}

/// As [`tidy_line`], for each line that is not empty.
pub(crate) fn tidy_lines(text: &str, name: &str) -> Result<Option<String>> {
    limits::TEXT_BYTES.check(text.len()).map_err(|error| error.about(name))?;
    let mut lines = Vec::new();
    for line in text.lines() {
        lines.extend(tidy_line(line, name)?);
    }
    Ok((!lines.is_empty()).then(|| lines.join("\n")))
}
