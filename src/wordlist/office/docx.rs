//! A Word document to a table: its paragraphs, and the cells of its own tables.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::archive::{attribute, check_unpacked_size, damaged, part};
use crate::limits;
use crate::message::Result;
use crate::wordlist::plain::{NamedAs, read_table};
use crate::wordlist::table::{Source, Table};

const KIND: &str = "a Word document";

pub(crate) fn read_document(
    bytes: &[u8],
    column: Option<&str>,
    separator: Option<&str>,
) -> Result<Table> {
    check_unpacked_size(bytes, KIND)?;
    let lines = lines_of(&part(bytes, "word/document.xml", KIND)?)?;
    if lines.iter().all(|cells| cells.len() <= 1) {
        let text: Vec<String> = lines.iter().map(|cells| cells.concat()).collect();
        return read_table(&text.join("\n"), column, separator, NamedAs::Anything);
    }
    let mut table = Table::new(Source::Csv);
    for (cells, number) in lines.iter().zip(1..) {
        for (cell, column) in cells.iter().zip(0..) {
            table.add(number, column, cell)?;
        }
    }
    Ok(table.finish())
}

/// Each paragraph as a line of one cell, and each row of a table as a line of its cells.
fn lines_of(xml: &str) -> Result<Vec<Vec<String>>> {
    let unreadable = |cause: quick_xml::Error| damaged(KIND, cause);
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut document = Document::default();
    let mut count = 0;
    loop {
        match reader.read_event().map_err(unreadable)? {
            // Deleted or moved text, a second copy of a text box, and readings above characters.
            Event::Start(element)
                if matches!(element.name().0, "w:del" | "w:moveFrom" | "mc:Fallback" | "w:rt") =>
            {
                reader.read_to_end(element.name()).map_err(unreadable)?;
            }
            Event::Start(element) if element.name().0 == "w:t" => {
                let text = reader.read_text(element.name()).map_err(unreadable)?;
                document.text += &unescape(&text).map_err(|cause| damaged(KIND, cause))?;
            }
            Event::Start(element) => document.open(&element),
            Event::End(element) => {
                count += usize::from(matches!(element.name().0, "w:p" | "w:tc" | "w:br"));
                limits::TABLE_CELLS.check(count)?;
                document.close(element.name().0);
            }
            Event::Eof => return Ok(document.lines),
            _ => {}
        }
    }
}

#[derive(Default)]
struct Document {
    lines: Vec<Vec<String>>,
    /// The text of the current paragraph so far.
    text: String,
    style: Style,
    /// The paragraphs of each cell of the current row, if in a table.
    row: Vec<Vec<String>>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Style {
    #[default]
    Body,
    Heading,
    Item,
}

impl Document {
    fn open(&mut self, element: &BytesStart<'_>) {
        match element.name().0 {
            "w:pStyle" => {
                let name = attribute(element, "w:val");
                if name == "Title" || name.starts_with("Heading") {
                    self.style = Style::Heading;
                } else if name.starts_with("ListBullet") || name.starts_with("ListNumber") {
                    self.style = Style::Item;
                }
            }
            // List 0 is how a paragraph says that it is in none.
            "w:numId" if self.style == Style::Body && attribute(element, "w:val") != "0" => {
                self.style = Style::Item;
            }
            // A tab stop has attributes, and a typed tab has none.
            "w:tab" if element.attributes().next().is_none() => self.text.push('\t'),
            "w:noBreakHyphen" => self.text.push('-'),
            "w:br" | "w:cr" => self.end_line(),
            "w:tc" => self.row.push(Vec::new()),
            _ => {}
        }
    }

    fn close(&mut self, name: &str) {
        match name {
            "w:p" => {
                self.end_line();
                self.style = Style::Body;
            }
            "w:tr" => self.end_row(),
            _ => {}
        }
    }

    /// Writes the style as a plain list would show it.
    fn end_line(&mut self) {
        let text = std::mem::take(&mut self.text);
        let is_empty = text.trim().is_empty();
        match (self.row.last_mut(), self.style) {
            (Some(_), _) if is_empty => {}
            (Some(cell), _) => cell.push(text),
            (None, Style::Heading) if !is_empty && !text.contains(':') => {
                self.lines.push(vec![format!("{}:", text.trim_end())]);
            }
            (None, Style::Item) if !is_empty => self.lines.push(vec![format!("• {text}")]),
            (None, _) => self.lines.push(vec![text]),
        }
    }

    /// Several paragraphs in the first cell make the row a set of lists, side by side. Elsewhere
    /// they are one long clue.
    fn end_row(&mut self) {
        let row = std::mem::take(&mut self.row);
        if row.first().is_none_or(|first| first.len() <= 1) {
            return self.lines.push(row.iter().map(|cell| cell.join(" ")).collect());
        }
        self.lines.extend(row.into_iter().flatten().map(|paragraph| vec![paragraph]));
    }
}
