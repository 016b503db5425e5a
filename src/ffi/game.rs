//! A word search being played, and what it shows.

use std::collections::BTreeSet;
use std::ffi::CString;
use std::sync::{Mutex, PoisonError};

use super::c_types::c_char;
use once_cell::sync::OnceCell;

use super::boundary::{boxed, c_string, given, item, number, refresh, status, string, text, truth};
use super::common::WordgamesBuffer;
use super::dictionary::WgDictionary;
use super::geometry::WsPlacement;
use super::puzzle::{WsPuzzle, word};
use crate::grid::Cell;
use crate::message::{Result, Status};
use crate::search::{CellState, Find, SearchGame};

/// Stands for the index of a bonus word, which has none.
pub const WS_NO_INDEX: u32 = 4294967295;

/// The cell is outside the shape.
pub const WS_CELL_OUTSIDE: i32 = 0;
/// No found word uses the cell.
pub const WS_CELL_OPEN: i32 = 1;
/// A found word uses the cell, and an unfound word still needs it.
pub const WS_CELL_SHARED: i32 = 2;
/// A found word uses the cell, and no other needs it.
pub const WS_CELL_FOUND: i32 = 3;

/// A word search being played. Words go by their indices in its puzzle.
pub struct WsGame {
    pub(super) game: SearchGame,
    board: OnceCell<CString>,
    message: CString,
    finds: Vec<(CString, Find)>,
    pub(super) claimed: ClaimedWord,
}

/// The word of the last claim. Threads may peek at once, so each word that was ever given out is
/// kept, and no thread's string goes from under it.
#[derive(Default)]
pub(super) struct ClaimedWord(Mutex<(BTreeSet<CString>, CString)>);

impl ClaimedWord {
    pub(super) fn set(&self, word: &str) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).1 = c_string(word);
    }

    pub(super) fn get(&self) -> *const c_char {
        let (given_out, last) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        given_out.insert(last.clone());
        given_out.get(last).map_or(std::ptr::null(), |word| word.as_ptr())
    }
}

impl From<SearchGame> for WsGame {
    fn from(game: SearchGame) -> Self {
        let mut handle = Self {
            game,
            board: OnceCell::new(),
            message: CString::default(),
            finds: Vec::new(),
            claimed: ClaimedWord::default(),
        };
        handle.refresh();
        handle
    }
}

impl WsGame {
    /// Makes one move, or takes moves back, and brings the strings up to date.
    pub(super) fn change<T>(
        &mut self,
        call: impl FnOnce(&mut SearchGame) -> Result<T>,
    ) -> Result<T> {
        let value = call(&mut self.game)?;
        self.refresh();
        Ok(value)
    }

    fn refresh(&mut self) {
        if let Some(board) = self.board.get_mut() {
            refresh(board, &self.game.to_string());
        }
        refresh(&mut self.message, self.game.message().unwrap_or_default());
        self.finds.truncate(self.game.finds().len());
        let new = &self.game.finds()[self.finds.len()..];
        self.finds.extend(new.iter().map(|find| (c_string(&*find.word), find.clone())));
    }
}

fn inner(handle: Option<&WsGame>) -> Result<&SearchGame> {
    Ok(&given(handle, "game")?.game)
}

/// A new game over its own copy of a puzzle. Free it with ws_game_free. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_new(puzzle: Option<&WsPuzzle>) -> Option<Box<WsGame>> {
    boxed(|| Ok(SearchGame::new(given(puzzle, "puzzle")?.puzzle.clone()).into()))
}

/// A new copy of the game's puzzle. Free it with ws_puzzle_free. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_puzzle(game: Option<&WsGame>) -> Option<Box<WsPuzzle>> {
    boxed(|| Ok(inner(game)?.puzzle().clone().into()))
}

/// Makes any word of `dictionary` that the grid spells and the puzzle does not list a bonus, unless
/// the puzzle blocks it. The game keeps what it needs of them, also when saved. Fails from the first move on.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_set_bonus(
    game: Option<&mut WsGame>,
    dictionary: Option<&WgDictionary>,
) -> Status {
    status(|| given(game, "game")?.game.set_bonus(&given(dictionary, "dictionary")?.dictionary))
}

