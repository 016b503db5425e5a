//! What stands in for `page` in a build that has no pages.

use super::font_file::{BuiltinFont, FontFile, FontFinder};
use super::format::Format;
use super::layout::Layout;
use super::sink::Sink;
use crate::message::{Code, Error, Message, Result};
use crate::sheet::Document;
use crate::watch::Watch;

fn unsupported() -> Error {
    let text = "PDF, SVG, PNG and fonts are unsupported in this build, which lacks the pdf feature";
    Error::new(Code::NotInThisBuild, text).with("feature", "pdf")
}

pub(super) fn write(
    _: &Document<'_>,
    _: Format,
    _: &Layout,
    _: FontFinder<'_>,
    _: Watch<'_>,
    _: Option<Sink<'_>>,
) -> Result<Vec<Message>> {
    Err(unsupported())
}

pub(super) fn capacities(
    _: &Document<'_>,
    _: &Layout,
    _: FontFinder<'_>,
    _: Watch<'_>,
) -> Result<Vec<(u32, u32)>> {
    Err(unsupported())
}

pub(super) fn builtin_bytes(_: BuiltinFont) -> Option<&'static [u8]> {
    None
}

pub(super) fn check_font(_: &FontFile) -> Result<()> {
    Err(unsupported())
}

pub(super) fn emoji_drawing(_: &str) -> Option<String> {
    None
}

pub(super) fn named_pictures(_: &str) -> Vec<String> {
    Vec::new()
}
