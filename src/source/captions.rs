//! What a puzzle of any kind says of itself.

use crate::message::Result;
use crate::text::tidy_line;
use crate::wordlist::WordList;

#[derive(Clone, Debug, Default)]
pub(crate) struct Captions {
    /// An empty one is no title, whatever the list says.
    title: Option<String>,
    /// A fact that is printed under the puzzle.
    pub note: Option<String>,
    /// The chapter of a book that the puzzle is in.
    pub chapter: Option<String>,
}

impl Captions {
    pub fn set_title(&mut self, title: &str) -> Result<()> {
        self.title = Some(tidy_line(title, "the title")?.unwrap_or_default());
        Ok(())
    }

    /// The title that was set, or else that of `list`.
    pub fn title(&self, list: &WordList) -> Option<String> {
        let title = self.title.as_deref().or(list.title())?;
        (!title.is_empty()).then(|| title.into())
    }
}
