//! Makes rows of lines that are split at a separator.

use super::glossary::MIXED;
use super::halves::{Halves, split_at_marks, split_at_separator};
use super::sample::Sample;
use crate::message::Result;
use crate::wordlist::markers::is_numbering;
use crate::wordlist::prose::most;
use crate::wordlist::table::{Source, Table};

pub(super) type Split<'a> = &'a dyn Fn(&str) -> Halves<'_>;

/// Where the separator was guessed, a line that lacks it may have another.
pub(super) fn add_lines(table: &mut Table, text: &str, split: Split<'_>, width: u32) -> Result<()> {
    // After a gap, such a line is likelier to be a heading.
    let mut follows_gap = true;
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        if table.source == Source::Glossary && !follows_gap && split(line).is_none() {
            add_line(table, (line, number), &|line| split_at_marks(line, MIXED), 2)?;
        } else {
            add_line(table, (line, number), split, width)?;
        }
        follows_gap = line.is_empty();
    }
    Ok(())
}

/// Titles and headings have spaces too, and are kept whole.
pub(super) fn add_at_first_space(table: &mut Table, text: &str) -> Result<()> {
    let title = title_line(text);
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        let width = if Some(number) == title || line.ends_with(':') { 1 } else { 2 };
        add_line(table, (line, number), &|line| split_at_separator(line, "space"), width)?;
    }
    Ok(())
}

/// The number of the first line, if the only empty line within `text` is below it.
fn title_line(text: &str) -> Option<u32> {
    let is_empty = |(line, _): &(&str, u32)| line.trim().is_empty();
    let mut lines = text.trim_end().lines().zip(1..).skip_while(is_empty);
    let (_, number) = lines.next()?;
    let is_set_apart = is_empty(&lines.next()?);
    let (empty, filled): (Vec<_>, Vec<_>) =
        lines.skip_while(is_empty).take(100).partition(is_empty);
    (is_set_apart && empty.is_empty() && filled.len() > 1).then_some(number)
}

/// How many columns the lines have. A clue may hold the separator, so there are two, unless the
/// first is only numbers or the user `names_columns`.
pub(super) fn width(sample: &Sample<'_>, split: Split<'_>, names_columns: bool) -> u32 {
    const WIDEST: u32 = 20;
    let halves: Vec<_> = sample.lines.iter().filter_map(|line| split(line)).collect();
    let is_numbered = is_numbering(&Vec::from_iter(halves.iter().map(|(first, _)| first.trim())));
    let widest = if names_columns { WIDEST } else { 2 + u32::from(is_numbered) };
    let count = |&(_, rest): &(&str, &str)| {
        let rests = std::iter::successors(Some(rest), |rest| Some(split(rest)?.1));
        1 + rests.take(widest as usize).count() as u32
    };
    let counts: Vec<u32> = halves.iter().map(count).collect();
    (3..=widest).rev().find(|&width| most(&counts, |&count| count >= width)).unwrap_or(2)
}

/// Adds a line as up to `width` cells.
fn add_line(
    table: &mut Table,
    (line, number): (&str, u32),
    split: Split<'_>,
    width: u32,
) -> Result<()> {
    let mut rest = line;
    if rest.starts_with('#') {
        return table.add(number, 0, rest);
    }
    for column in 0..width - 1 {
        let (cell, after) = split(rest).unwrap_or((rest, ""));
        table.add(number, column, cell)?;
        rest = after;
    }
    table.add(number, width - 1, rest)
}
