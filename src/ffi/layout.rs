//! Formats, and the options for pages.

use std::path::{Path, PathBuf};

use super::c_types::{c_char, size_t};

use super::boundary::{self, boxed, constant, given, os_text, status, text};
use super::common::{WordgamesBuffer, keep_write_notices};
use crate::book::Subject;
use crate::host::Task;
use crate::limits::{FILE_BYTES, FONT_BYTES};
use crate::message::{Code, Error, Result, Status};
use crate::render::{Format, Layout};

/// In a _save function: the format that the path's extension names.
pub const WS_FORMAT_AUTO: u32 = 0;
/// The grid alone, with a space between letters.
pub const WS_FORMAT_TEXT: u32 = 1;
/// The whole puzzle, which the _from_json functions open again.
pub const WS_FORMAT_JSON: u32 = 2;
/// The grid and then the words, for spreadsheets.
pub const WS_FORMAT_CSV: u32 = 3;
/// The worksheet as a picture.
pub const WS_FORMAT_SVG: u32 = 4;
/// One self-contained web page on which to play.
pub const WS_FORMAT_HTML: u32 = 5;
/// The worksheet and its key, ready to print.
pub const WS_FORMAT_PDF: u32 = 6;
/// The worksheet as a picture in pixels.
pub const WS_FORMAT_PNG: u32 = 7;
/// A book's cover, as a PDF of one page.
pub const WS_FORMAT_COVER: u32 = 8;
/// A crossword, for other programs that play or print them.
pub const WS_FORMAT_IPUZ: u32 = 9;

/// 8.5 by 11 inches: the default.
pub const WS_PAPER_LETTER: u32 = 0;
/// 210 by 297 millimetres.
pub const WS_PAPER_A4: u32 = 1;
/// 8 by 10 inches.
pub const WS_PAPER_8X10: u32 = 2;
/// 6 by 9 inches.
pub const WS_PAPER_6X9: u32 = 3;

/// The answers follow the puzzles: the default for PDF.
pub const WS_KEY_PAGE: u32 = 0;
/// The answers are left out: the default for other formats.
pub const WS_KEY_NONE: u32 = 1;
/// The answers alone, for a file of their own.
pub const WS_KEY_ONLY: u32 = 2;

/// How puzzles are laid out. Each format uses the options that apply to it.
#[derive(Default)]
pub struct WsLayout {
    pub(super) layout: Layout,
    /// The _save functions take one path, so the path of a book's cover comes with this handle.
    cover: Option<PathBuf>,
}

pub(super) fn layout_or_default(handle: Option<&WsLayout>) -> Layout {
    handle.map(|handle| handle.layout.clone()).unwrap_or_default()
}

/// The bytes of `subject`, whose notices are kept for this thread.
pub(super) fn render(
    subject: Subject<'_>,
    format: u32,
    handle: Option<&WsLayout>,
    task: &Task,
) -> Result<WordgamesBuffer> {
    let (bytes, notices) =
        subject.render(named_format(format)?, &layout_or_default(handle), task)?;
    keep_write_notices(&notices);
    Ok(WordgamesBuffer::new(bytes))
}

/// As [`render`], into a file.
pub(super) fn save(
    subject: Subject<'_>,
    path: &Path,
    format: u32,
    handle: Option<&WsLayout>,
    task: &Task,
) -> Result<()> {
    let cover = handle.and_then(|handle| handle.cover.as_deref());
    keep_write_notices(&subject.save(
        path,
        cover,
        format_or_auto(format)?,
        &layout_or_default(handle),
        task,
    )?);
    Ok(())
}

fn format_or_auto(number: u32) -> Result<Option<Format>> {
    let formats = [
        Format::Text,
        Format::Json,
        Format::Csv,
        Format::Svg,
        Format::Html,
        Format::Pdf,
        Format::Png,
        Format::Cover,
        Format::Ipuz,
    ];
    if number == WS_FORMAT_AUTO {
        return Ok(None);
    }
    constant(&formats, WS_FORMAT_TEXT, number, "WS_FORMAT_").map(Some)
}

pub(super) fn named_format(number: u32) -> Result<Format> {
    format_or_auto(number)?.ok_or_else(|| {
        Error::new(Code::FormatNeeded, "the format can be left open only where there is a path")
    })
}

/// A typed setter is the option of that name.
fn set(layout: Option<&mut WsLayout>, name: &str, value: Result<impl ToString>) -> Status {
    status(|| given(layout, "layout")?.layout.set_option(name, value?.to_string()))
}

/// A new layout with the default options. Free it with ws_layout_free.
#[unsafe(no_mangle)]
pub extern "C" fn ws_layout_new() -> Option<Box<WsLayout>> {
    boxed(|| Ok(WsLayout::default()))
}

