//! A puzzle for spreadsheets: the grid, an empty row, and the words.

use super::layout::{KeyPages, Layout};
use super::listing::Show;
use super::prompts::{prompts, word_bank};
use crate::grid::Placement;
use crate::message::Result;
use crate::search::Puzzle;

pub(super) fn write(puzzle: &Puzzle, layout: &Layout, key: KeyPages) -> Result<String> {
    let mut rows = Vec::from_iter(puzzle.title().map(|title| labelled("title", title)));
    let shows_words = matches!(layout.show(), Show::Words | Show::Pairs);
    if key != KeyPages::None || shows_words {
        rows.extend(words(puzzle, key != KeyPages::None));
    } else {
        rows.extend(questions(puzzle, layout)?);
    }
    let list = records(rows);
    if key == KeyPages::Only {
        return Ok(list);
    }
    let letter = |cell| puzzle.letter(cell).unwrap_or_default().into();
    let grid = records((0..puzzle.height()).map(|row| puzzle.row(row).map(letter).collect()));
    Ok(format!("{grid}\n{list}"))
}

fn labelled(label: &str, text: &str) -> Vec<String> {
    vec![label.into(), as_text(text)]
}

/// What a sheet asks in place of the words, and its word bank.
fn questions(puzzle: &Puzzle, layout: &Layout) -> Result<Vec<Vec<String>>> {
    let mut rows = Vec::new();
    if layout.show() != Show::None {
        rows.push(vec!["clue".into()]);
    }
    rows.extend(prompts(puzzle, layout)?.iter().map(|prompt| vec![as_text(&prompt.text)]));
    if layout.listing.word_bank {
        rows.push(vec!["word bank".into()]);
        rows.extend(word_bank(puzzle, layout).iter().map(|word| vec![as_text(word)]));
    }
    Ok(rows)
}

/// A header, and a row for each word.
fn words(puzzle: &Puzzle, has_key: bool) -> Vec<Vec<String>> {
    let mut header = vec!["word".into(), "clue".into()];
    if has_key {
        header.extend(["row", "column", "direction"].map(String::from));
    }
    let mut rows = vec![header];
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
pub(super) fn opening(puzzles: &[Puzzle], layout: &Layout) -> &'static str {
    let is_ascii = |puzzle: &Puzzle| {
        let texts = puzzle.words().flat_map(|word| [word.text, word.clue.unwrap_or_default()]);
        let other_clues = puzzle.words().flat_map(|word| word.other_clues).map(String::as_str);
        texts
            .chain(other_clues)
            .chain(puzzle.title())
            .chain(puzzle.letters_in_use())
            .all(str::is_ascii)
    };
    // Questions are set with spaces that do not break.
    if !layout.show().asks_questions() && puzzles.iter().all(is_ascii) { "" } else { "\u{feff}" }
}

/// A leading apostrophe keeps a spreadsheet from running a cell as a formula. Where spreadsheets
/// expect semicolons, each begins a cell whatever quotes stand around it, so it gets one too.
fn as_text(text: &str) -> String {
    let guarded = |cell: &str| {
        let is_formula = cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{cell}") } else { cell.into() }
    };
    text.split(';').map(guarded).collect::<Vec<String>>().join(";")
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
