//! The pages of a book that hold no puzzle: its title and copyright, its contents, its
//! introductions, and the openings of its chapters.

use crate::message::{Code, Error, Phrases, Result, quoted};
use crate::render::page::drawing::{Area, Bookmark, Drawing, Pen, Shade};
use crate::render::page::press::Press;
use crate::render::page::sheet::worked_example;
use crate::render::page::typeset::{Align, BASELINE, LARGE_PRINT, LEAST_LARGE_PRINT, Style};
use crate::sheet::{FrontMatter, Rules};
use crate::text::is_right_to_left;

const TITLE_SIZES: [f32; 4] = [44.0, 34.0, 26.0, 18.0];
const HEADING_SIZE: f32 = 24.0;
const TEXT_SIZE: f32 = 12.0;
const COPYRIGHT_SIZE: f32 = 9.0;
const GAP: f32 = 16.0;

/// A title's middle stands this far down its page, a little above the centre.
const OPTICAL_MIDDLE: f32 = 0.38;

/// Lines of more ems than this are tiring to read.
const LONGEST_LINE: f32 = 36.0;

/// A line, the gap above it, and whether it must not be the last on its page.
struct Row<'a> {
    gap: f32,
    drawing: Drawing<'a>,
    is_heading: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct FrontPages<'a> {
    pub press: Press<'a>,
    pub front: &'a FrontMatter,
    pub area: Area,
}

impl<'a> FrontPages<'a> {
    fn phrases(self) -> Phrases<'a> {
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

    fn text_size(self) -> f32 {
        if self.press.layout.large_print { LARGE_PRINT } else { TEXT_SIZE }
    }

