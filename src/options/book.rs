//! The options of a book's front matter.

use std::collections::btree_map::Entry;
use std::ffi::OsStr;
use std::path::Path;

use super::info::OptionInfo;
use super::table::{Row, Setter, find_row, set_by_name};
use crate::book::Batch;
use crate::host::{folder_of, read_bytes};
use crate::limits;
use crate::message::{Code, Error, Result, quoted};
use crate::render::named_pictures;
use crate::sheet::{FrontMatter, paragraphs, picture_key};
use crate::text::{tidy_line, tidy_lines};
use crate::wordlist::{Folder, Picture, read_named};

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
        "Add pages of text before the puzzles, in Markdown; may be given again",
        Setter::Paths(|front, path| add_file(front, path, |front| &mut front.intros)),
    )
    .or_bytes(|front, bytes| add_text(front, bytes, None, |front| &mut front.intros))
    .manual("See [your own pages](books.md#your-own-pages)"),
    Row::<FrontMatter>::new(
        "outro",
        "FILE",
        "Add such pages after the solutions; may be given again",
        Setter::Paths(|front, path| add_file(front, path, |front| &mut front.outros)),
    )
    .or_bytes(|front, bytes| add_text(front, bytes, None, |front| &mut front.outros)),
    Row::new(
        "blurb",
        "TEXT",
        "Printed on the back of the cover",
        Setter::Text(|front, text| {
            front.blurb = tidy_lines(text, "the blurb")?;
            Ok(())
        }),
    ),
];

/// In pixels: five inches at 300 to the inch.
const LONGEST_PICTURE_SIDE: u32 = 1_500;

/// The introductions, or what follows the solutions.
type Texts = fn(&mut FrontMatter) -> &mut Vec<String>;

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

fn add_file(front: &mut FrontMatter, path: &Path, texts: Texts) -> Result<()> {
    read_bytes(path, |bytes| add_text(front, bytes, Some(&folder_of(path)), texts))
}

/// Adds the text in `bytes`, and the pictures that it names in its `folder`.
fn add_text(
    front: &mut FrontMatter,
    bytes: &[u8],
    folder: Option<&Folder>,
    texts: Texts,
) -> Result<()> {
    limits::INTROS.check(front.intros.len() + front.outros.len() + 1)?;
    let markdown = paragraphs(bytes)?;
    let mut pictures = front.pictures.clone();
    for name in named_pictures(&markdown).iter().filter(|name| !name.starts_with("data:")) {
        let Entry::Vacant(place) = pictures.entry(picture_key(&markdown, name)) else { continue };
        let picture = Picture::of_file_within(&read_named(folder, name)?, LONGEST_PICTURE_SIDE);
        place.insert(picture.map_err(|error| error.about(quoted(name)))?.as_str().into());
        limits::PICTURE_BYTES.check(pictures.values().map(String::len).sum())?;
    }
    front.pictures = pictures;
    texts(front).push(markdown);
    Ok(())
}

/// Every option of a book's front matter, with or without its title.
pub fn book_options(has_title: bool) -> Vec<OptionInfo> {
    let title = if has_title { TITLE } else { &[] };
    title.iter().chain(FRONT_MATTER).map(|row| row.info("Book")).collect()
}

impl Batch {
    /// Sets a book's `title`, or an option of its front matter, as
    /// [`Spec::set_option`](crate::Spec::set_option) does. A class set becomes a book.
    ///
    /// # Errors
    /// If there is no such option, or it cannot take `value`.
    pub fn set_option(&mut self, name: &str, value: impl AsRef<OsStr>) -> Result<()> {
        self.change_front(|front| {
            set_by_name(TITLE.iter().chain(FRONT_MATTER), front, name, value.as_ref())
        })
    }

    /// As [`Batch::set_option`] for an option that names a file, with that file's bytes.
    ///
    /// # Errors
    /// If there is no such option, or the bytes are no text or are past a limit.
    pub fn set_option_bytes(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        self.change_front(|front| find_row(FRONT_MATTER.iter(), name)?.set_bytes(front, bytes))
    }

    /// As [`Batch::set_option_bytes`] for the option `intro`.
    ///
    /// # Errors
    /// If the bytes are no text or are past a limit.
    pub fn add_intro_bytes(&mut self, bytes: &[u8]) -> Result<()> {
        self.set_option_bytes("intro", bytes)
    }

    /// Makes a class set a book, as any option of a book does.
    #[doc(hidden)]
    pub fn make_book(&mut self) -> Result<()> {
        self.change_front(|_| Ok(()))
    }

    fn change_front(&mut self, change: impl FnOnce(&mut FrontMatter) -> Result<()>) -> Result<()> {
        if !self.names.is_empty() {
            let text = "a class set with pupils' names has no title page or front matter";
            return Err(Error::new(Code::NotABook, text));
        }
        let mut front = self.front_matter.clone().unwrap_or_default();
        change(&mut front)?;
        self.front_matter = Some(front);
        Ok(())
    }
}
