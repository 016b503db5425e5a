//! Making, opening and writing a puzzle of any kind.

use std::ffi::CString;

use super::c_types::c_char;
use once_cell::sync::OnceCell;

use super::batch::WsBatch;
use super::boundary::{Messages, boxed, c_string, given, item, os_text, status, string, text};
use super::common::{WordgamesBuffer, keep_write_notices};
use super::layout::{WsLayout, layout_or_default, named_format, render, save};
use super::shown::Shown;
use super::spec::WsSpec;
use super::task::{WordgamesTask, under};
use crate::book::{AnyPuzzle, Batch, Subject};
use crate::host::Task;
use crate::limits::SAVED_BYTES;
use crate::message::{Result, Status, lines};

/// A finished puzzle of any kind, with its answers. It never changes, and its strings are valid until
/// it is freed.
pub struct WordgamesPuzzle {
    pub(super) puzzle: AnyPuzzle,
    pub(super) kind: CString,
    notices: Messages,
    // It is made when it is first asked for, so that making and printing do not pay for it.
    shown: OnceCell<Shown>,
}

impl From<AnyPuzzle> for WordgamesPuzzle {
    fn from(puzzle: AnyPuzzle) -> Self {
        Self {
            kind: c_string(puzzle.kind().name()),
            notices: Messages::new(&puzzle.notices()),
            puzzle,
            shown: OnceCell::new(),
        }
    }
}

pub(super) fn inner(handle: Option<&WordgamesPuzzle>) -> Result<&AnyPuzzle> {
    Ok(&given(handle, "puzzle")?.puzzle)
}

pub(super) fn shown(handle: Option<&WordgamesPuzzle>) -> Result<&Shown> {
    let WordgamesPuzzle { puzzle, shown, .. } = given(handle, "puzzle")?;
    Ok(shown.get_or_init(|| Shown::new(puzzle)))
}

/// Makes the puzzle for a spec and a seed, which is the same on every platform. The spec's option
/// "kind" is "search" (the default), "crossword", "fill-in", "snake", "scramble", "match" or "bingo".
/// `task` may be NULL. Free it with wordgames_puzzle_free. NULL if an option does not suit the kind, a
/// crossword or a match lacks a clue, or on any failure of ws_generate.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_make(
    spec: Option<&WsSpec>,
    seed: u64,
    task: Option<&WordgamesTask>,
) -> Option<Box<WordgamesPuzzle>> {
    boxed(|| under(task, |task| given(spec, "spec")?.0.make_with(seed, task)).map(Into::into))
}

/// The notices from making it. The puzzle owns the string. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_notices(puzzle: Option<&WordgamesPuzzle>) -> *const c_char {
    string(|| Ok(&given(puzzle, "puzzle")?.notices.text))
}

/// As wordgames_puzzle_notices, in the form of wordgames_last_error_json.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_notices_json(puzzle: Option<&WordgamesPuzzle>) -> *const c_char {
    string(|| Ok(&given(puzzle, "puzzle")?.notices.json))
}

/// The whole puzzle as JSON, its durable form, in a new buffer. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_to_json(
    puzzle: Option<&WordgamesPuzzle>,
) -> Option<Box<WordgamesBuffer>> {
    boxed(|| {
        let json = inner(puzzle)?.to_json();
        SAVED_BYTES.check(json.len())?;
        Ok(WordgamesBuffer::new(json))
    })
}

/// A new puzzle from the saved JSON of any kind. Free it with wordgames_puzzle_free. NULL if that is
/// damaged or newer, or its words do not match its grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_puzzle_from_json(
    json: *const c_char,
) -> Option<Box<WordgamesPuzzle>> {
    boxed(|| AnyPuzzle::from_json(unsafe { text(json, "json") }?).map(Into::into))
}

/// A new handle to the batch's puzzle at `index`, whatever its kind. Free it with
/// wordgames_puzzle_free. NULL if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_from_batch(
    batch: Option<&WsBatch>,
    index: u32,
) -> Option<Box<WordgamesPuzzle>> {
    boxed(|| Ok(item(given(batch, "batch")?.batch.any_puzzles(), index as usize)?.clone().into()))
}

/// A new book of this one puzzle, to which ws_batch_join adds others. Free it with ws_batch_free. NULL
/// on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_to_batch(
    puzzle: Option<&WordgamesPuzzle>,
) -> Option<Box<WsBatch>> {
    boxed(|| Ok(Batch::from(inner(puzzle)?.clone()).into()))
}

/// As ws_puzzle_render. `layout` may be NULL. NULL also for a format that its kind does not have.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_render(
    puzzle: Option<&WordgamesPuzzle>,
    format: u32,
    layout: Option<&WsLayout>,
) -> Option<Box<WordgamesBuffer>> {
    boxed(|| render(Subject::One(inner(puzzle)?), format, layout, &Task::new()))
}

/// As ws_puzzle_render_notices. `layout` may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_render_notices(
    puzzle: Option<&WordgamesPuzzle>,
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

/// As ws_puzzle_save. `layout` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_puzzle_save(
    puzzle: Option<&WordgamesPuzzle>,
    path: *const c_char,
    format: u32,
    layout: Option<&WsLayout>,
) -> Status {
    status(|| {
        let puzzle = inner(puzzle)?;
        let path = unsafe { os_text(path, "path") }?;
        save(Subject::One(puzzle), path.as_ref(), format, layout, &Task::new())
    })
}

/// Frees a puzzle and its strings.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_puzzle_free(puzzle: Option<Box<WordgamesPuzzle>>) {
    drop(puzzle);
}
