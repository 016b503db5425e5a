//! The public calls that write a puzzle, a class set or a book.

use std::path::Path;

use crate::book::{AnyPuzzle, Batch, Subject};
use crate::host::Task;
use crate::message::{Message, Result};
use crate::render::{Format, Layout};
use crate::search::Puzzle;

impl Puzzle {
    /// The puzzle in `format`.
    ///
    /// # Errors
    /// If it cannot fit a page legibly, no font has one of its letters, the layout makes no sense
    /// for it, or this build lacks the format.
    pub fn render(&self, format: Format, layout: &Layout) -> Result<Vec<u8>> {
        Ok(Subject::Search(self).render(format, layout, &Task::new())?.0)
    }

    /// Writes the puzzle to a file, whole or not at all. With no format, the extension decides.
    /// Returns the notices of [`Puzzle::render_notices`].
    ///
    /// # Errors
    /// If the file cannot be written, and as [`Puzzle::render`].
    pub fn save(
        &self,
        path: impl AsRef<Path>,
        format: Option<Format>,
        layout: &Layout,
    ) -> Result<Vec<Message>> {
        Subject::Search(self).save(path.as_ref(), None, format, layout, &Task::new())
    }

    /// The notices that go with [`Puzzle::render`]: what its pages have to give up, such as a list
    /// that goes on to a second page.
    ///
    /// # Errors
    /// As [`Puzzle::render`].
    pub fn render_notices(&self, format: Format, layout: &Layout) -> Result<Vec<Message>> {
        Subject::Search(self).render_notices(format, layout)
    }
}

impl AnyPuzzle {
    /// As [`Puzzle::render`].
    ///
    /// # Errors
    /// For a format that its kind lacks, and as [`Puzzle::render`].
    pub fn render(&self, format: Format, layout: &Layout) -> Result<Vec<u8>> {
        Ok(Subject::One(self).render(format, layout, &Task::new())?.0)
    }

    /// As [`Puzzle::save`].
    ///
    /// # Errors
    /// If the file cannot be written, and as [`AnyPuzzle::render`].
    pub fn save(
        &self,
        path: impl AsRef<Path>,
        format: Option<Format>,
        layout: &Layout,
    ) -> Result<Vec<Message>> {
        Subject::One(self).save(path.as_ref(), None, format, layout, &Task::new())
    }

    /// As [`Puzzle::render_notices`].
    ///
    /// # Errors
    /// As [`AnyPuzzle::render`].
    pub fn render_notices(&self, format: Format, layout: &Layout) -> Result<Vec<Message>> {
        Subject::One(self).render_notices(format, layout)
    }
}

impl Batch {
    /// As [`Puzzle::render_notices`]. For a book they also say if a printer would refuse its length.
    ///
    /// # Errors
    /// As [`Batch::render`].
    pub fn render_notices(&self, format: Format, layout: &Layout) -> Result<Vec<Message>> {
        Subject::Many(self).render_notices(format, layout)
    }

    /// All the puzzles as one document in `format`.
    ///
    /// # Errors
    /// For JSON that would be too large to open again, and as [`Puzzle::render`].
    pub fn render(&self, format: Format, layout: &Layout) -> Result<Vec<u8>> {
        self.render_with(format, layout, &Task::new())
    }

    /// As [`Batch::render`], under a task that can watch and stop the work.
    ///
    /// # Errors
    /// If the task stops the work, and as [`Batch::render`].
    pub fn render_with(&self, format: Format, layout: &Layout, task: &Task) -> Result<Vec<u8>> {
        Ok(Subject::Many(self).render(format, layout, task)?.0)
    }

    /// As [`Puzzle::save`], for all the puzzles in one file, a page or a puzzle at a time. A name with
    /// `{n}` in it gives each puzzle a file, with its number there. All are written, or none.
    ///
    /// # Errors
    /// If the file cannot be written, and as [`Batch::render`].
    pub fn save(
        &self,
        path: impl AsRef<Path>,
        format: Option<Format>,
        layout: &Layout,
    ) -> Result<Vec<Message>> {
        self.save_with(path, format, layout, &Task::new())
    }

    /// As [`Batch::save`], under a task that can watch and stop the work.
    ///
    /// # Errors
    /// If the task stops the work, which then writes nothing, and as [`Batch::save`].
    pub fn save_with(
        &self,
        path: impl AsRef<Path>,
        format: Option<Format>,
        layout: &Layout,
        task: &Task,
    ) -> Result<Vec<Message>> {
        Subject::Many(self).save(path.as_ref(), None, format, layout, task)
    }
}