    fn centred(self, text: &str, style: Style) -> Result<Drawing<'static>> {
        self.press.setter.paragraph(text, style, self.area.width, Align::CENTRE)
    }

    /// `text` large, above a short rule.
    fn display(self, text: &str, sizes: &[f32]) -> Result<Drawing<'static>> {
        let room = Area { height: self.area.height / 3.0, ..self.area };
        let mut drawing =
            self.press.setter.largest_paragraph(text, Style::bold(1.0), sizes, room)?;
        drawing.rule((0.4 * room.width, drawing.height + GAP), 0.2 * room.width, Pen::black(1.2));
        Ok(drawing)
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
            return Err(Error::new(Code::TooLongForPage, format!("{name} is too long for a page"))
                .with("name", name));
        }
        Ok(drawing.moved(0.0, spare * share))
    }

    pub fn title_page(self) -> Result<Drawing<'static>> {
        let optional = |text: &'a Option<String>| text.as_deref().unwrap_or_default();
        let mut below =
            self.centred(optional(&self.front.subtitle), Style::plain(LARGE_PRINT + 2.0))?;
        below.stack(GAP / 2.0, self.centred(&self.count(), Style::soft(LARGE_PRINT))?);
        below.stack(
            4.0 * GAP,
            self.centred(optional(&self.front.author), Style::bold(LARGE_PRINT))?,
        );
        let mut page = self.display(self.title(), &TITLE_SIZES)?;
        page.stack(2.0 * GAP, below);
        self.lowered(page, OPTICAL_MIDDLE, &format!("the title {}", quoted(self.title())))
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

    pub fn chapter_page(self, name: &str) -> Result<Drawing<'static>> {
        let page = self.display(name, &TITLE_SIZES[1..])?;
        self.lowered(page, OPTICAL_MIDDLE, &format!("the chapter's name {}", quoted(name)))
    }

    /// Each introduction and then the rules, with its first heading and its pages.
    pub fn sections(self) -> Result<Vec<(String, Vec<Drawing<'a>>)>> {
        let mut sections = Vec::new();
        for text in &self.front.intros {
            let heading = text.lines().find_map(heading_in).unwrap_or_default();
            sections.push((heading.into(), self.paged(self.prose(text, true)?)));
        }
        if self.front.how_to_play {
            let heading = self.phrases().get("how-to-play");
            let mut rows = self.prose(&format!("# {heading}"), true)?;
            for rules in &self.press.document.rules {
                rows.extend(self.rules(rules)?);
            }
            sections.push((heading.into(), self.paged(rows)));
        }
        Ok(sections)
    }

    /// A kind's name, its rules and its example, which stay on one page if they can.
    fn rules(self, rules: &'a Rules<'a>) -> Result<Vec<Row<'a>>> {
        let size = self.text_size();
        let mut rows = self.prose(&format!("# {}\n{}", rules.name, rules.text), false)?;
        if let Some(puzzle) = &rules.example {
            let width = self.line_width();
            let example = worked_example(self.press, &**puzzle, size, width)?;
            let drawing = example.moved((self.area.width - width) / 2.0, 0.0);
            rows.push(Row { gap: size / 2.0, drawing, is_heading: false });
        }
        let height: f32 = rows.iter().map(|row| row.gap + row.drawing.height).sum();
        if height + 3.0 * HEADING_SIZE > self.area.height {
            return Ok(rows);
        }
        let mut drawing = Drawing::default();
        for row in rows {
            drawing.stack(row.gap, row.drawing);
        }
        Ok(vec![Row { gap: size, drawing, is_heading: false }])
    }

    fn line_width(self) -> f32 {
        self.area.width.min(LONGEST_LINE * self.text_size())
    }

    /// The rows of `text`, which has a paragraph or a heading on each line.
    fn prose(self, text: &str, opens_section: bool) -> Result<Vec<Row<'a>>> {
        let size = self.text_size();
        let width = self.line_width();
        let mut rows = Vec::new();
        for line in text.lines() {
            let heading = heading_in(line);
            let style = match heading {
                Some(_) if opens_section && rows.is_empty() => Style::bold(HEADING_SIZE),
                Some(_) => Style::bold(1.25 * size),
                None => Style::plain(size),
            };
            let text = heading.unwrap_or(line);
            let align = Align::start(is_right_to_left([text]));
            for (nth, drawing) in
                self.press.setter.rows(text, style, width, align)?.into_iter().enumerate()
            {
                let gap = if nth == 0 { 0.7 * style.size } else { 0.0 };
                let drawing = drawing.moved((self.area.width - width) / 2.0, 0.0);
                rows.push(Row { gap, drawing, is_heading: heading.is_some() });
            }
        }
        Ok(rows)
    }

    /// The pages that list `bookmarks`, if the book is to have them.
    pub fn contents(self, bookmarks: &[Bookmark]) -> Result<Vec<Drawing<'a>>> {
        if !self.front.contents {
            return Ok(Vec::new());
        }
        let mut heading =
            self.centred(self.phrases().get("contents"), Style::bold(HEADING_SIZE))?;
        heading.height += GAP / 2.0;
        let mut rows = vec![Row { gap: 0.0, drawing: heading, is_heading: true }];
        for (at, bookmark) in bookmarks.iter().enumerate() {
            let is_heading =
                !bookmark.is_nested && bookmarks.get(at + 1).is_some_and(|next| next.is_nested);
            let follows_chapter = !bookmark.is_nested && at > 0 && bookmarks[at - 1].is_nested;
            let gap = self.text_size() * if is_heading || follows_chapter { 0.8 } else { 0.15 };
            rows.push(Row { gap, drawing: self.contents_entry(bookmark, is_heading)?, is_heading });
        }
        Ok(self.paged(rows))
    }

    /// The text at one side, the page's number at the other, and a faint line between them.
    fn contents_entry(self, bookmark: &Bookmark, is_bold: bool) -> Result<Drawing<'static>> {
        let setter = self.press.setter;
        let size = self.text_size();
        let style = Style { is_bold, ..Style::plain(size) };
        let is_mirrored = self.press.document.locale.is_right_to_left;
        let width = self.line_width();
        let indent = if bookmark.is_nested { size } else { 0.0 };
        let number_width = 3.0 * size;
        let text_width = width - indent - number_width;
        let from_start =
            |start: f32, length: f32| if is_mirrored { width - start - length } else { start };

        let text =
            setter.paragraph(&bookmark.text, style, text_width, Align::start(is_mirrored))?;
        let number = (bookmark.page + 1).to_string();
        let mut entry = Drawing::default();
        entry.put(text, from_start(indent, text_width), 0.0);
        entry.put(setter.paragraph(&number, style, width, Align::start(!is_mirrored))?, 0.0, 0.0);
        let start = indent + setter.width(&bookmark.text, style)? + size / 2.0;
        let length = width - start - setter.width(&number, style)? - size / 2.0;
        if length > number_width {
            entry.rule(
                (from_start(start, length), BASELINE * size),
                length,
                Pen { shade: Shade::FAINT, ..Pen::THIN },
            );
        }
        self.lowered(
            entry.moved((self.area.width - width) / 2.0, 0.0),
            0.0,
            &quoted(&bookmark.text),
        )
    }

    fn paged(self, rows: Vec<Row<'a>>) -> Vec<Drawing<'a>> {
        let mut pages = Vec::new();
        let mut page = Drawing::default();
        for Row { gap, drawing, is_heading } in rows {
            let kept_free = if is_heading { 4.0 * self.text_size() } else { 0.0 };
            if page.height > 0.0
                && page.height + gap + drawing.height + kept_free > self.area.height
            {
                pages.push(std::mem::take(&mut page));
            }
            page.stack(gap, drawing);
        }
        pages.push(page);
        pages
    }
}

fn heading_in(line: &str) -> Option<&str> {
    line.strip_prefix('#')?.trim_start_matches('#').strip_prefix(' ')
}
