//! Class sets and books.

use super::c_types::{c_char, size_t};

use super::boundary::{self, Messages, boxed, given, item, number, os_text, status, string, text};
use super::collection::WordgamesCollection;
use super::common::{WordgamesBuffer, keep_write_notices};
use super::layout::{WsLayout, layout_or_default, named_format, render, save};
use super::list::WordgamesList;
use super::puzzle::WsPuzzle;
use super::spec::WsSpec;
use super::task::{WordgamesTask, under};
use crate::book::{Batch, Subject};
use crate::host::Task;
use crate::limits::{FILE_BYTES, SAVED_BATCH_BYTES};
use crate::message::{Status, lines};

/// Puzzles that are printed together: a class set or a book.
pub struct WsBatch {
    pub(super) batch: Batch,
    notices: Messages,
}

impl From<Batch> for WsBatch {
    fn from(batch: Batch) -> Self {
        Self { notices: Messages::new(batch.notices()), batch }
    }
}

/// Makes a class set of `count` different puzzles, from 1 to 2,000, of the spec's words and kind.
/// `task` may be NULL. Free it with ws_batch_free. NULL on any failure of wordgames_make.
#[unsafe(no_mangle)]
pub extern "C" fn ws_generate_copies(
    spec: Option<&WsSpec>,
    count: u32,
    seed: u64,
    task: Option<&WordgamesTask>,
) -> Option<Box<WsBatch>> {
    let work = |task: &Task| given(spec, "spec")?.0.generate_copies(count as usize, seed, task);
    boxed(|| under(task, work).map(Into::into))
}

/// As ws_generate_copies, with a copy for each entry of `names`, which is printed on it. Read a class
/// list with the column "line" and no header, to keep each line whole. `task` may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn ws_generate_named_copies(
    spec: Option<&WsSpec>,
    names: Option<&WordgamesList>,
    seed: u64,
    task: Option<&WordgamesTask>,
) -> Option<Box<WsBatch>> {
    let work = |task: &Task| {
        given(spec, "spec")?.0.generate_named_copies(&given(names, "names")?.list, seed, task)
    };
    boxed(|| under(task, work).map(Into::into))
}

/// Makes a pack: the same words as a worksheet of each kind in the spec's option "kind", or else of each
/// that suits them. `task` may be NULL. Free it with ws_batch_free. NULL if such a kind cannot be made.
#[unsafe(no_mangle)]
pub extern "C" fn ws_generate_pack(
    spec: Option<&WsSpec>,
    seed: u64,
    task: Option<&WordgamesTask>,
) -> Option<Box<WsBatch>> {
    let work = |task: &Task| given(spec, "spec")?.0.generate_pack(seed, task);
    boxed(|| under(task, work).map(Into::into))
}

/// Makes a book with a puzzle for each list, under the spec's options and title. A puzzle depends on
/// the seed and its own list alone, but for an automatic size. `task` may be NULL. Free it with
/// ws_batch_free. NULL if any list fails, and the error then names all that did.
#[unsafe(no_mangle)]
pub extern "C" fn ws_generate_book(
    spec: Option<&WsSpec>,
    collection: Option<&WordgamesCollection>,
    seed: u64,
    task: Option<&WordgamesTask>,
) -> Option<Box<WsBatch>> {
    let work = |task: &Task| {
        given(spec, "spec")?.0.generate_book(&given(collection, "collection")?.lists, seed, task)
    };
    boxed(|| under(task, work).map(Into::into))
}

/// A new book of a copy of `puzzle`, to join others to. Free it with ws_batch_free. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_batch_from_puzzle(puzzle: Option<&WsPuzzle>) -> Option<Box<WsBatch>> {
    boxed(|| Ok(Batch::from(given(puzzle, "puzzle")?.puzzle.clone()).into()))
}

/// A new book with the puzzles of both, and the first front matter that either has. Free it with
/// ws_batch_free. NULL past 2,000 puzzles.
#[unsafe(no_mangle)]
pub extern "C" fn ws_batch_join(
    first: Option<&WsBatch>,
    second: Option<&WsBatch>,
) -> Option<Box<WsBatch>> {
    boxed(|| {
        let first = given(first, "first")?.batch.clone();
        first.join(&given(second, "second")?.batch).map(Into::into)
    })
}

/// Sets a book's "title", or an option of its front matter such as "author", as ws_spec_set_option
/// does. Fails for a class set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_batch_set_option(
    batch: Option<&mut WsBatch>,
    name: *const c_char,
    value: *const c_char,
) -> Status {
    status(|| {
        let batch = &mut given(batch, "batch")?.batch;
        batch.set_option(unsafe { text(name, "name") }?, unsafe { os_text(value, "value") }?)
    })
}

/// As ws_batch_set_option for an option that names a file, such as "outro", with the `size` bytes of
/// that file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_batch_set_option_bytes(
    batch: Option<&mut WsBatch>,
    name: *const c_char,
    bytes: *const u8,
    size: size_t,
) -> Status {
    status(|| {
        let batch = &mut given(batch, "batch")?.batch;
        let name = unsafe { text(name, "name") }?;
        batch.set_option_bytes(name, unsafe { boundary::bytes(bytes, size, &FILE_BYTES) }?)
    })
}

