//! A crossword, a fill-in or a snake being played.

use std::collections::HashMap;
use std::ffi::CString;
use std::sync::{Mutex, PoisonError};

use super::c_types::{c_char, size_t};

use super::any_puzzle::WordgamesPuzzle;
use super::boundary::{
    self, address, beyond, boxed, c_string, given, number, refresh, status, text, truth,
};
use super::common::WordgamesBuffer;
use super::geometry;
use crate::book::AnyGame;
use crate::grid::Cell;
use crate::message::{Result, Status};

/// A crossword, a fill-in or a snake being played. Words go by their indices in its puzzle. A move
/// that its kind does not have fails, with the code "wrong-kind".
pub struct WordgamesGame {
    game: AnyGame,
    word_count: usize,
    message: CString,
    /// The letter that was last given out for each cell, which lasts until that cell changes.
    letters: Mutex<HashMap<Cell, CString>>,
}

impl From<AnyGame> for WordgamesGame {
    fn from(game: AnyGame) -> Self {
        Self {
            word_count: game.puzzle().words().len(),
            message: c_string(game.puzzle().message().unwrap_or_default()),
            letters: Mutex::default(),
            game,
        }
    }
}

fn inner(handle: Option<&WordgamesGame>) -> Result<&AnyGame> {
    Ok(&given(handle, "game")?.game)
}

fn inner_mut(handle: Option<&mut WordgamesGame>) -> Result<&mut AnyGame> {
    Ok(&mut given(handle, "game")?.game)
}

fn letter(game: &AnyGame, cell: Cell) -> Result<&str> {
    game.letter(cell).ok_or_else(|| cell.outside(game.puzzle().width(), game.puzzle().height()))
}

/// A new game of a puzzle. Free it with wordgames_game_free. NULL for a word search, which ws_game_new
/// plays.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_game_new(
    puzzle: Option<&WordgamesPuzzle>,
) -> Option<Box<WordgamesGame>> {
    boxed(|| AnyGame::new(&given(puzzle, "puzzle")?.puzzle).map(Into::into))
}

/// A new handle to the game's puzzle. Free it with wordgames_puzzle_free. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_game_puzzle(
    game: Option<&WordgamesGame>,
) -> Option<Box<WordgamesPuzzle>> {
    boxed(|| Ok(inner(game)?.puzzle().clone().into()))
}

/// What the player sees in a cell, which is "" while it is empty. The game owns the string, which is
/// valid until that cell next changes. NULL where there is no cell.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_game_letter(
    game: Option<&WordgamesGame>,
    row: u32,
    column: u32,
) -> *const c_char {
    address(|| {
        let handle = given(game, "game")?;
        let cell = Cell { row, column };
        let letter = letter(&handle.game, cell)?;
        let mut letters = handle.letters.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = letters.entry(cell).or_default();
        refresh(kept, letter);
        Ok(kept.as_ptr())
    })
}

/// Writes one letter in a cell of a crossword or a fill-in; "" rubs it out. Fails if there is no such
/// cell, `letter` is not one letter, or it would change one that was given or revealed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_game_enter(
    game: Option<&mut WordgamesGame>,
    row: u32,
    column: u32,
    letter: *const c_char,
) -> Status {
    status(|| inner_mut(game)?.enter(Cell { row, column }, unsafe { text(letter, "letter") }?))
}

/// Writes `word` in the place that begins at a cell and runs in a WS_DIRECTION_. Fails if there is no
/// such place or the word is of another length, and as wordgames_game_enter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_game_enter_word(
    game: Option<&mut WordgamesGame>,
    row: u32,
    column: u32,
    direction: u32,
    word: *const c_char,
) -> Status {
    status(|| {
        let game = inner_mut(game)?;
        let word = unsafe { text(word, "word") }?;
        game.enter_word(Cell { row, column }, geometry::direction(direction)?, word)
    })
}

