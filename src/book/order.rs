//! One puzzle that is to be made, and how it is suited to its page.

use std::borrow::Cow;
use std::collections::HashSet;

use super::kind::Kind;
use super::member::Member;
use crate::drill::Bingo;
use crate::grid::Size;
use crate::message::Result;
use crate::source::{Request, Run};
use crate::wordlist::WordList;

/// For each puzzle, the columns and rows of the largest grid that would share a page with its list.
pub(crate) type Rooms<'a> = &'a dyn Fn(&[&dyn Member]) -> Vec<(u32, u32)>;

pub(crate) struct Order<'a> {
    pub kind: Kind,
    pub request: Request,
    /// Its words join those of the request, or a pick of them does.
    pub list: &'a WordList,
}

impl Order<'_> {
    pub fn make(&self, run: Run<'_>) -> Result<Box<dyn Member>> {
        self.kind.make(&self.request, self.list, run)
    }

    /// The puzzle for `run`, made again if it is too large for its page, and the run that made it.
    pub fn make_for_page<'a>(
        &self,
        rooms: Option<Rooms<'_>>,
        run: Run<'a>,
    ) -> Result<(Box<dyn Member>, Run<'a>)> {
        let puzzle = self.make(run)?;
        let room = rooms.filter(|_| self.is_size_open()).map(|rooms| rooms(&[&*puzzle])[0]);
        let run = Run { room, ..run };
        if room.is_some_and(|room| overflows(&*puzzle, room)) {
            return Ok((self.make(run)?, run));
        }
        Ok((puzzle, run))
    }

    /// A request and a list that have just the words which `puzzle` drew, with no more to pick.
    pub fn with_words_of(&self, puzzle: &dyn Member) -> (Request, Cow<'_, WordList>) {
        let mut request = self.request.clone();
        request.words.clear_pick();
        if self.request.words.pick().is_none() {
            return (request, Cow::Borrowed(self.list));
        }
        let drawn: HashSet<&str> = puzzle.facts().words.iter().map(|it| it.entry.text()).collect();
        let entries = self.list.entries();
        let kept = (0..entries.len()).filter(|&at| drawn.contains(entries[at].text()));
        (request, Cow::Owned(self.list.only(kept.collect(), None)))
    }

    /// Drops the options that were meant for the other kinds beside it in a book or a pack.
    pub(super) fn among_others(mut self) -> Result<Self> {
        if self.kind != Kind::Search {
            self.request.words.clear_secrets();
        }
        if self.kind == Kind::Bingo && !Bingo::may_have(self.request.size()?) {
            self.request.set_size(Size::Auto)?;
        }
        Ok(self)
    }

    pub(super) fn is_size_open(&self) -> bool {
        let request = self.request.with_list(&self.list.only(Vec::new(), None));
        matches!(request.and_then(|request| request.size()), Ok(Size::Auto))
    }
}

pub(super) fn overflows(puzzle: &dyn Member, (columns, rows): (u32, u32)) -> bool {
    let facts = puzzle.facts();
    facts.width > columns || facts.height > rows
}
