//! Measures text, and breaks it into lines.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use icu_segmenter::LineSegmenter;
use icu_segmenter::options::LineBreakOptions;
use unicode_segmentation::UnicodeSegmentation;

use super::drawing::{Area, Drawing, Mark, Pen, Shade};
use super::text::{Fonts, Line, PICTURE_ASCENT, PICTURE_HEIGHT};
use crate::image_file::Image;
use crate::message::{Code, Error, Result, quoted};
use crate::text::is_right_to_left;
use crate::wordlist::{LONGEST_SIDE, Picture};

/// The least type that printers accept.
pub(crate) const LEAST_TYPE: f32 = 7.0;

/// Large print has its grid and list at the first size if it can, and all its text at the second.
pub(crate) const LARGE_PRINT: f32 = 18.0;
pub(crate) const LEAST_LARGE_PRINT: f32 = 16.0;

/// The distance between lines, and from a line's top to its baseline, in ems.
pub(crate) const LEADING: f32 = 1.35;
pub(crate) const BASELINE: f32 = 1.02;

/// How far an underline is below the baseline, in ems.
const UNDERLINE: f32 = 0.16;

/// Large type needs less room between its lines.
const DISPLAY_LEADING: f32 = 1.18;

/// No page holds a paragraph of more bytes than this.
const LONGEST_PARAGRAPH: usize = 40_000;

#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub size: f32,
    pub is_bold: bool,
    pub shade: Shade,
}

impl Style {
    pub fn plain(size: f32) -> Self {
        Self { size, is_bold: false, shade: Shade::BLACK }
    }

    pub fn bold(size: f32) -> Self {
        Self { is_bold: true, ..Self::plain(size) }
    }

    pub fn soft(size: f32) -> Self {
        Self { shade: Shade::SOFT, ..Self::plain(size) }
    }

    pub fn mark(self, line: Rc<Line>) -> Mark {
        Mark::Text { line, size: self.size, shade: self.shade }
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
    /// By boldness, then by direction.
    shaped: RefCell<[[Lines; 2]; 2]>,
    images: RefCell<HashMap<Picture, Image>>,
}

impl<'a> Typesetter<'a> {
    pub fn new(fonts: Fonts<'a>) -> Self {
        Self { fonts, shaped: RefCell::default(), images: RefCell::default() }
    }

    pub fn fonts(&self) -> &Fonts<'a> {
        &self.fonts
    }

    /// `text` on one line, in a paragraph that does or does not run right to left.
    pub fn line(&self, text: &str, is_bold: bool, is_right_to_left: bool) -> Result<Rc<Line>> {
        let known =
            &mut self.shaped.borrow_mut()[usize::from(is_bold)][usize::from(is_right_to_left)];
        if let Some(line) = known.get(text) {
            return Ok(line.clone());
        }
        let line = Rc::new(Line::new(text, is_bold, is_right_to_left, &self.fonts)?);
        known.insert(text.into(), line.clone());
        Ok(line)
    }

    /// `picture` as large as it can be, in the middle of `room`.
    pub fn picture(&self, picture: &Picture, room: Area) -> Result<Drawing<'static>> {
        let mut drawing = Drawing::of_height(room.height);
        let fitted = |width: f32, height: f32| {
            let scale = (room.width / width).min(room.height / height);
            (scale, (room.width - scale * width) / 2.0, (room.height - scale * height) / 2.0)
        };
        if let Some(emoji) = picture.emoji() {
            let line = Line::of_emoji(emoji, self.fonts.emoji_face())?;
            let (size, left, top) = fitted(line.width, PICTURE_HEIGHT);
            drawing.mark((left, top + PICTURE_ASCENT * size), Style::plain(size).mark(line.into()));
        } else {
            let image = self.image(picture)?;
            let (width, height) = (image.width as f32, image.height as f32);
            let (scale, left, top) = fitted(width, height);
            let area = Area { width: scale * width, height: scale * height };
            drawing.mark((left, top), Mark::Image { image, area });
        }
        Ok(drawing)
    }

    fn image(&self, picture: &Picture) -> Result<Image> {
        if let Some(known) = self.images.borrow().get(picture) {
            return Ok(known.clone());
        }
        let image = Image::read(&picture.file().unwrap_or_default(), LONGEST_SIDE)?;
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
        Ok(self.line(text, style.is_bold, is_right_to_left([text]))?.width * style.size)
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
        Ok(drawing)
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
        let row =
            |row: String| self.row(&[(&row, style.is_bold)], is_right_to_left, style, width, align);
        self.wrap(text, style, width)?.into_iter().map(row).collect()
    }

    /// As [`Typesetter::rows`], with what stands between stars in bold, or underlined in a font that
    /// has no bold.
    pub fn starred_rows(
        &self,
        text: &str,
        style: Style,
        width: f32,
    ) -> Result<Vec<Drawing<'static>>> {
        let is_right_to_left = is_right_to_left([text]);
        let mut is_bold = false;
        let mut rows = Vec::new();
        // The stars take about the room that bold type adds.
        for row in self.wrap(text, style, 0.98 * width)? {
            let mut runs = Vec::new();
            for (nth, run) in row.split('*').enumerate() {
                is_bold ^= nth > 0;
                runs.push((run, is_bold));
            }
            rows.push(self.row(
                &runs,
                is_right_to_left,
                style,
                width,
                Align::start(is_right_to_left),
            )?);
        }
        Ok(rows)
    }

    /// `text` in the middle of `width`. It is an error if it takes more than one line.
    pub fn one_line(&self, text: &str, style: Style, width: f32) -> Result<Drawing<'static>> {
        let drawing = self.paragraph(text, style, width, Align::CENTRE)?;
        if drawing.height > 1.5 * LEADING * style.size {
            return Err(Error::new(
                Code::TooLongForPage,
                format!("{} is too long for its line", quoted(text)),
            )
            .with("text", text));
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
        Ok(drawing)
    }

    /// One line of `runs`, each of which is or is not bold.
    fn row(
        &self,
        runs: &[(&str, bool)],
        is_right_to_left: bool,
        style: Style,
        width: f32,
        align: Align,
    ) -> Result<Drawing<'static>> {
        let mut lines = Vec::new();
        for &(text, is_bold) in runs.iter().filter(|(text, _)| !text.is_empty()) {
            lines.push(self.line(text, is_bold, is_right_to_left)?);
        }
        if is_right_to_left {
            lines.reverse();
        }
        let ems: f32 = lines.iter().map(|line| line.width).sum();
        // Shaping a whole line can leave it a hair wider than the sum of its words.
        let size = style.size.min(width / ems);
        let mut left = align.0 * (width - ems * size);
        let mut drawing = Drawing::of_height(LEADING * style.size);
        for line in lines {
            let origin = (left, BASELINE * style.size);
            left += line.width * size;
            if line.is_bold && !style.is_bold && !self.fonts.has_bold(&line.text)? {
                drawing.rule(
                    (origin.0, origin.1 + UNDERLINE * size),
                    left - origin.0,
                    Pen::black(size / 14.0),
                );
            }
            drawing.mark(origin, Style { size, ..style }.mark(line));
        }
        Ok(drawing)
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
