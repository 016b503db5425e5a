//! What a puzzle is to be made of: words and options.

use std::str::FromStr;
use std::sync::Arc;

use once_cell::sync::OnceCell;

use super::lexicon::Lexicon;
use super::{Directions, Shape};
use crate::error::{Error, Result, quoted};
use crate::limits;
use crate::text::{Language, Spelling, tidy};
use crate::wordlist::{Entry, Origin, WordList};

/// How large a grid is to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Size {
    /// A comfortable size, chosen to suit the words, the shape and the message.
    Auto,
    /// The smallest square that the search finds within its effort.
    Smallest,
    /// Width, then height.
    Fixed(u32, u32),
}

impl FromStr for Size {
    type Err = Error;

    /// `15x12`, `15`, `smallest` or `auto`.
    fn from_str(text: &str) -> Result<Self> {
        let side = |digits: &str| {
            digits.trim().parse::<u64>().ok().map(|side| side.min(u32::MAX.into()) as u32)
        };
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (text.trim().to_ascii_lowercase().as_str(), side(width), side(height)) {
            ("auto", ..) => Ok(Self::Auto),
            ("smallest", ..) => Ok(Self::Smallest),
            (_, Some(width), Some(height)) => Ok(Self::Fixed(width, height)),
            _ => Err(Error::argument(format!(
                "{} is no size, such as 15, 20x12 or smallest",
                quoted(text)
            ))),
        }
    }
}

pub(super) fn check_size(width: u32, height: u32) -> Result<()> {
    limits::GRID_SIDE.check_positive(width as usize, "the width")?;
    limits::GRID_SIDE.check_positive(height as usize, "the height")
}

/// The words and options of a puzzle. The order of the setters never matters, and an option that is
/// set wins over what a list says. Any number of threads may generate from one spec at once.
#[derive(Clone, Debug, Default)]
pub struct Spec {
    pub(super) list: WordList,
    pub(super) secrets: Vec<Entry>,
    pub(super) options: Options,
    /// The words as letter codes, worked out on first use.
    lexicon: OnceCell<Result<Arc<Lexicon>>>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Options {
    pub size: Option<Size>,
    pub directions: Directions,
    pub effort: Option<u32>,
    pub allow_repeats: bool,
    pub language: Option<Language>,
    pub fold_accents: bool,
    pub lowercase: bool,
    pub filler: Option<String>,
    pub blocked: Vec<Entry>,
    pub no_blocklist: bool,
    pub shape: Option<Shape>,
    pub message: Option<String>,
    pub pad_message: bool,
    pub title: Option<String>,
}

fn tidied(text: &str, name: &str) -> Result<String> {
    limits::TEXT_BYTES.check(text.len()).map_err(|error| error.about(name))?;
    tidy(text).ok_or_else(|| Error::argument(format!("{name} holds a control character")))
}

fn lettered(text: &str, name: &str) -> Result<String> {
    if !text.contains(char::is_alphanumeric) {
        return Err(Error::argument(format!("{name} {} has no letter", quoted(text))));
    }
    tidied(text, name)
}

fn entry(text: &str, clue: Option<&str>) -> Result<Entry> {
    lettered(text, "the word")?;
    Entry::new(text, clue, Origin::Typed)
}

impl Spec {
    /// A spec with no words and the default options.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a word or phrase, with an optional clue.
    pub fn add_word(&mut self, word: &str, clue: Option<&str>) -> Result<()> {
        self.check_room(1)?;
        self.changed().list.push(entry(word, clue)?)
    }

    /// Adds a word that is placed and in the key, but left off the player's list. If it is listed
    /// too, it becomes secret.
    pub fn add_secret_word(&mut self, word: &str) -> Result<()> {
        self.check_room(1)?;
        self.changed().secrets.push(entry(word, None)?);
        Ok(())
    }

    /// Adds a list's entries. Its size, title and language hold unless they are set otherwise.
    pub fn add_list(&mut self, list: &WordList) -> Result<()> {
        self.check_room(list.entries.len())?;
        let own = &mut self.changed().list;
        own.entries.extend_from_slice(&list.entries);
        own.notices.extend_from_slice(&list.notices);
        own.size = own.size.or(list.size);
        own.title = own.title.take().or_else(|| list.title.clone());
        if own.language.tag().is_none() {
            own.language = list.language.clone();
        }
        Ok(())
    }

