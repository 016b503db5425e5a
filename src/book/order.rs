//! One puzzle that is to be made, and how it is suited to its page.

use super::kind::Kind;
use super::member::Member;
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

    pub(super) fn is_size_open(&self) -> bool {
        let request = self.request.with_list(&self.list.only(Vec::new(), None));
        matches!(request.and_then(|request| request.size()), Ok(Size::Auto))
    }
}

pub(super) fn overflows(puzzle: &dyn Member, (columns, rows): (u32, u32)) -> bool {
    let facts = puzzle.facts();
    facts.width > columns || facts.height > rows
}