/// Marks the cells of a crossword or a fill-in whose letters are wrong, and returns how many they
/// are. An empty cell is not wrong. -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_game_check(game: Option<&mut WordgamesGame>) -> i32 {
    number(|| Ok(inner_mut(game)?.check()?.len()))
}

/// Whether a check marked a cell, which has not changed since. False where there is no cell.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_game_is_wrong(
    game: Option<&WordgamesGame>,
    row: u32,
    column: u32,
) -> bool {
    truth(|| {
        let (game, cell) = (inner(game)?, Cell { row, column });
        letter(game, cell)?;
        Ok(game.is_wrong(cell))
    })
}

/// Writes the right letter in a cell of a crossword or a fill-in, for good. Fails if there is no such
/// cell.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_game_reveal(
    game: Option<&mut WordgamesGame>,
    row: u32,
    column: u32,
) -> Status {
    status(|| inner_mut(game)?.reveal(Cell { row, column }))
}

/// Reveals all of the word at `index`: its letters, or in a snake its path. Fails if `index` is out of
/// range.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_game_reveal_word(
    game: Option<&mut WordgamesGame>,
    index: u32,
) -> Status {
    status(|| inner_mut(game)?.reveal_word(index as usize))
}

/// Whether a path in a snake spells a hidden word, from either end. If so, the word is found and
/// `*index` is set to its index; `index` may be NULL. `cells` has a row and then a column for each of
/// `count` cells. False if a cell is outside the grid or its shape.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_game_claim(
    game: Option<&mut WordgamesGame>,
    cells: *const u32,
    count: size_t,
    index: Option<&mut u32>,
) -> bool {
    truth(|| {
        let found = inner_mut(game)?.claim(&unsafe { boundary::cells(cells, count) }?)?;
        if let (Some(index), Some(found)) = (index, found) {
            *index = found as u32;
        }
        Ok(found.is_some())
    })
}

/// Whether this is a snake whose word at `index` is found or revealed. False if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_game_is_found(game: Option<&WordgamesGame>, index: u32) -> bool {
    truth(|| {
        let (handle, index) = (given(game, "game")?, index as usize);
        if index >= handle.word_count {
            return Err(beyond(index, handle.word_count));
        }
        Ok(handle.game.is_found(index))
    })
}

/// Whether every cell is right, or every word of a snake is found or revealed. False on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_game_is_complete(game: Option<&WordgamesGame>) -> bool {
    truth(|| Ok(inner(game)?.is_complete()))
}

/// The hidden message once the game is complete, and otherwise "". The game owns the string, which is
/// valid until the game is freed. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_game_message(game: Option<&WordgamesGame>) -> *const c_char {
    address(|| {
        let handle = given(game, "game")?;
        Ok(handle.game.message().map_or(c"", |_| &handle.message).as_ptr())
    })
}

/// All that the player may see, and no answer, as JSON in a new buffer. With `clues`, a snake's hidden
/// word that has a clue is an answer too. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_game_view(
    game: Option<&WordgamesGame>,
    clues: bool,
) -> Option<Box<WordgamesBuffer>> {
    boxed(|| Ok(WordgamesBuffer::new(inner(game)?.view(clues))))
}

/// The whole game, puzzle and answers included, as JSON in a new buffer. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_game_to_json(
    game: Option<&WordgamesGame>,
) -> Option<Box<WordgamesBuffer>> {
    boxed(|| Ok(WordgamesBuffer::new(inner(game)?.to_json())))
}

/// A new game that goes on from saved JSON. NULL if that is damaged, inconsistent or newer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_game_from_json(
    json: *const c_char,
) -> Option<Box<WordgamesGame>> {
    boxed(|| AnyGame::from_json(unsafe { text(json, "json") }?).map(Into::into))
}

/// Frees a game and its strings.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_game_free(game: Option<Box<WordgamesGame>>) {
    drop(game);
}