/// How many words were found, bonus words included. -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_find_count(game: Option<&WsGame>) -> i32 {
    number(|| Ok(given(game, "game")?.finds.len()))
}

/// The `nth` word that was found, as typed. It sets `*placement` to where the player found it, and
/// `*index` to its index or WS_NO_INDEX; `placement` may be NULL, and `index` may be NULL. The game
/// owns the string, which is valid until that find is taken back. NULL if `nth` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_find(
    game: Option<&WsGame>,
    nth: u32,
    placement: Option<&mut WsPlacement>,
    index: Option<&mut u32>,
) -> *const c_char {
    string(|| {
        let (word, find) = item(&given(game, "game")?.finds, nth as usize)?;
        if let Some(placement) = placement {
            *placement = find.placement.into();
        }
        if let Some(index) = index {
            *index = find.index.map_or(WS_NO_INDEX, |word| word as u32);
        }
        Ok(word)
    })
}

/// Whether the word at `index` has been found. False if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_is_found(game: Option<&WsGame>, index: u32) -> bool {
    truth(|| {
        let game = inner(game)?;
        word(game.puzzle(), index)?;
        Ok(game.is_found(index as usize))
    })
}

/// Whether the word at `index` is still to find. Secret words are an extra, unless all words are secret.
/// False if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_is_left(game: Option<&WsGame>, index: u32) -> bool {
    truth(|| {
        let game = inner(game)?;
        word(game.puzzle(), index)?;
        Ok(game.is_left(index as usize))
    })
}

/// Whether no word is left. False on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_is_complete(game: Option<&WsGame>) -> bool {
    truth(|| Ok(inner(game)?.is_complete()))
}

/// A cell's state, as a WS_CELL_ constant. -1 if the cell is beyond the width or height.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_cell_state(game: Option<&WsGame>, row: u32, column: u32) -> i32 {
    number(|| {
        Ok(match inner(game)?.cell_state(Cell { row, column })? {
            CellState::Outside => WS_CELL_OUTSIDE,
            CellState::Open => WS_CELL_OPEN,
            CellState::Shared => WS_CELL_SHARED,
            CellState::Found => WS_CELL_FOUND,
        })
    })
}

/// Whether the player gave up. False on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_has_given_up(game: Option<&WsGame>) -> bool {
    truth(|| Ok(inner(game)?.has_given_up()))
}

/// How many hints have told something new. -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_hint_count(game: Option<&WsGame>) -> i32 {
    number(|| Ok(inner(game)?.hint_count()))
}

/// As ws_game_hint_count, with the hints that were taken back. -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_hints_seen(game: Option<&WsGame>) -> i32 {
    number(|| Ok(inner(game)?.hints_seen()))
}

/// The hidden message once the game is complete or given up, and otherwise "". The game owns the
/// string, which is valid until it next changes. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_message(game: Option<&WsGame>) -> *const c_char {
    string(|| Ok(&given(game, "game")?.message))
}

/// The grid as text, with "*" for each found letter that no unfound word needs. The game owns the
/// string, which is valid until it next changes. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_to_string(game: Option<&WsGame>) -> *const c_char {
    string(|| {
        let handle = given(game, "game")?;
        Ok(handle.board.get_or_init(|| c_string(handle.game.to_string())))
    })
}

/// All that the player may see, and no answer, as JSON in a new buffer. With `clues`, an unfound word
/// that has a clue, or that the passage stars, is an answer too. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_view(game: Option<&WsGame>, clues: bool) -> Option<Box<WordgamesBuffer>> {
    boxed(|| Ok(WordgamesBuffer::new(inner(game)?.view(clues))))
}

/// The whole game, puzzle included, as JSON in a new buffer. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_to_json(game: Option<&WsGame>) -> Option<Box<WordgamesBuffer>> {
    boxed(|| Ok(WordgamesBuffer::new(inner(game)?.to_json())))
}

/// A new game that goes on from saved JSON. NULL if that is damaged, inconsistent or newer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_game_from_json(json: *const c_char) -> Option<Box<WsGame>> {
    boxed(|| SearchGame::from_json(unsafe { text(json, "json") }?).map(Into::into))
}

/// Frees a game and its strings.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_free(game: Option<Box<WsGame>>) {
    drop(game);
}
