//! Running text, of which parts may be bold: a passage, or a paragraph of an introduction.

use std::ops::Range;

use icu_segmenter::LineSegmenter;
use icu_segmenter::options::LineBreakOptions;
use unicode_bidi::ParagraphBidiInfo;
use unicode_segmentation::UnicodeSegmentation;

use super::drawing::{Drawing, Pen, Tag};
use super::text::Line;
use super::typeset::{Align, BASELINE, Style, Typesetter};
use crate::message::Result;

/// How far an underline is below the baseline, in ems.
const UNDERLINE: f32 = 0.16;

/// No line holds more bytes than this.
const LONGEST_LINE: usize = 4_000;

#[derive(Default)]
pub(crate) struct RunningText {
    pub text: String,
    /// In order.
    bold: Vec<Range<usize>>,
}

impl RunningText {
    /// What stands between stars is bold.
    pub fn starred(text: &str) -> Self {
        let mut running = Self::default();
        for (nth, part) in text.split('*').enumerate() {
            running.push(part, nth % 2 == 1);
        }
        running
    }

    pub fn push(&mut self, text: &str, is_bold: bool) {
        let start = self.text.len();
        self.text += text;
        if is_bold {
            self.bold.push(start..self.text.len());
        }
    }

    /// This, with `opening` before it.
    pub fn after(self, opening: &str) -> Self {
        let moved = |bold: Range<usize>| bold.start + opening.len()..bold.end + opening.len();
        Self {
            text: format!("{opening}{}", self.text),
            bold: self.bold.into_iter().map(moved).collect(),
        }
    }

    /// As its first strong letter says.
    pub fn is_right_to_left(&self) -> bool {
        unicode_bidi::get_base_direction(self.text.as_str()) == unicode_bidi::Direction::Rtl
    }

    /// Its lines, each apart, so that pages can break between them. The first has the tag `first`.
    /// In a font that has no bold, what is bold is underlined.
    pub fn rows(
        &self,
        setter: &Typesetter<'_>,
        style: Style,
        width: f32,
        first: Tag,
    ) -> Result<Vec<Drawing<'static>>> {
        let paragraph = ParagraphBidiInfo::new(&self.text, None);
        let align = Align::start(self.is_right_to_left());
        let mut first = Some(first);
        let mut rows = Vec::new();
        for range in self.lines(setter, style.size, width)? {
            let line =
                Line::within(&paragraph, range.clone(), self.bold_in(&range), setter.fonts())?;
            let underlines = underlines(&line, setter, style, width)?;
            let mut row = Typesetter::row(line.into(), style, width, align);
            row.put(underlines, 0.0, 0.0);
            rows.push(row.tagged(first.take().unwrap_or(Tag::Continuation)));
        }
        Ok(rows)
    }

    /// The bold parts of `range`, counted from its start.
    fn bold_in(&self, range: &Range<usize>) -> Vec<Range<usize>> {
        let from = self.bold.partition_point(|bold| bold.end <= range.start);
        let inside = self.bold[from..].iter().take_while(|bold| bold.start < range.end);
        let within = |at: usize| at.clamp(range.start, range.end) - range.start;
        inside.map(|bold| within(bold.start)..within(bold.end)).collect()
    }

    /// The width of `range` in points. One with any bold in it is taken to be all bold.
    fn width(&self, range: Range<usize>, setter: &Typesetter<'_>, size: f32) -> Result<f32> {
        if range.len() > LONGEST_LINE {
            return Ok(f32::INFINITY);
        }
        let is_plain = self.bold_in(&range).is_empty();
        setter
            .width(&self.text[range], if is_plain { Style::plain(size) } else { Style::bold(size) })
    }

    /// Where Unicode's rules let a line end. What is too wide for any line may end anywhere.
    fn breaks(&self, setter: &Typesetter<'_>, size: f32, width: f32) -> Result<Vec<usize>> {
        let segmenter = LineSegmenter::new_for_non_complex_scripts(LineBreakOptions::default());
        let mut breaks = vec![0];
        for end in segmenter.segment_str(&self.text).skip(1) {
            let start = breaks[breaks.len() - 1];
            if self.width(self.trimmed(start..end), setter, size)? > width {
                let graphemes = self.text[self.trimmed(start..end)].grapheme_indices(true);
                breaks.extend(graphemes.skip(1).map(|(at, _)| start + at));
            }
            breaks.push(end);
        }
        Ok(breaks)
    }

    fn trimmed(&self, range: Range<usize>) -> Range<usize> {
        range.start..range.start + self.text[range].trim_end_matches(' ').len()
    }

    fn lines(&self, setter: &Typesetter<'_>, size: f32, width: f32) -> Result<Vec<Range<usize>>> {
        let mut lines: Vec<Range<usize>> = Vec::new();
        let mut used = 0.0;
        for ends in self.breaks(setter, size, width)?.windows(2) {
            let word = self.trimmed(ends[0]..ends[1]);
            let own = self.width(word.clone(), setter, size)?;
            match lines.last_mut().filter(|_| used + own <= width) {
                Some(line) => line.end = word.end,
                None => {
                    lines.push(word.clone());
                    used = 0.0;
                }
            }
            used += own + self.width(word.end..ends[1], setter, size)?;
        }
        Ok(lines)
    }
}

/// A line under each part of `line` that is to be bold and cannot be.
fn underlines(
    line: &Line,
    setter: &Typesetter<'_>,
    style: Style,
    width: f32,
) -> Result<Drawing<'static>> {
    let size = style.size.min(width / line.width);
    let left = if line.is_right_to_left { width - line.width * size } else { 0.0 };
    let mut drawing = Drawing::default();
    for part in &line.bold {
        if setter.fonts().has_bold(&line.text[part.clone()])? {
            continue;
        }
        let glyphs = line.glyphs.iter().filter(|glyph| part.contains(&glyph.cluster.start));
        let from = glyphs.clone().map(|glyph| glyph.x).fold(line.width, f32::min);
        let to = glyphs.map(|glyph| glyph.x + glyph.advance).fold(from, f32::max);
        let origin = (left + from * size, BASELINE * style.size + UNDERLINE * size);
        drawing.rule(origin, (to - from) * size, Pen::black(size / 14.0));
    }
    Ok(drawing)
}
