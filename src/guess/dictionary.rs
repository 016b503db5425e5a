//! The words that games are drawn from.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, PoisonError};

use super::game::{GuessRules, WordGuess};
use super::index::Index;
use super::java_random::JavaRandom;
use super::letters::Matching;
use crate::error::{Error, Message, Result};
use crate::text::{Language, is_letter, visible_graphemes};
use crate::wordlist::{Entry, WordList};

/// Draws words as `java.util.Random(seed).nextInt(count)` does, from a list in file order.
///
/// ```
/// use wordgames::{Dictionary, WordList};
///
/// let mut words = Dictionary::new(&WordList::builtin(), 123456789)?;
/// let mut game = words.new_game()?;
/// while !game.is_word_complete() && !game.is_out() {
///     game.guess(&game.suggest(&words)?)?;
/// }
/// assert_eq!(game.get_the_word(), "bookkeeper");
/// # Ok::<(), wordgames::Error>(())
/// ```
#[derive(Debug)]
pub struct Dictionary {
    entries: Vec<Entry>,
    language: Language,
    notices: Vec<Message>,
    /// The entries of an allowed length, by index.
    usable: Vec<usize>,
    /// When drawing without repeats: the usable entries not yet drawn.
    undrawn: Option<Vec<usize>>,
    random: JavaRandom,
    /// The adviser's index, for the language that it was last asked about.
    index: Mutex<Option<Arc<Index>>>,
}

fn letter_count(entry: &Entry) -> usize {
    if entry.text().is_ascii() {
        return entry.text().bytes().filter(u8::is_ascii_alphabetic).count();
    }
    visible_graphemes(entry.text()).iter().filter(|grapheme| is_letter(grapheme)).count()
}

impl Dictionary {
    /// A dictionary of the entries of `list` that have a letter.
    ///
    /// # Errors
    /// If there is none.
    pub fn new(list: &WordList, seed: i64) -> Result<Self> {
        let (entries, unusable): (Vec<Entry>, Vec<Entry>) =
            list.entries.iter().cloned().partition(|entry| letter_count(entry) > 0);
        if entries.is_empty() {
            return Err(Error::data("there is no usable word: no entry has a letter"));
        }
        let mut notices = list.notices.clone();
        let cited: Vec<String> = unusable.iter().map(Entry::cite).collect();
        notices.extend(Message::listing("skipped what has no letter", &cited));
        Ok(Self {
            usable: (0..entries.len()).collect(),
            entries,
            language: list.language.clone(),
            notices,
            undrawn: None,
            random: JavaRandom::new(seed),
            index: Mutex::default(),
        })
    }

    /// Uses only the words of `least` to `most` letters; `None` is no upper limit.
    ///
    /// # Errors
    /// If no word is of such a length.
    pub fn set_length(&mut self, least: usize, most: Option<usize>) -> Result<()> {
        let lengths = least..=most.unwrap_or(usize::MAX);
        let fits = |&index: &usize| lengths.contains(&letter_count(&self.entries[index]));
        let usable: Vec<usize> = (0..self.entries.len()).filter(fits).collect();
        if usable.is_empty() {
            let wanted =
                most.map_or(format!("{least} or more"), |most| format!("{least} to {most}"));
            return Err(Error::argument(format!(
                "there is no usable word: none has {wanted} letters"
            )));
        }
        self.usable = usable;
        self.index = Mutex::default();
        self.set_no_repeats(self.undrawn.is_some());
        Ok(())
    }

    /// Whether every word is drawn once before any is drawn again.
    pub fn set_no_repeats(&mut self, no_repeats: bool) {
        self.undrawn = no_repeats.then(Vec::new);
    }

    /// How many words can be drawn.
    pub fn word_count(&self) -> usize {
        self.usable.len()
    }

    /// What was skipped or guessed at in the list.
    pub fn notices(&self) -> &[Message] {
        &self.notices
    }

    /// Draws the next word.
    pub fn get_word(&mut self) -> &Entry {
        let index = match &mut self.undrawn {
            None => self.usable[self.random.next_int(self.usable.len())],
            Some(undrawn) => {
                if undrawn.is_empty() {
                    let mut seen = HashSet::new();
                    let is_new = |&&index: &&usize| {
                        seen.insert(self.language.lower(self.entries[index].text()))
                    };
                    undrawn.extend(self.usable.iter().filter(is_new));
                }
                undrawn.swap_remove(self.random.next_int(undrawn.len()))
            }
        };
        &self.entries[index]
    }

    /// A classic game for the next word, with that word's clue and the list's language.
    ///
    /// # Errors
    /// As [`WordGuess::new`].
    pub fn new_game(&mut self) -> Result<WordGuess> {
        let language = self.language.clone();
        let entry = self.get_word();
        let rules =
            GuessRules { language, clue: entry.clue().map(String::from), ..GuessRules::default() };
        WordGuess::with_rules(entry.text(), rules)
    }

    pub(super) fn text(&self, entry: usize) -> &str {
        self.entries[entry].text()
    }

    pub(super) fn index(&self, matching: &Matching) -> Result<Arc<Index>> {
        let mut cached = self.index.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(index) = cached.as_ref().filter(|index| index.matching == *matching) {
            return Ok(index.clone());
        }
        let words = self.usable.iter().map(|&entry| (entry, self.text(entry)));
        Ok(cached.insert(Arc::new(Index::new(words, matching)?)).clone())
    }
}
