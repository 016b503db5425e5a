//! The options of a book's front matter.

use std::ffi::OsStr;
use std::path::Path;

use super::info::{Form, OptionInfo};
use super::table::{Row, Setter, set_by_name};
use crate::book::Batch;
use crate::host::read_bytes;
use crate::message::{Code, Error, Result};
use crate::sheet::FrontMatter;
use crate::text::{tidy_line, tidy_lines};

pub(super) const FRONT_MATTER: &[Row<FrontMatter>] = &[
    Row::new(
        "subtitle",
        "TEXT",
        "Printed under the book's title",
        Setter::Text(|front, text| {
            front.subtitle = tidy_line(text, "the subtitle")?;
            Ok(())
        }),
    ),
    Row::new(
        "author",
        "TEXT",
        "Printed on the title page and the cover",
        Setter::Text(|front, text| {
            front.author = tidy_line(text, "the author")?;
            Ok(())
        }),
    ),
    Row::new(
        "copyright",
        "TEXT",
        "Printed on the back of the title page",
        Setter::Text(|front, text| {
            front.copyright = tidy_lines(text, "the copyright notice")?;
            Ok(())
        }),
    ),
    Row::switch("contents", "Add a table of contents", |front, on| front.contents = on),
    Row::switch("how-to-play", "Add a page with the rules", |front, on| front.how_to_play = on),
    Row::<FrontMatter>::new(
        "intro",
        "FILE",
        "Add pages of text, in which # begins a heading; may be given again",
        Setter::Paths(intro),
    )
    .form(Form::FilesOrBytes)
    .manual("An empty line stands between paragraphs"),
];

/// A spec has a title of its own, which it gives to its books.
const TITLE: &[Row<FrontMatter>] = &[Row::new(
    "title",
    "TEXT",
    "The book's title",
    Setter::Text(|front, text| {
        front.title = tidy_line(text, "the title")?;
        Ok(())
    }),
)];

fn intro(front: &mut FrontMatter, path: &Path) -> Result<()> {
    read_bytes(path, |bytes| front.add_intro_bytes(bytes))
}

/// Every option of a book's front matter, with or without its title.
pub fn book_options(has_title: bool) -> Vec<OptionInfo> {
    let title = if has_title { TITLE } else { &[] };
    title.iter().chain(FRONT_MATTER).map(|row| row.info("Book")).collect()
}

impl Batch {
    /// Sets a book's `title`, or an option of its front matter, as
    /// [`Spec::set_option`](crate::Spec::set_option) does.
    ///
    /// # Errors
    /// If this is a class set, there is no such option, or it cannot take `value`.
    pub fn set_option(&mut self, name: &str, value: impl AsRef<OsStr>) -> Result<()> {
        let front = self.front_matter_mut()?;
        set_by_name(TITLE.iter().chain(FRONT_MATTER), front, name, value.as_ref())
    }

    /// As the `intro` option, with the bytes of the text.
    ///
    /// # Errors
    /// If this is a class set, or the bytes are no text or are past a limit.
    pub fn add_intro_bytes(&mut self, bytes: &[u8]) -> Result<()> {
        self.front_matter_mut()?.add_intro_bytes(bytes)
    }

    fn front_matter_mut(&mut self) -> Result<&mut FrontMatter> {
        let none = || Error::new(Code::NotABook, "a class set has no title page or front matter");
        self.front_matter.as_mut().ok_or_else(none)
    }
}
