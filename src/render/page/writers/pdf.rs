//! Pages as a PDF. It holds no date, so the same pages always give the same bytes.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use pdf_writer::types::LineJoinStyle;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::pdf_fonts::{Subset, compressed, font_name};
use super::pdf_outline::write_outline;
use crate::image_file::Image;
use crate::message::Result;
use crate::random::derive_seed;
use crate::render::page::drawing::Pages;
use crate::render::page::drawing::{Area, Mark, Point, Segment, Shade};
use crate::render::page::text::Fonts;
use crate::render::page::text::{Glyph, Line};
use crate::watch::Watch;

fn image_name(image: &Image) -> String {
    format!("I{:x}", derive_seed(0, [&*image.file]))
}

pub(crate) fn write(mut pages: Pages<'_>, fonts: &Fonts<'_>, watch: Watch<'_>) -> Result<Vec<u8>> {
    let mut pdf = Pdf::new();
    let mut ids = Ref::new(1);
    let catalog = ids.bump();
    let tree = ids.bump();
    let resources = ids.bump();
    let mut subsets = Vec::new();
    let Pages { width, height, bleed, .. } = pages;
    let mut image_ids = BTreeMap::new();
    let mut page_ids = Vec::new();
    pages.write_pages(watch, |_, page| {
        // A page may call for a font that none before it has.
        subsets.extend(fonts.faces.borrow()[subsets.len()..].iter().cloned().map(Subset::new));
        for (_, mark) in page {
            if let Mark::Image { image, .. } = mark
                && let Entry::Vacant(new) = image_ids.entry(image_name(image))
            {
                new.insert(embed_image(&mut pdf, ids.bump(), image)?);
            }
        }
        let id = ids.bump();
        let contents = ids.bump();
        let drawn = PageWriter::new(height, &mut subsets).draw(page);
        pdf.stream(contents, &compressed(&drawn)).filter(Filter::FlateDecode);
        let bounds = Rect::new(0.0, 0.0, width, height);
        pdf.page(id)
            .parent(tree)
            .media_box(bounds)
            .trim_box(Rect::new(bleed, bleed, width - bleed, height - bleed))
            .contents(contents)
            .pair(Name(b"Resources"), resources);
        page_ids.push(id);
        Ok(())
    })?;
    let mut font_ids = Vec::new();
    for (face, subset) in subsets.iter().enumerate().filter(|(_, subset)| subset.is_used()) {
        font_ids.push((font_name(face), subset.embed(&mut pdf, &mut ids)?));
    }
    let mut shared = pdf.indirect(resources).start::<pdf_writer::writers::Resources<'_>>();
    shared.fonts().pairs(font_ids.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
    shared.x_objects().pairs(image_ids.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
    shared.finish();
    let bookmarks = &pages.bookmarks;
    let outline =
        (!bookmarks.is_empty()).then(|| write_outline(&mut pdf, &mut ids, bookmarks, &page_ids));
    pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    let mut root = pdf.catalog(catalog);
    root.pages(tree);
    if let Some(outline) = outline {
        root.outlines(outline);
    }
    if let Some(tag) = &fonts.language_tag {
        root.lang(TextStr(tag));
    }
    root.finish();
    let mut info = pdf.document_info(ids.bump());
    info.title(TextStr(&pages.title)).producer(TextStr("wordgames"));
    if let Some(author) = &pages.author {
        info.author(TextStr(author));
    }
    info.finish();
    Ok(pdf.finish())
}

/// What is transparent becomes white.
fn embed_image(pdf: &mut Pdf, id: Ref, image: &Image) -> Result<Ref> {
    let on_white = |pixel: &image::Rgba<u8>| {
        [0, 1, 2].map(|at| !(u32::from(!pixel[at]) * u32::from(pixel[3]) / 255) as u8)
    };
    let bytes = compressed(&Vec::from_iter(image.pixels()?.pixels().flat_map(on_white)));
    let mut object = pdf.image_xobject(id, &bytes);
    object.filter(Filter::FlateDecode);
    object.width(image.width as i32).height(image.height as i32).bits_per_component(8);
    object.color_space_name(Name(b"DeviceRGB"));
    Ok(id)
}

/// A hundredth of a point is finer than any press, and keeps the file small.
fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

fn channels(shade: Shade) -> [f32; 3] {
    shade.0.map(|channel| rounded(f32::from(channel) / 255.0))
}

/// Writes one page, and leaves out what would repeat the state that it is in.
struct PageWriter<'a> {
    content: Content,
    page_height: f32,
    subsets: &'a mut [Subset],
    font: Option<(usize, f32)>,
    fill_shade: Shade,
    stroke_shade: Shade,
    /// Where the last text began, since the next is placed relative to it.
    origin: Point,
}

impl<'a> PageWriter<'a> {
    fn new(page_height: f32, subsets: &'a mut [Subset]) -> Self {
        Self {
            content: Content::new(),
            page_height,
            subsets,
            font: None,
            fill_shade: Shade::BLACK,
            stroke_shade: Shade::BLACK,
            origin: (0.0, 0.0),
        }
    }

    fn draw(mut self, marks: &[(Point, Mark)]) -> Vec<u8> {
        self.content.set_line_join(LineJoinStyle::RoundJoin);
        for (origin, mark) in marks {
            match mark {
                Mark::Stroke { segments, pen, is_closed } => {
                    if std::mem::replace(&mut self.stroke_shade, pen.shade) != pen.shade {
                        self.content.set_stroke_gray(channels(pen.shade)[0]);
                    }
                    self.content.set_line_width(rounded(pen.width));
                    self.path(*origin, segments);
                    if *is_closed {
                        self.content.close_and_stroke();
                    } else {
                        self.content.stroke();
                    }
                }
                Mark::Fill { segments, shade } => {
                    self.set_fill(*shade);
                    self.path(*origin, segments);
                    self.content.fill_nonzero();
                }
                Mark::Downwards { line, size, shade } => {
                    self.downwards(*origin, line, *size, *shade)
                }
                Mark::Image { image, area } => self.picture(*origin, image, *area),
                Mark::Text { .. } => {}
            }
        }
        // Text lies on top of all else.
        self.content.begin_text();
        for (origin, mark) in marks {
            if let Mark::Text { line, size, shade } = mark {
                self.text(*origin, line, *size, *shade);
            }
        }
        self.content.end_text();
        self.content.finish().into_vec()
    }

    fn path(&mut self, (x, y): Point, segments: &[Segment]) {
        let page_height = self.page_height;
        let at = |(right, down): Point| (rounded(x + right), rounded(page_height - y - down));
        let start = at((0.0, 0.0));
        self.content.move_to(start.0, start.1);
        for segment in segments {
            match *segment {
                Segment::Line(to) => self.content.line_to(at(to).0, at(to).1),
                Segment::Curve(a, b, to) => {
                    self.content.cubic_to(at(a).0, at(a).1, at(b).0, at(b).1, at(to).0, at(to).1)
                }
            };
        }
    }

    /// Greys are written as such, so that a press prints them with black ink alone.
    fn set_fill(&mut self, shade: Shade) {
        if std::mem::replace(&mut self.fill_shade, shade) != shade {
            match channels(shade) {
                [red, green, blue] if red == green && green == blue => {
                    self.content.set_fill_gray(red)
                }
                [red, green, blue] => self.content.set_fill_rgb(red, green, blue),
            };
        }
    }

    fn picture(&mut self, (x, y): Point, picture: &Image, area: Area) {
        let bottom = self.page_height - y - area.height;
        let scale = (area.width / picture.width as f32).max(area.height / picture.height as f32);
        let (width, height) = (scale * picture.width as f32, scale * picture.height as f32);
        let corner = (x - (width - area.width) / 2.0, bottom - (height - area.height) / 2.0);
        self.content
            .save_state()
            .rect(x, bottom, area.width, area.height)
            .clip_nonzero()
            .end_path();
        self.content
            .transform([width, 0.0, 0.0, height, corner.0, corner.1])
            .x_object(Name(image_name(picture).as_bytes()))
            .restore_state();
    }

    fn downwards(&mut self, (x, y): Point, line: &Line, size: f32, shade: Shade) {
        self.content.begin_text().set_text_matrix([0.0, -1.0, 1.0, 0.0, x, self.page_height - y]);
        self.text((0.0, self.page_height), line, size, shade);
        self.content.end_text();
        self.origin = (0.0, 0.0);
    }

    fn text(&mut self, (x, y): Point, line: &Line, size: f32, shade: Shade) {
        self.set_fill(shade);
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
