//! Pages as one PNG picture, each below the last.

use std::collections::HashMap;

use tiny_skia::{
    Color, ColorU8, FillRule, FilterQuality, LineJoin, Paint, Path, PathBuilder, Pixmap,
    PixmapPaint, Stroke, Transform,
};

use crate::image_file::Image;
use crate::limits;
use crate::message::{Code, Error, Result};
use crate::render::page::drawing::Pages;
use crate::render::page::drawing::{Area, Mark, Point, Segment, Shade};
use crate::render::page::text::{Fonts, outline};
use crate::render::paper::INCH;
use crate::watch::Watch;

const METRES_PER_INCH: f32 = 0.0254;

pub(crate) fn write(
    mut pages: Pages<'_>,
    fonts: &Fonts<'_>,
    dpi: u32,
    watch: Watch<'_>,
) -> Result<Vec<u8>> {
    let scale = dpi as f32 / INCH;
    let [width, height] =
        [pages.width, pages.height].map(|side| (side * scale).round().max(1.0) as u32);
    let count = pages.pages.len();
    limits::DRAWN_PIXELS
        .check((width as usize).saturating_mul(height as usize).saturating_mul(count))
        .map_err(|error| error.option("dpi", "to make it smaller"))?;
    let mut canvas = Canvas {
        pixmap: Pixmap::new(width, height).expect("its size is within the limit"),
        page: Transform::from_scale(scale, scale),
        outlines: HashMap::new(),
    };
    let mut colours = Vec::new();
    pages.write_pages(watch, |_, marks| {
        canvas.pixmap.fill(Color::WHITE);
        for (origin, mark) in marks {
            canvas.draw(*origin, mark, fonts)?;
        }
        colours
            .extend(canvas.pixmap.pixels().iter().flat_map(|it| [it.red(), it.green(), it.blue()]));
        Ok(())
    })?;

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height * count as u32);
    let per_metre = (dpi as f32 / METRES_PER_INCH).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    if colours.chunks_exact(3).all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]) {
        colours = colours.into_iter().step_by(3).collect();
        encoder.set_color(png::ColorType::Grayscale);
    } else {
        encoder.set_color(png::ColorType::Rgb);
    }
    encoder.set_compression(png::Compression::Fast);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&colours));
    written.map_err(|cause| {
        Error::new(Code::PastLimit, format!("the picture cannot be written: {cause}"))
    })?;
    Ok(bytes)
}

struct Canvas {
    pixmap: Pixmap,
    /// From points to pixels.
    page: Transform,
    /// By face and glyph, in the font's own units. A space has none.
    outlines: HashMap<(usize, u16), Option<Path>>,
}

impl Canvas {
    fn draw(&mut self, (x, y): Point, mark: &Mark, fonts: &Fonts<'_>) -> Result<()> {
        match mark {
            Mark::Text { line, size, shade, .. } => {
                for glyph in &line.glyphs {
                    let face = &fonts.faces.borrow()[glyph.face];
                    let known = self.outlines.entry((glyph.face, glyph.id));
                    let Some(path) = known.or_insert_with(|| outline(face, glyph.id)) else {
                        continue;
                    };
                    let unit = size * face.ems(1);
                    let place = self
                        .page
                        .pre_translate(x + glyph.x * size, y - glyph.rise * size)
                        .pre_scale(unit, -unit);
                    self.pixmap.fill_path(path, &paint(*shade), FillRule::Winding, place, None);
                }
            }
            Mark::Stroke { segments, pen, is_closed } => {
                let stroke =
                    Stroke { width: pen.width, line_join: LineJoin::Round, ..Stroke::default() };
                if let Some(path) = path(segments, *is_closed) {
                    self.pixmap.stroke_path(
                        &path,
                        &paint(pen.shade),
                        &stroke,
                        self.page.pre_translate(x, y),
                        None,
                    );
                }
            }
            Mark::Fill { segments, shade } => {
                if let Some(path) = path(segments, true) {
                    let place = self.page.pre_translate(x, y);
                    self.pixmap.fill_path(&path, &paint(*shade), FillRule::Winding, place, None);
                }
            }
            Mark::Image { image, area } => self.image((x, y), image, *area)?,
            // Only a cover has these, and it is always a PDF.
            Mark::Downwards { .. } => {}
            Mark::Open(_) | Mark::Close => {}
        }
        Ok(())
    }

    fn image(&mut self, (x, y): Point, image: &Image, area: Area) -> Result<()> {
        let mut pixmap = Pixmap::new(image.width, image.height).expect("an image has a size");
        for (to, from) in pixmap.pixels_mut().iter_mut().zip(image.pixels()?.pixels()) {
            *to = ColorU8::from_rgba(from[0], from[1], from[2], from[3]).premultiply();
        }
        let place = self.page.pre_translate(x, y);
        let place =
            place.pre_scale(area.width / image.width as f32, area.height / image.height as f32);
        let paint = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
        self.pixmap.draw_pixmap(0, 0, pixmap.as_ref(), &paint, place, None);
        Ok(())
    }
}

fn paint(Shade([red, green, blue]): Shade) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn path(segments: &[Segment], is_closed: bool) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(0.0, 0.0);
    for segment in segments {
        match *segment {
            Segment::Line((x, y)) => path.line_to(x, y),
            Segment::Curve(first, second, to) => {
                path.cubic_to(first.0, first.1, second.0, second.1, to.0, to.1)
            }
        }
    }
    if is_closed {
        path.close();
    }
    path.finish()
}
