//! What a style adds to a page: the ground or the rules of a part, the border, and the footer.

use super::drawing::{Area, Drawing, Mark, Pen, Shade, Tag};
use super::press::Press;
use super::typeset::{LEADING, LEAST_LARGE_PRINT, Style, Typesetter};
use crate::message::Result;
use crate::render::design::{Border, Trim};
use crate::render::layout::Layout;
use crate::wordlist::Picture;

const PANEL_RADIUS: f32 = 9.0;

/// Half the width of the diamond in the middle of a rule.
const DIAMOND: f32 = 3.2;

/// Between a border and what it holds, and between the two lines of one.
const INSIDE_BORDER: f32 = 10.0;
const BETWEEN_LINES: f32 = 3.5;

/// A user's frame may take this share of the page's shorter side, at each edge.
const FRAME_SHARE: f32 = 0.11;

/// From one picture of a border to the next, in their own sides.
const PICTURE_PITCH: f32 = 1.65;

const FOOTER_SIZE: f32 = 8.0;

impl Trim {
    /// The room that it takes beside a part, and that above it and below.
    pub(super) fn padding(self) -> (f32, f32) {
        match self {
            Self::None => (0.0, 0.0),
            Self::Panel => (PANEL_RADIUS, 6.0),
            Self::Rules => (0.0, 5.0),
        }
    }

    /// `part` within it, where `part` has all of `width` but the padding.
    pub(super) fn around<'a>(
        self,
        part: Drawing<'a>,
        width: f32,
        ground: Shade,
        pen: Pen,
    ) -> Drawing<'a> {
        if part.height == 0.0 {
            return part;
        }
        let (beside, above) = self.padding();
        let height = part.height + 2.0 * above;
        let mut whole = Drawing::of_height(height);
        match self {
            Self::None => {}
            Self::Panel => {
                let radius = PANEL_RADIUS.min(height / 2.0);
                whole.panel((radius, radius), (width - radius, height - radius), radius, ground);
            }
            Self::Rules => [0.0, height].into_iter().for_each(|y| whole.rule((0.0, y), width, pen)),
        }
        whole.put(part, beside, above);
        whole
    }
}

/// A fine rule of `length` with a diamond in it, in the middle of `width`.
pub(super) fn diamond_rule(length: f32, width: f32, shade: Shade) -> Drawing<'static> {
    let (x, y) = (width / 2.0, DIAMOND);
    let arm = length / 2.0 - 2.5 * DIAMOND;
    let mut rule = Drawing::of_height(2.0 * DIAMOND);
    for left in [x - length / 2.0, x + 2.5 * DIAMOND] {
        rule.rule((left, y), arm, Pen::new(0.0, shade));
    }
    rule.patch(&[(x - DIAMOND, y), (x, y - DIAMOND), (x + DIAMOND, y), (x, y + DIAMOND)], shade);
    rule
}

impl Border {
    /// How much it takes from each edge of `area`.
    pub(super) fn inset(&self, area: Area) -> f32 {
        match self {
            Self::None => 0.0,
            Self::Line => BETWEEN_LINES + INSIDE_BORDER + 2.0,
            Self::Pictures => picture_side(area) + INSIDE_BORDER,
            Self::Image(_) => FRAME_SHARE * area.width.min(area.height),
        }
    }

    /// What is left of `area` within it.
    pub(super) fn inside(&self, area: Area) -> Area {
        let both = 2.0 * self.inset(area);
        Area { width: area.width - both, height: area.height - both }
    }

    /// It, just within `area`. It has the first of `shades`, but its pictures have each in turn.
    pub(super) fn draw(
        &self,
        setter: &Typesetter<'_>,
        area: Area,
        pictures: &dyn Fn() -> Vec<Picture>,
        shades: &[Shade],
    ) -> Result<Drawing<'static>> {
        let mut drawing = Drawing::default();
        match self {
            Self::None => {}
            Self::Line => {
                for (inset, width) in [(1.0, 2.0), (1.0 + BETWEEN_LINES, 0.0)] {
                    let (right, bottom) = (area.width - inset, area.height - inset);
                    let corners =
                        [(inset, inset), (right, inset), (right, bottom), (inset, bottom)];
                    drawing.polygon(&corners, Pen::new(width, shades[0]));
                }
            }
            Self::Pictures => {
                let (pictures, side) = (pictures(), picture_side(area));
                let each = pictures.iter().cycle().zip(shades.iter().cycle());
                for ((x, y), (picture, &shade)) in places_around(area, side).into_iter().zip(each) {
                    drawing.put(setter.shaded_picture(picture, Area::square(side), shade)?, x, y);
                }
            }
            Self::Image(image) => {
                drawing.mark((0.0, 0.0), Mark::Image { image: image.clone(), area })
            }
        }
        Ok(drawing.tagged(Tag::Artifact))
    }
}

fn picture_side(area: Area) -> f32 {
    (area.width.min(area.height) / 23.0).max(14.0)
}

/// The top left corners of pictures with this `side`, clockwise around `area`.
fn places_around(area: Area, side: f32) -> Vec<(f32, f32)> {
    let (right, bottom) = (area.width - side, area.height - side);
    let corners = [(0.0, 0.0), (right, 0.0), (right, bottom), (0.0, bottom), (0.0, 0.0)];
    let mut places = Vec::new();
    for edge in corners.windows(2) {
        let (across, down) = (edge[1].0 - edge[0].0, edge[1].1 - edge[0].1);
        let count = ((across + down).abs() / (PICTURE_PITCH * side)).round().max(1.0);
        let shares = (0..count as usize).map(|nth| nth as f32 / count);
        places.extend(shares.map(|share| (edge[0].0 + share * across, edge[0].1 + share * down)));
    }
    places
}

impl<'a> Press<'a> {
    /// `content`, which was laid out for the inside of the border, with that border in `area`.
    pub fn bordered(
        self,
        content: Drawing<'a>,
        area: Area,
        pictures: impl Fn() -> Vec<Picture> + 'a,
    ) -> Drawing<'a> {
        let border = self.layout.border();
        if matches!(border, Border::None) {
            return content;
        }
        let draw = move || border.draw(self.setter, area, &pictures, &self.border_shades());
        let mut page = Drawing::deferred(area.height, draw);
        page.put(content, border.inset(area), border.inset(area));
        page
    }

    /// The accent, and the two colours that are a third of the way round the colour wheel from it.
    fn border_shades(self) -> Vec<Shade> {
        let palette = self.setter.palette;
        let Some(Shade([red, green, blue])) = palette.accent else { return vec![palette.soft] };
        let others = [Shade([blue, red, green]), Shade([green, blue, red])];
        [palette.ink].into_iter().chain(others.map(|it| it.legible_on(Shade::WHITE))).collect()
    }

    /// The footer in the middle of `width`, with the gap above it. It is [`footer_height`] tall.
    pub fn footer(self, width: f32) -> Result<Drawing<'static>> {
        let text = self.layout.footer.as_deref().unwrap_or_default();
        let size = footer_size(self.layout);
        let line = self.setter.one_line(text, "the footer", Style::soft(size), width)?;
        Ok(line.tagged(Tag::Artifact).moved(0.0, footer_height(self.layout) - LEADING * size))
    }
}

fn footer_size(layout: &Layout) -> f32 {
    if layout.large_print { LEAST_LARGE_PRINT } else { FOOTER_SIZE }
}

pub(super) fn footer_height(layout: &Layout) -> f32 {
    const GAP: f32 = 4.0;
    if layout.footer.is_some() { GAP + LEADING * footer_size(layout) } else { 0.0 }
}
