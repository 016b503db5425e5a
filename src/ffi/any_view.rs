//! Reading a puzzle of any kind: its grid, its words and its message.

use super::c_types::c_char;

use super::any_puzzle::{WordgamesPuzzle, inner, shown};
use super::boundary::{given, item, number, status, string, truth};
use super::shown::ShownWord;
use crate::grid::Cell;
use crate::message::{Result, Status};

fn word(puzzle: Option<&WordgamesPuzzle>, index: u32) -> Result<&ShownWord> {
    item(&shown(puzzle)?.words, index as usize)
}

fn give_cell(
    cells: &[Cell],
    nth: u32,
    row: Option<&mut u32>,
    column: Option<&mut u32>,
) -> Result<()> {
    let (row, column) = (given(row, "row")?, given(column, "column")?);
    (*row, *column) = (*item(cells, nth as usize)?).into();
    Ok(())
}

/// Its kind, as the option "kind" names it, such as "fill-in". The puzzle owns the string. NULL on
/// failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_kind(puzzle: Option<&WordgamesPuzzle>) -> *const c_char {
    string(|| Ok(&given(puzzle, "puzzle")?.kind))
}

/// The number of columns. -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_width(puzzle: Option<&WordgamesPuzzle>) -> i32 {
    number(|| Ok(inner(puzzle)?.width()))
}

/// The number of rows. -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_height(puzzle: Option<&WordgamesPuzzle>) -> i32 {
    number(|| Ok(inner(puzzle)?.height()))
}

/// Sets `*seed` to the seed that the puzzle was made with.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_seed(
    puzzle: Option<&WordgamesPuzzle>,
    seed: Option<&mut u64>,
) -> Status {
    status(|| {
        *given(seed, "seed")? = inner(puzzle)?.seed();
        Ok(())
    })
}

/// The title, or "". The puzzle owns the string. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_title(puzzle: Option<&WordgamesPuzzle>) -> *const c_char {
    string(|| Ok(&shown(puzzle)?.title))
}

/// Whether its words are of a script that is read from the right. False on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_is_right_to_left(puzzle: Option<&WordgamesPuzzle>) -> bool {
    truth(|| Ok(inner(puzzle)?.is_right_to_left()))
}

/// Its answers as lines of text. The puzzle owns the string. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_key(puzzle: Option<&WordgamesPuzzle>) -> *const c_char {
    string(|| Ok(&shown(puzzle)?.key))
}

/// The letter that belongs in a cell, or "" where there is no cell. The puzzle owns the string.
/// NULL if the cell is beyond the width or height.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_letter(
    puzzle: Option<&WordgamesPuzzle>,
    row: u32,
    column: u32,
) -> *const c_char {
    string(|| {
        let inner = inner(puzzle)?;
        let (width, height) = (inner.width(), inner.height());
        let cell = Cell { row, column };
        cell.offset(width, height).ok_or_else(|| cell.outside(width, height))?;
        Ok(&shown(puzzle)?.letters[inner.letter(cell).unwrap_or_default()])
    })
}

/// The number of words. They keep their input order. -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_word_count(puzzle: Option<&WordgamesPuzzle>) -> i32 {
    number(|| Ok(shown(puzzle)?.words.len()))
}

/// The word at `index`, as typed. The puzzle owns the string. NULL if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_word(
    puzzle: Option<&WordgamesPuzzle>,
    index: u32,
) -> *const c_char {
    string(|| Ok(&word(puzzle, index)?.text))
}

/// The shuffled letters of a scramble's word at `index`; "" for any other kind. The puzzle owns the
/// string. NULL if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_shown(
    puzzle: Option<&WordgamesPuzzle>,
    index: u32,
) -> *const c_char {
    string(|| Ok(&word(puzzle, index)?.shown))
}

/// The clue of the word at `index`, or "". The puzzle owns the string. NULL if `index` is out of
/// range.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_clue(
    puzzle: Option<&WordgamesPuzzle>,
    index: u32,
) -> *const c_char {
    string(|| Ok(&word(puzzle, index)?.clue))
}

/// Any more clues that have the word at `index` for their answer, one to a line, or "". The puzzle
/// owns the string. NULL if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_other_clues(
    puzzle: Option<&WordgamesPuzzle>,
    index: u32,
) -> *const c_char {
    string(|| Ok(&word(puzzle, index)?.other_clues))
}

/// As ws_puzzle_picture.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_picture(
    puzzle: Option<&WordgamesPuzzle>,
    index: u32,
) -> *const c_char {
    string(|| Ok(&word(puzzle, index)?.picture))
}

/// The number of the clue of the word at `index`, or 0 unless it is a crossword. -1 if `index` is
/// out of range.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_number(puzzle: Option<&WordgamesPuzzle>, index: u32) -> i32 {
    number(|| Ok(word(puzzle, index)?.number))
}

/// The WS_DIRECTION_ constant of the word at `index`, or 0 in a snake. -1 if `index` is out of
/// range.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_direction(puzzle: Option<&WordgamesPuzzle>, index: u32) -> i32 {
    number(|| Ok(word(puzzle, index)?.direction))
}

/// The number of cells that the word at `index` takes. -1 if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_word_cell_count(
    puzzle: Option<&WordgamesPuzzle>,
    index: u32,
) -> i32 {
    number(|| Ok(word(puzzle, index)?.cells.len()))
}

/// Sets `*row` and `*column` to the cell of the `nth` letter of the word at `index`. Fails if
/// either is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_word_cell(
    puzzle: Option<&WordgamesPuzzle>,
    index: u32,
    nth: u32,
    row: Option<&mut u32>,
    column: Option<&mut u32>,
) -> Status {
    status(|| give_cell(&word(puzzle, index)?.cells, nth, row, column))
}

/// The number of cells of a crossword or a fill-in that are written in to start with. -1 on
/// failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_given_cell_count(puzzle: Option<&WordgamesPuzzle>) -> i32 {
    number(|| Ok(inner(puzzle)?.given_cells().len()))
}

/// Sets `*row` and `*column` to the given cell at `index`. Fails if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_given_cell(
    puzzle: Option<&WordgamesPuzzle>,
    index: u32,
    row: Option<&mut u32>,
    column: Option<&mut u32>,
) -> Status {
    status(|| give_cell(inner(puzzle)?.given_cells(), index, row, column))
}

/// The hidden message as typed, or "". The puzzle owns the string. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_message(puzzle: Option<&WordgamesPuzzle>) -> *const c_char {
    string(|| Ok(&shown(puzzle)?.message))
}

/// The number of cells that spell the hidden message. -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_message_cell_count(puzzle: Option<&WordgamesPuzzle>) -> i32 {
    number(|| Ok(inner(puzzle)?.message_cells().len()))
}

/// Sets `*row` and `*column` to the message's cell at `index`. Fails if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_message_cell(
    puzzle: Option<&WordgamesPuzzle>,
    index: u32,
    row: Option<&mut u32>,
    column: Option<&mut u32>,
) -> Status {
    status(|| give_cell(inner(puzzle)?.message_cells(), index, row, column))
}
