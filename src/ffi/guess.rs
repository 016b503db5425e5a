//! A game of Word Guess.

use std::ffi::CString;

use super::c_types::c_char;
use once_cell::sync::OnceCell;

use super::boundary::{boxed, c_string, given, number, refresh, status, string, text, truth};
use super::common::WordgamesBuffer;
use crate::guess::{GuessOutcome, GuessRules, KeyState, WordGuess};
use crate::message::{Code, Error, Result, Status};

/// The guess is not in the word: a strike.
pub const WG_GUESS_MISS: i32 = 0;
/// The guess is in the word, or is the word.
pub const WG_GUESS_HIT: i32 = 1;
/// The guess was made before: a strike, unless repeats are free.
pub const WG_GUESS_REPEAT: i32 = 2;

/// One game of Word Guess.
pub struct WgGame {
    pub(super) game: WordGuess,
    word: CString,
    guesses: CString,
    user_word: CString,
    clue: CString,
    hint: CString,
    pub(super) slots: Vec<CString>,
    key_letters: OnceCell<Vec<CString>>,
    key_states: OnceCell<Vec<KeyState>>,
}

impl From<WordGuess> for WgGame {
    fn from(game: WordGuess) -> Self {
        let mut handle = Self {
            word: c_string(game.get_the_word()),
            slots: vec![CString::default(); game.slots().len()],
            game,
            guesses: CString::default(),
            user_word: CString::default(),
            clue: CString::default(),
            hint: CString::default(),
            key_letters: OnceCell::new(),
            key_states: OnceCell::new(),
        };
        handle.refresh();
        handle
    }
}

impl WgGame {
    fn refresh(&mut self) {
        refresh(&mut self.guesses, &self.game.get_guesses());
        refresh(&mut self.user_word, &self.game.get_user_word());
        refresh(&mut self.clue, self.game.rules().clue.as_deref().unwrap_or_default());
        for (kept, slot) in self.slots.iter_mut().zip(self.game.slots()) {
            refresh(kept, slot.unwrap_or_default());
        }
        self.key_states.take();
    }

    pub(super) fn key_letters(&self) -> &[CString] {
        let letters = || self.game.keys().iter().map(|key| c_string(key.letter)).collect();
        self.key_letters.get_or_init(letters)
    }

    pub(super) fn key_states(&self) -> &[KeyState] {
        self.key_states.get_or_init(|| self.game.keys().iter().map(|key| key.state).collect())
    }
}

/// Plays a `call` that changes the game, and brings the handle's strings up to date.
fn change<T>(handle: &mut WgGame, call: impl FnOnce(&mut WordGuess) -> Result<T>) -> Result<T> {
    let value = call(&mut handle.game)?;
    handle.refresh();
    Ok(value)
}

fn update_guesses<'a>(game: Option<&'a mut WgGame>, letter: &str) -> Result<&'a CString> {
    let handle = given(game, "game")?;
    change(handle, |game| game.update_guesses(letter))?;
    Ok(&handle.guesses)
}

fn update_user_word<'a>(game: Option<&'a mut WgGame>, letter: &str) -> Result<&'a CString> {
    let handle = given(game, "game")?;
    change(handle, |game| game.update_user_word(letter))?;
    Ok(&handle.user_word)
}

fn set_rule(game: Option<&mut WgGame>, set: impl FnOnce(&mut GuessRules) -> Result<()>) -> Status {
    status(|| {
        let handle = given(game, "game")?;
        let mut rules = handle.game.rules().clone();
        set(&mut rules)?;
        let is_new_language = rules.language != handle.game.rules().language;
        change(handle, |game| game.set_rules(rules))?;
        if is_new_language {
            handle.key_letters.take();
        }
        Ok(())
    })
}

/// A typed setter is the option of that name.
fn set(game: Option<&mut WgGame>, name: &str, value: Result<impl ToString>) -> Status {
    set_rule(game, |rules| rules.set_option(name, value?.to_string()))
}

fn letter(code_point: u32) -> Result<String> {
    let invalid = || {
        Error::new(Code::NotALetter, format!("{code_point:#x} is not a Unicode code point"))
            .with("number", code_point)
    };
    char::from_u32(code_point).map(String::from).ok_or_else(invalid)
}

