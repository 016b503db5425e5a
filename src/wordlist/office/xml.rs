//! Walks the XML of an office file, by the local names of its elements.

use std::borrow::Cow;
use std::fmt::Display;

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::limits;
use crate::message::{Code, Error, Result, printable};

pub(super) fn damaged(cause: impl Display) -> Error {
    let cause = printable(&cause.to_string());
    Error::new(Code::Damaged, format!("this workbook or document is damaged: {cause}"))
}

pub(super) enum Node<'a> {
    Open(&'a str, Element<'a>),
    Close(&'a str),
    Text(&'a str),
}

#[derive(Clone, Copy)]
pub(super) struct Element<'a>(&'a BytesStart<'a>);

impl Element<'_> {
    /// The value of the attribute with this local name.
    pub fn get(self, name: &str) -> Option<String> {
        let mut attributes = self.0.attributes();
        // The check for repeated names takes time by the square of their number.
        attributes.with_checks(false);
        let found = attributes
            .map_while(|it| it.ok())
            .find(|it| it.key.local_name().into_inner() == name)?;
        Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
    }

    /// Whether its tag holds `text`, which is quicker to tell than any attribute's value.
    pub fn has(self, text: &str) -> bool {
        self.0.contains(text)
    }

    pub fn is(self, name: &str, values: &[&str]) -> bool {
        self.get(name).is_some_and(|value| values.contains(&value.as_str()))
    }

    pub fn number(self, name: &str) -> Option<u32> {
        let number: u64 = self.get(name)?.parse().ok()?;
        Some(number.try_into().unwrap_or(u32::MAX))
    }
}

/// In a document's XML, a line end is only a space.
pub(super) fn on_one_line(text: &str) -> Cow<'_, str> {
    match memchr::memchr2(b'\r', b'\n', text.as_bytes()) {
        Some(_) => text.replace(['\r', '\n'], " ").into(),
        None => text.into(),
    }
}

/// Visits each node of `xml`. Of an element that is `skipped`, only the opening is visited.
pub(super) fn walk(
    xml: &str,
    skipped: &[&str],
    mut visit: impl FnMut(Node<'_>) -> Result<()>,
) -> Result<()> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut depth = 0_usize;
    // The depth of the element that is being skipped.
    let mut skipping = None;
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(element) => {
                depth += 1;
                limits::NESTING.check(depth)?;
                let name = element.local_name().into_inner();
                if skipping.is_none() {
                    visit(Node::Open(name, Element(&element)))?;
                    skipping = skipped.contains(&name).then_some(depth);
                }
            }
            Event::End(element) => {
                if skipping.is_none() {
                    visit(Node::Close(element.local_name().into_inner()))?;
                }
                skipping = skipping.filter(|&start| start < depth);
                depth = depth.saturating_sub(1);
            }
            Event::Eof if depth > 0 => return Err(damaged("it is cut short")),
            Event::Eof => return Ok(()),
            _ if skipping.is_some() => {}
            Event::Text(text) => visit(Node::Text(&text))?,
            Event::CData(text) => visit(Node::Text(&text))?,
            Event::GeneralRef(name) => match name.resolve_char_ref().map_err(damaged)? {
                Some(character) => visit(Node::Text(character.encode_utf8(&mut [0; 4])))?,
                None => {
                    let text =
                        resolve_xml_entity(&name).ok_or_else(|| damaged("an unknown entity"))?;
                    visit(Node::Text(text))?;
                }
            },
            _ => {}
        }
    }
}
