//! What the styles of a Word document do to its text. A style is known by its name, since its id is
//! in the language of the program that wrote it.

use std::collections::HashMap;

use super::blocks::Style;
use super::xml::{Element, Node, walk};
use crate::limits;
use crate::message::Result;

/// How many styles are followed from one to the one that it is based on.
const LONGEST_CHAIN: usize = 16;

/// The outline level of body text.
const NO_LEVEL: u32 = 9;

#[derive(Default)]
struct Definition {
    based_on: Option<String>,
    style: Option<Style>,
    hides: Option<bool>,
}

/// The styles by their ids.
#[derive(Default)]
pub(super) struct Styles(HashMap<String, Definition>);

impl Styles {
    pub fn read(xml: &str) -> Result<Self> {
        let mut styles = Self::default();
        let mut id = String::new();
        let mut definition = Definition::default();
        walk(xml, &["pPrChange", "rPrChange", "tblStylePr"], |node| {
            match node {
                Node::Open("style", it) => {
                    (id, definition) =
                        (it.get("styleId").unwrap_or_default(), Definition::default());
                }
                Node::Open("name", it) => {
                    definition.style = by_name(&it.get("val").unwrap_or_default())
                }
                Node::Open("basedOn", it) => definition.based_on = it.get("val"),
                Node::Open("vanish", it) => definition.hides = Some(is_on(it)),
                Node::Open(name, it) => definition.style = changed(definition.style, name, it),
                Node::Close("style") => {
                    _ = styles.0.insert(id.clone(), std::mem::take(&mut definition))
                }
                _ => {}
            }
            limits::LIST_ENTRIES.check(styles.0.len())
        })?;
        Ok(styles)
    }

    fn chain<'a>(&'a self, id: &str) -> impl Iterator<Item = &'a Definition> {
        let base = |definition: &&'a Definition| self.0.get(definition.based_on.as_ref()?);
        std::iter::successors(self.0.get(id), base).take(LONGEST_CHAIN)
    }

    pub fn style(&self, id: &str) -> Style {
        let defined = self.chain(id).find_map(|definition| definition.style);
        defined.or_else(|| by_name(id).filter(|_| !self.0.contains_key(id))).unwrap_or_default()
    }

    pub fn hides(&self, id: &str) -> Option<bool> {
        self.chain(id).find_map(|definition| definition.hides)
    }
}

fn by_name(name: &str) -> Option<Style> {
    let name = name.to_lowercase().replace(' ', "");
    match name.trim_end_matches(char::is_numeric) {
        "title" | "subtitle" | "heading" => Some(Style::Heading),
        "listbullet" | "listnumber" => Some(Style::Item),
        _ => None,
    }
}

/// `style` after the paragraph's property called `name`.
pub(super) fn changed(style: Option<Style>, name: &str, property: Element<'_>) -> Option<Style> {
    match name {
        "outlineLvl" if property.number("val") < Some(NO_LEVEL) => Some(Style::Heading),
        _ if style == Some(Style::Heading) => style,
        // List 0 is how a paragraph says that it is in none.
        "numId" => Some(if property.is("val", &["0"]) { Style::Body } else { Style::Item }),
        _ => style,
    }
}

/// A property that is there is on, unless it says otherwise.
pub(super) fn is_on(property: Element<'_>) -> bool {
    !property.is("val", &["0", "false", "off"])
}
