//! Word lists and themes.

use std::ffi::CString;

use super::c_types::{c_char, size_t};
use once_cell::sync::Lazy;

use super::boundary::{
    self, Messages, boxed, c_string, given, item, number, optional_text, os_text, refresh, status,
    string, text,
};
use super::common::WordgamesBuffer;
use super::reader::{WordgamesReader, options};
use crate::limits::{FILE_BYTES, TEXT_BYTES};
use crate::message::Status;
use crate::saved::to_json;
use crate::text::Language;
use crate::wordlist::{Entry, WordList, themes};

static THEME_NAMES: Lazy<Vec<CString>> =
    Lazy::new(|| themes().iter().map(|theme| c_string(theme.name())).collect());

/// Words in order, each with an optional clue, for either game.
pub struct WordgamesList {
    pub(super) list: WordList,
    entries: Vec<(CString, CString)>,
    title: CString,
    language: CString,
    notices: Messages,
}

fn texts(entry: &Entry) -> (CString, CString) {
    (c_string(entry.text()), c_string(entry.clue().unwrap_or_default()))
}

impl From<WordList> for WordgamesList {
    fn from(list: WordList) -> Self {
        Self {
            entries: list.entries().iter().map(texts).collect(),
            title: c_string(list.title().unwrap_or_default()),
            language: c_string(list.language().tag().unwrap_or_default()),
            notices: Messages::new(list.notices()),
            list,
        }
    }
}

/// A new, empty list. Free it with wordgames_list_free.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_list_new() -> Option<Box<WordgamesList>> {
    boxed(|| Ok(WordList::new().into()))
}

/// Reads a new list from text, CSV, TSV, JSON, ipuz, xlsx, ods, xls, docx or odt. `reader` may be
/// NULL. NULL if the file cannot be read, has no words or is ambiguous.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_list_read(
    path: *const c_char,
    reader: Option<&WordgamesReader>,
) -> Option<Box<WordgamesList>> {
    boxed(|| WordList::read(unsafe { os_text(path, "path") }?, &options(reader)).map(Into::into))
}

/// As wordgames_list_read, from the `size` bytes of such a file. `reader` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_list_from_bytes(
    bytes: *const u8,
    size: size_t,
    reader: Option<&WordgamesReader>,
) -> Option<Box<WordgamesList>> {
    boxed(|| {
        let bytes = unsafe { boundary::bytes(bytes, size, &FILE_BYTES) }?;
        WordList::from_bytes(bytes, &options(reader)).map(Into::into)
    })
}

/// A new list of a built-in theme's words and clues, with its title and language. NULL if there is no
/// such theme.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_list_theme(name: *const c_char) -> Option<Box<WordgamesList>> {
    boxed(|| WordList::theme(unsafe { text(name, "name") }?).map(Into::into))
}

/// As wordgames_list_theme, in the language with this tag. The picture themes have words in each
/// language of the sheets, and "animals" in "es" is "picture-animals". `tag` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_list_theme_in(
    name: *const c_char,
    tag: *const c_char,
) -> Option<Box<WordgamesList>> {
    boxed(|| {
        let language = Language::from_tag(unsafe { optional_text(tag, "tag") }?)?;
        WordList::theme_in(unsafe { text(name, "name") }?, &language).map(Into::into)
    })
}

/// A new list of the built-in Word Guess words. Free it with wordgames_list_free.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_list_builtin() -> Option<Box<WordgamesList>> {
    boxed(|| Ok(WordList::builtin().into()))
}

/// Adds a word or phrase. `clue` may be NULL. Fails if the word is empty or past a limit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_list_add(
    list: Option<&mut WordgamesList>,
    word: *const c_char,
    clue: *const c_char,
) -> Status {
    status(|| {
        let list = given(list, "list")?;
        list.list.add(unsafe { text(word, "word") }?, unsafe { optional_text(clue, "clue") }?)?;
        list.entries.extend(list.list.entries().last().map(texts));
        Ok(())
    })
}

/// Gives `word` a picture. The `size` bytes are emoji in UTF-8, or a PNG or a JPEG. The list's JSON has
/// its "pictures". Fails if the list lacks the word, or the picture cannot be read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_list_set_picture(
    list: Option<&mut WordgamesList>,
    word: *const c_char,
    bytes: *const u8,
    size: size_t,
) -> Status {
    status(|| {
        let list = &mut given(list, "list")?.list;
        let word = unsafe { text(word, "word") }?;
        list.set_picture(word, unsafe { boundary::bytes(bytes, size, &FILE_BYTES) }?)
    })
}

