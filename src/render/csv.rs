//! A puzzle for spreadsheets: the grid, an empty row, and the words.

use super::boxes::{self, Contents};
use super::layout::KeyPages;
use crate::message::Result;
use crate::sheet::{
    Block, Board, Document, Lines, ListRole, Printable, SheetOptions, Show, Side, Square,
};

pub(super) fn write(
    puzzle: &dyn Printable,
    options: &SheetOptions,
    key: KeyPages,
) -> Result<String> {
    let mut rows = Vec::new();
    if let Some(title) = puzzle.own_title() {
        rows.push(vec!["title".into(), title.into()]);
    }
    rows.extend(match key {
        KeyPages::Page | KeyPages::Only => puzzle.table(Side::Key),
        KeyPages::None => questions(puzzle, options)?,
    });
    let list = records(rows.iter().map(|row| row.iter().map(|cell| as_text(cell))));
    let board = if key == KeyPages::Only { None } else { puzzle.board(Side::Puzzle, options) };
    let Some(board) = &board else { return Ok(list) };
    Ok(format!("{}\n{list}", grid(board)))
}

pub(super) fn name_row(name: &str) -> String {
    records([["name".into(), as_text(name)]])
}

fn grid(board: &Board<'_>) -> String {
    if board.lines != Lines::Boxes {
        let letter = |&square| board.letter(square).unwrap_or_default();
        return records(board.rows().map(|row| row.iter().map(letter)));
    }
    // A box with nothing in it must not look like a place with no box.
    let cell = |(Contents { number, written }, &square)| match format!("{number} {written}").trim()
    {
        "" if square != Square::Wall => "_".into(),
        text => as_text(text),
    };
    let cells: Vec<String> =
        boxes::contents(board).into_iter().zip(&board.squares).map(cell).collect();
    records(cells.chunks(board.width as usize))
}

/// The words, or what a sheet asks in their place, and its word bank.
fn questions(puzzle: &dyn Printable, options: &SheetOptions) -> Result<Vec<Vec<String>>> {
    let show = options.listing.show;
    let is_table = show.gives_words() || puzzle.listable().role != ListRole::Chosen;
    let mut cells = Vec::new();
    if !is_table && show != Show::None {
        cells.push("clue".into());
    }
    for block in puzzle.sheet(Side::Puzzle, options)?.blocks {
        match block {
            Block::Lists(lists) if !is_table => {
                cells.extend(lists.into_iter().flat_map(|list| list.items).map(|item| item.text));
            }
            Block::Bank { words, .. } => {
                cells.extend(["word bank".into()].into_iter().chain(words))
            }
            _ => {}
        }
    }
    let mut rows = if is_table { puzzle.table(Side::Puzzle) } else { Vec::new() };
    rows.extend(cells.into_iter().map(|cell| vec![cell]));
    Ok(rows)
}

/// Excel reads a file as UTF-8 only if it has a byte-order mark, which plain ASCII can do without.
pub(super) fn opening(document: &Document<'_>, options: &SheetOptions) -> &'static str {
    let is_ascii = |puzzle: &&dyn Printable| {
        let letters =
            puzzle.board(Side::Puzzle, options).into_iter().flat_map(|board| board.letters);
        letters.chain(puzzle.own_title()).all(str::is_ascii)
            && puzzle.table(Side::Key).iter().flatten().all(|cell| cell.is_ascii())
    };
    // Questions are set with spaces that do not break.
    let is_plain = !options.listing.show.asks_questions()
        && document.puzzles.iter().all(is_ascii)
        && document.names.iter().all(|name| name.is_ascii());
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
