//! Many titled lists, for a book: from separate files, or from one table.

use std::str::FromStr;

use super::account::Account;
use super::kind::NamedAs;
use super::list::WordList;
use super::list_options::ListOptions;
use super::read::Parsed;
use super::read_options::ReadOptions;
use super::roles::title_key;
use super::titled::{FileTitle, Title, TitledList};
use crate::limits;
use crate::message::{Code, Error, Message, Result, quoted};
use crate::named::by_name;
use crate::text::tidy;

/// How one file holds its lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ListLayout {
    /// One list for each title in a title column, on each sheet, or under each plain heading. With
    /// none of these, the file is one list.
    #[default]
    Auto,
    /// One list a row, whose first cell is its title.
    Rows,
    /// One list a column, whose top cell is its title.
    Columns,
    /// One list on each sheet of a workbook, whose name is its title.
    Sheets,
    /// One list under each heading.
    Headings,
}

impl FromStr for ListLayout {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let layouts = [
            ("auto", Self::Auto),
            ("rows", Self::Rows),
            ("columns", Self::Columns),
            ("sheets", Self::Sheets),
            ("headings", Self::Headings),
        ];
        by_name("layout", &layouts, name)
    }
}

/// The titled lists of a book, in order.
///
/// ```
/// use wordgames::{Collection, ListLayout, ReadOptions, Spec, Task};
///
/// let mut lists = Collection::new();
/// let table = b"Pond,otter,heron,newt\nFarm,cow,hen,goat\n";
/// lists.add_bytes("Untitled", table, ListLayout::Rows, &ReadOptions::default())?;
/// let book = Spec::new().generate_book(&lists, 1, &Task::new())?;
/// assert_eq!(book.puzzles()[1].title(), Some("Farm"));
/// # Ok::<(), wordgames::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Collection {
    pub(crate) lists: Vec<TitledList>,
    /// Of the files that hold several lists.
    pub(crate) account: Account,
    /// Options for every list, over the spec's and under each list's own.
    pub(crate) shared: ListOptions,
}

impl Collection {
    /// An empty collection.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds one list under `title`.
    ///
    /// # Errors
    /// If the title is empty or holds a control character, or past 2,000 lists.
    pub fn add_list(&mut self, title: &str, list: WordList) -> Result<()> {
        let lists = vec![TitledList::new(&checked_title(title)?, Ok(list))];
        self.append(Self { lists, ..Self::new() })
    }

    /// Sets an option for the list with this title, over the spec's: `kind`, `chapter`, `size`, `shape` (a
    /// built-in one), `difficulty`, `directions`, `message`, `secret`, `note`, `passage` or `seed`. The value
    /// is checked when the book is made.
    ///
    /// # Errors
    /// If there is no such list or option.
    pub fn set_option(&mut self, title: &str, name: &str, value: &str) -> Result<()> {
        limits::TEXT_BYTES.check(value.len())?;
        let key = title_key(title);
        let is_meant: Vec<bool> =
            self.titles().into_iter().map(|it| title_key(it) == key).collect();
        if !is_meant.contains(&true) {
            return Err(Error::new(
                Code::NoSuchList,
                format!("no list has the title {}", quoted(title)),
            )
            .with("title", title));
        }
        for (list, _) in self.lists.iter_mut().zip(is_meant).filter(|(_, is_meant)| *is_meant) {
            list.options.set(name, value)?;
            list.shape_file.take_if(|_| name.trim().eq_ignore_ascii_case("shape"));
        }
        Ok(())
    }

    /// Adds the lists in a file's bytes. A file of one list with no title is called `name`.
    ///
    /// # Errors
    /// As [`WordList::from_bytes`] and [`Collection::add_list`].
    pub fn add_bytes(
        &mut self,
        name: &str,
        bytes: &[u8],
        layout: ListLayout,
        options: &ReadOptions,
    ) -> Result<()> {
        let untitled = Title::Given(checked_title(name)?);
        self.append(Self::parse(untitled, bytes, layout, options, NamedAs::Anything)?)
    }

    /// The lists in a file. One that has no title of its own has that of the file.
    pub(crate) fn of_file(
        title: FileTitle,
        bytes: &[u8],
        layout: ListLayout,
        options: &ReadOptions,
        named_as: NamedAs,
    ) -> Result<Self> {
        Self::parse(Title::OfFile(title), bytes, layout, options, named_as)
    }

    /// What stands for a file that could not be read.
    pub(crate) fn of_faulty_file(title: FileTitle, error: Error) -> Self {
        Self { lists: vec![TitledList::titled(Title::OfFile(title), Err(error))], ..Self::new() }
    }

    /// The options of the `nth` list, in the order in which they are to be set.
    pub(crate) fn options_of(&self, nth: usize) -> impl Iterator<Item = &(&'static str, String)> {
        self.shared.0.iter().chain(&self.lists[nth].options.0)
    }

    /// The title of each list.
    pub(crate) fn titles(&self) -> Vec<&str> {
        let files = self.lists.iter().filter_map(|list| match &list.title {
            Title::OfFile(title) => Some(title),
            Title::Given(_) => None,
        });
        let are_numbered =
            files.clone().count() > 1 && files.clone().all(|file| file.unnumbered.is_some());
        let titles = self.lists.iter().map(|list| match &list.title {
            Title::OfFile(FileTitle { unnumbered: Some(title), .. }) if are_numbered => title,
            Title::OfFile(FileTitle { whole: title, .. }) | Title::Given(title) => title,
        });
        titles.map(String::as_str).collect()
    }

    pub(crate) fn append(&mut self, other: Self) -> Result<()> {
        limits::PUZZLES.check(self.lists.len() + other.lists.len())?;
        self.lists.extend(other.lists);
        self.account.append(other.account);
        Ok(())
    }

    /// What the reader skipped or guessed at, in all the files and lists.
    pub fn notices(&self) -> Vec<Message> {
        let mut notices = self.shared_notices();
        for (list, title) in self.lists.iter().zip(self.titles()) {
            let own = list.words.iter().flat_map(WordList::notices);
            notices.extend(own.map(|notice| notice.clone().about_list(title)));
        }
        notices
    }

    /// The notices that are of no one list.
    pub(crate) fn shared_notices(&self) -> Vec<Message> {
        // Whole lines would leave the lists without their titles.
        let for_book = |notice: Message| match notice.remedies() {
            [only] if only.option == "column" && only.value.is_some() => {
                notice.without_option("column")
            }
            _ => notice,
        };
        self.account.notices().into_iter().map(for_book).collect()
    }

    fn parse(
        untitled: Title,
        bytes: &[u8],
        layout: ListLayout,
        options: &ReadOptions,
        named_as: NamedAs,
    ) -> Result<Self> {
        let is_table = matches!(layout, ListLayout::Rows | ListLayout::Columns);
        let named_as = if is_table { NamedAs::Table } else { named_as };
        let mut collection = Self::new();
        let parsed = Parsed::new(bytes, options, named_as, true)?;
        collection.add_parsed(parsed, untitled, layout, options)?;
        for words in collection.lists.iter_mut().flat_map(|list| &mut list.words) {
            words.language = options.language.or(&words.language);
        }
        Ok(collection)
    }
}

fn checked_title(title: &str) -> Result<String> {
    let unusable = || {
        Error::new(
            Code::BadText,
            format!("the title {} is empty or holds a control character", quoted(title)),
        )
        .with("name", "the title")
        .with("text", title)
    };
    tidy(title).filter(|title| !title.is_empty()).ok_or_else(unusable)
}
