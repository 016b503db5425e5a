//! An OpenDocument text, with its tracked changes accepted.

use std::collections::HashMap;

use super::blocks::Style;
use super::document::Document;
use super::package::Package;
use super::xml::{Element, Node, on_one_line, walk};
use crate::limits;
use crate::message::Result;

/// Deleted text, comments, footnotes, readings above characters, placeholders, the numbers that a
/// list shows, and the descriptions of pictures.
pub(super) const SKIPPED: &[&str] = &[
    "tracked-changes",
    "annotation",
    "note",
    "ruby-text",
    "placeholder",
    "number",
    "title",
    "desc",
    "binary-data",
];

/// How many styles are followed from one to its parent.
const LONGEST_CHAIN: usize = 16;

/// No line that lays out columns has a longer run of spaces.
const MOST_SPACES: u32 = 100;

/// No page has more columns.
const MOST_SPAN: u32 = 100;

pub(super) fn read(bytes: &[u8]) -> Result<Document> {
    let package = Package::open(bytes)?;
    let mut reader = Reader::default();
    // The headers and footers of the pages are among the styles.
    let skipped = [SKIPPED, &["master-styles"]].concat();
    for xml in [package.part("styles.xml").unwrap_or_default(), package.part("content.xml")?] {
        walk(xml, &skipped, |node| match node {
            Node::Open(name, element) => reader.open(name, element),
            Node::Close(name) => reader.close(name),
            Node::Text(text) => reader.write(&on_one_line(text)),
        })?;
    }
    Ok(reader.document)
}

#[derive(Default)]
struct Definition {
    parent: Option<String>,
    hides: Option<bool>,
}

#[derive(Default)]
struct Reader {
    document: Document,
    styles: HashMap<String, Definition>,
    last_style: String,
    /// For each open section, paragraph, span and content control, whether it is hidden.
    hiding: Vec<bool>,
    is_new_item: bool,
    /// How many of the next cells in the row are covered by one on their left.
    covered: u32,
}

impl Reader {
    fn open(&mut self, name: &str, element: Element<'_>) -> Result<()> {
        match name {
            "style" => {
                limits::LIST_ENTRIES.check(self.styles.len())?;
                self.last_style = element.get("name").unwrap_or_default();
                let definition =
                    Definition { parent: element.get("parent-style-name"), hides: None };
                self.styles.insert(self.last_style.clone(), definition);
            }
            "text-properties" if element.has("display=") => {
                let style = self.styles.entry(self.last_style.clone()).or_default();
                style.hides = Some(element.is("display", &["none"]));
            }
            "list-item" => self.is_new_item = true,
            "p" | "h" => {
                let style = self.style(name, &element.get("style-name").unwrap_or_default());
                self.document.open_paragraph(style);
                self.is_new_item = false;
                self.hiding.push(self.hides(element));
            }
            "span" | "section" | "content-control" => self.hiding.push(self.hides(element)),
            "tab" => self.write("\t")?,
            "line-break" => self.write("\n")?,
            "s" => {
                self.write(&" ".repeat(element.number("c").unwrap_or(1).min(MOST_SPACES) as usize))?
            }
            "table" => self.document.open_table()?,
            "table-row" => self.document.open_row()?,
            "table-cell" | "covered-table-cell" => self.open_cell(name, element)?,
            _ => {}
        }
        Ok(())
    }

    fn open_cell(&mut self, name: &str, element: Element<'_>) -> Result<()> {
        let is_covered = name == "covered-table-cell";
        for _ in 0..element.number("number-columns-repeated").unwrap_or(1) {
            let row = self.document.row();
            let spanned = row.map_or(0, |row| row.cells.last().map_or(0, |cell| cell.span));
            if is_covered && self.covered + 1 < spanned {
                self.covered += 1;
                continue;
            }
            self.covered = 0;
            self.document.open_cell()?;
            if let Some(cell) = self.document.cell() {
                cell.span = element.number("number-columns-spanned").unwrap_or(1).min(MOST_SPAN);
                cell.continues = is_covered;
            }
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<()> {
        if matches!(name, "p" | "h" | "span" | "section" | "content-control") {
            self.hiding.pop();
        }
        match name {
            "p" | "h" => self.document.close_paragraph(false),
            "table" => self.document.close_table(),
            _ => Ok(()),
        }
    }

    fn write(&mut self, text: &str) -> Result<()> {
        self.document.write(text, self.hiding.contains(&true))
    }

    /// A style's name, and those of its parents.
    fn chain<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        let parent = |name: &&str| self.styles.get(*name)?.parent.as_deref();
        std::iter::successors(Some(name), parent).take(LONGEST_CHAIN)
    }

    fn style(&self, element: &str, name: &str) -> Style {
        let is_heading = |name: &str| {
            ["Title", "Subtitle", "Heading"].contains(&name) || name.starts_with("Heading_20_")
        };
        if element == "h" || self.chain(name).any(is_heading) {
            Style::Heading
        } else if self.is_new_item {
            Style::Item
        } else {
            Style::Body
        }
    }

    fn hides(&self, element: Element<'_>) -> bool {
        let style = element.get("style-name").unwrap_or_default();
        let by_style = self.chain(&style).find_map(|name| self.styles.get(name)?.hides);
        by_style == Some(true)
            || element.is("display", &["none"])
            || element.is("showing-place-holder", &["true"])
    }
}
