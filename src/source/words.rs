//! A spec's words, and how they are spelled.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;

use super::excluded::Excluded;
use super::lengths::Lengths;
use crate::limits;
use crate::message::{Code, Error, Origin, Result, quoted};
use crate::scan::{Blocking, Purpose, Wanted};
use crate::text::{Language, Spelling, Tiles, tidy_line};
use crate::wordlist::{Entry, WordList};

/// `None` is an option that was not given, which a list or a default then fills.
#[derive(Clone, Debug, Default)]
pub(crate) struct WordSource {
    list: Arc<WordList>,
    secrets: Vec<Entry>,
    pick: Option<usize>,
    pub lengths: Lengths,
    pub excluded: Excluded,
    pub language: Option<Language>,
    pub tiles: Option<Tiles>,
    pub fold_accents: bool,
    pub lowercase: bool,
    pub blocking: Blocking,
    /// Whether a pick is drawn from the words that have pictures, if there are enough.
    pub prefers_pictures: bool,
}

impl WordSource {
    pub fn add_word(&mut self, word: &str, clue: Option<&str>) -> Result<()> {
        self.check_room(1)?;
        Arc::make_mut(&mut self.list).push(typed_entry(word, clue)?)
    }

    pub fn add_secret_words(&mut self, words: &[&str]) -> Result<()> {
        self.check_room(words.len())?;
        self.secrets.extend(typed_entries(words)?);
        Ok(())
    }

    pub fn add_list(&mut self, list: &WordList) -> Result<()> {
        self.check_room(list.entries().len())?;
        Arc::make_mut(&mut self.list).append(list);
        Ok(())
    }

    pub fn add_blocked_words(&mut self, words: &[&str]) -> Result<()> {
        self.blocking.extend(typed_entries(words)?)
    }

    /// Blocks the words of `list`, and passes its notices on.
    pub fn add_blocked_list(&mut self, list: &WordList) -> Result<()> {
        let list = list.needing_no_size();
        self.add_blocked_words(&list.entries().iter().map(Entry::text).collect::<Vec<_>>())?;
        Arc::make_mut(&mut self.list).notices.extend_from_slice(list.notices());
        Ok(())
    }

    pub fn set_pick(&mut self, count: usize) -> Result<()> {
        limits::LIST_ENTRIES.check_positive(count, "the number of words to pick")?;
        self.pick = Some(count);
        Ok(())
    }

    /// Makes a puzzle take all of the words.
    pub fn clear_pick(&mut self) {
        self.pick = None;
    }

    pub fn clear_secrets(&mut self) {
        self.secrets.clear();
    }

    fn check_room(&self, more: usize) -> Result<()> {
        let limit = if self.pick.is_some() { limits::LIST_ENTRIES } else { limits::PUZZLE_WORDS };
        limit.check(self.list.entries().len() + self.secrets.len() + more)
    }

    pub fn list(&self) -> &WordList {
        &self.list
    }

    pub fn secrets(&self) -> &[Entry] {
        &self.secrets
    }

    pub fn without_list(&self) -> Self {
        Self { list: Arc::default(), ..self.clone() }
    }

    /// How many of the list's words are to be drawn, if not all are used.
    pub fn pick(&self) -> Option<usize> {
        self.pick
    }

    /// The words that a puzzle is to have: those of `list` that are not excluded and are of an allowed
    /// length, and each of `more` that is not among them.
    pub fn wanted<'a>(&'a self, mut list: Cow<'a, WordList>, more: &[&str]) -> Result<Wanted<'a>> {
        let spelling = self.spelling();
        list = self.excluded.applied_to(list)?;
        if let Some(fitting) = self.lengths.applied_to(&list, &spelling)? {
            list = Cow::Owned(fitting);
        }
        if !more.is_empty() {
            let mut known: HashSet<String> =
                list.entries().iter().map(|it| spelling.joined(it.text())).collect();
            for word in more.iter().filter(|word| known.insert(spelling.joined(word))) {
                list.to_mut().push(typed_entry(word, None)?)?;
            }
        }
        limits::PUZZLE_WORDS.check(list.entries().len() + self.secrets.len())?;
        let blocking = &self.blocking;
        Ok(Wanted { list, secrets: &self.secrets, blocking, purpose: Purpose::Making })
    }

    /// The words to look for in a grid that is given.
    pub fn sought(&self) -> Wanted<'_> {
        let list = self.list.needing_no_size();
        Wanted { list, secrets: &self.secrets, blocking: &self.blocking, purpose: Purpose::Solving }
    }

    pub fn spelling(&self) -> Spelling {
        self.spelling_with(&self.list)
    }

    /// The spelling once `list` is added, which may bring a language.
    pub fn spelling_with(&self, list: &WordList) -> Spelling {
        let listed = self.list.language().or(list.language());
        let language = self.language.as_ref().unwrap_or(&listed);
        let tiles = self.tiles.clone().unwrap_or_else(|| language.or(&listed).tiles().clone());
        Spelling {
            language: language.tiled(tiles),
            fold_accents: self.fold_accents,
            lowercase: self.lowercase,
            ..Spelling::default()
        }
    }
}

/// `text` made tidy, if it has a letter. An error calls it `name`.
pub(crate) fn lettered(text: &str, name: &str) -> Result<String> {
    if !text.contains(char::is_alphanumeric) {
        return Err(Error::new(Code::NoLetter, format!("{name} {} has no letter", quoted(text)))
            .with("text", text));
    }
    Ok(tidy_line(text, name)?.unwrap_or_default())
}

fn typed_entry(text: &str, clue: Option<&str>) -> Result<Entry> {
    lettered(text, "the word")?;
    Entry::new(text, clue, Origin::Typed)
}

fn typed_entries(texts: &[&str]) -> Result<Vec<Entry>> {
    texts.iter().map(|text| typed_entry(text, None)).collect()
}
