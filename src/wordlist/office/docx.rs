//! A Word document, as ECMA-376 has it, with its tracked changes accepted.

use super::blocks::Style;
use super::document::Document;
use super::docx_styles::{Styles, changed, is_on};
use super::package::Package;
use super::xml::{Element, Node, on_one_line, walk};
use crate::message::Result;

/// What was deleted, moved or restyled; a second copy of a text box; readings above characters; and
/// tab stops.
const SKIPPED: &[&str] = &[
    "del",
    "moveFrom",
    "pPrChange",
    "rPrChange",
    "trPrChange",
    "tcPrChange",
    "Fallback",
    "rt",
    "tabs",
];

pub(super) fn read(bytes: &[u8]) -> Result<Document> {
    let package = Package::open(bytes)?;
    let main = package.main_part("word/document.xml")?;
    let styles = package.links(&main)?.into_iter().find(|link| link.kind == "styles");
    let styles = package.part(styles.as_ref().map_or("word/styles.xml", |link| &link.part));
    let mut reader =
        Reader { styles: Styles::read(styles.unwrap_or_default())?, ..Reader::default() };
    walk(package.part(&main)?, SKIPPED, |node| match node {
        Node::Open(name, element) => reader.open(name, element),
        Node::Close(name) => reader.close(name),
        Node::Text(text) if reader.is_in_text => reader.write(&on_one_line(text)),
        Node::Text(_) => Ok(()),
    })?;
    Ok(reader.document)
}

/// Of one paragraph.
#[derive(Default)]
struct State {
    is_hidden: bool,
    is_run_hidden: bool,
    is_in_run: bool,
    /// Whether its mark is deleted or hidden, which joins it to the next.
    runs_on: bool,
}

#[derive(Default)]
struct Reader {
    document: Document,
    styles: Styles,
    paragraphs: Vec<State>,
    /// For each open content control, whether it shows only its placeholder.
    controls: Vec<bool>,
    is_in_text: bool,
    /// Whether a deletion here is of a paragraph's mark or of a row, and not of text.
    is_in_properties: bool,
}

impl Reader {
    fn open(&mut self, name: &str, element: Element<'_>) -> Result<()> {
        match name {
            "p" => {
                self.document.open_paragraph(Style::Body);
                self.paragraphs.push(State::default());
            }
            "t" => self.is_in_text = true,
            "tab" | "ptab" => self.write("\t")?,
            "br" | "cr" => self.write("\n")?,
            "noBreakHyphen" => self.write("-")?,
            // The parts of an equation.
            "den" => self.write("/")?,
            "sup" => self.write("^")?,
            "sdt" => self.controls.push(false),
            "showingPlcHdr" => {
                self.controls.last_mut().into_iter().for_each(|it| *it = is_on(element))
            }
            "pPr" | "trPr" => self.is_in_properties = true,
            "tbl" => self.document.open_table()?,
            "tr" => self.document.open_row()?,
            "tc" => self.document.open_cell()?,
            _ => {
                self.set_in_table(name, element);
                self.set_in_paragraph(name, element);
            }
        }
        Ok(())
    }

    fn set_in_table(&mut self, name: &str, element: Element<'_>) -> Option<()> {
        match name {
            "gridBefore" => self.document.row()?.indent = element.number("val")?,
            "gridSpan" => self.document.cell()?.span = element.number("val")?,
            "vMerge" => self.document.cell()?.continues = !element.is("val", &["restart"]),
            "del" if self.is_in_properties && self.document.row()?.cells.is_empty() => {
                self.document.row()?.is_deleted = true;
                self.is_in_properties = false;
            }
            _ => {}
        }
        Some(())
    }

    fn set_in_paragraph(&mut self, name: &str, element: Element<'_>) -> Option<()> {
        let state = self.paragraphs.last_mut()?;
        let paragraph = self.document.paragraph()?;
        match name {
            "pStyle" => {
                let id = element.get("val")?;
                paragraph.style = self.styles.style(&id);
                state.is_hidden = self.styles.hides(&id)?;
            }
            "numId" | "outlineLvl" => {
                paragraph.style = changed(Some(paragraph.style), name, element)?
            }
            "del" | "moveFrom" if self.is_in_properties => state.runs_on = true,
            "r" => (state.is_in_run, state.is_run_hidden) = (true, state.is_hidden),
            "rStyle" if state.is_in_run => {
                state.is_run_hidden = self.styles.hides(&element.get("val")?)?
            }
            "vanish" if state.is_in_run => state.is_run_hidden = is_on(element),
            "vanish" if self.is_in_properties => state.runs_on |= is_on(element),
            _ => {}
        }
        Some(())
    }

    fn close(&mut self, name: &str) -> Result<()> {
        match name {
            "p" => {
                self.document.close_paragraph(self.paragraphs.pop().is_some_and(|it| it.runs_on))?
            }
            "r" => self.paragraphs.last_mut().into_iter().for_each(|state| state.is_in_run = false),
            "t" => self.is_in_text = false,
            "sdt" => _ = self.controls.pop(),
            "pPr" | "trPr" => self.is_in_properties = false,
            "tc" | "txbxContent" => self.document.end_carried()?,
            "tbl" => self.document.close_table()?,
            _ => {}
        }
        Ok(())
    }

    fn write(&mut self, text: &str) -> Result<()> {
        if self.controls.contains(&true) {
            return Ok(());
        }
        self.document.write(text, self.paragraphs.last().is_some_and(|state| state.is_run_hidden))
    }
}