/// Sets any option of a page by name. `name` is the command's flag without its dashes, with "-" or "_"
/// inside it. `value` is as on the command line, and a switch takes "true" or "false". Fails if the
/// option cannot take the value, or for an unknown name, whose error gives the nearest one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_layout_set_option(
    layout: Option<&mut WsLayout>,
    name: *const c_char,
    value: *const c_char,
) -> Status {
    status(|| {
        let handle = given(layout, "layout")?;
        let name = unsafe { text(name, "name") }?;
        let value = unsafe { os_text(value, "value") }?;
        if name.trim().eq_ignore_ascii_case("cover") {
            handle.cover = Some(value.into());
            return Ok(());
        }
        handle.layout.set_option(name, value)
    })
}

/// As ws_layout_set_option for an option that names a file, such as "cover-art", with the `size` bytes of
/// that file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_layout_set_option_bytes(
    layout: Option<&mut WsLayout>,
    name: *const c_char,
    bytes: *const u8,
    size: size_t,
) -> Status {
    status(|| {
        let layout = &mut given(layout, "layout")?.layout;
        let name = unsafe { text(name, "name") }?;
        layout.set_option_bytes(name, unsafe { boundary::bytes(bytes, size, &FONT_BYTES) }?)
    })
}

/// Sets the paper, or a book's trim size. Fails unless `paper` is a WS_PAPER_ constant.
#[unsafe(no_mangle)]
pub extern "C" fn ws_layout_set_paper(layout: Option<&mut WsLayout>, paper: u32) -> Status {
    let papers = ["letter", "a4", "8x10", "6x9"];
    set(layout, "paper", constant(&papers, WS_PAPER_LETTER, paper, "WS_PAPER_"))
}

/// Sets where the answers go. Fails unless `key` is a WS_KEY_ constant.
#[unsafe(no_mangle)]
pub extern "C" fn ws_layout_set_key(layout: Option<&mut WsLayout>, key: u32) -> Status {
    let places = ["page", "none", "only"];
    set(layout, "key", constant(&places, WS_KEY_PAGE, key, "WS_KEY_"))
}

/// Sets whether the key leaves filler out. By default it is grey.
#[unsafe(no_mangle)]
pub extern "C" fn ws_layout_set_hide_filler(layout: Option<&mut WsLayout>, on: bool) -> Status {
    set(layout, "hide-filler", Ok(on))
}

/// Sets whether a worksheet has a line for a name and a date. Off by default.
#[unsafe(no_mangle)]
pub extern "C" fn ws_layout_set_name_line(layout: Option<&mut WsLayout>, on: bool) -> Status {
    set(layout, "name-line", Ok(on))
}

/// Sets whether clues stand in for the words, each of which must then have one. Off by default.
#[unsafe(no_mangle)]
pub extern "C" fn ws_layout_set_clues(layout: Option<&mut WsLayout>, on: bool) -> Status {
    set(layout, "clues", Ok(on))
}

/// Sets whether all text on puzzle pages is 16 pt or more. Off by default.
#[unsafe(no_mangle)]
pub extern "C" fn ws_layout_set_large_print(layout: Option<&mut WsLayout>, on: bool) -> Status {
    set(layout, "large-print", Ok(on))
}

/// Sets text in the TrueType or OpenType font at `path`, wherever it has the letters. The file is read
/// at once. Fails if it is no font that can be embedded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_layout_set_font(
    layout: Option<&mut WsLayout>,
    path: *const c_char,
) -> Status {
    status(|| given(layout, "layout")?.layout.set_font(unsafe { os_text(path, "path") }?))
}

/// As ws_layout_set_font, with a copy of the font's `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_layout_set_font_bytes(
    layout: Option<&mut WsLayout>,
    bytes: *const u8,
    size: size_t,
) -> Status {
    status(|| {
        let layout = &mut given(layout, "layout")?.layout;
        layout.set_font_bytes(unsafe { boundary::bytes(bytes, size, &FONT_BYTES) }?.into())
    })
}

/// As the "cover-image" option, with the `size` bytes of a PNG or JPEG.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_layout_set_cover_image_bytes(
    layout: Option<&mut WsLayout>,
    bytes: *const u8,
    size: size_t,
) -> Status {
    status(|| {
        let layout = &mut given(layout, "layout")?.layout;
        layout.set_cover_image_bytes(unsafe { boundary::bytes(bytes, size, &FILE_BYTES) }?)
    })
}

/// Replaces a fixed phrase, such as "instruction", with a copy of `wording`; "" leaves it out. Fails if
/// no phrase has that name, and the error lists those that do.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_layout_set_wording(
    layout: Option<&mut WsLayout>,
    name: *const c_char,
    wording: *const c_char,
) -> Status {
    status(|| {
        let layout = &mut given(layout, "layout")?.layout;
        layout.set_wording(unsafe { text(name, "name") }?, unsafe { text(wording, "wording") }?)
    })
}

/// Frees a layout.
#[unsafe(no_mangle)]
pub extern "C" fn ws_layout_free(layout: Option<Box<WsLayout>>) {
    drop(layout);
}
