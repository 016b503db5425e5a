//! What all the pages of one document share.

use std::cell::RefCell;

use super::typeset::Typesetter;
use crate::message::{Message, Phrases};
use crate::render::layout::Layout;
use crate::sheet::{Document, Locale};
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
        self.layout.sheet.phrases(locale)
    }

    pub fn note(self, notice: Option<Message>) {
        self.notices.borrow_mut().extend(notice);
    }
}
