//! What a puzzle is to be made of: the words and options that a spec holds.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;

use super::lengths::Lengths;
use super::style::{Amount, Style};
use crate::grid::{Directions, Shape, Size, check_size};
use crate::limits;
use crate::message::{Code, Error, Origin, Result, quoted};
use crate::scan::{Blocking, Purpose, Wanted};
use crate::search::puzzle::{Difficulty, FrontMatter, starred};
use crate::text::{Language, Spelling, tidy};
use crate::wordlist::{Entry, WordList};

/// `None` is an option that was not given, which a list or a default then fills. The fields that
/// need checking are set through methods.
#[derive(Clone, Debug, Default)]
pub(crate) struct Request {
    list: Arc<WordList>,
    secrets: Vec<Entry>,
    size: Option<Size>,
    title: Option<String>,
    effort: Option<u32>,
    pub(super) pick: Option<usize>,
    /// No option: a class set resorts to it when the handsome layouts are used up.
    pub(super) ignores_looks: bool,
    /// No option either: the side at which an automatic size begins, to suit a page.
    pub(super) first_side: Option<u32>,
    pub(super) filler: Option<String>,
    pub(super) message: Option<String>,
    pub directions: Option<Directions>,
    pub difficulty: Option<Difficulty>,
    /// Whether a book's difficulty rises from its first puzzle to its last.
    pub is_rising: bool,
    pub note: Option<String>,
    pub passage: Option<String>,
    pub chapter: Option<String>,
    /// All but the title.
    pub front_matter: FrontMatter,
    pub crossings: Option<Amount>,
    pub decoys: Option<Amount>,
    pub lengths: Lengths,
    pub language: Option<Language>,
    pub shape: Option<Shape>,
    pub blocking: Blocking,
    pub allow_repeats: bool,
    pub fold_accents: bool,
    pub lowercase: bool,
    pub pad_message: bool,
    pub scatter_message: bool,
}

impl Request {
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

    pub fn set_size(&mut self, size: Size) -> Result<()> {
        if let Size::Fixed(width, height) = size {
            check_size(width, height)?;
        }
        self.size = Some(size);
        Ok(())
    }

    pub fn set_effort(&mut self, effort: u32) -> Result<()> {
        limits::EFFORT.check_positive(effort as usize, "the effort")?;
        self.effort = Some(effort);
        Ok(())
    }

    pub fn set_pick(&mut self, count: usize) -> Result<()> {
        limits::LIST_ENTRIES.check_positive(count, "the number of words to pick")?;
        self.pick = Some(count);
        Ok(())
    }

    pub fn set_filler(&mut self, letters: &str) -> Result<()> {
        self.filler = Some(lettered(letters, "the filler")?);
        Ok(())
    }

    pub fn set_message(&mut self, message: &str) -> Result<()> {
        self.message = Some(lettered(message, "the message")?);
        Ok(())
    }

    pub fn set_title(&mut self, title: &str) -> Result<()> {
        self.title = Some(tidied(title, "the title")?);
        Ok(())
    }

    fn check_room(&self, more: usize) -> Result<()> {
        let limit = if self.pick.is_some() { limits::LIST_ENTRIES } else { limits::PUZZLE_WORDS };
        limit.check(self.list.entries().len() + self.secrets.len() + more)
    }

    pub(super) fn list(&self) -> &WordList {
        &self.list
    }

    pub(super) fn secrets(&self) -> &[Entry] {
        &self.secrets
    }

    pub(super) fn without_list(&self) -> Self {
        Self { list: Arc::default(), ..self.clone() }
    }

    /// `list` as this request reads it: with a size given, it needs none from the list.
    pub(super) fn as_used<'a>(&self, list: &'a WordList) -> Cow<'a, WordList> {
        if self.size.is_some() { list.needing_no_size() } else { Cow::Borrowed(list) }
    }

    /// The words that a puzzle is to have.
    pub(super) fn wanted(&self) -> Result<Wanted<'_>> {
        let mut list = self.as_used(&self.list);
        if let Some(fitting) = self.lengths.applied_to(&list, &self.spelling())? {
            list = Cow::Owned(fitting);
        }
        if self.is_rising {
            return Err(Error::new(Code::NotABook, "only a book's difficulty can be rising"));
        }
        if let Some(passage) = &self.passage {
            let spelling = self.spelling();
            let mut known: HashSet<String> =
                list.entries().iter().map(|it| spelling.joined(it.text())).collect();
            for word in starred(passage).filter(|word| known.insert(spelling.joined(word))) {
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

    /// The style of the difficulty, with each part that was given in its place.
    pub(super) fn style(&self) -> Style {
        let mut style = Style::of(self.difficulty);
        style.directions = self.directions.unwrap_or(style.directions);
        style.crossings = self.crossings.unwrap_or(style.crossings);
        style.decoys = self.decoys.unwrap_or(style.decoys);
        style
    }

    /// Whether there is a message that is to take every cell that no word does.
    pub(super) fn has_exact_message(&self) -> bool {
        self.message.is_some() && !self.pad_message && !self.scatter_message
    }

    pub fn spelling(&self) -> Spelling {
        self.spelling_with(&self.list)
    }

    /// The spelling once `list` is added, which may bring a language.
    pub(super) fn spelling_with(&self, list: &WordList) -> Spelling {
        let listed = if self.list.language().is_given() { &self.list } else { list };
        Spelling {
            language: self.language.as_ref().unwrap_or(listed.language()).clone(),
            fold_accents: self.fold_accents,
            lowercase: self.lowercase,
            ..Spelling::default()
        }
    }

    pub(super) fn title(&self) -> Option<String> {
        let title = self.title.as_deref().or(self.list.title())?;
        (!title.is_empty()).then(|| title.into())
    }

    pub(super) fn effort(&self) -> f64 {
        self.effort.unwrap_or(1).into()
    }

    /// The size that was set, or else the list's, or else that of a shape drawn cell by cell.
    pub(super) fn size(&self) -> Result<Size> {
        if let Some(size) = self.size {
            return Ok(size);
        }
        if let Some(given) = &self.list.size {
            check_size(given.width, given.height).map_err(|error| {
                error.about(given.origin).naming("text", given.origin.mention())
            })?;
            return Ok(Size::Fixed(given.width, given.height));
        }
        Ok(match self.shape.as_ref().and_then(Shape::own_size) {
            Some((width, height)) => Size::Fixed(width, height),
            None => Size::Auto,
        })
    }
}

fn tidied(text: &str, name: &str) -> Result<String> {
    limits::TEXT_BYTES.check(text.len()).map_err(|error| error.about(name))?;
    tidy(text).ok_or_else(|| {
        Error::new(Code::BadText, format!("{name} holds a control character")).with("name", name)
    })
}

fn lettered(text: &str, name: &str) -> Result<String> {
    if !text.contains(char::is_alphanumeric) {
        return Err(Error::new(Code::NoLetter, format!("{name} {} has no letter", quoted(text)))
            .with("text", text));
    }
    tidied(text, name)
}

fn typed_entry(text: &str, clue: Option<&str>) -> Result<Entry> {
    lettered(text, "the word")?;
    Entry::new(text, clue, Origin::Typed)
}

fn typed_entries(texts: &[&str]) -> Result<Vec<Entry>> {
    texts.iter().map(|text| typed_entry(text, None)).collect()
}
