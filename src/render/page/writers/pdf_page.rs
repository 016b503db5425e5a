//! Draws the marks of one page of a PDF.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use krilla::color::{luma, rgb};
use krilla::geom::{self, PathBuilder, Size, Transform};
use krilla::paint::{Fill, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::tagging::{Artifact, ArtifactType, ContentTag, SpanTag};
use krilla::text::{Font, GlyphId, KrillaGlyph};

use super::pdf_tags::Structure;
use crate::image_file::Image;
use crate::message::{Code, Error, Result};
use crate::render::page::drawing::{Area, Mark, Point, Segment, Shade, Tag};
use crate::render::page::text::{Face, Fonts, Line, WEIGHT_AXIS};

type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// The fonts and images that the pages have used so far.
pub(super) struct Embedded<'a> {
    fonts: &'a Fonts<'a>,
    by_face: HashMap<usize, Font>,
    /// By where their files are in memory, since comparing those would take long.
    images: HashMap<*const u8, (Image, krilla::image::Image)>,
}

impl<'a> Embedded<'a> {
    pub fn new(fonts: &'a Fonts<'a>) -> Self {
        Self { fonts, by_face: HashMap::new(), images: HashMap::new() }
    }

    fn font(&mut self, face: usize) -> Result<Font> {
        Ok(match self.by_face.entry(face) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(new) => new.insert(font(&self.fonts.faces.borrow()[face])?).clone(),
        })
    }

    fn image(&mut self, image: &Image) -> Result<krilla::image::Image> {
        if let Some((_, known)) = self.images.get(&image.file.as_ptr()) {
            return Ok(known.clone());
        }
        let open = if image.is_jpeg {
            krilla::image::Image::from_jpeg
        } else {
            krilla::image::Image::from_png
        };
        let opened =
            open((Arc::new(image.file.clone()) as Bytes).into(), false).map_err(|cause| {
                Error::new(
                    Code::BadPicture,
                    format!("a PDF cannot hold the picture ({cause}); save it again"),
                )
            })?;
        self.images.insert(image.file.as_ptr(), (image.clone(), opened.clone()));
        Ok(opened)
    }
}

fn font(face: &Face) -> Result<Font> {
    let weight = Vec::from_iter(face.weight().map(|it| (krilla::text::Tag::new(WEIGHT_AXIS), it)));
    Font::new_variable((Arc::new(face.bytes.clone()) as Bytes).into(), face.index, &weight)
        .ok_or_else(|| face.unembeddable(&"it lacks a table"))
}

/// Glyphs of one font on one baseline. The letters of a grid's row are many times quicker to write
/// together than one by one.
struct Run {
    origin: Point,
    face: usize,
    size: f32,
    shade: Shade,
    text: String,
    glyphs: Vec<KrillaGlyph>,
    /// Where its last glyph stands.
    last_x: f32,
}

pub(super) struct PageWriter<'p, 'a> {
    surface: Surface<'p>,
    embedded: &'p mut Embedded<'a>,
    structure: Option<&'p mut Structure>,
    run: Option<Run>,
}

impl<'p, 'a> PageWriter<'p, 'a> {
    pub fn new(
        surface: Surface<'p>,
        embedded: &'p mut Embedded<'a>,
        structure: Option<&'p mut Structure>,
    ) -> Self {
        Self { surface, embedded, structure, run: None }
    }

    /// Decoration is drawn first, and what is read lies on top of it.
    pub fn draw(mut self, marks: &[(Point, Mark)]) -> Result<()> {
        let is_decoration = decorations(marks);
        if self.structure.is_some() {
            self.surface
                .start_tagged(ContentTag::Artifact(Artifact::with_kind(ArtifactType::Layout)));
        }
        let mut decoration = marks.iter().zip(&is_decoration).filter(|it| *it.1);
        let drawn = decoration.try_for_each(|((origin, mark), _)| self.mark(*origin, mark));
        self.end(drawn)?;
        for at in (0..marks.len()).filter(|&at| !is_decoration[at]) {
            self.content(&marks[at..])?;
        }
        self.flush()
    }

    /// Draws the first of `marks`, and gives it its place in any structure.
    fn content(&mut self, marks: &[(Point, Mark)]) -> Result<()> {
        let (origin, mark) = &marks[0];
        let Some(structure) = &mut self.structure else { return self.mark(*origin, mark) };
        let tag = match mark {
            Mark::Open(tag) => {
                structure.open(tag, || text_within(marks));
                return Ok(());
            }
            Mark::Close => {
                structure.close();
                return Ok(());
            }
            Mark::Text { .. } => ContentTag::Span(SpanTag::empty()),
            _ => ContentTag::Other,
        };
        structure.add(self.surface.start_tagged(tag));
        let drawn = self.mark(*origin, mark);
        self.end(drawn)
    }

    /// Ends what is tagged, whether or not it was `drawn`: a surface must not be dropped within a tag.
    fn end(&mut self, drawn: Result<()>) -> Result<()> {
        let drawn = drawn.and_then(|()| self.flush());
        if self.structure.is_some() {
            self.surface.end_tagged();
        }
        drawn
    }

