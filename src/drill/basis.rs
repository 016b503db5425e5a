//! What the three kinds share: their words and captions, and the frame of their sheets.

use crate::filled::FilledGrid;
use crate::grid::{Alphabet, WALL};
use crate::limits;
use crate::message::{Code, Error, Phrases, Result, counted};
use crate::scan::{Purpose, Wanted, Words};
use crate::sheet::{
    Block, Heading, ListRole, Listable, Locale, Sheet, SheetOptions, Side, has_pictures,
};
use crate::source::{Pool, Request};
use crate::text::{is_right_to_left, scripts_in};
use crate::wordlist::WordList;

/// The words of `request` and of `list`, or of a pick from it, with no cells yet. Returns the request
/// that has them too.
pub(super) fn gather(
    request: &Request,
    list: &WordList,
    purpose: Purpose,
    seed: u64,
) -> Result<(FilledGrid, Request)> {
    let list = &list.needing_no_size();
    let request = match request.words.pick() {
        None => request.with_list(list)?,
        Some(count) => {
            let mut pool = Pool::new(request, list, count, seed)?;
            let words = pool.draw(usize::MAX).map_or_else(|| pool.shortest(), Ok)?;
            pool.request_with(&words)?
        }
    };
    let mut alphabet = Alphabet::new();
    let wanted = Wanted { purpose, ..request.wanted(&[])? };
    let Words { listed, mut notices, .. } =
        Words::new(&wanted, &request.words.spelling(), &mut alphabet)?;
    limits::DRILL_WORDS
        .check(listed.len())
        .map_err(|error| error.option("pick", "to use fewer"))?;
    // Words with the same letters have a place each.
    notices.retain(|notice| notice.code() != Code::SharedPlace.name());
    let right_to_left = is_right_to_left(listed.iter().map(|word| word.entry.text()));
    let grid =
        FilledGrid { right_to_left, notices, ..FilledGrid::new(&request, alphabet, listed, seed) };
    Ok((grid, request))
}

/// Gives `grid` places that hold no letters.
pub(super) fn set_size(grid: &mut FilledGrid, width: u32, height: u32) {
    (grid.width, grid.height) = (width, height);
    grid.cells = vec![WALL; (width * height) as usize];
}

pub(super) fn too_few(grid: &FilledGrid, what: &str, least: usize) -> Error {
    let count = grid.words.len();
    let text =
        format!("{what} needs {least} words or more, and the list has {}", counted(count, "word"));
    Error::new(Code::TooFewWords, text).with("count", count)
}

pub(super) fn locale(grid: &FilledGrid) -> Locale {
    Locale {
        language: grid.spelling.language.clone(),
        scripts: scripts_in(grid.alphabet.iter().map(|(_, letter)| letter.as_str())),
        is_right_to_left: grid.right_to_left,
    }
}

/// A word as the sheet lists it.
pub(super) fn listed(grid: &FilledGrid, word: usize, options: &SheetOptions) -> String {
    options.listing.case.apply(grid.words[word].entry.text(), &grid.spelling.language)
}

pub(super) fn listable(grid: &FilledGrid, role: ListRole) -> Listable<'static> {
    let has_pictures = has_pictures(&grid.words);
    Listable { role, has_clues: false, has_pictures, unclued: Vec::new(), has_passage: false }
}

/// A sheet of `blocks` under the phrase called `instruction`, with the note below them.
pub(super) fn sheet<'a>(
    grid: &'a FilledGrid,
    side: Side,
    (title, instruction): (&'a str, &str),
    phrases: Phrases<'_>,
    mut blocks: Vec<Block<'a>>,
) -> Sheet<'a> {
    blocks.extend(grid.note.as_deref().filter(|_| side == Side::Puzzle).map(Block::Note));
    let heading = Heading { title, level: "", instruction: phrases.get(instruction).into() };
    Sheet { locale: locale(grid), heading, board: None, blocks }
}
