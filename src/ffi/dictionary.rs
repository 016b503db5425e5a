//! Word Guess dictionaries, and advice from them.

use std::ffi::CString;

use super::c_types::c_char;
use once_cell::sync::OnceCell;

use super::boundary::{
    Messages, boxed, given, number, optional_text, os_text, refresh, status, string, text,
};
use super::common::WordgamesBuffer;
use super::guess::WgGame;
use super::list::WordgamesList;
use crate::dictionary::Dictionary;
use crate::guess::GuessRules;
use crate::message::{Result, Status};
use crate::text::Language;
use crate::wordlist::{ReadOptions, WordList};

/// Draws words as java.util.Random(seed).nextInt(count) does, from a list in file order.
pub struct WgDictionary {
    pub(super) dictionary: Dictionary,
    word: CString,
    /// Made when they are first asked for, since that reads every word.
    notices: OnceCell<Messages>,
}

/// Changes which words are used, and with them the notices.
fn select(
    handle: Option<&mut WgDictionary>,
    change: impl FnOnce(&mut Dictionary) -> Result<()>,
) -> Status {
    status(|| {
        let handle = given(handle, "dictionary")?;
        change(&mut handle.dictionary)?;
        if let Some(notices) = handle.notices.get_mut() {
            // A caller's pointer lasts until the notices change.
            let now = Messages::new(handle.dictionary.notices());
            if *notices != now {
                *notices = now;
            }
        }
        Ok(())
    })
}

/// A typed setter is the option of that name.
fn set(handle: Option<&mut WgDictionary>, name: &str, value: Result<impl ToString>) -> Status {
    select(handle, |words| words.set_option(name, value?.to_string()))
}

fn dictionary(list: &WordList, seed: i64) -> Result<WgDictionary> {
    let dictionary = Dictionary::new(list, seed)?;
    Ok(WgDictionary { word: CString::default(), notices: OnceCell::new(), dictionary })
}

/// A new dictionary of the built-in words. Free it with wg_dictionary_free.
#[unsafe(no_mangle)]
pub extern "C" fn wg_dictionary_new(seed: i64) -> Option<Box<WgDictionary>> {
    boxed(|| dictionary(&WordList::builtin(), seed))
}

/// A new dictionary of the words in a file. NULL if it cannot be read or has no usable word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wg_dictionary_read(
    path: *const c_char,
    seed: i64,
) -> Option<Box<WgDictionary>> {
    boxed(|| {
        dictionary(
            &WordList::read(unsafe { os_text(path, "path") }?, &ReadOptions::default())?,
            seed,
        )
    })
}

/// A new dictionary with a copy of a list's words. NULL if it has no usable word.
#[unsafe(no_mangle)]
pub extern "C" fn wg_dictionary_from_list(
    list: Option<&WordgamesList>,
    seed: i64,
) -> Option<Box<WgDictionary>> {
    boxed(|| dictionary(&given(list, "list")?.list, seed))
}

/// Uses only the words of `least` to `most` letters; UINT32_MAX is no upper limit. Fails if no
/// word is of such a length.
#[unsafe(no_mangle)]
pub extern "C" fn wg_dictionary_set_length(
    dictionary: Option<&mut WgDictionary>,
    least: u32,
    most: u32,
) -> Status {
    let most = (most < u32::MAX).then_some(most as usize);
    select(dictionary, |words| words.set_length(least as usize, most))
}

/// Uses only the "easy", "medium" or "hard" third of the words of an allowed length, by wg_rating.
/// Fails for another name, or if there are too few words for that third to have one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wg_dictionary_set_difficulty(
    dictionary: Option<&mut WgDictionary>,
    difficulty: *const c_char,
) -> Status {
    set(dictionary, "difficulty", unsafe { text(difficulty, "difficulty") })
}

/// Sets any option by name, as ws_spec_set_option does: "language"; "tiles"; "min-length",
/// "max-length", "difficulty" and "no-repeats", as their setters do; "blocklist", which leaves out what
/// that level blocks; "no-proper-names", which leaves out names and abbreviations; or "pick", which draws from
/// the words that all other options leave. Fails if too few would be left, or if the words are the
/// built-in ones and the language is not English.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wg_dictionary_set_option(
    dictionary: Option<&mut WgDictionary>,
    name: *const c_char,
    value: *const c_char,
) -> Status {
    select(dictionary, |words| {
        words.set_option(unsafe { text(name, "name") }?, unsafe { text(value, "value") }?)
    })
}

/// Sets whether every word is drawn once before any is drawn again, and none twice in a row. Off by default.
#[unsafe(no_mangle)]
pub extern "C" fn wg_dictionary_set_no_repeats(
    dictionary: Option<&mut WgDictionary>,
    on: bool,
) -> Status {
    status(|| {
        given(dictionary, "dictionary")?.dictionary.set_no_repeats(on);
        Ok(())
    })
}