    fn mark(&mut self, (x, y): Point, mark: &Mark) -> Result<()> {
        if !matches!(mark, Mark::Text { .. } | Mark::Open(_) | Mark::Close) {
            self.flush()?;
        }
        match mark {
            Mark::Text { line, size, shade, .. } => self.text((x, y), line, *size, *shade)?,
            Mark::Stroke { segments, pen, is_closed } => {
                let (paint, width) = (paint(pen.shade), rounded(pen.width));
                let stroke =
                    Stroke { paint, width, line_join: LineJoin::Round, ..Stroke::default() };
                self.surface.set_fill(None);
                self.surface.set_stroke(Some(stroke));
                self.path((x, y), segments, *is_closed);
            }
            Mark::Fill { segments, shade } => {
                self.set_fill(*shade);
                self.path((x, y), segments, true);
            }
            Mark::Downwards { line, size, shade } => {
                self.surface.push_transform(&Transform::from_row(0.0, 1.0, -1.0, 0.0, x, y));
                let drawn = self.text((0.0, 0.0), line, *size, *shade).and_then(|()| self.flush());
                self.surface.pop();
                drawn?;
            }
            Mark::Image { image, area: Area { width, height } } => {
                let image = self.embedded.image(image)?;
                if let Some(size) = Size::from_wh(*width, *height) {
                    self.surface.push_transform(&Transform::from_translate(x, y));
                    self.surface.draw_image(image, size);
                    self.surface.pop();
                }
            }
            Mark::Open(_) | Mark::Close => {}
        }
        Ok(())
    }

    fn set_fill(&mut self, shade: Shade) {
        self.surface.set_stroke(None);
        self.surface.set_fill(Some(Fill { paint: paint(shade), ..Fill::default() }));
    }

    fn path(&mut self, (x, y): Point, segments: &[Segment], is_closed: bool) {
        let at = |(right, down): Point| (rounded(x + right), rounded(y + down));
        let mut path = PathBuilder::new();
        path.move_to(rounded(x), rounded(y));
        for segment in segments {
            match *segment {
                Segment::Line(to) => path.line_to(at(to).0, at(to).1),
                Segment::Curve(a, b, to) => {
                    path.cubic_to(at(a).0, at(a).1, at(b).0, at(b).1, at(to).0, at(to).1)
                }
            }
        }
        if is_closed {
            path.close();
        }
        if let Some(path) = path.finish() {
            self.surface.draw_path(&path);
        }
    }

    fn text(&mut self, (x, y): Point, line: &Line, size: f32, shade: Shade) -> Result<()> {
        for glyphs in line.glyphs.chunk_by(|one, next| one.face == next.face) {
            let face = glyphs[0].face;
            let goes_on = |run: &Run| {
                (run.origin.1, run.face, run.size, run.shade) == (y, face, size, shade)
                    && line.glyphs.len() == 1
            };
            if !self.run.as_ref().is_some_and(goes_on) {
                self.flush()?;
            }
            let origin = (x + glyphs[0].x * size, y);
            let (text, placed) = Default::default();
            let run = self.run.get_or_insert(Run {
                origin,
                face,
                size,
                shade,
                text,
                glyphs: placed,
                last_x: 0.0,
            });
            let start = run.text.len();
            run.text += &line.text;
            for glyph in glyphs {
                let own_x = x + glyph.x * size;
                if let Some(last) = run.glyphs.last_mut() {
                    last.x_advance = (own_x - run.last_x) / size;
                }
                run.last_x = own_x;
                run.glyphs.push(KrillaGlyph {
                    glyph_id: GlyphId::new(glyph.id.into()),
                    text_range: start + glyph.cluster.start..start + glyph.cluster.end,
                    x_advance: glyph.advance,
                    x_offset: 0.0,
                    y_offset: glyph.rise,
                    y_advance: 0.0,
                    location: None,
                });
            }
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        let Some(run) = self.run.take() else { return Ok(()) };
        let font = self.embedded.font(run.face)?;
        self.set_fill(run.shade);
        let start = geom::Point::from_xy(rounded(run.origin.0), rounded(run.origin.1));
        self.surface.draw_glyphs(start, &run.glyphs, font, &run.text, rounded(run.size), false);
        Ok(())
    }
}

/// For each of `marks`, whether it is not to be read out.
fn decorations(marks: &[(Point, Mark)]) -> Vec<bool> {
    let mut depth_in_artifact = 0;
    let mut is_decoration = |mark: &Mark| match mark {
        Mark::Open(tag) if depth_in_artifact > 0 || matches!(tag, Tag::Artifact) => {
            depth_in_artifact += 1;
            true
        }
        Mark::Close if depth_in_artifact > 0 => {
            depth_in_artifact -= 1;
            true
        }
        Mark::Stroke { .. } | Mark::Fill { .. } | Mark::Downwards { .. } => true,
        _ => depth_in_artifact > 0,
    };
    marks.iter().map(|(_, mark)| is_decoration(mark)).collect()
}

/// The text of the part that the first of `marks` opens.
fn text_within(marks: &[(Point, Mark)]) -> String {
    let mut depth = 0;
    let mut texts = Vec::new();
    for (_, mark) in marks {
        match mark {
            Mark::Open(_) => depth += 1,
            Mark::Close if depth == 1 => break,
            Mark::Close => depth -= 1,
            Mark::Text { line, .. } => texts.push(line.text.as_str()),
            _ => {}
        }
    }
    texts.join(" ")
}

/// A hundredth of a point is finer than any press, and keeps the file small.
fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

/// Greys are written as such, so that a press prints them with black ink alone.
fn paint(Shade([red, green, blue]): Shade) -> Paint {
    if red == green && green == blue {
        luma::Color::new(red).into()
    } else {
        rgb::Color::new(red, green, blue).into()
    }
}
