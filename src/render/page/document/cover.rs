//! A book's cover as one page: its back, its spine and its front.

use super::book;
use super::front::FrontPages;
use crate::image_file::Image;
use crate::message::{Code, Error, Message, Result};
use crate::random::derive_seed;
use crate::render::layout::KeyPages;
use crate::render::page::drawing::{Area, Drawing, Mark, Pages, Shade};
use crate::render::page::press::Press;
use crate::render::page::sheet::PlacedBoard;
use crate::render::page::typeset::{Align, LEAST_TYPE, Style};
use crate::render::paper::INCH;
use crate::sheet::{FrontMatter, Side};

const BLEED: f32 = 0.125 * INCH;

/// What each page adds to the spine, on white stock and on cream.
const WHITE_PAGE: f32 = 0.002_252 * INCH;
const CREAM_PAGE: f32 = 0.002_5 * INCH;

/// A thinner spine shifts too much in binding to carry text.
const FEWEST_PAGES_FOR_SPINE_TEXT: usize = 80;
const SPINE_MARGIN: f32 = 0.0625 * INCH;

/// The printer puts the barcode here, this far from the spine and from the foot.
const BARCODE: Area = Area { width: 2.0 * INCH, height: 1.2 * INCH };
const BARCODE_MARGIN: f32 = 0.25 * INCH;

/// Below this a picture prints blurred.
const LEAST_DPI: f32 = 200.0;

/// A dark ground and a bright accent. The title chooses one pair.
const COLOURS: [(Shade, Shade); 5] = [
    (Shade([20, 56, 110]), Shade([255, 205, 70])),
    (Shade([12, 92, 90]), Shade([255, 214, 110])),
    (Shade([112, 28, 58]), Shade([255, 200, 130])),
    (Shade([66, 42, 120]), Shade([140, 230, 210])),
    (Shade([32, 88, 48]), Shade([245, 225, 105])),
];

/// Sizes of type and the margin, as shares of the book's width.
const TITLE_SHARES: [f32; 6] = [0.125, 0.105, 0.085, 0.065, 0.05, 0.035];
const TEXT_SHARE: f32 = 0.04;
const MARGIN_SHARE: f32 = 0.09;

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
    let spine = page_count as f32 * if layout.is_cream { CREAM_PAGE } else { WHITE_PAGE };
    let margin = MARGIN_SHARE * width;
    let area = Area { width: width - 2.0 * margin, height: height - 2.0 * margin };
    let texts = FrontPages { press, front, area };
    let (ground, accent) =
        COLOURS[derive_seed(0, [texts.title().as_bytes()]) as usize % COLOURS.len()];
    let cover = Cover { texts, width, ground, accent };

    let size = (2.0 * (width + BLEED) + spine, height + 2.0 * BLEED);
    let is_mirrored = press.document.locale.is_right_to_left;
    let (back_left, front_left) =
        if is_mirrored { (BLEED + width + spine, BLEED) } else { (BLEED, BLEED + width + spine) };
    let mut page = Drawing::default();
    page.panel((0.0, 0.0), size, 0.0, ground);
    if let Some(picture) = &layout.cover_image {
        let left = if is_mirrored { 0.0 } else { front_left };
        page.put(cover.picture(picture, Area { width: width + BLEED, height: size.1 }), left, 0.0);
    }
    page.put(cover.front()?, front_left + margin, BLEED + margin);
    page.put(cover.back()?, back_left + margin, BLEED + margin);
    let barcode_left = back_left
        + if is_mirrored { BARCODE_MARGIN } else { width - BARCODE_MARGIN - BARCODE.width };
    let foot = BLEED + height - BARCODE_MARGIN;
    page.panel(
        (barcode_left, foot - BARCODE.height),
        (barcode_left + BARCODE.width, foot),
        0.0,
        Shade::WHITE,
    );
    if page_count >= FEWEST_PAGES_FOR_SPINE_TEXT {
        page.put(cover.spine(spine)?, size.0 / 2.0, BLEED + margin);
    }
    Ok(Pages {
        author: front.author.clone(),
        bleed: BLEED,
        ..Pages::new(texts.title(), size, vec![page])
    })
}

#[derive(Clone, Copy)]
struct Cover<'a> {
    texts: FrontPages<'a>,
    /// The book's.
    width: f32,
    ground: Shade,
    accent: Shade,
}

