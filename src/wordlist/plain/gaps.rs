//! Words that only spaces keep apart: in columns, or one after another.

use super::delimited::DELIMITERS;
use crate::message::Result;
use crate::wordlist::markers::is_certain_marker;
use crate::wordlist::table::{Source, Table};

/// A line of this many words is seldom one entry, nor is a whole list of lines of one more.
const WORDS_IN_A_LONG_LINE: usize = 3;

fn is_space(character: char) -> bool {
    character.is_whitespace() && character != '\t'
}

/// Whether most lines are columns. One double space on each line may be only a way of typing.
pub(super) fn are_columns(sample: &[&str]) -> bool {
    let is_columns = |line: &&&str| {
        let cells = cells(line);
        let is_plain = cells.len() > 2 || line.contains("   ") || !line.contains("  ");
        let is_delimited =
            |cell: &String| cell.ends_with(DELIMITERS) || cell.starts_with(DELIMITERS);
        cells.len() > 1 && is_plain && !cells.iter().any(is_delimited)
    };
    // A second bullet on a line leaves no doubt, even if the other half of the lines are short.
    let has_two_markers = |line: &&&str| {
        cells(line).get(1).and_then(|cell| cell.split(' ').next()).is_some_and(is_certain_marker)
    };
    let marked = sample.iter().filter(is_columns).filter(has_two_markers).count();
    2 * sample.iter().filter(is_columns).count() + marked.min(1) > sample.len()
}

/// Whether lines that are read whole look as if they held several words each.
pub(super) fn may_part_words(sample: &[&str]) -> bool {
    let least = WORDS_IN_A_LONG_LINE + usize::from(sample.len() > 1);
    let is_long = |line: &&str| {
        let mut words = line.split_whitespace();
        !words.next().is_some_and(is_certain_marker) && 1 + words.count() >= least
    };
    let gapped = sample.iter().filter(|line| cells(line).len() > 1).count();
    !sample.is_empty() && (sample.iter().all(is_long) || 2 * gapped > sample.len())
}

/// The parts of `line` between runs of spaces. In a line that opens with a bullet or a number, each
/// further one also opens a part.
fn cells(line: &str) -> Vec<String> {
    let opening = line.split_whitespace().next().filter(|word| is_certain_marker(word));
    let is_like_opening = |word: &str| {
        let is_number = |marker: &str| marker.contains(char::is_numeric);
        is_certain_marker(word)
            && opening.is_some_and(|first| is_number(word) || (word == first && !first.is_ascii()))
    };
    let mut cells: Vec<String> = Vec::new();
    let mut follows_gap = false;
    for word in line.split(is_space) {
        if word.is_empty() {
            follows_gap = true;
            continue;
        }
        match cells.last_mut() {
            Some(cell) if is_certain_marker(cell) || !(follows_gap || is_like_opening(word)) => {
                cell.extend([" ", word]);
            }
            _ => cells.push(word.into()),
        }
        follows_gap = false;
    }
    cells
}

pub(super) fn add_columns(table: &mut Table, text: &str) -> Result<()> {
    table.source = Source::Spaced;
    for (line, number) in text.lines().zip(1..) {
        table.check_room(line.split_whitespace().count())?;
        for (cell, column) in cells(line).iter().zip(0..) {
            table.add(number, column, cell)?;
        }
    }
    Ok(())
}

/// Makes a cell of each word.
pub(super) fn add_words(table: &mut Table, text: &str) -> Result<()> {
    for (line, number) in text.lines().zip(1..) {
        if line.trim_end().ends_with(':') || line.trim_start().starts_with('#') {
            table.add(number, 0, line)?;
            continue;
        }
        let words = line.split_whitespace().filter(|word| !is_certain_marker(word));
        for (word, column) in words.zip(0..) {
            table.add(number, column, word.trim_end_matches(DELIMITERS))?;
        }
    }
    Ok(())
}
