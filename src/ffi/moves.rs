//! The moves of a word search: claims, hints, giving up and taking back.

use super::c_types::c_char;

use super::boundary::{address, constant, given, number, status, text, truth};
use super::game::{WS_NO_INDEX, WsGame};
use super::puzzle::word;
use crate::grid::{Cell, Orientation};
use crate::message::{Result, Status};
use crate::search::{ClaimOutcome, Hint, SearchGame, Verdict};

/// No word is there.
pub const WS_CLAIM_NO_WORD: i32 = 0;
/// A listed word, found just now.
pub const WS_CLAIM_FOUND: i32 = 1;
/// A word that was found before.
pub const WS_CLAIM_ALREADY_FOUND: i32 = 2;
/// A secret word, found just now.
pub const WS_CLAIM_SECRET_FOUND: i32 = 3;
/// A bonus word, found just now.
pub const WS_CLAIM_BONUS_FOUND: i32 = 4;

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

impl From<Hint> for WsHint {
    fn from(hint: Hint) -> Self {
        Self {
            word: hint.word as u32,
            row: hint.start.row,
            column: hint.start.column,
            direction: hint.direction.map_or(0, |direction| direction.bit().into()),
            end_row: hint.end.map_or(-1, |end| end.row as i32),
            end_column: hint.end.map_or(-1, |end| end.column as i32),
        }
    }
}

fn judge(
    handle: Option<&mut WsGame>,
    index: Option<&mut u32>,
    call: impl FnOnce(&mut SearchGame) -> Result<Verdict>,
) -> i32 {
    number(|| {
        let handle = given(handle, "game")?;
        let verdict = handle.change(call)?;
        Ok(answer(handle, verdict, index))
    })
}

/// Notes the word of `verdict`, gives its index, and returns its WS_CLAIM_ constant.
fn answer(handle: &WsGame, verdict: Verdict, index: Option<&mut u32>) -> i32 {
    handle.claimed.set(verdict.word.as_deref().unwrap_or_default());
    if let (Some(index), Some(_)) = (index, verdict.word) {
        *index = verdict.index.map_or(WS_NO_INDEX, |word| word as u32);
    }
    match verdict.outcome {
        ClaimOutcome::NoWord => WS_CLAIM_NO_WORD,
        ClaimOutcome::Found => WS_CLAIM_FOUND,
        ClaimOutcome::AlreadyFound => WS_CLAIM_ALREADY_FOUND,
        ClaimOutcome::SecretFound => WS_CLAIM_SECRET_FOUND,
        ClaimOutcome::BonusFound => WS_CLAIM_BONUS_FOUND,
    }
}

/// Claims the word between two end cells, in either order, and returns a WS_CLAIM_ constant. If there
/// is a word, `*index` is set to its index, or to WS_NO_INDEX for a bonus word; `index` may be NULL. -1
/// if a cell is outside the grid or its shape, or the player gave up.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_select(
    game: Option<&mut WsGame>,
    row: u32,
    column: u32,
    end_row: u32,
    end_column: u32,
    index: Option<&mut u32>,
) -> i32 {
    judge(game, index, |game| {
        game.claim_cells(Cell { row, column }, Cell { row: end_row, column: end_column })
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
    judge(game, index, |game| {
        let orientation =
            constant(&Orientation::ALL, WS_ORIENTATION_HORIZONTAL, orientation, "WS_ORIENTATION_")?;
        game.claim(unsafe { text(word, "word") }?, Cell { row, column }, orientation)
    })
}

/// What ws_game_select would answer, without claiming anything. `index` may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_peek(
    game: Option<&WsGame>,
    row: u32,
    column: u32,
    end_row: u32,
    end_column: u32,
    index: Option<&mut u32>,
) -> i32 {
    number(|| {
        let handle = given(game, "game")?;
        let end = Cell { row: end_row, column: end_column };
        Ok(answer(handle, handle.game.peek(Cell { row, column }, end)?, index))
    })
}

/// The word that the last select, claim or peek was about, as typed, or "". The game owns the string,
/// which is valid until the game is freed. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_claimed_word(game: Option<&WsGame>) -> *const c_char {
    address(|| Ok(given(game, "game")?.claimed.get()))
}

/// Sets `*end_row` and `*end_column` to the end of the straight line from a cell that passes nearest
/// to a point, which may lie between cells or outside the grid. Whole numbers are the centres of
/// cells, so a pixel at x is at column x / cell_width - 0.5. The end always has a letter.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_snap(
    game: Option<&WsGame>,
    row: u32,
    column: u32,
    point_row: f64,
    point_column: f64,
    end_row: Option<&mut u32>,
    end_column: Option<&mut u32>,
) -> Status {
    status(|| {
        let end_row = given(end_row, "end_row")?;
        let end_column = given(end_column, "end_column")?;
        let end = given(game, "game")?.game.snap(Cell { row, column }, point_row, point_column)?;
        (*end_row, *end_column) = end.into();
        Ok(())
    })
}

/// Sets `*hint` to the next hint for the first word that is left. Fails if the game is over.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_hint(game: Option<&mut WsGame>, hint: Option<&mut WsHint>) -> Status {
    status(|| {
        let out = given(hint, "hint")?;
        *out = given(game, "game")?.change(SearchGame::hint)?.into();
        Ok(())
    })
}

/// As ws_game_hint, for a chosen word. Fails if the puzzle has no such word, or it is found already.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_game_hint_for(
    game: Option<&mut WsGame>,
    word: *const c_char,
    hint: Option<&mut WsHint>,
) -> Status {
    status(|| {
        let out = given(hint, "hint")?;
        let word = unsafe { text(word, "word") }?;
        *out = given(game, "game")?.change(|game| game.hint_for(word))?.into();
        Ok(())
    })
}

/// As ws_game_hint_for, by the word's index, which a player who has only its clue can ask for.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_hint_at(
    game: Option<&mut WsGame>,
    index: u32,
    hint: Option<&mut WsHint>,
) -> Status {
    status(|| {
        let out = given(hint, "hint")?;
        *out = given(game, "game")?.change(|game| game.hint_at(index as usize))?.into();
        Ok(())
    })
}

/// Whether the word at `index` has had a hint. If so, `*hint` is set to what its hints have told, for
/// a screen that is drawn anew. False if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_hint_shown(
    game: Option<&WsGame>,
    index: u32,
    hint: Option<&mut WsHint>,
) -> bool {
    truth(|| {
        let out = given(hint, "hint")?;
        let game = &given(game, "game")?.game;
        word(game.puzzle(), index)?;
        let Some(shown) = game.hint_shown(index as usize) else { return Ok(false) };
        *out = shown.into();
        Ok(true)
    })
}

/// Ends the game, so that the answers may be shown. Claims and hints then fail.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_give_up(game: Option<&mut WsGame>) -> Status {
    status(|| {
        given(game, "game")?.change(|game| {
            game.give_up();
            Ok(())
        })
    })
}

/// Takes back the last find, hint or giving up. False if there is none, or on failure.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_undo(game: Option<&mut WsGame>) -> bool {
    truth(|| given(game, "game")?.change(|game| Ok(game.undo())))
}

/// Starts again, with the same puzzle and bonus words. This cannot be undone.
#[unsafe(no_mangle)]
pub extern "C" fn ws_game_reset(game: Option<&mut WsGame>) -> Status {
    status(|| {
        given(game, "game")?.change(|game| {
            game.reset();
            Ok(())
        })
    })
}
