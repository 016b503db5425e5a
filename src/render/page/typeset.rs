//! Measures text, and breaks it into lines.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use icu_segmenter::LineSegmenter;
use icu_segmenter::options::LineBreakOptions;
use unicode_segmentation::UnicodeSegmentation;

use super::drawing::{Area, Drawing, Mark, Shade, Tag};
use super::text::{Fonts, Line, PICTURE_ASCENT, PICTURE_HEIGHT, Weight};
use crate::image_file::Image;
use crate::message::{Code, Error, Result, quoted};
use crate::render::colour::Palette;
use crate::text::{is_emoji, is_right_to_left};
use crate::wordlist::Picture;

/// The least type that printers accept.
pub(crate) const LEAST_TYPE: f32 = 7.0;

/// Large print has its grid and list at the first size if it can, and all its text at the second.
pub(crate) const LARGE_PRINT: f32 = 18.0;
pub(crate) const LEAST_LARGE_PRINT: f32 = 16.0;

/// The distance between lines, and from a line's top to its baseline, in ems.
pub(crate) const LEADING: f32 = 1.35;
pub(crate) const BASELINE: f32 = 1.02;

/// Large type needs less room between its lines.
const DISPLAY_LEADING: f32 = 1.18;

/// No page holds a paragraph of more bytes than this.
const LONGEST_PARAGRAPH: usize = 40_000;

#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub size: f32,
    pub weight: Weight,
    pub shade: Shade,
}

impl Style {
    pub fn plain(size: f32) -> Self {
        Self { size, weight: Weight::Plain, shade: Shade::BLACK }
    }

    pub fn bold(size: f32) -> Self {
        Self { weight: Weight::Bold, ..Self::plain(size) }
    }

    pub fn soft(size: f32) -> Self {
        Self { shade: Shade::SOFT, ..Self::plain(size) }
    }

    pub fn shaded(self, shade: Shade) -> Self {
        Self { shade, ..self }
    }

    pub fn mark(self, line: Rc<Line>) -> Mark {
        Mark::Text { line, size: self.size, shade: self.shade, anchor: Align::CENTRE.0 }
    }
}

/// The share of a line's spare room that goes to its left.
#[derive(Clone, Copy)]
pub(crate) struct Align(f32);

impl Align {
    pub const CENTRE: Self = Self(0.5);

    /// Against the side where reading starts.
    pub fn start(is_right_to_left: bool) -> Self {
        Self(if is_right_to_left { 1.0 } else { 0.0 })
    }
}

type Lines = HashMap<String, Rc<Line>>;

/// Shapes each text once: a book sets the same few letters many thousands of times.
pub(crate) struct Typesetter<'a> {
    fonts: Fonts<'a>,
    pub palette: Palette,
    /// By weight, then by direction.
    shaped: RefCell<[[Lines; 2]; 3]>,
    images: RefCell<HashMap<Picture, Image>>,
}

impl<'a> Typesetter<'a> {
    pub fn new(fonts: Fonts<'a>, palette: Palette) -> Self {
        Self { fonts, palette, shaped: RefCell::default(), images: RefCell::default() }
    }

