//! The options for the look of a page, and those of a cover.

use std::path::Path;

use super::table::{HIDDEN, Row, Setter, one_of, parsed};
use crate::host::{read_bytes, read_font};
use crate::image_file::Image;
use crate::message::Result;
use crate::render::{Border, BuiltinFont, Format, KeyStyle, Layout, STYLES, Shade, checked_font};
use crate::text::tidy_line;

pub(super) const PRINTED: &[Format] = &[Format::Svg, Format::Pdf, Format::Png, Format::Cover];
pub(super) const LAID_OUT: &[Format] =
    &[Format::Svg, Format::Pdf, Format::Png, Format::Cover, Format::Html];
const BOUND: &[Format] = &[Format::Cover];

const FONTS: [(&str, BuiltinFont); 2] =
    [("legible", BuiltinFont::Legible), ("beginner", BuiltinFont::Beginner)];

pub(super) const LOOK: &[Row<Layout>] = &[
    Row::<Layout>::new(
        "style",
        "STYLE",
        "A whole design: classroom is for children, and classic for adults [default: plain]",
        Setter::Value(|layout, text| {
            layout.style = Some(one_of("style", &STYLES, text)?);
            Ok(())
        }),
    )
    .one_of("Style", || STYLES.map(|(name, _)| name).into())
    .only_in(LAID_OUT)
    .manual("See [styles](pages.md#styles)"),
    Row::<Layout>::new(
        "color",
        "COLOR",
        "The colour of headings and frames, by name or as RRGGBB [default: black and grey]",
        Setter::Value(|layout, text| {
            layout.color = Some(parsed(text)?);
            Ok(())
        }),
    )
    .choices(|| Shade::NAMES.map(|(name, _)| name).into())
    .only_in(LAID_OUT),
    Row::<Layout>::new(
        "font",
        "NAME|FILE",
        "A built-in face, or a TrueType or OpenType font [default: the style's]",
        Setter::Path(|layout, value| {
            builtin_or_file(layout, "font", value, |it, path| it.set_font(path))
        }),
    )
    .or_bytes(|layout, bytes| layout.set_font_bytes(bytes.into()))
    .choices(|| FONTS.map(|(name, _)| name).into())
    .only_in(LAID_OUT)
    .manual("See [fonts](pages.md#fonts)"),
    Row::<Layout>::new(
        "heading-font",
        "FILE",
        "A TrueType or OpenType font for the headings",
        Setter::Path(|layout, path| read_font(path, |bytes| heading_font(layout, bytes))),
    )
    .or_bytes(|layout, bytes| heading_font(layout, bytes.into()))
    .only_in(PRINTED)
    .unsaved(),
    Row::<Layout>::new(
        "border",
        "NAME|FILE",
        "What runs around a sheet; a PNG or JPEG is a frame of your own [default: the style's]",
        Setter::Path(|layout, value| {
            builtin_or_file(layout, "border", value, |it, path| {
                read_bytes(path, |bytes| frame(it, bytes))
            })
        }),
    )
    .or_bytes(frame)
    .choices(|| vec!["none", "line", "pictures"])
    .only_in(PRINTED),
    Row::<Layout>::new(
        "key-style",
        "STYLE",
        "How a key marks its words [default: the style's]",
        Setter::Value(|layout, text| {
            let styles = [("rings", KeyStyle::Rings), ("shaded", KeyStyle::Shaded)];
            layout.key_style = Some(one_of("style of key", &styles, text)?);
            Ok(())
        }),
    )
    .one_of("KeyStyle", || vec!["rings", "shaded"])
    .only_in(PRINTED)
    .kinds(HIDDEN),
    Row::<Layout>::new(
        "footer",
        "TEXT",
        "A line at the foot of every page",
        Setter::Text(|layout, text| {
            layout.footer = tidy_line(text, "the footer")?;
            Ok(())
        }),
    )
    .only_in(LAID_OUT),
];

pub(super) const COVER: &[Row<Layout>] = &[
    Row::<Layout>::new(
        "stock",
        "PAPER",
        "The book's paper, which decides the width of its spine [default: white]",
        Setter::Value(|layout, text| {
            layout.is_cream = one_of("stock", &[("white", false), ("cream", true)], text)?;
            Ok(())
        }),
    )
    .one_of("Stock", || vec!["white", "cream"])
    .only_in(&[Format::Pdf, Format::Cover])
    .manual("See [the cover](books.md#the-cover)"),
    Row::<Layout>::new(
        "cover-color",
        "COLOR",
        "The colour of the cover [default: that of the pages, or the style's]",
        Setter::Value(|layout, text| {
            layout.cover_color = Some(parsed(text)?);
            Ok(())
        }),
    )
    .only_in(BOUND),
    Row::<Layout>::new(
        "cover-image",
        "FILE",
        "A PNG or JPEG for the front of the cover, below its title",
        Setter::Path(|layout, path| read_bytes(path, |bytes| layout.set_cover_image_bytes(bytes))),
    )
    .or_bytes(Layout::set_cover_image_bytes)
    .only_in(BOUND)
    .unsaved(),
    Row::<Layout>::new(
        "cover-art",
        "FILE",
        "A PNG or JPEG that is the whole cover: back, spine and front, with nothing drawn on it",
        Setter::Path(|layout, path| read_bytes(path, |bytes| cover_art(layout, bytes))),
    )
    .or_bytes(cover_art)
    .only_in(BOUND)
    .unsaved(),
];

/// Sets the option `name`, which is `font` or `border`, to one of its own values.
pub(super) fn set_builtin(layout: &mut Layout, name: &str, value: &str) -> Result<()> {
    if name == "font" {
        layout.builtin_font = Some(one_of("font", &FONTS, value)?);
        layout.font = None;
    } else {
        let borders =
            [("none", &Border::None), ("line", &Border::Line), ("pictures", &Border::Pictures)];
        layout.border = Some(one_of("border", &borders, value)?.clone());
    }
    Ok(())
}

/// Whether the option `name` has been given a file in place of one of its own values.
pub(super) fn has_file(layout: &Layout, name: &str) -> bool {
    match name {
        "font" => layout.font.is_some(),
        "border" => matches!(layout.border, Some(Border::Image(_))),
        _ => false,
    }
}

fn builtin_or_file(
    layout: &mut Layout,
    name: &str,
    value: &Path,
    read: fn(&mut Layout, &Path) -> Result<()>,
) -> Result<()> {
    let is_path = (value.exists() && !value.is_dir())
        || value.extension().is_some()
        || value.components().count() > 1;
    if is_path { read(layout, value) } else { set_builtin(layout, name, &value.to_string_lossy()) }
}

fn heading_font(layout: &mut Layout, bytes: Vec<u8>) -> Result<()> {
    layout.heading_font = Some(checked_font(bytes)?);
    Ok(())
}

fn frame(layout: &mut Layout, bytes: &[u8]) -> Result<()> {
    layout.border = Some(Border::Image(Image::read(bytes, u32::MAX)?));
    Ok(())
}

fn cover_art(layout: &mut Layout, bytes: &[u8]) -> Result<()> {
    layout.cover_art = Some(Image::read(bytes, u32::MAX)?);
    Ok(())
}
