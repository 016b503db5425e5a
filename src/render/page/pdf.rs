//! Pages as a PDF. It holds no date, so the same pages always give the same bytes.

use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::canvas::{Mark, Point, Segment, Shade};
use super::document::Document;
use super::fonts::Fonts;
use super::line::{Glyph, Line};
use super::pdf_fonts::{Subset, compressed, font_name};
use crate::error::Result;
use crate::watch::Watch;

pub(super) fn write(
    mut document: Document<'_>,
    fonts: &Fonts<'_>,
    watch: Watch<'_>,
) -> Result<Vec<u8>> {
    let mut pdf = Pdf::new();
    let mut ids = Ref::new(1);
    let catalog = ids.bump();
    let tree = ids.bump();
    let resources = ids.bump();
    let mut subsets = Vec::new();
    let (width, height) = (document.width, document.height);
    let mut page_ids = Vec::new();
    document.write_pages(watch, |_, page| {
        // A page may call for a font that none before it has.
        subsets.extend(fonts.faces.borrow()[subsets.len()..].iter().cloned().map(Subset::new));
        let id = ids.bump();
        let contents = ids.bump();
        let drawn = Pen::new(height, &mut subsets).draw(page);
        pdf.stream(contents, &compressed(&drawn)).filter(Filter::FlateDecode);
        let bounds = Rect::new(0.0, 0.0, width, height);
        pdf.page(id)
            .parent(tree)
            .media_box(bounds)
            .trim_box(bounds)
            .contents(contents)
            .pair(Name(b"Resources"), resources);
        page_ids.push(id);
        Ok(())
    })?;
    let mut fonts = Vec::new();
    for (face, subset) in subsets.iter().enumerate().filter(|(_, subset)| subset.is_used()) {
        fonts.push((font_name(face), subset.embed(&mut pdf, &mut ids)?));
    }
    let mut shared = pdf.indirect(resources).start::<pdf_writer::writers::Resources<'_>>();
    shared.fonts().pairs(fonts.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
    shared.finish();
    pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(ids.bump()).title(TextStr(&document.title)).producer(TextStr("wordgames"));
    Ok(pdf.finish())
}

/// A hundredth of a point is finer than any press, and keeps the file small.
fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

/// Writes one page, and leaves out what would repeat the state that it is in.
struct Pen<'a> {
    content: Content,
    page_height: f32,
    subsets: &'a mut [Subset],
    font: Option<(usize, f32)>,
    shade: Shade,
    /// Where the last text began, since the next is placed relative to it.
    origin: Point,
}

impl<'a> Pen<'a> {
    fn new(page_height: f32, subsets: &'a mut [Subset]) -> Self {
        Self {
            content: Content::new(),
            page_height,
            subsets,
            font: None,
            shade: Shade::BLACK,
            origin: (0.0, 0.0),
        }
    }

    fn draw(mut self, marks: &[(Point, Mark)]) -> Vec<u8> {
        for (origin, mark) in marks {
            if let Mark::Stroke { segments, width, is_closed } = mark {
                self.stroke(*origin, segments, *width, *is_closed);
            }
        }
        self.content.begin_text();
        for (origin, mark) in marks {
            if let Mark::Text { line, size, shade } = mark {
                self.text(*origin, line, *size, *shade);
            }
        }
        self.content.end_text();
        self.content.finish().into_vec()
    }

    fn stroke(&mut self, (x, y): Point, segments: &[Segment], width: f32, is_closed: bool) {
        let page_height = self.page_height;
        let at = |(right, down): Point| (rounded(x + right), rounded(page_height - y - down));
        let start = at((0.0, 0.0));
        self.content.set_line_width(rounded(width)).move_to(start.0, start.1);
        for segment in segments {
            match *segment {
                Segment::Line(to) => self.content.line_to(at(to).0, at(to).1),
                Segment::Curve(a, b, to) => {
                    self.content.cubic_to(at(a).0, at(a).1, at(b).0, at(b).1, at(to).0, at(to).1)
                }
            };
        }
        if is_closed {
            self.content.close_and_stroke()
        } else {
            self.content.stroke()
        };
    }

    fn text(&mut self, (x, y): Point, line: &Line, size: f32, shade: Shade) {
        if self.shade != shade {
            self.shade = shade;
            self.content.set_fill_gray(rounded(f32::from(shade.0) / 255.0));
        }
        for cluster in line.glyphs.chunk_by(|left, right| left.cluster == right.cluster) {
            let text = &line.text[cluster[0].cluster.clone()];
            // The font's map gives a glyph one text. Any other reading has to be spelled out.
            let is_mapped = matches!(cluster, [only] if self.subsets[only.face].map(only.id, text));
            if !is_mapped {
                self.content
                    .begin_marked_content_with_properties(Name(b"Span"))
                    .properties()
                    .actual_text(TextStr(text));
            }
            for glyph in cluster {
                self.glyph(glyph, (x + glyph.x * size, y - glyph.rise * size), size);
            }
            if !is_mapped {
                self.content.end_marked_content();
            }
        }
    }

    fn glyph(&mut self, glyph: &Glyph, (x, y): Point, size: f32) {
        if self.font != Some((glyph.face, size)) {
            self.font = Some((glyph.face, size));
            self.content.set_font(Name(font_name(glyph.face).as_bytes()), rounded(size));
        }
        let step = (rounded(x - self.origin.0), rounded(self.page_height - y - self.origin.1));
        self.origin = (self.origin.0 + step.0, self.origin.1 + step.1);
        self.content
            .next_line(step.0, step.1)
            .show(Str(&self.subsets[glyph.face].code(glyph.id).to_be_bytes()));
    }
}