    pub fn fonts(&self) -> &Fonts<'a> {
        &self.fonts
    }

    /// `text` on one line, in a paragraph that does or does not run right to left.
    pub fn line(&self, text: &str, weight: Weight, is_right_to_left: bool) -> Result<Rc<Line>> {
        let known = &mut self.shaped.borrow_mut()[weight as usize][usize::from(is_right_to_left)];
        if let Some(line) = known.get(text) {
            return Ok(line.clone());
        }
        let line = Rc::new(Line::new(text, weight, is_right_to_left, &self.fonts)?);
        known.insert(text.into(), line.clone());
        Ok(line)
    }

    /// The style of `text` as a heading. It has the face for headings only if all of it can.
    pub fn heading(&self, text: &str, size: f32) -> Style {
        let has =
            |grapheme: &str| is_emoji(grapheme) || self.fonts.heading_face(grapheme).is_some();
        let weight = if text.graphemes(true).all(has) { Weight::Heading } else { Weight::Bold };
        Style { size, weight, shade: self.palette.ink }
    }

    /// `picture` as large as it can be, in the middle of `room`.
    pub fn picture(&self, picture: &Picture, room: Area) -> Result<Drawing<'static>> {
        let drawing = self.shaded_picture(picture, room, Shade::BLACK)?;
        Ok(drawing.tagged(Tag::Figure(picture.sign().into())))
    }

    /// As [`Typesetter::picture`], with no text to stand for it, and with emoji in `shade`.
    pub fn shaded_picture(
        &self,
        picture: &Picture,
        room: Area,
        shade: Shade,
    ) -> Result<Drawing<'static>> {
        let mut drawing = Drawing::of_height(room.height);
        let fitted = |width: f32, height: f32| {
            let scale = (room.width / width).min(room.height / height);
            (scale, (room.width - scale * width) / 2.0, (room.height - scale * height) / 2.0)
        };
        if let Some(emoji) = picture.emoji() {
            let line = Line::of_emoji(emoji, self.fonts.emoji_face())?;
            let (size, left, top) = fitted(line.width, PICTURE_HEIGHT);
            drawing.mark(
                (left, top + PICTURE_ASCENT * size),
                Style::plain(size).shaded(shade).mark(line.into()),
            );
        } else {
            let image = self.image(picture)?;
            let (width, height) = (image.width as f32, image.height as f32);
            let (scale, left, top) = fitted(width, height);
            let area = Area { width: scale * width, height: scale * height };
            drawing.mark((left, top), Mark::Image { image, area });
        }
        Ok(drawing)
    }

    pub fn image(&self, picture: &Picture) -> Result<Image> {
        if let Some(known) = self.images.borrow().get(picture) {
            return Ok(known.clone());
        }
        let image = Image::read(&picture.file().unwrap_or_default(), u32::MAX)?;
        self.images.borrow_mut().insert(picture.clone(), image.clone());
        Ok(image)
    }

    /// The width of `text` on one line, in points.
    pub fn width(&self, text: &str, style: Style) -> Result<f32> {
        if text.len() > LONGEST_PARAGRAPH {
            return Err(Error::new(
                Code::TooLongForPage,
                format!("{} is too long for a page", quoted(text)),
            )
            .with("text", text));
        }
        Ok(self.line(text, style.weight, is_right_to_left([text]))?.width * style.size)
    }

    /// The width of the widest of `texts`.
    pub fn widest<'t>(
        &self,
        texts: impl IntoIterator<Item = &'t str>,
        style: Style,
    ) -> Result<f32> {
        texts
            .into_iter()
            .try_fold(0.0, |widest: f32, text| Ok(widest.max(self.width(text, style)?)))
    }

    /// `text` broken into lines no wider than `width`.
    pub fn paragraph(
        &self,
        text: &str,
        style: Style,
        width: f32,
        align: Align,
    ) -> Result<Drawing<'static>> {
        let mut drawing = Drawing::default();
        for row in self.rows(text, style, width, align)? {
            drawing.stack(0.0, row);
        }
        Ok(drawing.tagged(Tag::Paragraph))
    }

    /// As [`Typesetter::paragraph`], with each line apart, so that pages can break between them.
    pub fn rows(
        &self,
        text: &str,
        style: Style,
        width: f32,
        align: Align,
    ) -> Result<Vec<Drawing<'static>>> {
        let is_right_to_left = is_right_to_left([text]);
        let row = |row: String| {
            Ok(Self::row(self.line(&row, style.weight, is_right_to_left)?, style, width, align))
        };
        self.wrap(text, style, width)?.into_iter().map(row).collect()
    }

    /// `text` in the middle of `width`. If it takes more than one line, an error calls it `name`.
    pub fn one_line(
        &self,
        text: &str,
        name: &str,
        style: Style,
        width: f32,
    ) -> Result<Drawing<'static>> {
        let drawing = self.paragraph(text, style, width, Align::CENTRE)?;
        if drawing.height > 1.5 * LEADING * style.size {
            let sentence = format!("{name} {} is too long for its line", quoted(text));
            return Err(Error::new(Code::TooLongForPage, sentence)
                .with("text", text)
                .with("name", name));
        }
        Ok(drawing)
    }

    /// `text` in the middle of `room`, at the first of `sizes` at which it fits with no word broken.
    pub fn largest_paragraph(
        &self,
        text: &str,
        style: Style,
        sizes: &[f32],
        room: Area,
    ) -> Result<Drawing<'static>> {
        let longest = self.widest(text.split(' '), Style { size: 1.0, ..style })?;
        let mut drawing = Drawing::default();
        for &size in sizes {
            drawing = Drawing::default();
            for row in self.rows(text, Style { size, ..style }, room.width, Align::CENTRE)? {
                drawing.stack((DISPLAY_LEADING - LEADING) * size, row);
            }
            if drawing.height <= room.height && longest * size <= room.width {
                break;
            }
        }
        Ok(drawing.tagged(Tag::Paragraph))
    }

    /// `line` as a row of `width`.
    pub fn row(line: Rc<Line>, style: Style, width: f32, align: Align) -> Drawing<'static> {
        // Shaping a whole line can leave it a hair wider than the sum of its words.
        let size = style.size.min(width / line.width);
        let origin = (align.0 * (width - line.width * size), BASELINE * style.size);
        let mut drawing = Drawing::of_height(LEADING * style.size);
        drawing.mark(origin, Mark::Text { line, size, shade: style.shade, anchor: align.0 });
        drawing
    }

    /// The pieces of `word` that a line may end after. It stays whole while it fits a line, since a
    /// listed word must not be parted. Otherwise, as in Japanese text, Unicode's rules say where.
    fn pieces<'t>(&self, word: &'t str, style: Style, width: f32) -> Result<Vec<&'t str>> {
        if self.width(word, style)? <= width {
            return Ok(vec![word]);
        }
        let segmenter = LineSegmenter::new_for_non_complex_scripts(LineBreakOptions::default());
        let breaks: Vec<usize> = segmenter.segment_str(word).collect();
        let mut pieces = Vec::new();
        for piece in breaks.windows(2).map(|ends| &word[ends[0]..ends[1]]) {
            if self.width(piece, style)? <= width {
                pieces.push(piece);
            } else {
                pieces.extend(piece.graphemes(true));
            }
        }
        Ok(pieces)
    }

    /// Breaks `text` into lines no wider than `width`.
    fn wrap(&self, text: &str, style: Style, width: f32) -> Result<Vec<String>> {
        /// Kept free, so that a line seldom has to be set smaller to fit.
        const SLACK: f32 = 0.995;
        if self.width(text, style)? <= width {
            return Ok(if text.is_empty() { Vec::new() } else { vec![text.into()] });
        }
        let mut rows: Vec<String> = Vec::new();
        let mut used = f32::INFINITY;
        for word in text.split(' ') {
            for (at, piece) in self.pieces(word, style, width)?.into_iter().enumerate() {
                let joint = if at == 0 { " " } else { "" };
                let own = self.width(piece, style)?;
                used += self.width(joint, style)? + own;
                match rows.last_mut().filter(|_| used <= SLACK * width) {
                    Some(row) => row.extend([joint, piece]),
                    None => {
                        rows.push(piece.into());
                        used = own;
                    }
                }
            }
        }
        Ok(rows)
    }
}
