//! A puzzle for spreadsheets: the grid, an empty row, and the words.

use super::KeyPages;
use crate::search::Puzzle;

pub(super) fn write(puzzle: &Puzzle, key: KeyPages) -> String {
    let row =
        |row| puzzle.row(row).map(|cell| puzzle.letter(cell).unwrap_or_default().into()).collect();
    let grid = records((0..puzzle.height()).map(row));
    let has_key = key != KeyPages::None;
    let columns = if has_key { 5 } else { 2 };
    let header = ["word", "clue", "row", "column", "direction"].map(String::from);
    let words = puzzle.words().filter(|word| has_key || !word.is_secret).map(|word| {
        let (clue, at) = (word.clue.unwrap_or_default(), word.placement);
        [
            as_text(word.text),
            as_text(clue),
            at.row.to_string(),
            at.column.to_string(),
            at.direction.to_string(),
        ]
    });
    let title = puzzle.title().map(|title| vec!["title".into(), as_text(title)]);
    let list = records(
        title
            .into_iter()
            .chain([header].into_iter().chain(words).map(|row| row[..columns].to_vec())),
    );
    if key == KeyPages::Only { list } else { format!("{grid}\n{list}") }
}

/// Excel reads a file as UTF-8 only if it has a byte-order mark.
pub(super) fn marked(text: String) -> String {
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}

/// A leading apostrophe keeps a spreadsheet from running the cell as a formula.
fn as_text(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text.into() }
}

fn records(rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut bytes = Vec::new();
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(&mut bytes);
    rows.for_each(|row| writer.write_record(row).expect("memory can be written to"));
    drop(writer);
    String::from_utf8_lossy(&bytes).into_owned()
}
