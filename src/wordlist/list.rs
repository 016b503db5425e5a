//! A list of entries.

use std::collections::HashSet;

use super::entry::{Entry, Origin};
use crate::error::{Error, Message, Result, counted};
use crate::limits;
use crate::random::Random;
use crate::text::{Language, Spelling};

/// The size of grid that a file asks for, and where it does.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GivenSize {
    pub width: u32,
    pub height: u32,
    pub origin: Origin,
}

/// Entries in order, with what else their file said: a size, a title, a language.
///
/// ```
/// use wordgames::{ReadOptions, WordList};
///
/// let file = "word,clue\notter,It floats on its back\nheron,It wades\n";
/// let list = WordList::from_bytes(file.as_bytes(), &ReadOptions::default())?;
/// assert_eq!(list.entries()[1].clue(), Some("It wades"));
/// # Ok::<(), wordgames::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct WordList {
    pub(crate) entries: Vec<Entry>,
    pub(crate) size: Option<GivenSize>,
    pub(crate) title: Option<String>,
    pub(crate) language: Language,
    pub(crate) notices: Vec<Message>,
}

impl WordList {
    /// An empty list.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds an entry at the end.
    ///
    /// # Errors
    /// If `text` is empty, either text holds a control character, or a limit is passed.
    pub fn add(&mut self, text: &str, clue: Option<&str>) -> Result<()> {
        self.push(Entry::new(text, clue, Origin::Typed)?)
    }

    /// Gives the list a language, which puzzles and games from it then have.
    pub fn set_language(&mut self, language: Language) {
        self.language = language;
    }

    pub(crate) fn push(&mut self, entry: Entry) -> Result<()> {
        limits::LIST_ENTRIES.check(self.entries.len() + 1)?;
        self.entries.push(entry);
        Ok(())
    }

    /// Adds the entries and notices of `other`, and takes from it what this list does not say.
    pub(crate) fn append(&mut self, other: &Self) {
        self.entries.extend_from_slice(&other.entries);
        self.notices.extend_from_slice(&other.notices);
        self.size = self.size.or(other.size);
        if self.title.is_none() {
            self.title.clone_from(&other.title);
        }
        if !self.language.is_given() {
            self.language = other.language.clone();
        }
    }

    /// This list with only `count` different entries, drawn by `seed`, in their order.
    ///
    /// # Errors
    /// If `count` is 0, or more than the list has.
    pub fn pick(&self, count: usize, seed: u64) -> Result<Self> {
        limits::LIST_ENTRIES.check_positive(count, "the number of words to pick")?;
        let mut order: Vec<usize> = (0..self.entries.len()).collect();
        Random::new(seed).shuffle(&mut order);
        let spelling = Spelling::plain(&self.language);
        let mut seen = HashSet::new();
        let is_new = |&index: &usize| seen.insert(spelling.joined(self.entries[index].text()));
        let mut picked: Vec<usize> = order.into_iter().filter(is_new).take(count).collect();
        if picked.len() < count {
            let have = counted(picked.len(), "different word");
            let text = format!("cannot pick {count} words from a list of {have}");
            return Err(Error::argument(text).value("pick", picked.len()));
        }
        picked.sort_unstable();
        Ok(Self {
            entries: picked.into_iter().map(|index| self.entries[index].clone()).collect(),
            size: self.size,
            title: self.title.clone(),
            language: self.language.clone(),
            notices: self.notices.clone(),
        })
    }

    /// The entries, in file order, repeats kept.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The title that stood above the words, or a theme's title.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// A theme's language, or the one that the list was given or read with.
    pub fn language(&self) -> &Language {
        &self.language
    }

    /// What the reader skipped or guessed at.
    pub fn notices(&self) -> &[Message] {
        &self.notices
    }
}
