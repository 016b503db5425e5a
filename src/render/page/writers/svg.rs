//! Pages as one SVG picture, each below the last. Text stays text, and can be edited.

use super::svg_text::Text;
use crate::message::Result;
use crate::render::markup::escaped;
use crate::render::page::drawing::Pages;
use crate::render::page::drawing::{Area, Mark, Pen, Point, Segment};
use crate::render::page::text::Fonts;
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
    let opening = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" \
         height=\"{height}pt\" viewBox=\"0 0 {width} {height}\" xml:space=\"preserve\" stroke-linejoin=\"round\">\n\
         <title>{}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n",
        escaped(&pages.title),
    );
    sink(opening.as_bytes())?;
    let page_height = pages.height;
    pages.write_pages(watch, |nth, marks| {
        let mut page = String::new();
        for ((x, y), mark) in marks {
            let origin = (*x, y + nth as f32 * page_height);
            page += &match mark {
                &Mark::Text { ref line, size, shade, anchor } => {
 Text { origin, line, size, shade, anchor, fonts }.elements()
 }
                Mark::Stroke { segments, pen, is_closed } => {
                    path(origin, segments, *pen, *is_closed)
                }
                Mark::Fill { segments, shade } => {
                    format!("<path d=\"{}Z\" fill=\"{shade}\"/>\n", steps(origin, segments))
                }
                Mark::Image { image, area: Area { width, height } } => format!(
                    "<image x=\"{x:.2}\" y=\"{:.2}\" width=\"{width:.2}\" height=\"{height:.2}\" href=\"{}\"/>\n",
                    origin.1,
                    data_url(image)
                ),
                // Only a cover has these, and it is always a PDF.
                Mark::Downwards { .. } => continue,
                Mark::Open(_) | Mark::Close => continue,
            };
        }
        sink(page.as_bytes())
    })?;
    sink(b"</svg>\n")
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
    let (colour, width) = (pen.shade, pen.width);
    format!(
        "<path d=\"{steps}{close}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width:.2}\"/>\n"
    )
}
