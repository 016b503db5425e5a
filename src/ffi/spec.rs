//! The words and options of a puzzle.

use super::c_types::{c_char, size_t};

use super::boundary::{self, boxed, constant, given, os_text, status, text, truth};
use super::geometry;
use super::layout::WsLayout;
use super::list::WordgamesList;
use crate::grid::Shape;
use crate::limits::{FILE_BYTES, SAVED_BYTES};
use crate::message::{Result, Status};
use crate::spec::Spec;

/// A comfortable size for the words, the shape and the message: the default.
pub const WS_SIZE_AUTO: u32 = 0;
/// The smallest square that the search finds within its effort.
pub const WS_SIZE_SMALLEST: u32 = 1;

/// The words and options of a puzzle of any kind. The order of its setters never matters.
pub struct WsSpec(pub(super) Spec);

/// A typed setter is the option of that name.
fn set(spec: Option<&mut WsSpec>, name: &str, value: Result<impl ToString>) -> Status {
    status(|| given(spec, "spec")?.0.set_option(name, value?.to_string()))
}

/// A new spec with no words and the default options. Free it with ws_spec_free.
#[unsafe(no_mangle)]
pub extern "C" fn ws_spec_new() -> Option<Box<WsSpec>> {
    boxed(|| Ok(WsSpec(Spec::new())))
}

/// A new spec from a file: an optional line "width height", then the words, in any form that
/// wordgames_list_read takes. NULL if the file cannot be read or has no words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_spec_read(path: *const c_char) -> Option<Box<WsSpec>> {
    boxed(|| Spec::read(unsafe { os_text(path, "path") }?).map(WsSpec))
}

/// Adds a copy of a word or phrase. Fails if it has no letter or is past a limit. A word of one letter
/// is refused by ws_generate, since the language decides how many letters a word has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_spec_add_word(
    spec: Option<&mut WsSpec>,
    word: *const c_char,
) -> Status {
    status(|| given(spec, "spec")?.0.add_word(unsafe { text(word, "word") }?, None))
}

/// As ws_spec_add_word, for a word that is placed and in the key but left off the player's list. If
/// it is listed too, it becomes secret.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_spec_add_secret_word(
    spec: Option<&mut WsSpec>,
    word: *const c_char,
) -> Status {
    status(|| given(spec, "spec")?.0.add_secret_word(unsafe { text(word, "word") }?))
}

/// Adds a copy of a list's words and clues. Its size, title and language hold unless they are set.
/// Fails past 200,000 words.
#[unsafe(no_mangle)]
pub extern "C" fn ws_spec_add_list(
    spec: Option<&mut WsSpec>,
    list: Option<&WordgamesList>,
) -> Status {
    status(|| given(spec, "spec")?.0.add_list(&given(list, "list")?.list))
}

/// Sets any option of a puzzle by name. `name` is the command's flag without its dashes, with "-" or "_"
/// inside it. `value` is as on the command line, and a switch takes "true" or "false". Fails if the
/// option cannot take the value, or for an unknown name, whose error gives the nearest one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_spec_set_option(
    spec: Option<&mut WsSpec>,
    name: *const c_char,
    value: *const c_char,
) -> Status {
    status(|| {
        let spec = &mut given(spec, "spec")?.0;
        spec.set_option(unsafe { text(name, "name") }?, unsafe { os_text(value, "value") }?)
    })
}

/// As ws_spec_set_option for an option that names a file, such as "exclude", with the `size` bytes of
/// that file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_spec_set_option_bytes(
    spec: Option<&mut WsSpec>,
    name: *const c_char,
    bytes: *const u8,
    size: size_t,
) -> Status {
    status(|| {
        let spec = &mut given(spec, "spec")?.0;
        let name = unsafe { text(name, "name") }?;
        spec.set_option_bytes(name, unsafe { boundary::bytes(bytes, size, &SAVED_BYTES) }?)
    })
}

/// Sets the grid's size. Fails unless each side is from 1 to 2,000.
#[unsafe(no_mangle)]
pub extern "C" fn ws_spec_set_size(spec: Option<&mut WsSpec>, width: u32, height: u32) -> Status {
    set(spec, "size", Ok(format!("{width}x{height}")))
}

/// Leaves the size to the library, in place of any that was set or read. `rule` is a WS_SIZE_ constant.
#[unsafe(no_mangle)]
pub extern "C" fn ws_spec_set_size_rule(spec: Option<&mut WsSpec>, rule: u32) -> Status {
    set(spec, "size", constant(&["auto", "smallest"], WS_SIZE_AUTO, rule, "WS_SIZE_"))
}

/// Sets the directions that words may take: WS_DIRECTION_ bits, or a WS_DIRECTIONS_ preset. Fails
/// with no direction or an unknown bit.
#[unsafe(no_mangle)]
pub extern "C" fn ws_spec_set_directions(spec: Option<&mut WsSpec>, directions: u32) -> Status {
    // The option's names cannot say that single directions follow the script.
    status(|| {
        given(spec, "spec")?.0.set_directions(geometry::directions(directions)?);
        Ok(())
    })
}

