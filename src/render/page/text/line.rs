//! One line of text as placed glyphs: its direction, its fonts and its shaping.

use std::ops::Range;

use harfrust::{Buffer, Direction, Feature, ShapeOptions, ShaperFont, Tag};
use icu_properties::CodePointMapData;
use icu_properties::props::Script;
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_segmentation::UnicodeSegmentation;

use super::builtin::EMOJI;
use super::face::Face;
use super::fonts::{Fonts, as_printed, missing};
use crate::message::{Code, Error, Result, quoted};
use crate::text::is_emoji;

/// In ems: the height of an emoji's drawing, and how much of that is above the baseline.
pub(crate) const PICTURE_HEIGHT: f32 = 1.2;
pub(crate) const PICTURE_ASCENT: f32 = 0.94;

/// A glyph and its place in a line. Lengths are in ems.
pub(crate) struct Glyph {
    pub face: usize,
    pub id: u16,
    pub x: f32,
    pub rise: f32,
    pub advance: f32,
    /// The text that it stands for, together with any neighbours of the same range.
    pub cluster: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Weight {
    Plain,
    Bold,
    /// In the face for headings, or else bold.
    Heading,
}

/// One shaped line, with its glyphs from left to right.
pub(crate) struct Line {
    pub text: String,
    pub glyphs: Vec<Glyph>,
    pub width: f32,
    pub weight: Weight,
    /// The parts of a plain line that are bold.
    pub bold: Vec<Range<usize>>,
    pub is_right_to_left: bool,
}

/// A stretch of a line in one font and one script.
struct Piece {
    face: usize,
    /// `None` while it has only digits, spaces and the like, which go with any script.
    script: Option<Script>,
    range: Range<usize>,
}

impl Line {
    /// `text` in a paragraph that does or does not run right to left.
    pub fn new(
        text: &str,
        weight: Weight,
        is_right_to_left: bool,
        fonts: &Fonts<'_>,
    ) -> Result<Self> {
        let level = if is_right_to_left { Level::rtl() } else { Level::ltr() };
        let line = Self::empty(text, weight, is_right_to_left);
        line.shaped(&ParagraphBidiInfo::new(text, Some(level)), 0..text.len(), fonts)
    }

    /// The `range` of a `paragraph`, whose other lines have a say in its order. `bold` is of the range.
    pub fn within(
        paragraph: &ParagraphBidiInfo<'_>,
        range: Range<usize>,
        bold: Vec<Range<usize>>,
        fonts: &Fonts<'_>,
    ) -> Result<Self> {
        let is_right_to_left = paragraph.paragraph_level.is_rtl();
        let line = Self::empty(&paragraph.text[range.clone()], Weight::Plain, is_right_to_left);
        Self { bold, ..line }.shaped(paragraph, range, fonts)
    }

    /// `emoji` as drawings, even those that are signs among words. `face` is the number of [`EMOJI`].
    pub fn of_emoji(emoji: &str, face: usize) -> Result<Self> {
        let mut line = Self::empty(emoji, Weight::Plain, false);
        line.shape(&Piece { face, script: None, range: 0..emoji.len() }, &EMOJI, false, None)?;
        Ok(line)
    }

    fn empty(text: &str, weight: Weight, is_right_to_left: bool) -> Self {
        let (glyphs, bold) = Default::default();
        Self {
            text: text.chars().map(as_printed).collect(),
            glyphs,
            width: 0.0,
            weight,
            bold,
            is_right_to_left,
        }
    }

    fn shaped(
        mut self,
        paragraph: &ParagraphBidiInfo<'_>,
        range: Range<usize>,
        fonts: &Fonts<'_>,
    ) -> Result<Self> {
        for (run, is_backwards) in runs(paragraph, range) {
            let mut pieces = self.pieces(run, fonts)?;
            if is_backwards {
                pieces.reverse();
            }
            for piece in pieces {
                let face = &fonts.faces.borrow()[piece.face];
                self.shape(&piece, face, is_backwards, fonts.language_tag.as_deref())?;
            }
        }
        Ok(self)
    }

    /// The face for the `grapheme` that begins at `at`.
    fn face_for(&self, at: usize, grapheme: &str, fonts: &Fonts<'_>) -> Result<usize> {
        if self.weight == Weight::Heading
            && !is_emoji(grapheme)
            && let Some(face) = fonts.heading_face(grapheme)
        {
            return Ok(face);
        }
        let is_bold = self.weight != Weight::Plain || self.bold.iter().any(|it| it.contains(&at));
        let face = fonts.face_for(grapheme, is_bold)?;
        Ok(if grapheme == "0" && self.is_in_number(at) { fonts.plain_zero(face) } else { face })
    }

