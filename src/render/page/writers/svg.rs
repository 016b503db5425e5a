//! Pages as one SVG picture, each below the last. Text stays text, held to its measured width.

use tiny_skia::PathSegment;

use crate::message::Result;
use crate::render::markup::escaped;
use crate::render::page::drawing::Pages;
use crate::render::page::drawing::{Area, Mark, Pen, Point, Segment, Shade};
use crate::render::page::text::{
    EMOJI, Fonts, Glyph, Line, PICTURE_ASCENT, PICTURE_HEIGHT, outline,
};
use crate::render::sink::Sink;
use crate::watch::Watch;
use crate::wordlist::data_url;

pub(crate) fn write(
    mut pages: Pages<'_>,
    fonts: &Fonts<'_>,
    watch: Watch<'_>,
    sink: Sink<'_>,
) -> Result<()> {
    let (width, height) = (pages.width, pages.height * pages.pages.len() as f32);
    let mut families: Vec<String> = fonts
        .faces
        .borrow()
        .iter()
        .filter(|face| !face.is_of_pictures)
        .map(|face| format!("'{}'", face.family()))
        .collect();
    families.dedup();
    let opening = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" \
         height=\"{height}pt\" viewBox=\"0 0 {width} {height}\" text-anchor=\"middle\" xml:space=\"preserve\" stroke-linejoin=\"round\" font-family=\"{}, Verdana, sans-serif\">\n\
         <title>{}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n",
        families.join(", "),
        escaped(&pages.title),
    );
    sink(opening.as_bytes())?;
    let page_height = pages.height;
    pages.write_pages(watch, |nth, marks| {
        let mut page = String::new();
        for ((x, y), mark) in marks {
            let origin = (*x, y + nth as f32 * page_height);
            page += &match mark {
                Mark::Text { line, size, shade } => runs(origin, line, *size, *shade, fonts),
                Mark::Stroke { segments, pen, is_closed } => {
                    path(origin, segments, *pen, *is_closed)
                }
                Mark::Fill { segments, shade } => {
                    let (steps, colour) = (steps(origin, segments), colour(*shade));
                    format!("<path d=\"{steps}Z\" fill=\"{colour}\"/>\n")
                }
                Mark::Image { image, area: Area { width, height } } => format!(
                    "<image x=\"{x:.2}\" y=\"{:.2}\" width=\"{width:.2}\" height=\"{height:.2}\" href=\"{}\"/>\n",
                    origin.1,
                    data_url(image)
                ),
                // Only a cover has these, and it is always a PDF.
                Mark::Downwards { .. } => continue,
            };
        }
        sink(page.as_bytes())
    })?;
    sink(b"</svg>\n")
}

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

/// Emoji are drawn as paths, since a viewer would show its own, in colour.
fn runs((x, y): Point, line: &Line, size: f32, shade: Shade, fonts: &Fonts<'_>) -> String {
    let is_picture = |glyph: &Glyph| fonts.faces.borrow()[glyph.face].is_of_pictures;
    if !line.glyphs.iter().any(is_picture) {
        return text((x, y), line, &line.text, line.width, size, shade);
    }
    let mut elements = String::new();
    let mut runs = line.glyphs.chunk_by(|one, next| is_picture(one) == is_picture(next)).peekable();
    while let Some(run) = runs.next() {
        if is_picture(&run[0]) {
            let (steps, colour) = (glyph_steps((x, y), run, size), colour(shade));
            elements += &format!("<path d=\"{steps}\" fill=\"{colour}\"/>\n");
        } else {
            let ends = [&run[0].cluster, &run[run.len() - 1].cluster];
            let own = &line.text[ends[0].start.min(ends[1].start)..ends[0].end.max(ends[1].end)];
            let width = runs.peek().map_or(line.width, |next| next[0].x) - run[0].x;
            elements += &text((x + run[0].x * size, y), line, own, width, size, shade);
        }
    }
    elements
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

/// The part `own` of `line`, which is so many `ems` wide. It is anchored at its middle, which means
/// the same in both directions of writing.
fn text((x, y): Point, line: &Line, own: &str, ems: f32, size: f32, shade: Shade) -> String {
    let width = ems * size;
    let mut element =
        format!("<text x=\"{:.2}\" y=\"{y:.2}\" font-size=\"{size:.2}\"", x + width / 2.0);
    if line.is_bold {
        element += " font-weight=\"bold\"";
    }
    if line.is_right_to_left {
        element += " direction=\"rtl\"";
    }
    if shade != Shade::BLACK {
        element += &format!(" fill=\"{}\"", colour(shade));
    }
    if line.glyphs.len() > 2 {
        element += &format!(" textLength=\"{width:.2}\" lengthAdjust=\"spacingAndGlyphs\"");
    }
    format!("{element}>{}</text>\n", escaped(own))
}

fn steps((x, y): Point, segments: &[Segment]) -> String {
    let at = |(right, down): Point| format!("{:.2} {:.2}", x + right, y + down);
    let mut steps = format!("M{}", at((0.0, 0.0)));
    for segment in segments {
        steps += &match *segment {
            Segment::Line(to) => format!("L{}", at(to)),
            Segment::Curve(first, second, to) => {
                format!("C{} {} {}", at(first), at(second), at(to))
            }
        };
    }
    steps
}

fn path(origin: Point, segments: &[Segment], pen: Pen, is_closed: bool) -> String {
    let steps = steps(origin, segments);
    let close = if is_closed { "Z" } else { "" };
    let (colour, width) = (colour(pen.shade), pen.width);
    format!(
        "<path d=\"{steps}{close}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width:.2}\"/>\n"
    )
}

fn colour(Shade([red, green, blue]): Shade) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
