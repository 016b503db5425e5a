//! What all the pages of one document share.

use std::cell::RefCell;

use super::typeset::Typesetter;
use crate::message::{Message, Phrases};
use crate::render::layout::Layout;
use crate::sheet::{Document, Locale, Printable};
use crate::watch::Watch;

#[derive(Clone, Copy)]
pub(crate) struct Press<'a> {
    pub document: &'a Document<'a>,
    pub layout: &'a Layout,
    pub setter: &'a Typesetter<'a>,
    pub watch: Watch<'a>,
    /// What the pages had to give up.
    pub notices: &'a RefCell<Vec<Message>>,
}

impl<'a> Press<'a> {
    /// The phrases for a sheet in `locale`, or for the document if it is the document's.
    pub fn phrases(self, locale: &Locale) -> Phrases<'a> {
        self.layout.sheet.phrases(locale).general_if(self.document.has_general_wording)
    }

    /// What the kind of `puzzle` is called, where kinds are mixed and its title does not say.
    pub fn kind_of(self, puzzle: &dyn Printable) -> &'a str {
        if self.document.rules.len() < 2 || puzzle.own_title().is_none() {
            return "";
        }
        self.phrases(&puzzle.locale()).get(puzzle.kind_phrase())
    }

    /// The number that is printed for the document's puzzle at `at`.
    pub fn number(self, at: usize) -> usize {
        self.layout.number(self.document.place.unwrap_or(0) + at)
    }

    /// How the contents and the solutions name the puzzle at `at`.
    pub fn caption(self, at: usize) -> String {
        let puzzle = self.document.puzzles[at];
        let title = puzzle.shown_title(&self.layout.sheet);
        format!("{}. {}", self.number(at), dotted(title, self.kind_of(puzzle)))
    }

    pub fn note(self, notice: Option<Message>) {
        self.notices.borrow_mut().extend(notice);
    }
}

/// Both texts with a dot between, or the one that is not empty.
pub(crate) fn dotted(first: &str, second: &str) -> String {
    let dot = if first.is_empty() || second.is_empty() { "" } else { " · " };
    [first, second].join(dot)
}
