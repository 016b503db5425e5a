//! The ways to split a line in two, between a word and its clue.

use memchr::memmem;

use super::delimited::DELIMITERS;
use crate::wordlist::markers::after_certain_marker;
use crate::wordlist::prose::before_lengths;

/// A word processor turns the first of these into the others, so each stands for all.
const DASHES: [&str; 3] = [" - ", " – ", " — "];

/// What stands before a line's first separator, and what stands after it.
pub(super) type Halves<'a> = Option<(&'a str, &'a str)>;

pub(super) fn is_spaced(mark: &str) -> bool {
    mark == ": " || (mark.starts_with(' ') && mark.ends_with(' '))
}

/// Splits `line` at the plainest of `marks` that it has.
pub(super) fn split_at_marks<'a>(line: &'a str, marks: &[&str]) -> Halves<'a> {
    let start = first_letter(line)?;
    marks.iter().find_map(|&mark| {
        let (word, rest) =
            line.split_at(start + memmem::find(&line.as_bytes()[start..], mark.as_bytes())?);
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

/// Splits a crossword's line between its clue and its answer: `1. It purrs (3) CAT`.
pub(super) fn split_after_lengths(line: &str) -> Halves<'_> {
    let (clue, answer) = line.split_at(line.rfind(')')? + 1);
    let answer = answer.trim_start_matches([' ', '\t', '-', '–', '—', ':', '=']);
    before_lengths(clue)
        .filter(|_| answer.starts_with(char::is_alphanumeric))
        .map(|_| (clue, answer))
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

/// What comes before this is a bullet.
fn first_letter(line: &str) -> Option<usize> {
    line.find(char::is_alphanumeric)
}
