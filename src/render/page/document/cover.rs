//! A book's cover as one page: its back, its spine and its front.

use super::cover_face::{BARCODE, BLEED, CoverFace};
use super::front::FrontPages;
use super::{book, printer};
use crate::image_file::Image;
use crate::message::{Code, Message, Result};
use crate::render::layout::KeyPages;
use crate::render::page::drawing::{Area, Drawing, Mark, Pages, Shade, Tag};
use crate::render::page::press::Press;
use crate::render::page::typeset::LEAST_TYPE;
use crate::render::paper::INCH;
use crate::sheet::FrontMatter;

/// The spine shifts in binding, so its text keeps this far from both folds.
const SPINE_MARGIN: f32 = 0.0625 * INCH;
const LARGEST_SPINE_TEXT: f32 = 22.0;

/// From the printer's barcode to the spine and to the foot.
const BARCODE_MARGIN: f32 = 0.25 * INCH;

/// What printers ask for.
const PRINT_DPI: f32 = 300.0;

pub(crate) fn lay_out<'a>(
    press: Press<'a>,
    front: &'a FrontMatter,
    key: KeyPages,
) -> Result<Pages<'a>> {
    let layout = press.layout;
    let page_count = book::lay_out(press, front, key)?.pages.len();
    // They are the book's own, and are given with it.
    press.notices.take();
    let (width, height) = layout.page_size();
    let spine = printer::spine(layout, page_count);
    let whole = Area { width: 2.0 * (width + BLEED) + spine, height: height + 2.0 * BLEED };
    let texts = FrontPages { press, front, area: Area { width, height } };
    let page = match &layout.cover_art {
        Some(art) => {
            press.note(art_notice(art, whole));
            covering(art, whole)
        }
        None => designed(CoverFace::new(texts), whole, spine)?,
    };
    let pages = Pages::new(texts.title(), (whole.width, whole.height), vec![page]);
    Ok(Pages { author: front.author.clone(), bleed: BLEED, ..pages })
}

fn designed<'a>(face: CoverFace<'a>, whole: Area, spine: f32) -> Result<Drawing<'a>> {
    let FrontPages { press, area: Area { width, height }, .. } = face.texts;
    let is_mirrored = press.document.locale.is_right_to_left;
    let (near, far) = (BLEED, BLEED + width + spine);
    let (back_left, front_left) = if is_mirrored { (far, near) } else { (near, far) };
    let (front, window) = face.front()?;
    let mut page = Drawing::default();
    page.block((0.0, 0.0), (whole.width, whole.height), face.ground);
    if let Some(picture) = &press.layout.cover_image {
        let left = if is_mirrored { 0.0 } else { front_left };
        let (top, bottom) = (BLEED + window.start, BLEED + window.end);
        let area = Area { width: width + BLEED, height: bottom - top };
        press.note(blur_notice(picture, area));
        page.put(covering(picture, area), left, top);
        // The ground hides what reaches past the window.
        page.block((0.0, 0.0), (whole.width, top), face.ground);
        page.block((0.0, bottom), (whole.width, whole.height), face.ground);
        let rest = if is_mirrored { (area.width, whole.width) } else { (0.0, left) };
        page.block((rest.0, 0.0), (rest.1, whole.height), face.ground);
    }
    page.put(front, front_left, BLEED);
    page.put(face.back()?, back_left, BLEED);
    let from_left =
        if is_mirrored { BARCODE_MARGIN } else { width - BARCODE_MARGIN - BARCODE.width };
    let (left, foot) = (back_left + from_left, BLEED + height - BARCODE_MARGIN);
    page.block((left, foot - BARCODE.height), (left + BARCODE.width, foot), Shade::WHITE);
    page.put(spine_text(face, spine)?, whole.width / 2.0, BLEED);
    Ok(page)
}

/// The title and author, read downwards, around a line through the origin, if the spine can hold them.
fn spine_text<'a>(face: CoverFace<'a>, thickness: f32) -> Result<Drawing<'a>> {
    let FrontPages { press, front, area } = face.texts;
    let mut drawing = Drawing::default();
    let largest = (thickness - 2.0 * SPINE_MARGIN).min(LARGEST_SPINE_TEXT);
    if largest < LEAST_TYPE {
        return Ok(drawing);
    }
    let title = face.texts.title();
    let with_author = front.author.as_ref().map(|author| format!("{title}  ·  {author}"));
    for text in with_author.as_deref().into_iter().chain([title]) {
        let weight = press.setter.heading(text, largest).weight;
        let line = press.setter.line(text, weight, press.document.locale.is_right_to_left)?;
        let size = largest.min(face.inner.height / line.width);
        if size >= LEAST_TYPE {
            let origin = (-0.27 * size, (area.height - size * line.width) / 2.0);
            drawing.mark(origin, Mark::Downwards { line, size, shade: face.ink });
            return Ok(drawing);
        }
    }
    let text = "the title is too long for the spine, which is left blank";
    press.note(Some(Message::new(Code::BlankSpine, text)));
    Ok(drawing)
}

/// `image` in its own proportions, just large enough to cover `area`, with their middles together.
fn covering(image: &Image, area: Area) -> Drawing<'static> {
    let scale = INCH / dpi(image, area);
    let own = Area { width: scale * image.width as f32, height: scale * image.height as f32 };
    let origin = ((area.width - own.width) / 2.0, (area.height - own.height) / 2.0);
    let mut drawing = Drawing::default();
    drawing.mark(origin, Mark::Image { image: image.clone(), area: own });
    drawing.tagged(Tag::Artifact)
}

fn dpi(image: &Image, area: Area) -> f32 {
    INCH * (image.width as f32 / area.width).min(image.height as f32 / area.height)
}

/// The pixels that `area` needs across and down.
fn pixels_for(area: Area) -> [u32; 2] {
    [area.width, area.height].map(|side| (side / INCH * PRINT_DPI).round() as u32)
}

fn blur_notice(image: &Image, area: Area) -> Option<Message> {
    let (dpi, [width, height]) = (dpi(image, area).round(), pixels_for(area));
    let text = format!(
        "the cover's picture has {dpi} pixels to the inch, and will print blurred; it needs {width}x{height} pixels"
    );
    (dpi < PRINT_DPI).then(|| Message::new(Code::BlurredPicture, text).with("dpi", dpi))
}

/// Gives the size that `art` should have, unless it has those proportions and enough pixels.
fn art_notice(art: &Image, whole: Area) -> Option<Message> {
    /// In points. A pixel more or less may be cropped.
    const LEEWAY: f32 = 0.5;
    let scale = INCH / dpi(art, whole);
    let cropped =
        (scale * art.width as f32 - whole.width).max(scale * art.height as f32 - whole.height);
    let [width, height] = pixels_for(whole);
    let text = format!(
        "the cover's art should be {:.3} by {:.3} in, which is {width}x{height} pixels, and it is {}x{}",
        whole.width / INCH,
        whole.height / INCH,
        art.width,
        art.height
    );
    let notice = Message::new(Code::CoverArtSize, text).with("width", width).with("height", height);
    (cropped > LEEWAY || dpi(art, whole).round() < PRINT_DPI).then_some(notice)
}