impl<'a> Cover<'a> {
    fn centred(self, text: &str, share: f32, is_bold: bool, shade: Shade) -> Result<Drawing<'a>> {
        let style = Style { size: (share * self.width).max(LEAST_TYPE), is_bold, shade };
        self.texts.press.setter.paragraph(text, style, self.texts.area.width, Align::CENTRE)
    }

    fn front(self) -> Result<Drawing<'a>> {
        let FrontPages { press, front, area, .. } = self.texts;
        let gap = TEXT_SHARE * self.width;
        let white = Style { shade: Shade::WHITE, ..Style::bold(1.0) };
        let sizes = TITLE_SHARES.map(|share| share * self.width);
        let room = Area { height: 0.3 * area.height, ..area };
        let mut top = press.setter.largest_paragraph(self.texts.title(), white, &sizes, room)?;
        top.stack(
            gap / 4.0,
            self.centred(
                front.subtitle.as_deref().unwrap_or_default(),
                TEXT_SHARE,
                false,
                self.accent,
            )?,
        );
        let mut foot = self.centred(&self.texts.count(), 1.2 * TEXT_SHARE, true, self.accent)?;
        foot.stack(
            0.0,
            self.centred(
                front.author.as_deref().unwrap_or_default(),
                TEXT_SHARE,
                false,
                Shade::WHITE,
            )?,
        );
        let between = Area { height: area.height - top.height - foot.height - 2.0 * gap, ..area };
        if between.height < 0.0 {
            return Err(Error::new(
                Code::TooLongForPage,
                "the title, subtitle and author are too long for a cover",
            ));
        }

        let mut drawing = Drawing::default();
        let foot_top = area.height - foot.height;
        if press.layout.cover_image.is_none() {
            let card = self.card(between)?;
            let card_top = top.height + gap + (between.height - card.height) / 2.0;
            drawing.put(card, 0.0, card_top);
        } else {
            // Text needs a plain ground to be read on.
            drawing.panel((0.0, 0.0), (area.width, top.height), gap / 2.0, self.ground);
            if foot.height > 0.0 {
                drawing.panel((0.0, foot_top), (area.width, area.height), gap / 2.0, self.ground);
            }
        }
        drawing.put(top, 0.0, 0.0);
        drawing.put(foot, 0.0, foot_top);
        Ok(drawing)
    }

    /// The first puzzle that fits `area`, unsolved, on a white card.
    fn card(self, area: Area) -> Result<Drawing<'a>> {
        let press = self.texts.press;
        let padding = 0.02 * self.width;
        let inside =
            Area { width: area.width - 2.0 * padding, height: area.height - 2.0 * padding };
        for &puzzle in &press.document.puzzles {
            let Some(grid) = PlacedBoard::of(press, puzzle, Side::Puzzle)? else { continue };
            let grid = grid.at_least(LEAST_TYPE);
            let cell = grid.cell_within(inside);
            if cell >= grid.least_cell() {
                let own = grid.area(cell);
                let left = (area.width - own.width) / 2.0;
                let mut card = Drawing::of_height(own.height + 2.0 * padding);
                card.panel(
                    (left, padding),
                    (left + own.width, padding + own.height),
                    padding,
                    Shade::WHITE,
                );
                card.put(grid.place(cell, area.width), 0.0, padding);
                return Ok(card);
            }
        }
        Ok(Drawing::default())
    }

    /// The title, the rules of its one kind or the names of several, and as many of the puzzles'
    /// titles as there is room for.
    fn back(self) -> Result<Drawing<'a>> {
        const MOST_NAMES: usize = 24;
        let FrontPages { press, area, .. } = self.texts;
        let gap = TEXT_SHARE * self.width;
        let rules = &match &press.document.rules[..] {
            [only] => only.text.into(),
            several => Vec::from_iter(several.iter().map(|it| it.name.replace(' ', "\u{a0}")))
                .join("\u{a0}· "),
        };
        let mut names: Vec<&str> =
            press.document.puzzles.iter().filter_map(|it| it.own_title()).collect();
        names.dedup();
        let mut listed = names[..names.len().min(MOST_NAMES)]
            .iter()
            .map(|it| it.replace(' ', "\u{a0}"))
            .collect::<Vec<_>>()
            .join("\u{a0}· ");
        if names.len() > MOST_NAMES {
            listed += "\u{a0}…";
        }
        let parts = [
            self.centred(self.texts.title(), 1.3 * TEXT_SHARE, true, Shade::WHITE)?,
            self.centred(rules, 0.75 * TEXT_SHARE, false, Shade::WHITE)?,
            self.centred(&listed, 0.75 * TEXT_SHARE, true, self.accent)?,
        ];
        let room = area.height - BARCODE.height;
        let mut drawing = Drawing::default();
        for part in parts {
            if drawing.height + gap + part.height <= room {
                drawing.stack(gap, part);
            }
        }
        let spare = room - drawing.height;
        Ok(drawing.moved(0.0, spare / 3.0))
    }

    /// The title and author, read downwards, around a line through the origin.
    fn spine(self, thickness: f32) -> Result<Drawing<'a>> {
        const LARGEST: f32 = 20.0;
        let FrontPages { press, front, area, .. } = self.texts;
        let title = self.texts.title();
        let with_author = front.author.as_ref().map(|author| format!("{title}  ·  {author}"));
        let mut drawing = Drawing::default();
        for text in with_author.as_deref().into_iter().chain([title]) {
            let line = press.setter.line(text, true, press.document.locale.is_right_to_left)?;
            let size = (thickness - 2.0 * SPINE_MARGIN)
                .clamp(LEAST_TYPE, LARGEST)
                .min(area.height / line.width);
            if size >= LEAST_TYPE {
                let origin = (-0.3 * size, (area.height - size * line.width) / 2.0);
                drawing.mark(origin, Mark::Downwards { line, size, shade: Shade::WHITE });
                return Ok(drawing);
            }
        }
        press.note(Some(Message::new(
            Code::BlankSpine,
            "the title is too long for the spine, which is left blank",
        )));
        Ok(drawing)
    }

    /// `picture` scaled to fill `area`, and cropped to it.
    fn picture(self, picture: &Image, area: Area) -> Drawing<'a> {
        let dpi =
            INCH * (picture.width as f32 / area.width).min(picture.height as f32 / area.height);
        if dpi < LEAST_DPI {
            let text = format!(
                "the cover's picture has {dpi:.0} pixels to the inch, and will print blurred; 300 is usual"
            );
            self.texts
                .press
                .note(Some(Message::new(Code::BlurredPicture, text).with("dpi", dpi.round())));
        }
        let mut drawing = Drawing::default();
        drawing.mark((0.0, 0.0), Mark::Image { image: picture.clone(), area });
        drawing
    }
}
