//! The fonts that ship with the library. The large ones stay packed until they are used.

use once_cell::sync::Lazy;

use super::face::{Face, Use};
use crate::render::font_file::BuiltinFont;

#[cfg(not(target_os = "unknown"))]
macro_rules! packed {
    ($name:literal) => {
        include_bytes!(concat!("faces/", $name))
    };
}

#[cfg(target_os = "unknown")]
macro_rules! packed {
    ($name:literal) => {
        &super::handed::packed_face($name)
    };
}

macro_rules! unpacked {
    ($name:literal) => {{
        static FILE: Lazy<Vec<u8>> = Lazy::new(|| unpack(packed!($name)));
        FILE.as_slice()
    }};
}

fn unpack(mut packed: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    lzma_rs::xz_decompress(&mut packed, &mut file).expect("the built-in fonts are sound");
    file
}

fn face(file: &'static [u8]) -> Face {
    Face::new(file.into(), 0).expect("the built-in fonts are sound")
}

fn regular_and_bold(regular: &'static [u8], bold: &'static [u8]) -> [Face; 2] {
    [face(regular).serving(Use::Plain), face(bold).serving(Use::Bold)]
}

/// The file of a built-in font's first face.
pub(crate) fn builtin_bytes(font: BuiltinFont) -> Option<&'static [u8]> {
    Some(regular_file(font))
}

fn regular_file(font: BuiltinFont) -> &'static [u8] {
    match font {
        BuiltinFont::Legible => include_bytes!("faces/AtkinsonHyperlegibleNext-Regular.ttf"),
        BuiltinFont::Beginner => unpacked!("Andika-Regular.ttf.xz"),
        BuiltinFont::Book => unpacked!("Literata-Regular.ttf.xz"),
        BuiltinFont::Rounded => unpacked!("Baloo2-Bold.ttf.xz"),
    }
}

/// The regular face of `font`, and the bold one.
pub(super) fn family(font: BuiltinFont) -> [Face; 2] {
    let bold: &[u8] = match font {
        BuiltinFont::Legible => include_bytes!("faces/AtkinsonHyperlegibleNext-Bold.ttf"),
        BuiltinFont::Beginner => unpacked!("Andika-Bold.ttf.xz"),
        BuiltinFont::Book => unpacked!("Literata-Bold.ttf.xz"),
        BuiltinFont::Rounded => regular_file(font),
    };
    regular_and_bold(regular_file(font), bold)
}

/// The legible family has only a slashed zero, which suits a grid and not a page number. These have
/// nothing but a plain one. packaging/plain_zero.py makes them.
pub(super) fn plain_zeros() -> [Face; 2] {
    regular_and_bold(
        include_bytes!("faces/PlainZero-Regular.ttf"),
        include_bytes!("faces/PlainZero-Bold.ttf"),
    )
}

pub(super) fn dejavu() -> [Face; 2] {
    regular_and_bold(dejavu::sans::regular(), dejavu::sans::bold())
}

/// Line drawings.
pub(crate) static EMOJI: Lazy<Face> =
    Lazy::new(|| face(unpacked!("NotoEmoji-Regular.ttf.xz")).serving(Use::Pictures));
