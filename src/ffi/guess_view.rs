//! What a game of Word Guess shows: its keyboard and its slots.

use super::c_types::c_char;

use super::boundary::{boxed, given, item, number, status, string, truth};
use super::common::WordgamesBuffer;
use super::guess::WgGame;
use crate::guess::KeyState;
use crate::message::Status;

/// The key has not been guessed.
pub const WG_KEY_UNUSED: i32 = 0;
/// The key was guessed, and is in the word.
pub const WG_KEY_HIT: i32 = 1;
/// The key was guessed, and is not in the word.
pub const WG_KEY_MISS: i32 = 2;

/// How many keys the language's keyboard has. No two are the same letter, the word can be won with
/// them, and every word that is spelled in the language's letters has the same, as has every word of one
/// dictionary. 0 for a word by itself with a letter that the language lacks, since keys would give that
/// away: let the player type. -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wg_key_count(game: Option<&WgGame>) -> i32 {
    number(|| Ok(given(game, "game")?.key_letters().len()))
}

/// The letter of the key at `index`, in lower case and in the language's order. The game owns the
/// string, which is valid until its language changes. NULL if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn wg_key_letter(game: Option<&WgGame>, index: u32) -> *const c_char {
    string(|| item(given(game, "game")?.key_letters(), index as usize))
}

/// The state of the key at `index`, as a WG_KEY_ constant. -1 if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn wg_key_state(game: Option<&WgGame>, index: u32) -> i32 {
    number(|| {
        Ok(match item(given(game, "game")?.key_states(), index as usize)? {
            KeyState::Unused => WG_KEY_UNUSED,
            KeyState::Hit => WG_KEY_HIT,
            KeyState::Miss => WG_KEY_MISS,
        })
    })
}

/// How many characters the word has, spaces and punctuation included. -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wg_slot_count(game: Option<&WgGame>) -> i32 {
    number(|| Ok(given(game, "game")?.slots.len()))
}

/// The character at `index`, or "" while it is hidden. The game owns the string, which is valid until
/// it next changes. NULL if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn wg_slot(game: Option<&WgGame>, index: u32) -> *const c_char {
    string(|| item(&given(game, "game")?.slots, index as usize))
}

/// Whether the word is read from the right. False on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wg_is_right_to_left(game: Option<&WgGame>) -> bool {
    truth(|| Ok(given(game, "game")?.game.is_right_to_left()))
}

/// How many hints were used. -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wg_hint_count(game: Option<&WgGame>) -> i32 {
    number(|| Ok(given(game, "game")?.game.hint_count()))
}

/// Sets `*rating` to how hard the word is, from 1 to 5, by the strikes that a simple player takes.
#[unsafe(no_mangle)]
pub extern "C" fn wg_rating(game: Option<&WgGame>, rating: Option<&mut f64>) -> Status {
    status(|| {
        *given(rating, "rating")? = given(game, "game")?.game.rating();
        Ok(())
    })
}

/// All that the player may see, as JSON in a new buffer. It has no hidden letter until the game is
/// over. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wg_view(game: Option<&WgGame>) -> Option<Box<WordgamesBuffer>> {
    boxed(|| Ok(WordgamesBuffer::new(given(game, "game")?.game.view())))
}
