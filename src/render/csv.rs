//! A puzzle for spreadsheets: the grid, an empty row, and the words.

use super::layout::KeyPages;
use crate::grid::Placement;
use crate::search::Puzzle;

pub(super) fn write(puzzle: &Puzzle, key: KeyPages) -> String {
    let list = records(list(puzzle, key != KeyPages::None));
    if key == KeyPages::Only {
        return list;
    }
    let letter = |cell| puzzle.letter(cell).unwrap_or_default().into();
    let grid = records((0..puzzle.height()).map(|row| puzzle.row(row).map(letter).collect()));
    format!("{grid}\n{list}")
}

/// The title, a header, and a row for each word.
fn list(puzzle: &Puzzle, has_key: bool) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    if let Some(title) = puzzle.title() {
        rows.push(vec!["title".into(), as_text(title)]);
    }
    let mut header = vec!["word".into(), "clue".into()];
    if has_key {
        header.extend(["row", "column", "direction"].map(String::from));
    }
    rows.push(header);
    for word in puzzle.words().filter(|word| has_key || !word.is_secret) {
        let others = word.other_clues.iter().map(String::as_str);
        for clue in [word.clue.unwrap_or_default()].into_iter().chain(others) {
            let mut cells = vec![as_text(word.text), as_text(clue)];
            if has_key {
                let Placement { row, column, direction, .. } = word.placement;
                cells.extend([row.to_string(), column.to_string(), direction.to_string()]);
            }
            rows.push(cells);
        }
    }
    rows
}

/// Excel reads a file as UTF-8 only if it has a byte-order mark, which plain ASCII can do without.
pub(super) fn opening(puzzles: &[Puzzle]) -> &'static str {
    let is_ascii = |puzzle: &Puzzle| {
        let texts = puzzle.words().flat_map(|word| [word.text, word.clue.unwrap_or_default()]);
        let other_clues = puzzle.words().flat_map(|word| word.other_clues).map(String::as_str);
        texts
            .chain(other_clues)
            .chain(puzzle.title())
            .chain(puzzle.letters_in_use())
            .all(str::is_ascii)
    };
    if puzzles.iter().all(is_ascii) { "" } else { "\u{feff}" }
}

/// A leading apostrophe keeps a spreadsheet from running the cell as a formula.
fn as_text(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text.into() }
}

fn records(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut bytes = Vec::new();
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(&mut bytes);
    for row in rows {
        writer.write_record(row).expect("memory can be written to");
    }
    drop(writer);
    String::from_utf8_lossy(&bytes).into_owned()
}