/// Sets how long the search may try, from 1 to 100,000. The default, 1, is about two seconds on a
/// page-sized grid. It is counted in steps, never by the clock.
#[unsafe(no_mangle)]
pub extern "C" fn ws_spec_set_effort(spec: Option<&mut WsSpec>, effort: u32) -> Status {
    set(spec, "effort", Ok(effort))
}

/// Sets whether a word may occur more than once, for huge grids with short words. Off by default.
#[unsafe(no_mangle)]
pub extern "C" fn ws_spec_set_allow_repeats(spec: Option<&mut WsSpec>, on: bool) -> Status {
    set(spec, "allow-repeats", Ok(on))
}

/// Sets the language, which decides case, accents, filler, the blocklist and a page's wording. Fails
/// if `tag` is no language tag, such as "es".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_spec_set_language(
    spec: Option<&mut WsSpec>,
    tag: *const c_char,
) -> Status {
    set(spec, "language", unsafe { text(tag, "tag") })
}

/// Sets whether the grid drops accents. Letters that the language counts as its own are spared. Off
/// by default.
#[unsafe(no_mangle)]
pub extern "C" fn ws_spec_set_fold_accents(spec: Option<&mut WsSpec>, on: bool) -> Status {
    set(spec, "fold-accents", Ok(on))
}

/// Sets whether the grid is lower case. Off by default.
#[unsafe(no_mangle)]
pub extern "C" fn ws_spec_set_lowercase(spec: Option<&mut WsSpec>, on: bool) -> Status {
    set(spec, "lowercase", Ok(on))
}

/// Fills with these letters alone; one given twice comes twice as often. Fails if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_spec_set_filler(
    spec: Option<&mut WsSpec>,
    letters: *const c_char,
) -> Status {
    set(spec, "filler", unsafe { text(letters, "letters") })
}

/// Keeps a word from being readable in the grid. Fails if it has no letter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_spec_add_blocked_word(
    spec: Option<&mut WsSpec>,
    word: *const c_char,
) -> Status {
    status(|| given(spec, "spec")?.0.add_blocked_word(unsafe { text(word, "word") }?))
}

/// Switches the built-in blocklist, which is on by default. Added blocked words hold either way.
#[unsafe(no_mangle)]
pub extern "C" fn ws_spec_set_blocklist(spec: Option<&mut WsSpec>, on: bool) -> Status {
    set(spec, "no-blocklist", Ok(!on))
}

/// Gives the grid the built-in shape with this name, or else the shape in the text file or PNG at this
/// path. Fails if there is neither.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_spec_set_shape(
    spec: Option<&mut WsSpec>,
    name_or_path: *const c_char,
) -> Status {
    set(spec, "shape", unsafe { text(name_or_path, "name_or_path") })
}

/// Gives the grid the shape in the `size` bytes of a text drawing or a PNG. Fails if it is empty or
/// damaged.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_spec_set_shape_bytes(
    spec: Option<&mut WsSpec>,
    bytes: *const u8,
    size: size_t,
) -> Status {
    status(|| {
        let spec = &mut given(spec, "spec")?.0;
        spec.set_shape(Shape::from_bytes(unsafe { boundary::bytes(bytes, size, &FILE_BYTES) }?)?);
        Ok(())
    })
}

/// Makes the leftover cells spell a message exactly, in reading order. Fails if it has no letter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_spec_set_message(
    spec: Option<&mut WsSpec>,
    message: *const c_char,
) -> Status {
    set(spec, "message", unsafe { text(message, "message") })
}

/// Sets whether filler may follow the message. Off by default.
#[unsafe(no_mangle)]
pub extern "C" fn ws_spec_set_pad_message(spec: Option<&mut WsSpec>, on: bool) -> Status {
    set(spec, "pad-message", Ok(on))
}

/// Sets the title of the puzzle, or of the book. Fails if it holds a control character.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_spec_set_title(
    spec: Option<&mut WsSpec>,
    title: *const c_char,
) -> Status {
    set(spec, "title", unsafe { text(title, "title") })
}

/// Whether `words` hold one that the spec blocks, for games in which players type words. Only whole
/// words count, so "class" passes. False on failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_spec_is_blocked(spec: Option<&WsSpec>, words: *const c_char) -> bool {
    truth(|| given(spec, "spec")?.0.is_blocked(unsafe { text(words, "words") }?))
}

/// Keeps an automatic size small enough for the grid and its list to share a page of `layout`, which is
/// copied. A book suits the default layout unless it is given one.
#[unsafe(no_mangle)]
pub extern "C" fn ws_spec_set_layout(
    spec: Option<&mut WsSpec>,
    layout: Option<&WsLayout>,
) -> Status {
    status(|| {
        given(spec, "spec")?.0.set_layout(&given(layout, "layout")?.layout);
        Ok(())
    })
}

/// Frees a spec. Puzzles made from it live on.
#[unsafe(no_mangle)]
pub extern "C" fn ws_spec_free(spec: Option<Box<WsSpec>>) {
    drop(spec);
}
