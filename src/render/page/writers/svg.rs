//! Pages as one SVG picture, each below the last. Text stays text, held to its measured width.

use crate::message::Result;
use crate::render::markup::escaped;
use crate::render::page::drawing::Pages;
use crate::render::page::drawing::{Mark, Pen, Point, Segment, Shade};
use crate::render::page::text::Fonts;
use crate::render::page::text::Line;
use crate::render::sink::Sink;
use crate::watch::Watch;

pub(crate) fn write(
    mut pages: Pages<'_>,
    fonts: &Fonts<'_>,
    watch: Watch<'_>,
    sink: Sink<'_>,
) -> Result<()> {
    let (width, height) = (pages.width, pages.height * pages.pages.len() as f32);
    let mut families: Vec<String> =
        fonts.faces.borrow().iter().map(|face| format!("'{}'", face.family())).collect();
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
                Mark::Text { line, size, shade } => text(origin, line, *size, *shade),
                Mark::Stroke { segments, pen, is_closed } => {
                    path(origin, segments, *pen, *is_closed)
                }
                Mark::Fill { segments, shade } => {
                    let (steps, colour) = (steps(origin, segments), colour(*shade));
                    format!("<path d=\"{steps}Z\" fill=\"{colour}\"/>\n")
                }
                // Only a cover has these, and it is always a PDF.
                Mark::Downwards { .. } | Mark::Picture { .. } => continue,
            };
        }
        sink(page.as_bytes())
    })?;
    sink(b"</svg>\n")
}

/// Anchored at its middle, which means the same in both directions of writing.
fn text((x, y): Point, line: &Line, size: f32, shade: Shade) -> String {
    let width = line.width * size;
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
    format!("{element}>{}</text>\n", escaped(&line.text))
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
