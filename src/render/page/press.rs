//! What all the pages of one document share.

use std::cell::RefCell;

use super::typeset::Typesetter;
use crate::message::Message;
use crate::render::layout::Layout;
use crate::watch::Watch;

#[derive(Clone, Copy)]
pub(super) struct Press<'a> {
    pub layout: &'a Layout,
    pub setter: &'a Typesetter<'a>,
    pub watch: Watch<'a>,
    /// What the pages had to give up.
    pub notices: &'a RefCell<Vec<Message>>,
}

impl Press<'_> {
    pub fn note(self, notice: Option<Message>) {
        self.notices.borrow_mut().extend(notice);
    }
}
