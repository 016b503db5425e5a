//! Making a word search, and reading the result.

use std::collections::HashMap;
use std::ffi::CString;

use super::c_types::c_char;
use once_cell::sync::OnceCell;

use super::boundary::{
    Messages, beyond, boxed, c_string, given, item, number, os_text, status, string, text, truth,
};
use super::common::{WordgamesBuffer, keep_write_notices};
use super::geometry::WsPlacement;
use super::layout::{WsLayout, layout_or_default, named_format, render, save};
use super::spec::WsSpec;
use super::task::{WordgamesTask, under};
use crate::book::Subject;
use crate::grid::Cell;
use crate::host::Task;
use crate::limits::SAVED_BYTES;
use crate::message::{Result, Status, lines};
use crate::search::{Puzzle, Word};

/// A finished word search. It never changes, and its strings are valid until it is freed.
pub struct WsPuzzle {
    pub(super) puzzle: Puzzle,
    // C strings are made when they are first asked for, so that generating does not pay for them.
    grid: OnceCell<CString>,
    strings: OnceCell<Box<Strings>>,
}

struct Strings {
    key: CString,
    title: CString,
    message: CString,
    difficulty: CString,
    note: CString,
    passage: CString,
    chapter: CString,
    notices: Messages,
    words: Vec<WordStrings>,
    letters: HashMap<String, CString>,
}

struct WordStrings {
    text: CString,
    clue: CString,
    other_clues: CString,
    picture: CString,
}

impl WordStrings {
    fn new(word: Word<'_>) -> Self {
        Self {
            text: c_string(word.text),
            clue: c_string(word.clue.unwrap_or_default()),
            other_clues: c_string(word.other_clues.join("\n")),
            picture: c_string(word.picture.unwrap_or_default()),
        }
    }
}

impl From<Puzzle> for WsPuzzle {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, grid: OnceCell::new(), strings: OnceCell::new() }
    }
}

fn strings(handle: Option<&WsPuzzle>) -> Result<&Strings> {
    let WsPuzzle { puzzle, strings, .. } = given(handle, "puzzle")?;
    Ok(strings.get_or_init(|| {
        Box::new(Strings {
            key: c_string(puzzle.key()),
            title: c_string(puzzle.title().unwrap_or_default()),
            message: c_string(puzzle.message().unwrap_or_default()),
            difficulty: c_string(puzzle.difficulty().unwrap_or_default()),
            note: c_string(puzzle.note().unwrap_or_default()),
            passage: c_string(puzzle.passage().unwrap_or_default()),
            chapter: c_string(puzzle.chapter().unwrap_or_default()),
            notices: Messages::new(&puzzle.notices()),
            words: puzzle.words().map(WordStrings::new).collect(),
            letters: puzzle
                .letters_in_use()
                .chain([""])
                .map(|letter| (letter.into(), c_string(letter)))
                .collect(),
        })
    }))
}

fn inner(handle: Option<&WsPuzzle>) -> Result<&Puzzle> {
    Ok(&given(handle, "puzzle")?.puzzle)
}

pub(super) fn word(puzzle: &Puzzle, index: u32) -> Result<Word<'_>> {
    puzzle.word(index as usize).ok_or_else(|| beyond(index as usize, puzzle.word_count()))
}

/// Makes the puzzle for a spec and a seed, which is the same on every platform. Free it with
/// ws_puzzle_free. NULL if the request is impossible or the search gave up; the error then names a
/// size that works.
#[unsafe(no_mangle)]
pub extern "C" fn ws_generate(spec: Option<&WsSpec>, seed: u64) -> Option<Box<WsPuzzle>> {
    boxed(|| given(spec, "spec")?.0.generate(seed).map(Into::into))
}

/// As ws_generate, under a task that can watch and stop the work. `task` may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn ws_generate_with(
    spec: Option<&WsSpec>,
    seed: u64,
    task: Option<&WordgamesTask>,
) -> Option<Box<WsPuzzle>> {
    boxed(|| under(task, |task| given(spec, "spec")?.0.generate_with(seed, task)).map(Into::into))
}

/// The grid alone: one space between letters and "\n" after each row. The puzzle owns the string. NULL
/// on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_to_string(puzzle: Option<&WsPuzzle>) -> *const c_char {
    string(|| {
        let handle = given(puzzle, "puzzle")?;
        Ok(handle.grid.get_or_init(|| c_string(handle.puzzle.to_string())))
    })
}

