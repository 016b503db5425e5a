//! Text to placed glyphs: direction, fonts, shaping and line breaks.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use icu_properties::CodePointMapData;
use icu_properties::props::Script;
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_segmentation::UnicodeSegmentation;

use super::canvas::{Block, Mark, Shade};
use super::fonts::{Face, Fonts, missing};
use crate::error::{Error, Result, Status, quoted};
use crate::text::is_right_to_left;

/// The distance between lines, and from a line's top to its baseline, in ems.
pub(super) const LEADING: f32 = 1.35;
pub(super) const BASELINE: f32 = 1.02;

/// No page holds a paragraph of more bytes than this.
const LONGEST_PARAGRAPH: usize = 40_000;

/// A glyph and its place in a line. Lengths are in ems.
pub(super) struct Glyph {
    pub face: usize,
    pub id: u16,
    pub x: f32,
    pub rise: f32,
    /// The text that it stands for, together with any neighbours of the same range.
    pub cluster: Range<usize>,
}

/// One shaped line, with its glyphs from left to right.
pub(super) struct Line {
    pub text: String,
    pub glyphs: Vec<Glyph>,
    pub width: f32,
    pub is_bold: bool,
    pub is_right_to_left: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Style {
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
pub(super) struct Align(f32);

impl Align {
    pub const LEFT: Self = Self(0.0);
    pub const CENTRE: Self = Self(0.5);
    pub const RIGHT: Self = Self(1.0);
}

type Lines = HashMap<String, Rc<Line>>;

/// Shapes each text once: a book sets the same few letters many thousands of times.
pub(super) struct Typesetter<'a> {
    fonts: Fonts<'a>,
    /// By boldness, then by direction.
    shaped: RefCell<[[Lines; 2]; 2]>,
}

impl<'a> Typesetter<'a> {
    pub fn new(fonts: Fonts<'a>) -> Self {
        Self { fonts, shaped: RefCell::default() }
    }

    pub fn into_faces(self) -> Vec<Face> {
        self.fonts.faces.into_inner()
    }

    /// `text` on one line, in a paragraph that does or does not run right to left.
    pub fn line(&self, text: &str, is_bold: bool, is_right_to_left: bool) -> Result<Rc<Line>> {
        let known =
            &mut self.shaped.borrow_mut()[usize::from(is_bold)][usize::from(is_right_to_left)];
        if let Some(line) = known.get(text) {
            return Ok(line.clone());
        }
        let mut line =
            Line { text: text.into(), glyphs: Vec::new(), width: 0.0, is_bold, is_right_to_left };
        let bidi = ParagraphBidiInfo::new(
            text,
            Some(if is_right_to_left { Level::rtl() } else { Level::ltr() }),
        );
        let (levels, runs) =
            if text.is_empty() { Default::default() } else { bidi.visual_runs(0..text.len()) };
        for run in runs {
            self.shape_run(&mut line, run.clone(), levels[run.start].is_rtl())?;
        }
        Ok(known.entry(text.into()).or_insert(line.into()).clone())
    }

    /// The width of `text` on one line, in points.
    pub fn width(&self, text: &str, style: Style) -> Result<f32> {
        if text.len() > LONGEST_PARAGRAPH {
            return Err(Error::new(
                Status::Impossible,
                format!("{} is too long for a page", quoted(text)),
            ));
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
    pub fn paragraph(&self, text: &str, style: Style, width: f32, align: Align) -> Result<Block> {
        let mut block = Block::default();
        for row in self.wrap(text, style, width)? {
            let line = self.line(&row, style.is_bold, is_right_to_left([text]))?;
            // Shaping a whole line can leave it a hair wider than the sum of its words.
            let size = style.size.min(width / line.width);
            let origin =
                (align.0 * (width - line.width * size), block.height + BASELINE * style.size);
            block.marks.push((origin, Style { size, ..style }.mark(line)));
            block.height += LEADING * style.size;
        }
        Ok(block)
    }

    /// Breaks at spaces, and inside a word only if it is wider than a line, as Japanese text is.
    fn wrap(&self, text: &str, style: Style, width: f32) -> Result<Vec<String>> {
        /// Kept free, so that a line seldom has to be set smaller to fit.
        const SLACK: f32 = 0.995;
        if self.width(text, style)? <= width {
            return Ok(Vec::from_iter((!text.is_empty()).then(|| text.into())));
        }
        let (mut rows, mut used) = (Vec::<String>::new(), f32::INFINITY);
        for word in text.split(' ') {
            let is_whole = self.width(word, style)? <= width;
            let pieces: Vec<&str> =
                if is_whole { vec![word] } else { word.graphemes(true).collect() };
            for (at, piece) in pieces.into_iter().enumerate() {
                let (joint, own) = (if at == 0 { " " } else { "" }, self.width(piece, style)?);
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

    /// Adds a run of one direction to `line`, in pieces of one font and one script.
    fn shape_run(&self, line: &mut Line, run: Range<usize>, is_backwards: bool) -> Result<()> {
        let mut pieces: Vec<(usize, Option<Script>, Range<usize>)> = Vec::new();
        for (at, grapheme) in line.text[run.clone()].grapheme_indices(true) {
            let (face, range) = (
                self.fonts.face_for(grapheme, line.is_bold)?,
                run.start + at..run.start + at + grapheme.len(),
            );
            let script =
                grapheme.chars().next().map(|first| CodePointMapData::<Script>::new().get(first));
            let script =
                script.filter(|&script| script != Script::Common && script != Script::Inherited);
            match pieces.last_mut() {
                Some(last)
                    if last.0 == face
                        && (last.1.is_none() || script.is_none() || last.1 == script) =>
                {
                    (last.1, last.2.end) = (last.1.or(script), range.end);
                }
                _ => pieces.push((face, script, range)),
            }
        }
        if is_backwards {
            pieces.reverse();
        }
        pieces.into_iter().try_for_each(|(face, _, range)| {
            shape_piece(line, (face, &self.fonts.faces.borrow()[face]), range, is_backwards)
        })
    }
}

fn shape_piece(
    line: &mut Line,
    (number, face): (usize, &Face),
    range: Range<usize>,
    is_backwards: bool,
) -> Result<()> {
    let mut buffer = Buffer::new();
    buffer.push_str(&line.text[range.clone()]);
    buffer.set_direction(if is_backwards {
        Direction::RightToLeft
    } else {
        Direction::LeftToRight
    });
    buffer.guess_segment_properties();
    harfrust::shape(&ShaperFont::new(&face.font), &mut buffer, ShapeOptions::new()).map_err(
        |cause| Error::data(format!("the font cannot set {}: {cause:?}", quoted(&line.text))),
    )?;
    let mut starts: Vec<usize> =
        buffer.glyph_infos().iter().map(|info| range.start + info.cluster as usize).collect();
    starts.sort_unstable();
    for (info, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
        let start = range.start + info.cluster as usize;
        let cluster = start
            ..starts
                .get(starts.partition_point(|&other| other <= start))
                .copied()
                .unwrap_or(range.end);
        if info.glyph_id == 0 {
            return Err(missing(&line.text[cluster]));
        }
        let (x, rise) = (line.width + face.ems(place.x_offset), face.ems(place.y_offset));
        line.glyphs.push(Glyph { face: number, id: info.glyph_id as u16, x, rise, cluster });
        line.width += face.ems(place.x_advance);
    }
    Ok(())
}
