//! The fields of CSV as people type it, where a quote may well be part of the text.
//!
//! A CSV library drops the quotes of `"To be" speaker`, and joins all the lines from a ditto mark to
//! the next inch mark. Here a field is quoted only if quotes are its first and last marks.

use crate::message::{Code, Error, Result};

const SPACES: [char; 2] = [' ', '\u{a0}'];

/// Calls `each` with the line, the column and the text of every field of `text`.
pub(crate) fn split_fields(
    text: &str,
    delimiter: char,
    mut each: impl FnMut(u32, u32, &str) -> Result<()>,
) -> Result<()> {
    let mut rest = text;
    // The line on which the row began, and the line at hand.
    let (mut row, mut line) = (1, 1);
    let mut column = 0;
    while !rest.is_empty() || column > 0 {
        if let Some((inner, after)) = quoted_field(rest, delimiter, line)? {
            each(row, column, &inner.replace("\"\"", "\""))?;
            line += inner.matches('\n').count() as u32;
            rest = after;
        } else {
            let end = memchr::memchr2(delimiter as u8, b'\n', rest.as_bytes());
            let (field, after) = rest.split_at(end.unwrap_or(rest.len()));
            if column > 0 || !field.is_empty() || after.starts_with(delimiter) {
                each(row, column, field)?;
            }
            rest = after;
        }
        if rest.starts_with(delimiter) {
            column += 1;
        } else {
            line += 1;
            (row, column) = (line, 0);
        }
        rest = rest.get(1..).unwrap_or_default();
    }
    Ok(())
}

/// What is inside the quoted field with which `text` begins, if it does, and what follows it.
fn quoted_field(text: &str, delimiter: char, line: u32) -> Result<Option<(&str, &str)>> {
    let Some(body) = text.trim_start_matches(SPACES).strip_prefix('"') else { return Ok(None) };
    let may_be_ditto = delimiter == '\t' || body.starts_with([' ', '\n']);
    let Some(end) = closing_quote(body) else {
        if may_be_ditto || !body.trim_end().contains('\n') {
            return Ok(None);
        }
        let text = format!("line {line} opens a quote that is never closed");
        return Err(Error::new(Code::OpenQuote, text).with("line", line));
    };
    let (inner, after) = (&body[..end], body[end + 1..].trim_start_matches(SPACES));
    let ends_field = after.is_empty() || after.starts_with([delimiter, '\n']);
    let holds_rows = inner.split_once('\n').is_some_and(|(_, below)| below.contains(delimiter));
    Ok((ends_field && !(may_be_ditto && holds_rows)).then_some((inner, after)))
}

/// The place of the first quote that is not doubled.
fn closing_quote(body: &str) -> Option<usize> {
    let mut at = body.find('"')?;
    while body[at + 1..].starts_with('"') {
        at += 2 + body[at + 2..].find('"')?;
    }
    Some(at)
}