/// A new game for a word or phrase. Free it with wg_free. NULL if the word has no letter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wg_new(word: *const c_char) -> Option<Box<WgGame>> {
    boxed(|| WordGuess::new(unsafe { text(word, "word") }?).map(Into::into))
}

/// Frees a game and its strings.
#[unsafe(no_mangle)]
pub extern "C" fn wg_free(game: Option<Box<WgGame>>) {
    drop(game);
}

/// The strikes so far. -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wg_get_strikes(game: Option<&WgGame>) -> i32 {
    number(|| Ok(given(game, "game")?.game.get_strikes()))
}

/// The strikes and the guesses in alphabetical order: "Strikes: 3\tGuesses: b c d". The game owns the
/// string, which is valid until it next changes. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wg_get_guesses(game: Option<&WgGame>) -> *const c_char {
    string(|| Ok(&given(game, "game")?.guesses))
}

/// The hidden word, as typed. The game owns the string, which never changes. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wg_get_the_word(game: Option<&WgGame>) -> *const c_char {
    string(|| Ok(&given(game, "game")?.word))
}

/// What the player sees: "f e _ _ _". The game owns the string, which is valid until it next changes.
/// NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wg_get_user_word(game: Option<&WgGame>) -> *const c_char {
    string(|| Ok(&given(game, "game")?.user_word))
}

/// Whether the strikes have run out: six or more, by default. False on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wg_is_out(game: Option<&WgGame>) -> bool {
    truth(|| Ok(given(game, "game")?.game.is_out()))
}

/// Whether every letter shows. False on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wg_is_word_complete(game: Option<&WgGame>) -> bool {
    truth(|| Ok(given(game, "game")?.game.is_word_complete()))
}

/// Whether the letter with the code point `guess`, such as 'e', is in the word. False on failure, as
/// when it is no letter.
#[unsafe(no_mangle)]
pub extern "C" fn wg_is_in_word(game: Option<&WgGame>, guess: u32) -> bool {
    truth(|| given(game, "game")?.game.is_in_word(&letter(guess)?))
}

/// Hides every letter again, and returns the string of wg_get_user_word. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wg_make_user_word(game: Option<&mut WgGame>) -> *const c_char {
    string(|| {
        let handle = given(game, "game")?;
        change(handle, |game| Ok(game.make_user_word()))?;
        Ok(&handle.user_word)
    })
}

/// Lists a guess and counts its strike, if it is a miss or a repeat; the user word stays as it is.
/// Returns the string of wg_get_guesses. NULL if `guess` is not the code point of a letter.
#[unsafe(no_mangle)]
pub extern "C" fn wg_update_guesses(game: Option<&mut WgGame>, guess: u32) -> *const c_char {
    string(|| update_guesses(game, &letter(guess)?))
}

/// Shows a letter wherever it is in the word; guesses and strikes stay as they are. Returns the string
/// of wg_get_user_word. NULL if `guess` is not the code point of a letter.
#[unsafe(no_mangle)]
pub extern "C" fn wg_update_user_word(game: Option<&mut WgGame>, guess: u32) -> *const c_char {
    string(|| update_user_word(game, &letter(guess)?))
}

/// As wg_is_in_word, for a letter of any number of code points.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wg_is_in_word_utf8(game: Option<&WgGame>, letter: *const c_char) -> bool {
    truth(|| given(game, "game")?.game.is_in_word(unsafe { text(letter, "letter") }?))
}

/// As wg_update_guesses, for a letter of any number of code points.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wg_update_guesses_utf8(
    game: Option<&mut WgGame>,
    letter: *const c_char,
) -> *const c_char {
    string(|| update_guesses(game, unsafe { text(letter, "letter") }?))
}

/// As wg_update_user_word, for a letter of any number of code points.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wg_update_user_word_utf8(
    game: Option<&mut WgGame>,
    letter: *const c_char,
) -> *const c_char {
    string(|| update_user_word(game, unsafe { text(letter, "letter") }?))
}

