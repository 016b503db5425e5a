//! The styles. Each is a row of data, which the layout reads without knowing which style it is.

use super::colour::Shade;
use super::font_file::BuiltinFont;
use crate::image_file::Image;

pub(crate) struct Design {
    /// `None` is the legible face, where it has the grid's letters.
    pub text_font: Option<BuiltinFont>,
    /// `None` is the text's face in bold.
    pub heading_font: Option<BuiltinFont>,
    pub title: Trim,
    /// What is around the blocks below a grid.
    pub lists: Trim,
    /// How round a grid's corners are, from 0 to 1, and how many times the usual its frame weighs.
    pub roundness: f32,
    pub frame_weight: f32,
    pub border: Border,
    pub key: KeyStyle,
    pub cover_border: Border,
    /// For a cover that is given no colour, and what stands out on any cover.
    pub cover_ground: Shade,
    pub cover_highlight: Shade,
    /// The faces that a web page asks the browser for.
    pub web_fonts: &'static str,
}

/// What sets a part of a page off.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trim {
    None,
    /// A rounded ground.
    Panel,
    /// Fine lines.
    Rules,
}

/// What runs around a sheet.
#[derive(Clone)]
pub(crate) enum Border {
    None,
    Line,
    Pictures,
    /// The user's own frame, whose middle is empty.
    Image(Image),
}

/// How a key marks the words in a grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum KeyStyle {
    Rings,
    Shaded,
}

pub(crate) static STYLES: [(&str, &Design); 3] =
    [("plain", &PLAIN), ("classroom", &CLASSROOM), ("classic", &CLASSIC)];

pub(super) static PLAIN: Design = Design {
    text_font: None,
    heading_font: None,
    title: Trim::None,
    lists: Trim::None,
    roundness: 1.0,
    frame_weight: 1.0,
    border: Border::None,
    key: KeyStyle::Rings,
    cover_border: Border::None,
    cover_ground: Shade([20, 56, 110]),
    cover_highlight: Shade([255, 205, 70]),
    web_fonts: "system-ui, sans-serif",
};

static CLASSROOM: Design = Design {
    text_font: Some(BuiltinFont::Beginner),
    heading_font: Some(BuiltinFont::Rounded),
    title: Trim::Panel,
    lists: Trim::Panel,
    roundness: 1.0,
    frame_weight: 1.8,
    border: Border::Pictures,
    key: KeyStyle::Shaded,
    cover_border: Border::Pictures,
    cover_ground: Shade([0, 118, 150]),
    cover_highlight: Shade([255, 225, 90]),
    web_fonts: "Andika, ui-rounded, \"Comic Sans MS\", system-ui, sans-serif",
};

static CLASSIC: Design = Design {
    text_font: Some(BuiltinFont::Book),
    heading_font: None,
    title: Trim::Rules,
    lists: Trim::Rules,
    roundness: 0.0,
    frame_weight: 0.6,
    border: Border::None,
    key: KeyStyle::Shaded,
    cover_border: Border::Line,
    cover_ground: Shade([24, 68, 56]),
    cover_highlight: Shade([235, 205, 140]),
    web_fonts: "Literata, Georgia, serif",
};
