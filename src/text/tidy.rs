//! The tidying that all typed text goes through.

use super::letter::{composed, is_invisible};
use crate::limits;
use crate::message::{Code, Error, Result};

/// Invisible, but they change how the letters around them are drawn.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// Typed text on one line: composed, with single plain spaces and no padding or zero-width
/// characters. `None` if it holds a control character, which no list means to contain.
pub(crate) fn tidy(text: &str) -> Option<String> {
    if is_plainly_tidy(text) {
        return Some(text.into());
    }
    let words = text.split_whitespace().map(|word| word.trim_matches(is_invisible));
    joined(words, |invisible| JOINERS.contains(&invisible), text.len())
}

/// As [`tidy`], for a clue or a title. That is only shown, so it keeps the invisible characters that
/// choose a flag, the form of an emoji, or the direction of what is beside them.
pub(crate) fn tidy_prose(text: &str) -> Option<String> {
    if is_plainly_tidy(text) {
        return Some(text.into());
    }
    let is_kept = |invisible: char| {
        let is_direction = matches!(invisible, '\u{200e}' | '\u{200f}' | '\u{61c}');
        let is_form = matches!(invisible, '\u{fe00}'..='\u{fe0f}' | '\u{e0020}'..='\u{e01ef}');
        is_direction || is_form || JOINERS.contains(&invisible)
    };
    let words = text.split_whitespace().filter(|word| !word.chars().all(is_invisible));
    joined(words, is_kept, text.len())
}

/// Most text needs nothing done, and that is far quicker to tell than to do.
fn is_plainly_tidy(text: &str) -> bool {
    // Letters of Latin, Greek and Cyrillic that are composed already.
    let is_plain = |mark: char| matches!(mark, '!'..='~' | 'À'..='ſ' | 'Α'..='ώ' | 'Ѐ'..='џ');
    let mut last = ' ';
    for mark in text.chars() {
        if !(is_plain(mark) || (mark == ' ' && last != ' ')) {
            return false;
        }
        last = mark;
    }
    last != ' '
}

/// `words` with a space between them, and with only the invisible characters that are kept.
fn joined<'a>(
    words: impl Iterator<Item = &'a str>,
    is_kept: impl Fn(char) -> bool,
    capacity: usize,
) -> Option<String> {
    let mut line = String::with_capacity(capacity);
    for word in words.filter(|word| !word.is_empty()) {
        if !line.is_empty() {
            line.push(' ');
        }
        line.extend(word.chars().filter(|&mark| !is_invisible(mark) || is_kept(mark)));
    }
    if line.contains(char::is_control) {
        return None;
    }
    Some(if line.is_ascii() { line } else { composed(&line).into_owned() })
}

/// `text` as tidy prose, unless it is empty. An error calls it `name`.
pub(crate) fn tidy_line(text: &str, name: &str) -> Result<Option<String>> {
    limits::TEXT_BYTES.check(text.len()).map_err(|error| error.about(name))?;
    let line = tidy_prose(text).ok_or_else(|| {
        Error::new(Code::BadText, format!("{name} holds a control character")).with("name", name)
    })?;
    Ok(Some(line).filter(|line| !line.is_empty()))
}

/// As [`tidy_line`], for each line that is not empty. These are paragraphs, so they keep their no-break
/// spaces.
pub(crate) fn tidy_lines(text: &str, name: &str) -> Result<Option<String>> {
    limits::TEXT_BYTES.check(text.len()).map_err(|error| error.about(name))?;
    let mut lines = Vec::new();
    for line in text.lines() {
        let parts: Result<Vec<_>> =
            line.split(['\u{a0}', '\u{202f}']).map(|it| tidy_line(it, name)).collect();
        let line = Vec::from_iter(parts?.into_iter().flatten()).join("\u{a0}");
        lines.extend(Some(line).filter(|line| !line.is_empty()));
    }
    Ok((!lines.is_empty()).then(|| lines.join("\n")))
}
