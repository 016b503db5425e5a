//! What the front and the back of a cover share: their colours, their margins and their type.

use super::front::FrontPages;
use crate::message::Result;
use crate::render::design::Border;
use crate::render::page::drawing::{Area, Drawing, Shade};
use crate::render::page::press::Press;
use crate::render::page::typeset::{Align, LEAST_TYPE, Style};
use crate::render::paper::INCH;
use crate::sheet::ornaments_of_all;

pub(super) const BLEED: f32 = 0.125 * INCH;

/// The printer puts its barcode in a white box of this size.
pub(super) const BARCODE: Area = Area { width: 2.0 * INCH, height: 1.2 * INCH };

/// From the trimmed edge to a border, which is as near as a printer's knife allows.
const SAFE_MARGIN: f32 = 0.3 * INCH;

/// From there, or from the border, to the text, as a share of the book's width.
const MARGIN_SHARE: f32 = 0.03;

#[derive(Clone, Copy)]
pub(super) struct CoverFace<'a> {
    /// Its area is the trimmed page.
    pub texts: FrontPages<'a>,
    /// The room for text, which is this `margin` from each edge.
    pub inner: Area,
    pub margin: f32,
    pub ground: Shade,
    /// Both are legible on the ground, and the ground is on them.
    pub ink: Shade,
    pub highlight: Shade,
}

impl<'a> CoverFace<'a> {
    pub fn new(texts: FrontPages<'a>) -> Self {
        let (layout, area) = (texts.press.layout, texts.area);
        let design = layout.design();
        let ground = layout.cover_color.or(layout.color).unwrap_or(design.cover_ground);
        let margin = SAFE_MARGIN
            + border(texts.press).inset(shrunk(area, SAFE_MARGIN))
            + MARGIN_SHARE * area.width;
        let ink = ground.opposite();
        // A bright highlight that is made dark enough for a light ground is only muddy.
        let highlight =
            if ink == Shade::WHITE { design.cover_highlight } else { ground.mixed(ink, 0.8) };
        let highlight = highlight.legible_on(ground);
        Self { texts, inner: shrunk(area, margin), margin, ground, ink, highlight }
    }

    /// A length that is this `share` of the book's width, as all on a cover is.
    pub fn of_width(self, share: f32) -> f32 {
        share * self.texts.area.width.min(self.texts.area.height)
    }

    pub fn type_size(self, share: f32) -> f32 {
        self.of_width(share).max(LEAST_TYPE)
    }

    pub fn centred(self, text: &str, style: Style) -> Result<Drawing<'static>> {
        self.texts.press.setter.paragraph(text, style, self.inner.width, Align::CENTRE)
    }

    /// `text` in the face for headings, as large as `height` allows, from `largest` of the width down.
    pub fn headline(
        self,
        text: &str,
        largest: f32,
        height: f32,
        shade: Shade,
    ) -> Result<Drawing<'static>> {
        const STEP: f32 = 0.92;
        let setter = self.texts.press.setter;
        let sizes = std::iter::successors(Some(self.of_width(largest)), |size| Some(STEP * size));
        let sizes: Vec<f32> =
            sizes.take_while(|&size| size > LEAST_TYPE).chain([LEAST_TYPE]).collect();
        let style = setter.heading(text, 1.0).shaded(shade);
        setter.largest_paragraph(text, style, &sizes, Area { height, ..self.inner })
    }

    /// The names of the book's kinds, with dots between them.
    pub fn kinds(self) -> String {
        with_dots(self.texts.press.document.rules.iter().map(|rules| rules.name))
    }

    /// `content`, which was laid out in the inner room, within the border.
    pub fn framed(self, content: Drawing<'a>) -> Result<Drawing<'a>> {
        let FrontPages { press, area, .. } = self.texts;
        let pictures = || ornaments_of_all(press.document, &press.layout.sheet);
        let shades = [self.highlight, self.ink];
        let frame =
            border(press).draw(press.setter, shrunk(area, SAFE_MARGIN), &pictures, &shades)?;
        let mut page = Drawing::default();
        page.put(frame, SAFE_MARGIN, SAFE_MARGIN);
        page.put(content, self.margin, self.margin);
        Ok(page)
    }
}

/// Nothing is drawn over a user's picture, and a border would cross it.
fn border(press: Press<'_>) -> &Border {
    if press.layout.cover_image.is_some() {
        &Border::None
    } else {
        &press.layout.design().cover_border
    }
}

fn shrunk(area: Area, margin: f32) -> Area {
    Area { width: area.width - 2.0 * margin, height: area.height - 2.0 * margin }
}

/// `names` in a row, where no line ends within a name or begins with a dot.
pub(super) fn with_dots<'n>(names: impl Iterator<Item = &'n str>) -> String {
    Vec::from_iter(names.map(|name| name.replace(' ', "\u{a0}"))).join("\u{a0}· ")
}
