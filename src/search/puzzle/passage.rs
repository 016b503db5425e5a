//! A text that stands in for the list, with stars around the words to find.

use super::front_matter::tidy_lines;
use crate::error::{Error, Result};

/// The words between stars.
pub(crate) fn starred(passage: &str) -> impl Iterator<Item = &str> {
    passage.split('*').skip(1).step_by(2)
}

/// `text` as tidy paragraphs, one to a line, if its stars pair up around words.
pub(crate) fn checked_passage(text: &str) -> Result<String> {
    // Markdown's double stars mean the same.
    let passage = tidy_lines(&text.replace("**", "*"), "the passage")?.unwrap_or_default();
    if passage.lines().any(|line| !line.matches('*').count().is_multiple_of(2)) {
        return Err(Error::argument("the passage has a * with no other to close its word"));
    }
    if starred(&passage).next().is_none() {
        return Err(Error::argument(
            "the passage has no word to find; put stars around each, as in *otter*",
        ));
    }
    Ok(passage)
}
