//! The word search for one list of a book.

use super::fitting::is_size_open;
use super::generate::make_puzzle;
use super::lexicon::Lexicon;
use super::pick::make_picked;
use crate::grid::Shape;
use crate::message::Result;
use crate::search::puzzle::Puzzle;
use crate::source::{Difficulty, Request, Run};
use crate::wordlist::WordList;

/// The puzzle with the words of `request` and of `list`. A pick is drawn from `list` alone.
pub(crate) fn make_for_list(request: &Request, list: &WordList, run: Run<'_>) -> Result<Puzzle> {
    if let Some(count) = request.words.pick().filter(|_| !list.entries().is_empty()) {
        return Ok(make_picked(request, list, count, run)?.puzzle);
    }
    let request = request.with_list(list)?;
    make_puzzle(&request, &Lexicon::new(&request)?, run)
}

/// A name for the puzzles that are to have the same size as this one, if its size is open.
pub(crate) fn size_group(request: &Request, list: &WordList) -> Option<String> {
    let shape = request.shape.as_ref().map_or("", Shape::name);
    let level = request.difficulty.map_or("", Difficulty::name);
    (is_size_open(request) && list.size.is_none()).then(|| format!("{shape} {level}"))
}
