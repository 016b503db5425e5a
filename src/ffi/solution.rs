//! The solver.

use std::ffi::CString;

use super::c_types::c_char;
use once_cell::sync::OnceCell;

use super::boundary::{
    Messages, beyond, boxed, c_string, given, item, number, os_text, status, string, text,
};
use super::common::WordgamesBuffer;
use super::geometry::WsPlacement;
use super::spec::WsSpec;
use crate::message::{Result, Status};
use crate::search::{Finding, Solution};

/// What a grid holds. It never changes, and its strings are valid until it is freed.
pub struct WsSolution {
    solution: Solution,
    /// The listed words, then the blocked ones.
    words: Vec<CString>,
    leftover: CString,
    notices: Messages,
    report: OnceCell<CString>,
}

impl From<Solution> for WsSolution {
    fn from(solution: Solution) -> Self {
        let words = solution
            .words
            .iter()
            .chain(&solution.blocked)
            .map(|word| c_string(&*word.text))
            .collect();
        let leftover = c_string(&*solution.leftover);
        let notices = Messages::new(&solution.notices);
        Self { solution, words, leftover, notices, report: OnceCell::new() }
    }
}

fn finding(handle: Option<&WsSolution>, index: u32) -> Result<&Finding> {
    let Solution { words, blocked, .. } = &given(handle, "solution")?.solution;
    let finding = words.iter().chain(blocked).nth(index as usize);
    finding.ok_or_else(|| beyond(index as usize, words.len() + blocked.len()))
}

/// Looks for a spec's words in a grid, in all eight directions. The grid is text with or without
/// spaces, CSV, or a puzzle's JSON. The spec's language, folding and blocklist apply. A spec with no
/// words looks for those that stand beside the grid. Free the result
/// with ws_solution_free. NULL if the grid is ragged or holds what is no letter; a missing word is no
/// failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_solve(
    spec: Option<&WsSpec>,
    grid: *const c_char,
) -> Option<Box<WsSolution>> {
    boxed(|| {
        given(spec, "spec")?.0.solve(unsafe { text(grid, "grid") }?.as_bytes()).map(Into::into)
    })
}

/// As ws_solve, with the grid in a file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_solve_file(
    spec: Option<&WsSpec>,
    path: *const c_char,
) -> Option<Box<WsSolution>> {
    boxed(|| given(spec, "spec")?.0.solve_file(unsafe { os_text(path, "path") }?).map(Into::into))
}

/// The number of listed words, found or not. They have the indices from 0. -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_solution_word_count(solution: Option<&WsSolution>) -> i32 {
    number(|| Ok(given(solution, "solution")?.solution.words.len()))
}

/// The number of blocked words that can be read. They have the indices after the listed words. -1 on
/// failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_solution_blocked_count(solution: Option<&WsSolution>) -> i32 {
    number(|| Ok(given(solution, "solution")?.solution.blocked.len()))
}

/// The listed or blocked word at `index`. The solution owns the string. NULL if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn ws_solution_word(solution: Option<&WsSolution>, index: u32) -> *const c_char {
    string(|| item(&given(solution, "solution")?.words, index as usize))
}

/// How often the word at `index` occurs: 0 if it is missing. -1 if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn ws_solution_occurrence_count(solution: Option<&WsSolution>, index: u32) -> i32 {
    number(|| Ok(finding(solution, index)?.occurrences.len()))
}

/// Sets `*placement` to the `nth` occurrence of the word at `index`. Fails if either is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn ws_solution_occurrence(
    solution: Option<&WsSolution>,
    index: u32,
    nth: u32,
    placement: Option<&mut WsPlacement>,
) -> Status {
    status(|| {
        *given(placement, "placement")? =
            (*item(&finding(solution, index)?.occurrences, nth as usize)?).into();
        Ok(())
    })
}

/// The letters that no listed word uses, in reading order. The solution owns the string. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_solution_leftover(solution: Option<&WsSolution>) -> *const c_char {
    string(|| Ok(&given(solution, "solution")?.leftover))
}

/// Sets `*rating` as ws_puzzle_rating does, for the words that were found, or to 0 if none was.
#[unsafe(no_mangle)]
pub extern "C" fn ws_solution_rating(
    solution: Option<&WsSolution>,
    rating: Option<&mut f64>,
) -> Status {
    status(|| {
        *given(rating, "rating")? = given(solution, "solution")?.solution.rating.unwrap_or(0.0);
        Ok(())
    })
}

/// The notices about the spec's words. The solution owns the string. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_solution_notices(solution: Option<&WsSolution>) -> *const c_char {
    string(|| Ok(&given(solution, "solution")?.notices.text))
}

/// As ws_solution_notices, in the form of wordgames_last_error_json.
#[unsafe(no_mangle)]
pub extern "C" fn ws_solution_notices_json(solution: Option<&WsSolution>) -> *const c_char {
    string(|| Ok(&given(solution, "solution")?.notices.json))
}

/// The report that the command prints. The solution owns the string. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_solution_to_string(solution: Option<&WsSolution>) -> *const c_char {
    string(|| {
        let handle = given(solution, "solution")?;
        Ok(handle.report.get_or_init(|| c_string(handle.solution.to_string())))
    })
}

/// The report as JSON, in a new buffer. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_solution_to_json(
    solution: Option<&WsSolution>,
) -> Option<Box<WordgamesBuffer>> {
    boxed(|| Ok(WordgamesBuffer::new(given(solution, "solution")?.solution.to_json())))
}

/// Frees a solution and its strings.
#[unsafe(no_mangle)]
pub extern "C" fn ws_solution_free(solution: Option<Box<WsSolution>>) {
    drop(solution);
}