/// As the "intro" option, with the `size` bytes of the text. Fails for a class set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_batch_add_intro_bytes(
    batch: Option<&mut WsBatch>,
    bytes: *const u8,
    size: size_t,
) -> Status {
    status(|| {
        let batch = &mut given(batch, "batch")?.batch;
        batch.add_intro_bytes(unsafe { boundary::bytes(bytes, size, &FILE_BYTES) }?)
    })
}

/// As ws_puzzle_render_notices. For a book they also say if a printer would refuse its length. `layout`
/// may be NULL. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_batch_render_notices(
    batch: Option<&WsBatch>,
    format: u32,
    layout: Option<&WsLayout>,
) -> Option<Box<WordgamesBuffer>> {
    boxed(|| {
        let batch = &given(batch, "batch")?.batch;
        let notices = batch.render_notices(named_format(format)?, &layout_or_default(layout))?;
        keep_write_notices(&notices);
        Ok(WordgamesBuffer::new(lines(&notices)))
    })
}

/// The number of puzzles. -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_batch_puzzle_count(batch: Option<&WsBatch>) -> i32 {
    number(|| Ok(given(batch, "batch")?.batch.puzzle_count()))
}

/// A new copy of the puzzle at `index`. Free it with ws_puzzle_free. NULL if `index` is out of range,
/// or the puzzle is no word search: wordgames_puzzle_from_batch gives one of any kind.
#[unsafe(no_mangle)]
pub extern "C" fn ws_batch_puzzle(batch: Option<&WsBatch>, index: u32) -> Option<Box<WsPuzzle>> {
    boxed(|| {
        let batch = &given(batch, "batch")?.batch;
        let puzzle = item(batch.any_puzzles(), index as usize)?;
        let other = || puzzle.kind().cannot("and no word search");
        Ok(puzzle.as_search().ok_or_else(other)?.clone().into())
    })
}

/// The notices from making all its puzzles. The batch owns the string. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_batch_notices(batch: Option<&WsBatch>) -> *const c_char {
    string(|| Ok(&given(batch, "batch")?.notices.text))
}

/// As ws_batch_notices, in the form of wordgames_last_error_json.
#[unsafe(no_mangle)]
pub extern "C" fn ws_batch_notices_json(batch: Option<&WsBatch>) -> *const c_char {
    string(|| Ok(&given(batch, "batch")?.notices.json))
}

/// All the puzzles, and a book's title, as JSON in a new buffer. NULL if that would be too large to
/// open again.
#[unsafe(no_mangle)]
pub extern "C" fn ws_batch_to_json(batch: Option<&WsBatch>) -> Option<Box<WordgamesBuffer>> {
    boxed(|| {
        let json = given(batch, "batch")?.batch.to_json();
        SAVED_BATCH_BYTES.check(json.len())?;
        Ok(WordgamesBuffer::new(json))
    })
}

/// A new batch from saved JSON. Free it with ws_batch_free. NULL if that is damaged or newer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_batch_from_json(json: *const c_char) -> Option<Box<WsBatch>> {
    boxed(|| Batch::from_json(unsafe { text(json, "json") }?).map(Into::into))
}

/// As ws_puzzle_render, for all the puzzles as one document. `layout` may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn ws_batch_render(
    batch: Option<&WsBatch>,
    format: u32,
    layout: Option<&WsLayout>,
) -> Option<Box<WordgamesBuffer>> {
    ws_batch_render_with(batch, format, layout, None)
}

/// As ws_puzzle_save, for all the puzzles in one file. `layout` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_batch_save(
    batch: Option<&WsBatch>,
    path: *const c_char,
    format: u32,
    layout: Option<&WsLayout>,
) -> Status {
    unsafe { ws_batch_save_with(batch, path, format, layout, None) }
}

/// As ws_batch_render, under a task that can watch and stop the work. `layout` may be NULL, and
/// `task` may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn ws_batch_render_with(
    batch: Option<&WsBatch>,
    format: u32,
    layout: Option<&WsLayout>,
    task: Option<&WordgamesTask>,
) -> Option<Box<WordgamesBuffer>> {
    let work =
        |task: &Task| render(Subject::Many(&given(batch, "batch")?.batch), format, layout, task);
    boxed(|| under(task, work))
}

/// As ws_batch_save, under a task that can watch and stop the work, which then writes nothing.
/// `layout` may be NULL, and `task` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_batch_save_with(
    batch: Option<&WsBatch>,
    path: *const c_char,
    format: u32,
    layout: Option<&WsLayout>,
    task: Option<&WordgamesTask>,
) -> Status {
    let work = |task: &Task| {
        let batch = &given(batch, "batch")?.batch;
        let path = unsafe { os_text(path, "path") }?;
        save(Subject::Many(batch), path.as_ref(), format, layout, task)
    };
    status(|| under(task, work))
}

/// Frees a batch. Puzzles copied from it live on.
#[unsafe(no_mangle)]
pub extern "C" fn ws_batch_free(batch: Option<Box<WsBatch>>) {
    drop(batch);
}
