//! A list of entries.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;

use super::account::Account;
use super::entry::Entry;
use super::picture::Picture;
use crate::limits;
use crate::message::{Code, Error, Message, Origin, Result, counted, quoted};
use crate::random::Random;
use crate::text::{Language, Spelling, without_accents};

/// The size of grid that a file asks for, and where it does.
#[derive(Clone, Debug)]
pub(crate) struct GivenSize {
    pub width: u32,
    pub height: u32,
    pub origin: Origin,
    /// The same line as an entry, if it stands above other numbers and so may be one of them.
    pub as_entry: Option<Entry>,
}

impl GivenSize {
    fn doubt(&self) -> Option<Message> {
        let entry = self.as_entry.as_ref()?;
        let text = format!("took {} for the size of the grid", entry.cite());
        Some(
            Message::new(Code::TookSize, text)
                .naming("word", entry.cite())
                .option("size", "to make it a word"),
        )
    }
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
    /// How it was read, if it is from a file.
    pub(crate) account: Option<Arc<Account>>,
    /// Whether these are the English words that stand in where none are given.
    pub(crate) is_default: bool,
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

    /// Gives `word` a picture: emoji or a `data:` URL in UTF-8, or the bytes of a PNG or a JPEG.
    ///
    /// # Errors
    /// If the list lacks the word, or the picture is none of those, is damaged or is past a limit.
    pub fn set_picture(&mut self, word: &str, picture: impl AsRef<[u8]>) -> Result<()> {
        let word = Entry::new(word, None, Origin::Typed)?;
        let picture = match str::from_utf8(picture.as_ref()) {
            Ok(text) => Picture::from_text(text.trim())?,
            Err(_) => Picture::of_file(picture.as_ref())?,
        };
        let is_meant = |entry: &Entry| entry.text() == word.text();
        if !self.entries.iter().any(is_meant) {
            let text = format!("the list has no word {} to give a picture", quoted(word.text()));
            return Err(Error::new(Code::NoSuchWord, text).with("word", word.text()));
        }
        let size = |it: &Entry| {
            if is_meant(it) { Some(picture.as_str().len()) } else { it.picture().map(str::len) }
        };
        limits::PICTURE_BYTES
            .check(self.entries.iter().filter_map(size).fold(0, usize::saturating_add))?;
        for entry in self.entries.iter_mut().filter(|entry| is_meant(entry)) {
            entry.picture = Some(picture.clone());
        }
        Ok(())
    }

    /// Gives the list a language, which puzzles and games from it then have.
    pub fn set_language(&mut self, language: Language) {
        self.language = language;
    }

    /// Refuses to pass the default words off as those of another language.
    pub(crate) fn check_language(&self, language: &Language) -> Result<()> {
        if self.is_default && language.is_given() && language.code() != "en" {
            let text = format!("the built-in words are English, and there are none in {language}");
            return Err(Error::new(Code::NoBuiltinList, format!("{text}; give a list or a theme"))
                .with("language", language.to_string()));
        }
        Ok(())
    }

    pub(crate) fn push(&mut self, entry: Entry) -> Result<()> {
        limits::LIST_ENTRIES.check(self.entries.len() + 1)?;
        self.entries.push(entry);
        Ok(())
    }

    pub(super) fn set_account(&mut self, account: Account) {
        self.notices.splice(..0, account.notices());
        self.account = Some(Arc::new(account));
    }

    pub(super) fn set_size(&mut self, size: Option<GivenSize>) {
        self.notices.extend(size.as_ref().and_then(GivenSize::doubt));
        self.size = size;
    }