/// How many words can be drawn. -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wg_dictionary_word_count(dictionary: Option<&WgDictionary>) -> i32 {
    number(|| Ok(given(dictionary, "dictionary")?.dictionary.word_count()))
}

/// Draws the next word. The dictionary owns the string, which is valid until this is next called.
/// NULL on failure. For a daily word use wg_dictionary_word_for, since seeds that are close together,
/// such as dates, draw few different first words.
#[unsafe(no_mangle)]
pub extern "C" fn wg_dictionary_get_word(dictionary: Option<&mut WgDictionary>) -> *const c_char {
    string(|| {
        let handle = given(dictionary, "dictionary")?;
        refresh(&mut handle.word, handle.dictionary.get_word().text());
        Ok(&handle.word)
    })
}

/// Draws the next word, and returns a new game for it with its clue and the list's language. Free it
/// with wg_free. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wg_dictionary_new_game(
    dictionary: Option<&mut WgDictionary>,
) -> Option<Box<WgGame>> {
    boxed(|| given(dictionary, "dictionary")?.dictionary.new_game().map(Into::into))
}

/// The word for day or level `number`, in an order that `seed` shuffles, in a new buffer. Each word
/// comes once before any comes again. It has no effect on draws, nor they on it. The order is of the
/// whole list, so one more word changes the word of every day. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wg_dictionary_word_for(
    dictionary: Option<&WgDictionary>,
    number: i64,
    seed: u64,
) -> Option<Box<WordgamesBuffer>> {
    boxed(|| {
        let entry = given(dictionary, "dictionary")?.dictionary.word_for(number, seed);
        Ok(WordgamesBuffer::new(entry.text()))
    })
}

/// As wg_dictionary_new_game, for the word of wg_dictionary_word_for.
#[unsafe(no_mangle)]
pub extern "C" fn wg_dictionary_game_for(
    dictionary: Option<&WgDictionary>,
    number: i64,
    seed: u64,
) -> Option<Box<WgGame>> {
    boxed(|| given(dictionary, "dictionary")?.dictionary.game_for(number, seed).map(Into::into))
}

/// One offline web page with a round for each word, in the order of wg_dictionary_word_for, in a new
/// buffer. `language` may be NULL, for the list's own. NULL unless `max_strikes` is from 1 to 1,000.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wg_dictionary_to_html(
    dictionary: Option<&WgDictionary>,
    language: *const c_char,
    max_strikes: u32,
    seed: u64,
) -> Option<Box<WordgamesBuffer>> {
    boxed(|| {
        let language = Language::from_tag(unsafe { optional_text(language, "language") }?)?;
        let rules = GuessRules { language, max_strikes, ..GuessRules::default() };
        given(dictionary, "dictionary")?.dictionary.to_html(&rules, seed).map(WordgamesBuffer::new)
    })
}

/// The notices from reading its list, and one if it holds blocked words. The dictionary owns the string,
/// which is valid until it next changes. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wg_dictionary_notices(dictionary: Option<&WgDictionary>) -> *const c_char {
    string(|| Ok(&notices(dictionary)?.text))
}

/// As wg_dictionary_notices, in the form of wordgames_last_error_json.
#[unsafe(no_mangle)]
pub extern "C" fn wg_dictionary_notices_json(dictionary: Option<&WgDictionary>) -> *const c_char {
    string(|| Ok(&notices(dictionary)?.json))
}

fn notices(handle: Option<&WgDictionary>) -> Result<&Messages> {
    let WgDictionary { dictionary, notices, .. } = given(handle, "dictionary")?;
    Ok(notices.get_or_init(|| Messages::new(dictionary.notices())))
}

/// Frees a dictionary and its strings.
#[unsafe(no_mangle)]
pub extern "C" fn wg_dictionary_free(dictionary: Option<Box<WgDictionary>>) {
    drop(dictionary);
}

/// The best letter to guess next, in a new buffer. It goes only by what the player sees, and has an
/// answer even if the word is not in the dictionary. NULL if the game is over.
#[unsafe(no_mangle)]
pub extern "C" fn wg_suggest(
    game: Option<&WgGame>,
    dictionary: Option<&WgDictionary>,
) -> Option<Box<WordgamesBuffer>> {
    boxed(|| {
        let game = &given(game, "game")?.game;
        let dictionary = &given(dictionary, "dictionary")?.dictionary;
        game.suggest(dictionary).map(WordgamesBuffer::new)
    })
}

/// The dictionary's words that the hidden word could still be, each followed by "\n", in a new
/// buffer. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wg_candidates(
    game: Option<&WgGame>,
    dictionary: Option<&WgDictionary>,
) -> Option<Box<WordgamesBuffer>> {
    boxed(|| {
        let game = &given(game, "game")?.game;
        let words = game.candidates(&given(dictionary, "dictionary")?.dictionary)?;
        let lines: String = words.into_iter().flat_map(|word| [word, "\n"]).collect();
        Ok(WordgamesBuffer::new(lines))
    })
}
