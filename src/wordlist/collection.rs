//! Many titled lists, for a book: from separate files, or from one table.

use std::str::FromStr;

use super::list::WordList;
use super::list_options::ListOptions;
use super::plain::NamedAs;
use super::read::{Parsed, ReadOptions};
use super::roles::title_key;
use super::titled::{
    FileTitle, Title, TitledList, by_column, by_row, by_title, has_titles, is_bare_grid,
    split_single_cell,
};
use crate::limits;
use crate::message::{Code, Error, Message, Result, quoted};
use crate::named::by_name;
use crate::text::tidy;

/// How one file holds its lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ListLayout {
    /// One list for each title in a title column; with no such column, the file is one list.
    #[default]
    Auto,
    /// One list a row, whose first cell is its title.
    Rows,
    /// One list a column, whose top cell is its title.
    Columns,
}

impl FromStr for ListLayout {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        by_name(
            "layout",
            &[("auto", Self::Auto), ("rows", Self::Rows), ("columns", Self::Columns)],
            name,
        )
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
    pub(crate) notices: Vec<Message>,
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
    /// built-in one), `difficulty`, `directions`, `message`, `secret`, `note` or `passage`. The value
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
        Self {
            lists: vec![TitledList {
                title: Title::OfFile(title),
                words: Err(error),
                options: ListOptions::default(),
            }],
            ..Self::new()
        }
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
        self.notices.extend(other.notices);
        Ok(())
    }

    fn parse(
        untitled: Title,
        bytes: &[u8],
        layout: ListLayout,
        options: &ReadOptions,
        named_as: NamedAs,
    ) -> Result<Self> {
        let column = options.column.as_deref();
        let is_laid_out = layout != ListLayout::Auto;
        let named_as = if is_laid_out { NamedAs::Table } else { named_as };
        let titled = |list: WordList| TitledList {
            title: list.title.clone().map_or_else(|| untitled.clone(), Title::Given),
            words: split_single_cell(list),
            options: ListOptions::default(),
        };
        let (mut lists, notices) = match Parsed::new(bytes, options, named_as, true)? {
            Parsed::Table(mut table) if is_laid_out || has_titles(&table, column) => {
                let lists = match layout {
                    ListLayout::Auto => by_title(&mut table, column)?,
                    ListLayout::Rows => by_row(&mut table)?,
                    ListLayout::Columns => by_column(&mut table)?,
                };
                (lists, table.notices)
            }
            Parsed::Table(table) if column.is_none() && is_bare_grid(&table) => {
                return Err(Error::new(
                    Code::UnclearLists,
                    "it is unclear whether each row or each column is a list",
                )
                .option("lists", "to say rows or columns"));
            }
            Parsed::Lists(lists, notices) if lists.len() > 1 => {
                (lists.into_iter().map(titled).collect(), notices)
            }
            parsed => (vec![titled(parsed.into_list(options)?)], Vec::new()),
        };
        for words in lists.iter_mut().flat_map(|list| &mut list.words) {
            words.language = options.language.clone();
        }
        Ok(Self { lists, notices, ..Self::new() })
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