    /// Sets the grid's size.
    pub fn set_size(&mut self, size: Size) -> Result<()> {
        if let Size::Fixed(width, height) = size {
            check_size(width, height)?;
        }
        self.options.size = Some(size);
        Ok(())
    }

    /// Sets the directions that words may take.
    pub fn set_directions(&mut self, directions: Directions) {
        self.changed().options.directions = directions;
    }

    /// Sets how long the search may try. 1 is about two seconds on a page-sized grid.
    pub fn set_effort(&mut self, effort: u32) -> Result<()> {
        limits::EFFORT.check_positive(effort as usize, "the effort")?;
        self.options.effort = Some(effort);
        Ok(())
    }

    /// Lets a word occur more than once, for huge grids with short words.
    pub fn set_allow_repeats(&mut self, allow: bool) {
        self.changed().options.allow_repeats = allow;
    }

    /// Sets the language, which decides case, accents, filler and the blocklist.
    pub fn set_language(&mut self, language: Language) {
        self.changed().options.language = Some(language);
    }

    /// Drops accents in the grid, but spares the letters that the language counts as its own.
    pub fn set_fold_accents(&mut self, fold: bool) {
        self.changed().options.fold_accents = fold;
    }

    /// Makes the grid lower case.
    pub fn set_lowercase(&mut self, lowercase: bool) {
        self.changed().options.lowercase = lowercase;
    }

    /// Fills with these letters alone. A letter that is given twice comes twice as often.
    pub fn set_filler(&mut self, letters: &str) -> Result<()> {
        self.changed().options.filler = Some(lettered(letters, "the filler")?);
        Ok(())
    }

    /// Keeps `word` from being readable in the grid.
    pub fn add_blocked_word(&mut self, word: &str) -> Result<()> {
        limits::PUZZLE_WORDS.check(self.options.blocked.len() + 1)?;
        self.changed().options.blocked.push(entry(word, None)?);
        Ok(())
    }

    /// Switches the built-in blocklist on or off. Added blocked words hold either way.
    pub fn set_blocklist(&mut self, on: bool) {
        self.changed().options.no_blocklist = !on;
    }

    /// Gives the grid a shape.
    pub fn set_shape(&mut self, shape: Shape) {
        self.options.shape = Some(shape);
    }

    /// Makes the leftover cells spell `message` in reading order.
    pub fn set_message(&mut self, message: &str) -> Result<()> {
        self.changed().options.message = Some(lettered(message, "the message")?);
        Ok(())
    }

    /// Lets filler follow the message, so that it need not take the leftover cells exactly.
    pub fn set_pad_message(&mut self, pad: bool) {
        self.changed().options.pad_message = pad;
    }

    /// Sets the title that pages show.
    pub fn set_title(&mut self, title: &str) -> Result<()> {
        self.changed().options.title = Some(tidied(title, "the title")?);
        Ok(())
    }

    fn check_room(&self, more: usize) -> Result<()> {
        limits::PUZZLE_WORDS.check(self.list.entries.len() + self.secrets.len() + more)
    }

    /// Forgets the lexicon, which the caller is about to outdate.
    fn changed(&mut self) -> &mut Self {
        self.lexicon.take();
        self
    }

    pub(super) fn lexicon(&self) -> Result<&Lexicon> {
        let lexicon = self.lexicon.get_or_init(|| Lexicon::new(self).map(Arc::new));
        lexicon.as_deref().map_err(Error::clone)
    }

    pub(super) fn spelling(&self) -> Spelling {
        let Options { language, fold_accents, lowercase, .. } = &self.options;
        let language = language.as_ref().unwrap_or(&self.list.language).clone();
        Spelling { language, fold_accents: *fold_accents, lowercase: *lowercase }
    }

    pub(super) fn title(&self) -> Option<String> {
        self.options
            .title
            .clone()
            .or_else(|| self.list.title.clone())
            .filter(|title| !title.is_empty())
    }

    /// The size that was set, or else the list's, or else that of a shape drawn cell by cell.
    pub(super) fn size(&self) -> Result<Size> {
        let drawn = self.options.shape.as_ref().and_then(Shape::own_size);
        match (self.options.size, self.list.size, drawn) {
            (Some(size), ..) => Ok(size),
            (_, Some((width, height, origin)), _) => {
                check_size(width, height).map_err(|error| error.about(&origin.to_string()))?;
                Ok(Size::Fixed(width, height))
            }
            (_, _, Some((width, height))) => Ok(Size::Fixed(width, height)),
            _ => Ok(Size::Auto),
        }
    }
}