/// Plays a whole turn with one letter, or with a word after wg_set_whole_words. Returns a WG_GUESS_
/// constant. -1 if the guess is no letter or the game is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wg_guess(game: Option<&mut WgGame>, letter: *const c_char) -> i32 {
    number(|| {
        let handle = given(game, "game")?;
        let letter = unsafe { text(letter, "letter") }?;
        Ok(match change(handle, |game| game.guess(letter))? {
            GuessOutcome::Miss => WG_GUESS_MISS,
            GuessOutcome::Hit => WG_GUESS_HIT,
            GuessOutcome::Repeat => WG_GUESS_REPEAT,
        })
    })
}

/// Shows the first hidden letter wherever it occurs, at no strike, and returns it. The game owns the
/// string, which is valid until the next hint. NULL if the game is over.
#[unsafe(no_mangle)]
pub extern "C" fn wg_hint(game: Option<&mut WgGame>) -> *const c_char {
    string(|| {
        let handle = given(game, "game")?;
        let letter = change(handle, WordGuess::hint)?;
        refresh(&mut handle.hint, &letter);
        Ok(&handle.hint)
    })
}

/// Ends the game as lost, so that the word may be shown. Guesses and hints then fail. A game that is
/// over stays as it is.
#[unsafe(no_mangle)]
pub extern "C" fn wg_give_up(game: Option<&mut WgGame>) -> Status {
    status(|| {
        given(game, "game")?.game.give_up();
        Ok(())
    })
}

/// Whether the player gave up. False on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wg_has_given_up(game: Option<&WgGame>) -> bool {
    truth(|| Ok(given(game, "game")?.game.has_given_up()))
}

/// Sets the language, such as "es", which says which letters match and how they sort. Like all the
/// wg_set_ functions, it fails with WORDGAMES_STATUS_INVALID_STATE from the first guess on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wg_set_language(game: Option<&mut WgGame>, tag: *const c_char) -> Status {
    set(game, "language", unsafe { text(tag, "tag") })
}

/// Sets any rule by name, such as "max-strikes", as ws_spec_set_option does for a puzzle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wg_set_option(
    game: Option<&mut WgGame>,
    name: *const c_char,
    value: *const c_char,
) -> Status {
    set_rule(game, |rules| {
        rules.set_option(unsafe { text(name, "name") }?, unsafe { text(value, "value") }?)
    })
}

/// Sets how many strikes lose the game, from 1 to 1,000. The default is 6.
#[unsafe(no_mangle)]
pub extern "C" fn wg_set_max_strikes(game: Option<&mut WgGame>, strikes: u32) -> Status {
    set(game, "max-strikes", Ok(strikes))
}

/// Sets whether a repeated guess costs nothing. By default it is a strike.
#[unsafe(no_mangle)]
pub extern "C" fn wg_set_free_repeats(game: Option<&mut WgGame>, on: bool) -> Status {
    set(game, "free-repeats", Ok(on))
}

/// Sets whether wg_guess takes the whole word too. A wrong word is a strike. Off by default.
#[unsafe(no_mangle)]
pub extern "C" fn wg_set_whole_words(game: Option<&mut WgGame>, on: bool) -> Status {
    set(game, "whole-words", Ok(on))
}

/// Gives the game a copy of a clue for the player.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wg_set_clue(game: Option<&mut WgGame>, clue: *const c_char) -> Status {
    set(game, "clue", unsafe { text(clue, "clue") })
}

/// The clue, or "". The game owns the string, which is valid until it next changes. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wg_get_clue(game: Option<&WgGame>) -> *const c_char {
    string(|| Ok(&given(game, "game")?.clue))
}

/// How many strikes lose the game. -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wg_get_max_strikes(game: Option<&WgGame>) -> i32 {
    number(|| Ok(given(game, "game")?.game.rules().max_strikes))
}

/// The whole game as JSON, in a new buffer. It holds the hidden word in plain text. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wg_to_json(game: Option<&WgGame>) -> Option<Box<WordgamesBuffer>> {
    boxed(|| Ok(WordgamesBuffer::new(given(game, "game")?.game.to_json())))
}

/// A new game that goes on from saved JSON. NULL if that is damaged, inconsistent or newer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wg_from_json(json: *const c_char) -> Option<Box<WgGame>> {
    boxed(|| WordGuess::from_json(unsafe { text(json, "json") }?).map(Into::into))
}
