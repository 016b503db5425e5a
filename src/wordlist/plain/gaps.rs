//! Words that only spaces keep apart: in columns, or one after another.

use super::delimited::DELIMITERS;
use crate::limits;
use crate::message::Result;
use crate::wordlist::account::Reason;
use crate::wordlist::markers::is_certain_marker;
use crate::wordlist::table::Table;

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

/// The character at which the second column begins, if it is the same in all lines that have a gap.
fn second_column(sample: &[&str]) -> Option<usize> {
    let start = |line: &&str| {
        let rest = line[line.find("  ")?..].trim_start();
        Some(line.chars().count() - rest.chars().count())
    };
    let mut starts = sample.iter().filter_map(start);
    let first = starts.next()?;
    starts.all(|start| start == first).then_some(first)
}

/// `line` with a gap before the character at `start`, where a long word leaves just one space.
fn with_gap(line: &str, start: usize) -> Option<String> {
    let (first, rest) = line.split_at(line.char_indices().nth(start)?.0);
    first.ends_with(' ').then(|| format!("{first} {rest}"))
}

pub(super) fn add_columns(table: &mut Table, text: &str, sample: &[&str]) -> Result<()> {
    let start = second_column(sample);
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        limits::TABLE_CELLS.check(line.split_whitespace().count())?;
        // A title may have a space there by chance.
        let may_be_title = table.rows.is_empty()
            && start.is_some_and(|start| line.chars().take(start - 1).any(|mark| mark == ' '));
        let gapped = start.filter(|_| !may_be_title).and_then(|start| with_gap(line, start));
        for (cell, column) in cells(gapped.as_deref().unwrap_or(line)).iter().zip(0..) {
            table.add(number, column, cell)?;
        }
    }
    Ok(())
}

/// Makes a cell of each word.
pub(super) fn add_words(table: &mut Table, text: &str) -> Result<()> {
    for (mut line, number) in text.lines().map(str::trim).zip(1..) {
        if line.ends_with(':') || line.starts_with('#') {
            table.add(number, 0, line)?;
            continue;
        }
        if let Some((lead, words)) = line.split_once(": ") {
            table.take_room(1, 0)?;
            let lead = table.origin(number, 0).cite(lead);
            table.account.leave_out(Reason::Heading, lead);
            line = words;
        }
        let words = line.split_whitespace().filter(|word| !is_certain_marker(word));
        for (word, column) in words.zip(0..) {
            table.add(number, column, word.trim_end_matches(DELIMITERS))?;
        }
    }
    Ok(())
}
