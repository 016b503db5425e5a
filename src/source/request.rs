//! What a puzzle is to be made of: its words, its captions, and the options of every kind. A kind
//! reads those that suit it.

use std::borrow::Cow;

use super::amount::Amount;
use super::captions::Captions;
use super::difficulty::Difficulty;
use super::words::{WordSource, lettered};
use crate::grid::{Directions, Shape, Size, check_size};
use crate::limits;
use crate::message::{Code, Error, Result};
use crate::scan::Wanted;
use crate::wordlist::WordList;

/// `None` is an option that was not given, which a list or a default then fills. The fields that
/// need checking are set through methods.
#[derive(Clone, Debug, Default)]
pub(crate) struct Request {
    pub words: WordSource,
    pub captions: Captions,
    size: Option<Size>,
    effort: Option<u32>,
    pub filler: Option<String>,
    pub message: Option<String>,
    pub directions: Option<Directions>,
    pub difficulty: Option<Difficulty>,
    /// Whether the difficulty is to follow from the puzzle's place in a book.
    pub is_rising: bool,
    /// About how many words each puzzle of a book takes from its list, if it does not take all.
    pub split: Option<usize>,
    pub passage: Option<String>,
    pub crossings: Option<Amount>,
    pub decoys: Option<Amount>,
    pub shape: Option<Shape>,
    pub allow_repeats: bool,
    pub pad_message: bool,
    pub scatter_message: bool,
    /// How many words are written in to start with.
    pub given: Option<usize>,
    /// Whether every cell is to belong to a word.
    pub is_full: bool,
}

impl Request {
    pub fn set_size(&mut self, size: Size) -> Result<()> {
        if let Size::Fixed(width, height) = size {
            check_size(width, height)?;
        }
        self.size = Some(size);
        Ok(())
    }

    pub fn has_size(&self) -> bool {
        self.size.is_some_and(|size| !matches!(size, Size::Auto))
    }

    pub fn set_effort(&mut self, effort: u32) -> Result<()> {
        limits::EFFORT.check_positive(effort as usize, "the effort")?;
        self.effort = Some(effort);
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

    /// `list` as this request reads it: with a size given, it needs none from the list.
    pub fn as_used<'a>(&self, list: &'a WordList) -> Cow<'a, WordList> {
        if self.size.is_some() { list.needing_no_size() } else { Cow::Borrowed(list) }
    }

    /// Refuses at once `count` puzzles that a given size is sure to take past the limit.
    pub fn check_fixed_cells(&self, count: usize) -> Result<()> {
        let Size::Fixed(width, height) = self.size()? else { return Ok(()) };
        limits::BATCH_CELLS.check((width as usize * height as usize).saturating_mul(count))
    }

    /// This request, with the words of `list` added and with what else it says, such as its title.
    pub fn with_list(&self, list: &WordList) -> Result<Self> {
        let mut request = self.clone();
        request.words.add_list(list)?;
        Ok(request)
    }

    /// This request without its list, from which a pick is to be drawn.
    pub fn without_list(&self) -> Self {
        Self { words: self.words.without_list(), ..self.clone() }
    }

    /// The words that a puzzle is to have, with each of `more` that is not among them.
    pub fn wanted(&self, more: &[&str]) -> Result<Wanted<'_>> {
        if self.is_rising {
            return Err(Error::new(Code::NotABook, "only a book's difficulty can be rising"));
        }
        if self.split.is_some() {
            return Err(Error::new(Code::NotABook, "only a book's lists can be split"));
        }
        self.words.wanted(self.as_used(self.words.list()), more)
    }

    /// Whether there is a message that is to take every cell that no word does.
    pub fn has_exact_message(&self) -> bool {
        self.message.is_some() && !self.pad_message && !self.scatter_message
    }

    pub fn effort(&self) -> f64 {
        self.effort.unwrap_or(1).into()
    }

    /// The size that was set, or else the list's, or else that of a shape drawn cell by cell.
    pub fn size(&self) -> Result<Size> {
        if let Some(size) = self.size {
            return Ok(size);
        }
        if let Some(given) = &self.words.list().size {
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

    pub fn title(&self) -> Option<String> {
        self.captions.title(self.words.list())
    }
}