/// A line for each word, such as "amazing is at 4 12 (horizontal)". The puzzle owns the string. NULL on
/// failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_key(puzzle: Option<&WsPuzzle>) -> *const c_char {
    string(|| Ok(&strings(puzzle)?.key))
}

/// The number of columns. -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_width(puzzle: Option<&WsPuzzle>) -> i32 {
    number(|| Ok(inner(puzzle)?.width()))
}

/// The number of rows. -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_height(puzzle: Option<&WsPuzzle>) -> i32 {
    number(|| Ok(inner(puzzle)?.height()))
}

/// Sets `*seed` to the seed that the puzzle was made with.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_seed(puzzle: Option<&WsPuzzle>, seed: Option<&mut u64>) -> Status {
    status(|| {
        *given(seed, "seed")? = inner(puzzle)?.seed();
        Ok(())
    })
}

/// Sets `*rating` to how hard the puzzle is, from 1 to 5 in tenths, by the work of a simulated
/// searcher. That model has not been validated on people.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_rating(puzzle: Option<&WsPuzzle>, rating: Option<&mut f64>) -> Status {
    status(|| {
        *given(rating, "rating")? = inner(puzzle)?.rating();
        Ok(())
    })
}

/// The difficulty that was asked for, such as "hard", or "". The puzzle owns the string. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_difficulty(puzzle: Option<&WsPuzzle>) -> *const c_char {
    string(|| Ok(&strings(puzzle)?.difficulty))
}

/// The WS_DIRECTION_ bits of the directions that its words were allowed to take. -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_directions(puzzle: Option<&WsPuzzle>) -> i32 {
    number(|| Ok(inner(puzzle)?.directions().bits()))
}

/// Whether its words are of a script that is read from the right. False on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_is_right_to_left(puzzle: Option<&WsPuzzle>) -> bool {
    truth(|| Ok(inner(puzzle)?.is_right_to_left()))
}

/// The note that is printed under it, or "". The puzzle owns the string. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_note(puzzle: Option<&WsPuzzle>) -> *const c_char {
    string(|| Ok(&strings(puzzle)?.note))
}

/// The passage that stands in for its list, or "". The puzzle owns the string. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_passage(puzzle: Option<&WsPuzzle>) -> *const c_char {
    string(|| Ok(&strings(puzzle)?.passage))
}

/// The chapter that it is in, or "". The puzzle owns the string. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_chapter(puzzle: Option<&WsPuzzle>) -> *const c_char {
    string(|| Ok(&strings(puzzle)?.chapter))
}

/// The title, or "". The puzzle owns the string. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_title(puzzle: Option<&WsPuzzle>) -> *const c_char {
    string(|| Ok(&strings(puzzle)?.title))
}

/// The letter in a cell, or "" for a cell outside the shape. The puzzle owns the string. NULL if the
/// cell is beyond the width or height.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_letter(
    puzzle: Option<&WsPuzzle>,
    row: u32,
    column: u32,
) -> *const c_char {
    string(|| {
        let inner = inner(puzzle)?;
        let cell = Cell { row, column };
        inner.offset(cell).ok_or_else(|| inner.outside(cell))?;
        Ok(&strings(puzzle)?.letters[inner.letter(cell).unwrap_or_default()])
    })
}

/// The number of words, secret ones included. They keep their input order. -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_word_count(puzzle: Option<&WsPuzzle>) -> i32 {
    number(|| Ok(inner(puzzle)?.word_count()))
}

/// The word at `index`, as typed. The puzzle owns the string. NULL if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_word(puzzle: Option<&WsPuzzle>, index: u32) -> *const c_char {
    string(|| Ok(&item(&strings(puzzle)?.words, index as usize)?.text))
}

/// The clue of the word at `index`, or "". The puzzle owns the string. NULL if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_clue(puzzle: Option<&WsPuzzle>, index: u32) -> *const c_char {
    string(|| Ok(&item(&strings(puzzle)?.words, index as usize)?.clue))
}

/// Any more clues that have the word at `index` for their answer, one to a line, or "". The puzzle owns
/// the string. NULL if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_other_clues(puzzle: Option<&WsPuzzle>, index: u32) -> *const c_char {
    string(|| Ok(&item(&strings(puzzle)?.words, index as usize)?.other_clues))
}

/// The picture of the word at `index`: emoji, a PNG or a JPEG as a `data:` URL, or "". The puzzle owns
/// the string. NULL if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_picture(puzzle: Option<&WsPuzzle>, index: u32) -> *const c_char {
    string(|| Ok(&item(&strings(puzzle)?.words, index as usize)?.picture))
}

