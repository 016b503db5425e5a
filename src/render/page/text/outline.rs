//! The outline of a glyph.

use harfrust::GlyphId;
use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathSink};
use tiny_skia::{Path, PathBuilder};

use super::face::Face;

/// In the font's own units, with y upwards. A space has none.
pub(crate) fn outline(face: &Face, glyph: u16) -> Option<Path> {
    let mut tracer = Tracer(PathBuilder::new());
    face.font
        .outline_glyphs()
        .get(GlyphId::new(glyph.into()))?
        .draw(&DrawOptions::new(), DrawMemory::default(), &mut tracer)
        .ok()?;
    tracer.0.finish()
}

struct Tracer(PathBuilder);

impl PathSink for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
