//! Text and emoji in SVG.

use std::ops::Range;

use tiny_skia::PathSegment;

use crate::render::markup::escaped;
use crate::render::page::drawing::{Point, Shade};
use crate::render::page::text::{
    EMOJI, Fonts, Glyph, Line, PICTURE_ASCENT, PICTURE_HEIGHT, Use, Weight, outline,
};

/// For a viewer that lacks our fonts. Its letters are no wider than theirs, so lines stay apart.
const STAND_IN: &str = "Arial, Helvetica, sans-serif";

/// `emoji` as line drawings for a web page, if we have them.
pub(crate) fn emoji_drawing(emoji: &str) -> Option<String> {
    const SIZE: f32 = 100.0;
    let line = Line::of_emoji(emoji, 0).ok()?;
    let steps = glyph_steps((0.0, PICTURE_ASCENT * SIZE), &line.glyphs, SIZE);
    let (width, height, label) = (line.width * SIZE, PICTURE_HEIGHT * SIZE, escaped(emoji));
    Some(format!(
        "<svg class=\"picture\" role=\"img\" aria-label=\"{label}\" viewBox=\"0 0 {width:.0} {height:.0}\">\
         <path d=\"{steps}\"/></svg>"
    ))
}

pub(super) struct Text<'a> {
    pub origin: Point,
    pub line: &'a Line,
    pub size: f32,
    pub shade: Shade,
    pub anchor: f32,
    pub fonts: &'a Fonts<'a>,
}

impl Text<'_> {
    /// Emoji are drawn as paths, since a viewer would show its own, in colour.
    pub fn elements(&self) -> String {
        let faces = self.fonts.faces.borrow();
        let is_picture = |glyph: &Glyph| faces[glyph.face].serves == Use::Pictures;
        let element = |run: &[Glyph]| {
            if !is_picture(&run[0]) {
                return self.text(run);
            }
            let steps = glyph_steps(self.origin, run, self.size);
            format!("<path d=\"{steps}\" fill=\"{}\"/>\n", self.shade)
        };
        let runs = self.line.glyphs.chunk_by(|one, next| is_picture(one) == is_picture(next));
        runs.map(element).collect()
    }

    fn text(&self, run: &[Glyph]) -> String {
        let Self { origin: (x, y), line, size, shade, anchor, fonts } = *self;
        let last = &run[run.len() - 1];
        let x = x + size * (run[0].x + anchor * (last.x + last.advance - run[0].x));
        let family = fonts.faces.borrow()[run[0].face].family();
        let mut element = format!(
            "<text x=\"{x:.2}\" y=\"{y:.2}\" font-size=\"{size:.2}\" font-family=\"'{family}', {STAND_IN}\""
        );
        if anchor == 0.5 {
            element += " text-anchor=\"middle\"";
        } else if (anchor == 1.0) != line.is_right_to_left {
            element += " text-anchor=\"end\"";
        }
        if line.weight != Weight::Plain {
            element += " font-weight=\"bold\"";
        }
        if line.is_right_to_left {
            element += " direction=\"rtl\"";
        }
        if shade != Shade::BLACK {
            element += &format!(" fill=\"{shade}\"");
        }
        let start = run.iter().map(|glyph| glyph.cluster.start).min().unwrap_or(0);
        let end = run.iter().map(|glyph| glyph.cluster.end).max().unwrap_or(0);
        format!("{element}>{}</text>\n", self.spans(start..end))
    }

    /// That `range` of the line, with a span for each bold part.
    fn spans(&self, range: Range<usize>) -> String {
        let text = |range: Range<usize>| escaped(&self.line.text[range]);
        let mut spans = String::new();
        let mut at = range.start;
        for bold in &self.line.bold {
            let [start, end] = [bold.start, bold.end].map(|it| it.clamp(at, range.end));
            if start < end {
                spans += &format!(
                    "{}<tspan font-weight=\"bold\">{}</tspan>",
                    text(at..start),
                    text(start..end)
                );
                at = end;
            }
        }
        spans + &text(at..range.end)
    }
}

fn glyph_steps((x, y): Point, emoji: &[Glyph], size: f32) -> String {
    let unit = size * EMOJI.ems(1);
    let mut steps = String::new();
    for glyph in emoji {
        let (x, y) = (x + glyph.x * size, y - glyph.rise * size);
        let at = |it: tiny_skia::Point| format!("{:.1} {:.1}", x + it.x * unit, y - it.y * unit);
        for segment in outline(&EMOJI, glyph.id).iter().flat_map(|path| path.segments()) {
            steps += &match segment {
                PathSegment::MoveTo(to) => format!("M{}", at(to)),
                PathSegment::LineTo(to) => format!("L{}", at(to)),
                PathSegment::QuadTo(by, to) => format!("Q{} {}", at(by), at(to)),
                PathSegment::CubicTo(by, and, to) => format!("C{} {} {}", at(by), at(and), at(to)),
                PathSegment::Close => "Z".into(),
            };
        }
    }
    steps
}
