//! Playing a word search.

use std::ffi::CString;

use libc::c_char;
use once_cell::sync::OnceCell;

use super::boundary::{
    boxed, c_string, constant, given, number, refresh, status, string, text, truth,
};
use super::common::WordgamesBuffer;
use super::puzzle::{WsPuzzle, word};
use crate::error::{Result, Status};
use crate::search::{Cell, CellState, Claim, Orientation, SearchGame};

/// No word of the puzzle is there.
pub const WS_CLAIM_NO_WORD: i32 = 0;
/// A listed word, found just now.
pub const WS_CLAIM_FOUND: i32 = 1;
/// A word that was found before.
pub const WS_CLAIM_ALREADY_FOUND: i32 = 2;
/// A secret word, found just now.
pub const WS_CLAIM_SECRET_FOUND: i32 = 3;

/// The cell is outside the shape.
pub const WS_CELL_OUTSIDE: i32 = 0;
/// No found word uses the cell.
pub const WS_CELL_OPEN: i32 = 1;
/// A found word uses the cell, and an unfound word still needs it.
pub const WS_CELL_SHARED: i32 = 2;
/// A found word uses the cell, and no other needs it.
pub const WS_CELL_FOUND: i32 = 3;

/// Along a row, either way.
pub const WS_ORIENTATION_HORIZONTAL: u32 = 0;
/// Along a column, either way.
pub const WS_ORIENTATION_VERTICAL: u32 = 1;
/// Along either diagonal, either way.
pub const WS_ORIENTATION_DIAGONAL: u32 = 2;

/// Help towards one word. Each hint for the same word tells more.
#[repr(C)]
pub struct WsHint {
    /// The word's index in the puzzle.
    pub word: u32,
    /// The row of its first letter.
    pub row: u32,
    /// The column of its first letter.
    pub column: u32,
    /// A WS_DIRECTION_ constant from the second hint on, and 0 before.
    pub direction: u32,
    /// The row of its last letter from the third hint on, and -1 before.
    pub end_row: i32,
    /// The column of its last letter from the third hint on, and -1 before.
    pub end_column: i32,
}

/// A word search being played. Words go by their indices in its puzzle.
pub struct WsGame {
    game: SearchGame,
    board: OnceCell<CString>,
    message: CString,
}

impl From<SearchGame> for WsGame {
    fn from(game: SearchGame) -> Self {
        Self { message: c_string(game.message().unwrap_or_default()), board: OnceCell::new(), game }
    }
}

fn inner(handle: Option<&WsGame>) -> Result<&SearchGame> {
    Ok(&given(handle, "game")?.game)
}

fn play(
    handle: Option<&mut WsGame>,
    index: Option<&mut u32>,
    call: impl FnOnce(&mut SearchGame) -> Result<Claim>,
) -> i32 {
    number(|| {
        let WsGame { game, board, message } = given(handle, "game")?;
        let claim = call(game)?;
        if let Some(board) = board.get_mut() {
            refresh(board, &game.to_string());
        }
        refresh(message, game.message().unwrap_or_default());
        if let (Some(index), Some(word)) = (index, claim.word()) {
            *index = word as u32;
        }
        Ok(match claim {
            Claim::NoWord => WS_CLAIM_NO_WORD,
            Claim::Found(_) => WS_CLAIM_FOUND,
            Claim::AlreadyFound(_) => WS_CLAIM_ALREADY_FOUND,
            Claim::SecretFound(_) => WS_CLAIM_SECRET_FOUND,
        })
    })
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

/// Claims the word between two end cells, in either order, and returns a WS_CLAIM_ constant. If there
/// is a word, `*index` is set to its index; `index` may be NULL. -1 if a cell is outside the grid or
/// its shape.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_select(
    game: Option<&mut WsGame>,
    row: u32,
    column: u32,
    end_row: u32,
    end_column: u32,
    index: Option<&mut u32>,
) -> i32 {
    play(game, index, |game| {
        game.select(Cell { row, column }, Cell { row: end_row, column: end_column })
    })
}

/// As ws_game_select, claiming that `word` begins at a cell and runs in a WS_ORIENTATION_. `index`
/// may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_game_claim(
    game: Option<&mut WsGame>,
    word: *const c_char,
    row: u32,
    column: u32,
    orientation: u32,
    index: Option<&mut u32>,
) -> i32 {
    play(game, index, |game| {
        let orientation =
            constant(&Orientation::ALL, WS_ORIENTATION_HORIZONTAL, orientation, "WS_ORIENTATION_")?;
        game.claim(unsafe { text(word, "word") }?, Cell { row, column }, orientation)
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

/// Whether the word at `index` is still to find. Secret words are a bonus, unless all words are secret.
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

/// Sets `*hint` to the next hint for the first word that is left. Fails if the game is complete.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_hint(game: Option<&mut WsGame>, hint: Option<&mut WsHint>) -> Status {
    status(|| {
        let out = given(hint, "hint")?;
        let hint = given(game, "game")?.game.hint()?;
        *out = WsHint {
            word: hint.word as u32,
            row: hint.start.row,
            column: hint.start.column,
            direction: hint.direction.map_or(0, |direction| direction.bit().into()),
            end_row: hint.end.map_or(-1, |end| end.row as i32),
            end_column: hint.end.map_or(-1, |end| end.column as i32),
        };
        Ok(())
    })
}

/// How many hints have told something new. -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_hint_count(game: Option<&WsGame>) -> i32 {
    number(|| Ok(inner(game)?.hint_count()))
}

/// The hidden message once the game is complete, and otherwise "". The game owns the string, which is
/// valid until it next changes. NULL on failure.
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
