//! The pages of a book that stand alone: its title, its copyright and the openings of its chapters.

use crate::message::{Code, Error, Phrases, Result, quoted};
use crate::render::design::Trim;
use crate::render::page::drawing::{Area, Drawing, Pen, Tag};
use crate::render::page::press::Press;
use crate::render::page::trim::diamond_rule;
use crate::render::page::typeset::{Align, LARGE_PRINT, LEAST_LARGE_PRINT, Style};
use crate::sheet::{FrontMatter, Printable, ornaments, ornaments_of_all};

const TITLE_SIZES: [f32; 4] = [44.0, 34.0, 26.0, 18.0];
pub(super) const HEADING_SIZE: f32 = 24.0;
const TEXT_SIZE: f32 = 12.0;
const COPYRIGHT_SIZE: f32 = 9.0;
pub(super) const GAP: f32 = 16.0;

/// A title's middle stands this far down its page, a little above the centre.
const OPTICAL_MIDDLE: f32 = 0.38;

/// Lines of more ems than this are tiring to read.
const LONGEST_LINE: f32 = 36.0;

#[derive(Clone, Copy)]
pub(crate) struct FrontPages<'a> {
    pub press: Press<'a>,
    pub front: &'a FrontMatter,
    pub area: Area,
}

impl<'a> FrontPages<'a> {
    pub(super) fn phrases(self) -> Phrases<'a> {
        self.press.phrases(&self.press.document.locale)
    }

    pub fn title(self) -> &'a str {
        self.press.document.title
    }

    /// Such as "100 puzzles", unless there is only one.
    pub fn count(self) -> String {
        match self.press.document.puzzles.len() {
            1 => String::new(),
            count => self.phrases().counting("count", count),
        }
    }

    pub(super) fn text_size(self) -> f32 {
        if self.press.layout.large_print { LARGE_PRINT } else { TEXT_SIZE }
    }

    pub(super) fn line_width(self) -> f32 {
        self.area.width.min(LONGEST_LINE * self.text_size())
    }

    pub(super) fn centred(self, text: &str, style: Style) -> Result<Drawing<'static>> {
        self.press.setter.paragraph(text, style, self.area.width, Align::CENTRE)
    }

    /// The same pages, in the room that a border leaves.
    fn inside_border(self) -> Self {
        Self { area: self.press.layout.border().inside(self.area), ..self }
    }

    /// `text` large, with the style's trim.
    fn display(self, text: &str, sizes: &[f32]) -> Result<Drawing<'static>> {
        let Press { setter, layout, .. } = self.press;
        let (trim, width, ink) = (layout.design().title, self.area.width, setter.palette.ink);
        let room = Area { width: width - 2.0 * trim.padding().0, height: self.area.height / 3.0 };
        let title = setter.largest_paragraph(text, setter.heading(text, 1.0), sizes, room)?;
        let mut title = title.tagged(Tag::Heading(1));
        match trim {
            Trim::None => {
                title.rule((0.4 * width, title.height + GAP), 0.2 * width, Pen::new(1.2, ink))
            }
            Trim::Panel => title = trim.around(title, width, setter.palette.tint, Pen::THIN),
            Trim::Rules => title.stack(GAP, diamond_rule(0.5 * width, width, ink)),
        }
        Ok(title)
    }

    /// `drawing` with `share` of the page's spare height above it.
    fn lowered(
        self,
        drawing: Drawing<'static>,
        share: f32,
        name: &str,
    ) -> Result<Drawing<'static>> {
        let spare = self.area.height - drawing.height - GAP;
        if spare < 0.0 {
            return Err(too_long(name));
        }
        Ok(drawing.moved(0.0, spare * share))
    }

    pub fn title_page(self) -> Result<Drawing<'a>> {
        let Self { press, front, area } = self;
        let inside = self.inside_border();
        let part = |name: &str, text: &Option<String>, style| {
            let text = text.as_deref().unwrap_or_default();
            let name = format!("{name} {}", quoted(text));
            let drawing = inside.centred(text, style).map_err(|error| error.about(&name))?;
            Ok::<_, Error>((drawing, name))
        };
        let title = inside.display(self.title(), &TITLE_SIZES)?;
        let subtitle = part("the subtitle", &front.subtitle, Style::plain(LARGE_PRINT + 2.0))?;
        let author = part("the author", &front.author, Style::bold(LARGE_PRINT))?;
        let title_name = format!("the title {}", quoted(self.title()));
        let heights = [
            (title.height, title_name),
            (subtitle.0.height, subtitle.1),
            (author.0.height, author.1),
        ];
        let tallest = heights.into_iter().max_by(|one, next| one.0.total_cmp(&next.0));

        let mut below = subtitle.0;
        let soft = Style::plain(LARGE_PRINT).shaded(press.setter.palette.soft);
        below.stack(GAP / 2.0, inside.centred(&self.count(), soft)?);
        below.stack(4.0 * GAP, author.0);
        let mut page = title;
        page.stack(2.0 * GAP, below);
        let page = inside.lowered(page, OPTICAL_MIDDLE, &tallest.unwrap_or_default().1)?;
        Ok(press
            .bordered(page, area, move || ornaments_of_all(press.document, &press.layout.sheet)))
    }

    /// The back of the title page, which is blank if there is no copyright notice.
    pub fn copyright_page(self) -> Result<Drawing<'static>> {
        let size = if self.press.layout.large_print { LEAST_LARGE_PRINT } else { COPYRIGHT_SIZE };
        let mut page = Drawing::default();
        for line in self.front.copyright.iter().flat_map(|text| text.lines()) {
            page.stack(size / 2.0, self.centred(line, Style::plain(size))?);
        }
        self.lowered(page, 1.0, "the copyright notice")
    }

    /// It has the pictures of the chapter's `first` puzzle.
    pub fn chapter_page(self, name: &str, first: &'a dyn Printable) -> Result<Drawing<'a>> {
        let (press, inside) = (self.press, self.inside_border());
        let page = inside.display(name, &TITLE_SIZES[1..])?;
        let page = inside.lowered(
            page,
            OPTICAL_MIDDLE,
            &format!("the chapter's name {}", quoted(name)),
        )?;
        Ok(press.bordered(page, self.area, move || ornaments(first, &press.layout.sheet)))
    }
}

pub(super) fn too_long(name: &str) -> Error {
    Error::new(Code::TooLongForPage, format!("{name} is too long for a page")).with("name", name)
}
