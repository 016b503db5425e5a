//! Lines in which a separator that the user named begins a clue.

use crate::message::Result;
use crate::wordlist::table::{Source, Table};

/// A word processor turns the first of these into the others, so each stands for all.
const DASHES: [&str; 3] = [" - ", " – ", " — "];

/// Whether any line has a clue. In a table, the separator is only part of a cell.
pub(super) fn has_clue(text: &str, separator: &str) -> bool {
    let is_table = text.contains('\t') || text.lines().any(|line| line.starts_with('"'));
    !is_table && !separator.is_empty() && text.lines().any(|line| split(line, separator).is_some())
}

/// The word and the clue of `line`, at its first separator.
fn split<'a>(line: &'a str, separator: &str) -> Option<(&'a str, &'a str)> {
    let marks = if DASHES.contains(&separator) { &DASHES[..] } else { &[separator][..] };
    // What comes before the first letter is a bullet.
    let start = line.find(char::is_alphanumeric)?;
    let places = marks.iter().filter_map(|mark| Some((start + line[start..].find(mark)?, mark)));
    let (at, mark) = places.min()?;
    Some((&line[..at], &line[at + mark.len()..]))
}

pub(super) fn add_lines(table: &mut Table, text: &str, separator: &str) -> Result<()> {
    table.source = Source::Separated;
    for (line, number) in text.lines().zip(1..) {
        let (word, clue) = split(line, separator).unwrap_or((line, ""));
        table.add(number, 0, word)?;
        table.add(number, 1, clue)?;
    }
    Ok(())
}
