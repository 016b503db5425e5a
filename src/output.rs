//! The calls that write puzzles out. A page has the options that it was made for, under those that
//! the caller gives.

use std::path::Path;

use crate::host::{Drafts, Task, follow, system_font};
use crate::message::{Code, Error, Message, Result};
use crate::render::{Format, Layout, Sink, Subject, render, render_notices};
use crate::search::{Batch, Puzzle};

impl Subject<'_> {
    /// Gives the bytes of the subject in `format` to `sink`, a part at a time. Returns notices of
    /// what its pages had to give up.
    ///
    /// # Errors
    /// As [`Batch::render_with`], and if `sink` fails.
    pub fn write(
        self,
        format: Format,
        layout: &Layout,
        task: &Task,
        sink: Sink<'_>,
    ) -> Result<Vec<Message>> {
        let layout = &layout.over(self.page())?;
        task.run(|watch| render(self, format, layout, &system_font, watch, sink))
    }

    /// The bytes, and the notices of [`Subject::write`].
    pub(crate) fn render(
        self,
        format: Format,
        layout: &Layout,
        task: &Task,
    ) -> Result<(Vec<u8>, Vec<Message>)> {
        let mut bytes = Vec::new();
        let notices = self.write(format, layout, task, &mut |part| {
            let text = "there is not enough memory to hold it all; save it to a file";
            // One more, for the NUL that a C caller gets.
            bytes.try_reserve(part.len() + 1).map_err(|_| Error::new(Code::PastLimit, text))?;
            bytes.extend_from_slice(part);
            Ok(())
        })?;
        Ok((bytes, notices))
    }

    /// Writes a file, and with it any `cover`, both or neither.
    pub(crate) fn save(
        self,
        path: &Path,
        cover: Option<&Path>,
        format: Option<Format>,
        layout: &Layout,
        task: &Task,
    ) -> Result<Vec<Message>> {
        let format = match format {
            Some(format) => format,
            None => Format::of_path(path)?,
        };
        let mut drafts = Drafts::default();
        let mut notices = Vec::new();
        let mut add = |path, format| {
            drafts.add(Some(path), |sink| {
                notices.extend(self.write(format, layout, task, sink)?);
                Ok(())
            })
        };
        add(path, format)?;
        if let Some(cover) = cover {
            if follow(cover).is_ok_and(|end| follow(path).ok() == Some(end)) {
                return Err(Error::new(Code::SameFile, "the cover needs a name of its own"));
            }
            add(cover, Format::Cover)?;
        }
        drafts.commit()?;
        Ok(notices)
    }

    fn render_notices(self, format: Format, layout: &Layout) -> Result<Vec<Message>> {
        let layout = &layout.over(self.page())?;
        Task::new().run(|watch| render_notices(self, format, layout, &system_font, watch))
    }
}

impl Puzzle {
    /// The puzzle in `format`.
    ///
    /// # Errors
    /// If it cannot fit a page legibly, no font has one of its letters, the layout makes no sense
    /// for it, or this build lacks the format.
    pub fn render(&self, format: Format, layout: &Layout) -> Result<Vec<u8>> {
        Ok(Subject::One(self).render(format, layout, &Task::new())?.0)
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
        Subject::One(self).save(path.as_ref(), None, format, layout, &Task::new())
    }

    /// The notices that go with [`Puzzle::render`]: what its pages have to give up, such as a list
    /// that goes on to a second page.
    ///
    /// # Errors
    /// As [`Puzzle::render`].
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

    /// As [`Puzzle::save`], for all the puzzles in one file, a page or a puzzle at a time.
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