    /// This list for a use that needs no size from it: a number that may be either is an entry.
    pub(crate) fn needing_no_size(&self) -> Cow<'_, Self> {
        let Some(size @ GivenSize { as_entry: Some(entry), .. }) = &self.size else {
            return Cow::Borrowed(self);
        };
        let mut list = Self { size: None, ..self.clone() };
        list.entries.insert(0, entry.clone());
        list.notices.retain(|notice| Some(notice) != size.doubt().as_ref());
        Cow::Owned(list)
    }

    /// Adds the entries and notices of `other`, and takes from it what this list does not say.
    pub(crate) fn append(&mut self, other: &Self) {
        let other =
            if self.size.is_some() { other.needing_no_size() } else { Cow::Borrowed(other) };
        self.entries.extend_from_slice(&other.entries);
        self.notices.extend_from_slice(&other.notices);
        if self.size.is_none() {
            self.size.clone_from(&other.size);
        }
        if self.title.is_none() {
            self.title.clone_from(&other.title);
        }
        self.language = self.language.or(&other.language);
    }

    /// This list with only `count` different entries, drawn by `seed`, in their order. Entries of
    /// one letter, such as the headings of an index, are passed over. A spec's `pick` option does
    /// more: it draws words that suit the grid.
    ///
    /// # Errors
    /// If `count` is 0, or more than the list has.
    pub fn pick(&self, count: usize, seed: u64) -> Result<Self> {
        Ok(self.only(self.picked(count, seed, |_| true)?, self.single_letters_notice()))
    }

    /// The indices of the entries that [`WordList::pick`] draws from those for which `is_usable` holds.
    pub(crate) fn picked(
        &self,
        count: usize,
        seed: u64,
        is_usable: impl Fn(usize) -> bool,
    ) -> Result<Vec<usize>> {
        limits::LIST_ENTRIES.check_positive(count, "the number of words to pick")?;
        let spelling = Spelling::plain(&self.language);
        let order = self.shuffled(seed).into_iter().filter(|&index| is_usable(index));
        let mut seen = HashSet::new();
        let is_new = |&index: &usize| seen.insert(spelling.joined(self.entries[index].text()));
        let mut picked: Vec<usize> = order.filter(is_new).take(count).collect();
        if picked.len() < count {
            let have = counted(picked.len(), "different word");
            let text = format!("cannot pick {count} words from a list of {have}");
            let error = Error::new(Code::TooFewWords, text).with("count", picked.len());
            return Err(if picked.is_empty() { error } else { error.value("pick", picked.len()) });
        }
        picked.sort_unstable();
        Ok(picked)
    }

    /// The indices of the entries in the order that `seed` draws them, without those of one letter.
    pub(crate) fn shuffled(&self, seed: u64) -> Vec<usize> {
        let spelling = Spelling::plain(&self.language);
        let is_word = |&index: &usize| !self.entries[index].is_one_letter(&spelling);
        let mut order: Vec<usize> = (0..self.entries.len()).filter(is_word).collect();
        Random::new(seed).shuffle(&mut order);
        order
    }

    /// Names the entries that [`WordList::shuffled`] leaves out.
    pub(crate) fn single_letters_notice(&self) -> Option<Message> {
        let spelling = Spelling::plain(&self.language);
        let letters = self.entries.iter().filter(|entry| entry.is_one_letter(&spelling));
        Message::listing(
            Code::SingleLetters,
            "passed over single letters",
            &letters.map(Entry::cite).collect::<Vec<_>>(),
        )
    }

    /// This list with only the entries at `indices`, in their order, and with one more notice.
    pub(crate) fn only(&self, mut indices: Vec<usize>, notice: Option<Message>) -> Self {
        indices.sort_unstable();
        Self {
            entries: indices.into_iter().map(|index| self.entries[index].clone()).collect(),
            size: self.size.clone().map(|size| GivenSize { as_entry: None, ..size }),
            title: self.title.clone(),
            language: self.language.clone(),
            notices: self.notices.iter().cloned().chain(notice).collect(),
            account: self.account.clone(),
            is_default: self.is_default,
        }
    }

    /// Whether the entry at `index` is a capital with which the next begins, as A stands above
    /// Albania.
    pub(crate) fn heads_an_index(&self, index: usize) -> bool {
        let Some([entry, next]) = self.entries.get(index..index + 2) else { return false };
        let Ok(letter) = entry.text().trim_end_matches(['.', ')']).parse::<char>() else {
            return false;
        };
        let initial = |entry: &Entry| without_accents(entry.text()).to_uppercase().chars().next();
        // A letter that no word begins with is followed by the next letter.
        let is_next_letter = next.text().parse::<char>().is_ok_and(|next| next > letter);
        letter.is_uppercase() && (initial(next) == initial(entry) || is_next_letter)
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
