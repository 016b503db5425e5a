//! A puzzle for spreadsheets: the grid, an empty row, and the words.

use super::layout::KeyPages;
use crate::message::Result;
use crate::sheet::{Block, Document, Printable, SheetOptions, Show, Side};

pub(super) fn write(
    puzzle: &dyn Printable,
    options: &SheetOptions,
    key: KeyPages,
) -> Result<String> {
    let mut rows = Vec::new();
    if puzzle.has_title() {
        rows.push(vec!["title".into(), puzzle.shown_title(options).into()]);
    }
    rows.extend(match (key, options.listing.show) {
        (KeyPages::Page | KeyPages::Only, _) => puzzle.table(Side::Key),
        (KeyPages::None, Show::Words | Show::Pairs) => puzzle.table(Side::Puzzle),
        (KeyPages::None, _) => questions(puzzle, options)?,
    });
    let list = records(rows.iter().map(|row| row.iter().map(|cell| as_text(cell))));
    let board = if key == KeyPages::Only { None } else { puzzle.board(Side::Puzzle, options) };
    let Some(board) = &board else { return Ok(list) };
    let letter = |&square| board.letter(square).unwrap_or_default();
    Ok(format!("{}\n{list}", records(board.rows().map(|row| row.iter().map(letter)))))
}

/// What a sheet asks in place of the words, and its word bank.
fn questions(puzzle: &dyn Printable, options: &SheetOptions) -> Result<Vec<Vec<String>>> {
    let mut cells = Vec::new();
    if options.listing.show != Show::None {
        cells.push("clue".into());
    }
    for block in puzzle.sheet(Side::Puzzle, options)?.blocks {
        match block {
            Block::Lists(lists) => {
                cells.extend(lists.into_iter().flat_map(|list| list.items).map(|item| item.text));
            }
            Block::Bank { words, .. } => {
                cells.extend(["word bank".into()].into_iter().chain(words))
            }
            _ => {}
        }
    }
    Ok(cells.into_iter().map(|cell| vec![cell]).collect())
}

/// Excel reads a file as UTF-8 only if it has a byte-order mark, which plain ASCII can do without.
pub(super) fn opening(document: &Document<'_>, options: &SheetOptions) -> &'static str {
    let is_ascii = |puzzle: &&dyn Printable| {
        let letters =
            puzzle.board(Side::Puzzle, options).into_iter().flat_map(|board| board.letters);
        let title = puzzle.has_title().then(|| puzzle.shown_title(options));
        letters.chain(title).all(str::is_ascii)
            && puzzle.table(Side::Key).iter().flatten().all(|cell| cell.is_ascii())
    };
    // Questions are set with spaces that do not break.
    let is_plain = !options.listing.show.asks_questions() && document.puzzles.iter().all(is_ascii);
    if is_plain { "" } else { "\u{feff}" }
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

fn records(rows: impl IntoIterator<Item = impl IntoIterator<Item = impl AsRef<[u8]>>>) -> String {
    let mut bytes = Vec::new();
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(&mut bytes);
    for row in rows {
        writer.write_record(row).expect("memory can be written to");
    }
    drop(writer);
    String::from_utf8_lossy(&bytes).into_owned()
}