/// Whether the word at `index` is left off the player's list. False if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_is_secret(puzzle: Option<&WsPuzzle>, index: u32) -> bool {
    truth(|| Ok(word(inner(puzzle)?, index)?.is_secret))
}

/// Sets `*placement` to where the word at `index` stands. Fails if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_placement(
    puzzle: Option<&WsPuzzle>,
    index: u32,
    placement: Option<&mut WsPlacement>,
) -> Status {
    status(|| {
        *given(placement, "placement")? = word(inner(puzzle)?, index)?.placement.into();
        Ok(())
    })
}

/// The hidden message as typed, or "". The puzzle owns the string. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_message(puzzle: Option<&WsPuzzle>) -> *const c_char {
    string(|| Ok(&strings(puzzle)?.message))
}

/// The number of cells that spell the hidden message. -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_message_cell_count(puzzle: Option<&WsPuzzle>) -> i32 {
    number(|| Ok(inner(puzzle)?.message_cells().len()))
}

/// Sets `*row` and `*column` to the message's cell at `index`. Fails if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_message_cell(
    puzzle: Option<&WsPuzzle>,
    index: u32,
    row: Option<&mut u32>,
    column: Option<&mut u32>,
) -> Status {
    status(|| {
        let (row, column) = (given(row, "row")?, given(column, "column")?);
        (*row, *column) = (*item(inner(puzzle)?.message_cells(), index as usize)?).into();
        Ok(())
    })
}

/// The notices from making it. The puzzle owns the string. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_notices(puzzle: Option<&WsPuzzle>) -> *const c_char {
    string(|| Ok(&strings(puzzle)?.notices.text))
}

/// As ws_puzzle_notices, in the form of wordgames_last_error_json.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_notices_json(puzzle: Option<&WsPuzzle>) -> *const c_char {
    string(|| Ok(&strings(puzzle)?.notices.json))
}

/// The whole puzzle as JSON, its durable form, in a new buffer. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_to_json(puzzle: Option<&WsPuzzle>) -> Option<Box<WordgamesBuffer>> {
    boxed(|| {
        let json = inner(puzzle)?.to_json();
        SAVED_BYTES.check(json.len())?;
        Ok(WordgamesBuffer::new(json))
    })
}

/// A new puzzle from saved JSON. NULL if that is damaged or newer, or its key does not match its grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_puzzle_from_json(json: *const c_char) -> Option<Box<WsPuzzle>> {
    boxed(|| Puzzle::from_json(unsafe { text(json, "json") }?).map(Into::into))
}

/// The puzzle in a WS_FORMAT_ other than AUTO, in a new buffer. The page has the options that it was
/// made or saved with, under those of `layout`; `layout` may be NULL. NULL if it cannot fit a page
/// legibly, no font has a letter, this build lacks the format, or JSON is to have no key.
/// wordgames_last_write_notices then has its notices.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_render(
    puzzle: Option<&WsPuzzle>,
    format: u32,
    layout: Option<&WsLayout>,
) -> Option<Box<WordgamesBuffer>> {
    boxed(|| render(Subject::Search(inner(puzzle)?), format, layout, &Task::new()))
}

/// The notices that go with ws_puzzle_render, one to a line, in a new buffer: what its pages have to
/// give up. `layout` may be NULL. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_render_notices(
    puzzle: Option<&WsPuzzle>,
    format: u32,
    layout: Option<&WsLayout>,
) -> Option<Box<WordgamesBuffer>> {
    boxed(|| {
        let layout = layout_or_default(layout);
        let notices = inner(puzzle)?.render_notices(named_format(format)?, &layout)?;
        keep_write_notices(&notices);
        Ok(WordgamesBuffer::new(lines(&notices)))
    })
}

/// As ws_puzzle_render, into a file that is written whole or not at all. With WS_FORMAT_AUTO, the
/// path's extension decides. `layout` may be NULL. wordgames_last_write_notices then has its notices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_puzzle_save(
    puzzle: Option<&WsPuzzle>,
    path: *const c_char,
    format: u32,
    layout: Option<&WsLayout>,
) -> Status {
    status(|| {
        let puzzle = inner(puzzle)?;
        let path = unsafe { os_text(path, "path") }?;
        save(Subject::Search(puzzle), path.as_ref(), format, layout, &Task::new())
    })
}

/// Frees a puzzle and its strings.
#[unsafe(no_mangle)]
pub extern "C" fn ws_puzzle_free(puzzle: Option<Box<WsPuzzle>>) {
    drop(puzzle);
}