/// Gives the list a language, which puzzles and games from it then have. Fails if `tag` is no
/// language tag, such as "es".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_list_set_language(
    list: Option<&mut WordgamesList>,
    tag: *const c_char,
) -> Status {
    status(|| {
        let handle = given(list, "list")?;
        handle.list.set_language(unsafe { text(tag, "tag") }?.parse()?);
        refresh(&mut handle.language, &handle.list.language().tag().unwrap_or_default());
        Ok(())
    })
}

/// A new list of `count` different words of `list`, drawn by `seed`, in their order. NULL if it has
/// too few.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_list_pick(
    list: Option<&WordgamesList>,
    count: u32,
    seed: u64,
) -> Option<Box<WordgamesList>> {
    boxed(|| given(list, "list")?.list.pick(count as usize, seed).map(Into::into))
}

/// The number of words, repeats included. -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_list_word_count(list: Option<&WordgamesList>) -> i32 {
    number(|| Ok(given(list, "list")?.entries.len()))
}

/// The word at `index`, as typed. The list owns the string. NULL if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_list_word(list: Option<&WordgamesList>, index: u32) -> *const c_char {
    string(|| Ok(&item(&given(list, "list")?.entries, index as usize)?.0))
}

/// The clue of the word at `index`, or "". The list owns the string. NULL if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_list_clue(list: Option<&WordgamesList>, index: u32) -> *const c_char {
    string(|| Ok(&item(&given(list, "list")?.entries, index as usize)?.1))
}

/// The list's title, or "". The list owns the string. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_list_title(list: Option<&WordgamesList>) -> *const c_char {
    string(|| Ok(&given(list, "list")?.title))
}

/// The tag of the list's language, or "". The list owns the string. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_list_language(list: Option<&WordgamesList>) -> *const c_char {
    string(|| Ok(&given(list, "list")?.language))
}

/// The notices from reading it. The list owns the string. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_list_notices(list: Option<&WordgamesList>) -> *const c_char {
    string(|| Ok(&given(list, "list")?.notices.text))
}

/// As wordgames_list_notices, in the form of wordgames_last_error_json.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_list_notices_json(list: Option<&WordgamesList>) -> *const c_char {
    string(|| Ok(&given(list, "list")?.notices.json))
}

/// The words and clues, with the title, language and size, as JSON in a new buffer. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_list_to_json(
    list: Option<&WordgamesList>,
) -> Option<Box<WordgamesBuffer>> {
    boxed(|| Ok(WordgamesBuffer::new(given(list, "list")?.list.to_json())))
}

/// How the list was read, in a new buffer: the JSON of wordgames_list_to_json, with each word's place
/// in the file, what was left out and why, and each choice of the reader with the option that changes
/// it. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_list_reading(
    list: Option<&WordgamesList>,
) -> Option<Box<WordgamesBuffer>> {
    boxed(|| Ok(WordgamesBuffer::new(given(list, "list")?.list.reading())))
}

/// A new list from what wordgames_list_to_json gave. NULL if that is damaged or newer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_list_from_json(
    json: *const c_char,
) -> Option<Box<WordgamesList>> {
    boxed(|| WordList::from_json(unsafe { text(json, "json") }?).map(Into::into))
}

/// Frees a list and its strings.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_list_free(list: Option<Box<WordgamesList>>) {
    drop(list);
}

/// The number of built-in themes. Never fails.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_theme_count() -> i32 {
    number(|| Ok(THEME_NAMES.len()))
}

/// The name of the theme at `index`. The string is static. NULL if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_theme_name(index: u32) -> *const c_char {
    string(|| item(&THEME_NAMES, index as usize))
}

/// The themes that match `text`, as `wordgames themes` finds them; NULL or "" matches all. A new
/// buffer holds a JSON array, with the name, title, language, group and size of each. NULL on failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_find_themes(
    text: *const c_char,
) -> Option<Box<WordgamesBuffer>> {
    boxed(|| {
        let text = unsafe { optional_text(text, "text") }?.unwrap_or_default();
        TEXT_BYTES.check(text.len())?;
        let found: Vec<_> = themes().iter().filter(|theme| theme.matches(text)).collect();
        Ok(WordgamesBuffer::new(to_json(&found)))
    })
}