    /// Whether the digit at `at` is in a number. One in a cell or a code could be taken for a letter.
    fn is_in_number(&self, at: usize) -> bool {
        let is_digit = |mark: char| mark.is_ascii_digit();
        let before = self.text[..at].trim_end_matches(is_digit);
        let after = self.text[at..].trim_start_matches(is_digit);
        let is_letter = |mark: char| mark.is_ascii_alphabetic();
        self.text.len() > 1 && !before.ends_with(is_letter) && !after.starts_with(is_letter)
    }

    /// Splits a run of one direction where the font or the script changes.
    fn pieces(&self, run: Range<usize>, fonts: &Fonts<'_>) -> Result<Vec<Piece>> {
        let mut pieces: Vec<Piece> = Vec::new();
        for (at, grapheme) in self.text[run.clone()].grapheme_indices(true) {
            let face = self.face_for(run.start + at, grapheme, fonts)?;
            let script = own_script(grapheme);
            let start = run.start + at;
            let end = start + grapheme.len();
            if let Some(last) = pieces.last_mut()
                && last.face == face
                && (last.script.is_none() || script.is_none() || last.script == script)
            {
                last.script = last.script.or(script);
                last.range.end = end;
            } else {
                pieces.push(Piece { face, script, range: start..end });
            }
        }
        Ok(pieces)
    }

    /// Adds the glyphs of `piece` at the right end.
    fn shape(
        &mut self,
        piece: &Piece,
        face: &Face,
        is_backwards: bool,
        language: Option<&str>,
    ) -> Result<()> {
        let mut buffer = Buffer::new();
        buffer.push_str(&self.text[piece.range.clone()]);
        // Arabic letters join across a change of font.
        buffer.set_pre_context(&self.text[..piece.range.start]);
        buffer.set_post_context(&self.text[piece.range.end..]);
        buffer.set_direction(if is_backwards {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.set_language(language.and_then(harfrust::Language::new));
        buffer.guess_segment_properties();
        // The fi ligature drops a dot that matters in these languages, and not every font knows.
        let has_dotless_i =
            language.is_some_and(|tag| matches!(tag.split('-').next(), Some("tr" | "az")));
        let features =
            Vec::from_iter(has_dotless_i.then(|| Feature::new(Tag::new(b"liga"), 0, ..)));
        if let Err(cause) = harfrust::shape(
            &ShaperFont::new(&face.font),
            &mut buffer,
            ShapeOptions::new().features(&features),
        ) {
            return Err(Error::new(
                Code::BadFont,
                format!("the font cannot set {}: {cause:?}", quoted(&self.text)),
            )
            .with("text", self.text.as_str()));
        }
        let start_of = |cluster: u32| piece.range.start + cluster as usize;
        let mut starts: Vec<usize> =
            buffer.glyph_infos().iter().map(|info| start_of(info.cluster)).collect();
        starts.sort_unstable();
        for (info, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let start = start_of(info.cluster);
            let next = starts.get(starts.partition_point(|&other| other <= start));
            let cluster = start..next.copied().unwrap_or(piece.range.end);
            if info.glyph_id == 0 {
                return Err(missing(&self.text[cluster]));
            }
            self.glyphs.push(Glyph {
                face: piece.face,
                id: info.glyph_id as u16,
                x: self.width + face.ems(place.x_offset),
                rise: face.ems(place.y_offset),
                advance: face.ems(place.x_advance),
                cluster,
            });
            self.width += face.ems(place.x_advance);
        }
        Ok(())
    }
}

/// From left to right, each part of `line` that has one direction, and whether that is backwards. The
/// parts are counted from the start of the line.
fn runs(paragraph: &ParagraphBidiInfo<'_>, line: Range<usize>) -> Vec<(Range<usize>, bool)> {
    if line.is_empty() || (paragraph.is_pure_ltr && paragraph.paragraph_level.is_ltr()) {
        return vec![(0..line.len(), false)];
    }
    let (levels, runs) = paragraph.visual_runs(line.clone());
    let within = |run: Range<usize>| {
        (run.start - line.start..run.end - line.start, levels[run.start].is_rtl())
    };
    runs.into_iter().map(within).collect()
}

fn own_script(grapheme: &str) -> Option<Script> {
    let script = CodePointMapData::<Script>::new().get(grapheme.chars().next()?);
    (script != Script::Common && script != Script::Inherited).then_some(script)
}
