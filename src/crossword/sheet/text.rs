//! A crossword's or a fill-in's key as plain text, and its words as a table.

use super::parts::lengths;
use crate::crossword::puzzle::Crossword;
use crate::grid::{Direction, Placement};

/// The filled grid, a line for each word, such as `4 down: otter is at 2 6 (vertical)`, and any
/// message.
pub(super) fn key(puzzle: &Crossword) -> String {
    let mut key = puzzle.grid.board().to_text() + "\n";
    for (word, number) in in_order(puzzle) {
        let run = puzzle.placements[word];
        if !puzzle.is_fill_in {
            key += &format!("{number} {}: ", way(run));
        }
        key += &format!("{} is at {run}\n", puzzle.grid.words[word].entry.text());
    }
    key + &puzzle.grid.message_key()
}

/// What the solver gets: a crossword's clues, or a fill-in's words.
pub(super) fn questions(puzzle: &Crossword) -> Vec<Vec<String>> {
    let header: &[&str] =
        if puzzle.is_fill_in { &["length", "word"] } else { &["number", "direction", "clue"] };
    let mut rows = vec![header.iter().map(|&name| name.into()).collect()];
    for (word, number) in in_order(puzzle) {
        let run = puzzle.placements[word];
        let text = puzzle.grid.words[word].entry.text();
        rows.push(if puzzle.is_fill_in {
            vec![run.length.to_string(), text.into()]
        } else {
            // In a cell of its own, a spreadsheet would take "4-5" for a date.
            let clue = format!("{} ({})", puzzle.clue(word), lengths(text, &puzzle.grid.spelling));
            vec![number.to_string(), way(run).into(), clue]
        });
    }
    rows
}

/// Each word with its clue and its place, and in a crossword its number.
pub(super) fn answers(puzzle: &Crossword) -> Vec<Vec<String>> {
    let header = ["word", "clue", "row", "column", "direction", "number"].map(String::from);
    let columns = header.len() - usize::from(puzzle.is_fill_in);
    let mut rows = vec![header[..columns].to_vec()];
    for (word, number) in in_order(puzzle) {
        let Placement { row, column, direction, .. } = puzzle.placements[word];
        let cells = [
            puzzle.grid.words[word].entry.text().into(),
            puzzle.clue(word),
            row.to_string(),
            column.to_string(),
            direction.to_string(),
            number.to_string(),
        ];
        rows.push(cells[..columns].to_vec());
    }
    rows
}

/// The index and the number of each word, in the order of the sheet.
fn in_order(puzzle: &Crossword) -> Vec<(usize, u32)> {
    if puzzle.is_fill_in {
        let numbers = puzzle.numbers();
        return puzzle.by_length().into_iter().map(|word| (word, numbers[word])).collect();
    }
    [puzzle.numbered(puzzle.across()), puzzle.numbered(Direction::S)].concat()
}

fn way(run: Placement) -> &'static str {
    if run.direction == Direction::S { "down" } else { "across" }
}
