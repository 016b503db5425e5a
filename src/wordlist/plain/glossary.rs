//! Lines of the form `word - clue`, with a separator that was guessed or that the user named.

use super::delimited::DELIMITERS;
use super::sample::Sample;
use crate::message::Result;
use crate::wordlist::markers::{after_certain_marker, is_numbering};
use crate::wordlist::prose::most;
use crate::wordlist::table::Table;

/// The ways of typing one separator, the plainest first.
pub(super) type Marks = &'static [&'static str];

const SEPARATORS: [Marks; 7] = [
    &[" - ", " – ", " — ", " -- ", "--", "- ", " -", "–", "—"],
    &[": ", ":"],
    &[" -> ", " => ", " → ", "->", "=>", "→"],
    &[" = ", "="],
    &[" / "],
    &[" ("],
    &["-"],
];

/// A word processor turns the first of these into the others, so each stands for all.
const DASHES: [&str; 3] = [" - ", " – ", " — "];

/// What stands before a line's first separator, and what stands after it.
type Halves<'a> = Option<(&'a str, &'a str)>;

/// The separator that splits most of the lines in two, if one does.
pub(super) fn marks_of(sample: &Sample<'_>) -> Option<Marks> {
    let least = if sample.is_crossword { 1 } else { 2 };
    // One that is followed by a space is likelier than a dash inside a clue.
    let with_space = |marks: Marks| marks.iter().copied().filter(|mark| is_spaced(mark)).collect();
    let splits_most = |marks: Vec<&str>| {
        let count = sample.wordy.iter().filter(|line| is_glossed(line, &marks)).count();
        let headings = sample.wordy.iter().filter(|line| line.ends_with(':')).count();
        count >= least && 2 * count + headings > sample.wordy.len()
    };
    let spaced = SEPARATORS.into_iter().find(|&marks| splits_most(with_space(marks)));
    // A bare mark gives way to a delimiter that is in more lines.
    let with = |mark: &dyn Fn(&str) -> bool| sample.wordy.iter().filter(|line| mark(line)).count();
    let delimited = DELIMITERS.map(|delimiter| with(&|line| line.contains(delimiter)));
    let leads = |marks: Marks| {
        let glossed = with(&|line| is_glossed(line, marks));
        delimited.iter().all(|&count| count <= glossed) && splits_most(marks.to_vec())
    };
    spaced.or_else(|| SEPARATORS.into_iter().find(|marks| leads(marks)))
}

fn is_spaced(mark: &str) -> bool {
    mark == ": " || (mark.starts_with(' ') && mark.ends_with(' '))
}

/// Whether `line` has one of `marks`, and not merely within a cell of a table. A comma before it is
/// part of a clue that comes first, if the clue ends as clues do.
fn is_glossed(line: &str, marks: &[&str]) -> bool {
    split_at_marks(line, marks).is_some_and(|(before, after)| {
        let is_clue = before.ends_with(['.', '?', ')']) && !after.contains(DELIMITERS);
        let is_in_prose = is_clue && !before.contains(['\t', '|']) && !before.starts_with('"');
        is_in_prose || !(before.contains(DELIMITERS) || before.contains('"'))
    })
}

/// Splits `line` at the plainest of `marks` that it has.
pub(super) fn split_at_marks<'a>(line: &'a str, marks: &[&str]) -> Halves<'a> {
    let start = first_letter(line)?;
    marks.iter().find_map(|&mark| {
        let (word, rest) = line.split_at(start + line[start..].find(mark)?);
        let clue = &rest[mark.len()..];
        let is_in_number = word.ends_with(char::is_numeric) && clue.starts_with(char::is_numeric);
        match mark {
            " (" => Some((word, clue.strip_suffix(')')?)),
            // A bare hyphen is part of X-RAY, unless a phrase follows it.
            "-" if clue.split(DELIMITERS).next()?.split(' ').count() < 3 => None,
            _ if clue.is_empty() || (is_in_number && !is_spaced(mark)) => None,
            _ => Some((word, clue)),
        }
    })
}

/// Splits `line` at the first `separator`, which is as the option of that name has it.
pub(crate) fn split_at_separator<'a>(line: &'a str, separator: &str) -> Halves<'a> {
    if separator == "space" {
        let item = after_certain_marker(line).unwrap_or(line).trim_start();
        let (word, clue) = item.split_once(char::is_whitespace)?;
        return Some((&line[..line.len() - item.len() + word.len()], clue.trim_start()));
    }
    let marks = if DASHES.contains(&separator) { &DASHES[..] } else { &[separator][..] };
    let start = first_letter(line)?;
    let places = marks.iter().filter_map(|mark| Some((start + line[start..].find(mark)?, mark)));
    let (at, mark) = places.min()?;
    Some((&line[..at], &line[at + mark.len()..]))
}

/// What comes before this is a bullet or a number.
fn first_letter(line: &str) -> Option<usize> {
    let item = after_certain_marker(line)
        .filter(|item| item.contains(char::is_alphabetic))
        .unwrap_or(line);
    let own = item.find(char::is_alphanumeric).filter(|_| !item.starts_with(" - "));
    own.map(|at| line.len() - item.len() + at).or_else(|| line.find(char::is_alphanumeric))
}

/// How many columns the lines have. A clue may hold the separator, so there are two, unless the
/// first is only numbers or the user `names_columns`.
pub(super) fn width(
    sample: &Sample<'_>,
    split: &dyn Fn(&str) -> Halves<'_>,
    names_columns: bool,
) -> u32 {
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
pub(super) fn add_line(
    table: &mut Table,
    (line, number): (&str, u32),
    split: &dyn Fn(&str) -> Halves<'_>,
    width: u32,
) -> Result<()> {
    let mut rest = line.trim();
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
