//! One line of text as placed glyphs: its direction, its fonts and its shaping.

use std::ops::Range;

use harfrust::{Buffer, Direction, Feature, ShapeOptions, ShaperFont, Tag};
use icu_properties::CodePointMapData;
use icu_properties::props::Script;
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{EMOJI, Face, Fonts, missing};
use crate::message::{Code, Error, Result, quoted};

/// In ems: the height of an emoji's drawing, and how much of that is above the baseline.
pub(crate) const PICTURE_HEIGHT: f32 = 1.2;
pub(crate) const PICTURE_ASCENT: f32 = 0.94;

/// A glyph and its place in a line. Lengths are in ems.
pub(crate) struct Glyph {
    pub face: usize,
    pub id: u16,
    pub x: f32,
    pub rise: f32,
    /// The text that it stands for, together with any neighbours of the same range.
    pub cluster: Range<usize>,
}

/// One shaped line, with its glyphs from left to right.
pub(crate) struct Line {
    pub text: String,
    pub glyphs: Vec<Glyph>,
    pub width: f32,
    pub is_bold: bool,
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
        is_bold: bool,
        is_right_to_left: bool,
        fonts: &Fonts<'_>,
    ) -> Result<Self> {
        let mut line = Self::empty(text, is_bold, is_right_to_left);
        if text.is_empty() {
            return Ok(line);
        }
        let level = if is_right_to_left { Level::rtl() } else { Level::ltr() };
        let (levels, runs) = ParagraphBidiInfo::new(text, Some(level)).visual_runs(0..text.len());
        for run in runs {
            let is_backwards = levels[run.start].is_rtl();
            let mut pieces = line.pieces(run, fonts)?;
            if is_backwards {
                pieces.reverse();
            }
            for piece in pieces {
                line.shape(
                    &piece,
                    &fonts.faces.borrow()[piece.face],
                    is_backwards,
                    fonts.language_tag.as_deref(),
                )?;
            }
        }
        Ok(line)
    }

    /// `emoji` as drawings, even those that are signs among words. `face` is the number of [`EMOJI`].
    pub fn of_emoji(emoji: &str, face: usize) -> Result<Self> {
        let mut line = Self::empty(emoji, false, false);
        line.shape(&Piece { face, script: None, range: 0..emoji.len() }, &EMOJI, false, None)?;
        Ok(line)
    }

    fn empty(text: &str, is_bold: bool, is_right_to_left: bool) -> Self {
        Self { text: text.into(), glyphs: Vec::new(), width: 0.0, is_bold, is_right_to_left }
    }

    /// Splits a run of one direction where the font or the script changes.
    fn pieces(&self, run: Range<usize>, fonts: &Fonts<'_>) -> Result<Vec<Piece>> {
        let mut pieces: Vec<Piece> = Vec::new();
        for (at, grapheme) in self.text[run.clone()].grapheme_indices(true) {
            let face = fonts.face_for(grapheme, self.is_bold)?;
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
                cluster,
            });
            self.width += face.ems(place.x_advance);
        }
        Ok(())
    }
}

fn own_script(grapheme: &str) -> Option<Script> {
    let script = CodePointMapData::<Script>::new().get(grapheme.chars().next()?);
    (script != Script::Common && script != Script::Inherited).then_some(script)
}
