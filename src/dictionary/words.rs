//! The words that games are drawn from.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::sync::Arc;

use once_cell::sync::OnceCell;

use super::java_random::JavaRandom;
use super::selection::{Selection, letter_count};
use crate::cache::Cache;
use crate::message::{Code, Error, Mention, Message, Result};
use crate::random::derive_seed;
use crate::text::{Language, Spelling};
use crate::wordlist::{Entry, SpelledWords, WordList};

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
    /// Only the entries that have a letter.
    list: WordList,
    seed: i64,
    selection: Selection,
    /// The indices of the entries that are selected.
    usable: Vec<usize>,
    /// When drawing without repeats: the usable entries not yet drawn.
    undrawn: Option<Vec<usize>>,
    last_drawn: Option<usize>,
    /// Whether [`Dictionary::word_for`] keeps the list's order.
    pub(crate) is_in_order: bool,
    /// The most hints for a word on its web page, if there is a limit.
    pub(crate) hints: Option<u32>,
    random: JavaRandom,
    prepared: Prepared,
}

/// What is worked out from the usable entries when it is first needed.
#[derive(Debug)]
struct Prepared {
    /// For a seed, or for none, the order of [`Dictionary::word_for`].
    orders: Cache<Option<u64>, Vec<usize>>,
    spelled: Cache<Spelling, SpelledWords>,
    /// What each game has worked out for itself.
    kept: Cache<TypeId, Arc<dyn Any + Send + Sync>>,
    notices: OnceCell<Vec<Message>>,
}

impl Prepared {
    fn new() -> Self {
        Self {
            orders: Cache::new(),
            spelled: Cache::new(),
            kept: Cache::new(),
            notices: OnceCell::new(),
        }
    }
}

impl Dictionary {
    /// A dictionary of the entries of `list` that have a letter, but for the headings of an index.
    ///
    /// # Errors
    /// If there is none.
    pub fn new(list: &WordList, seed: i64) -> Result<Self> {
        let entries = list.entries();
        let is_word = |&index: &usize| {
            letter_count(&entries[index], &list.language) > 0 && !list.heads_an_index(index)
        };
        let (kept, unusable): (Vec<usize>, Vec<usize>) = (0..entries.len()).partition(is_word);
        if kept.is_empty() {
            return Err(Error::new(
                Code::NoWords,
                "there is no usable word: no entry has a letter",
            ));
        }
        let cited: Vec<Mention> = unusable.iter().map(|&index| entries[index].cite()).collect();
        Ok(Self {
            usable: (0..kept.len()).collect(),
            list: list.only(
                kept,
                Message::listing(
                    Code::SkippedNoWord,
                    "skipped what has no letter or heads an index",
                    &cited,
                ),
            ),
            seed,
            selection: Selection::all(list.language.clone()),
            undrawn: None,
            last_drawn: None,
            is_in_order: false,
            hints: None,
            random: JavaRandom::new(seed),
            prepared: Prepared::new(),
        })
    }

    /// Uses only the words of `least` to `most` letters; `None` is no upper limit.
    ///
    /// # Errors
    /// If no word is of such a length.
    pub fn set_length(&mut self, least: usize, most: Option<usize>) -> Result<()> {
        let lengths = least..=most.unwrap_or(usize::MAX);
        self.select(Selection { lengths, ..self.selection.clone() })
    }

    pub(crate) fn selection(&self) -> &Selection {
        &self.selection
    }

    /// Changes which words are used. After an error all is as it was.
    pub(crate) fn select(&mut self, selection: Selection) -> Result<()> {
        self.check_language(&selection.language)?;
        self.usable = selection.of(&self.list, self.seed as u64)?;
        self.selection = selection;
        self.prepared = Prepared::new();
        self.set_no_repeats(self.has_no_repeats());
        Ok(())
    }

    /// Whether every word is drawn once before any is drawn again, and none twice in a row.
    pub fn set_no_repeats(&mut self, no_repeats: bool) {
        self.undrawn = no_repeats.then(Vec::new);
    }

    pub(crate) fn has_no_repeats(&self) -> bool {
        self.undrawn.is_some()
    }

    /// How many words can be drawn.
    pub fn word_count(&self) -> usize {
        self.usable.len()
    }

    /// What was skipped or guessed at in the list, and whether it holds blocked words.
    pub fn notices(&self) -> &[Message] {
        self.prepared.notices.get_or_init(|| {
            let mut notices = self.list.notices().to_vec();
            notices.extend(self.selection.pick.and_then(|_| self.list.single_letters_notice()));
            notices.extend(self.selection.blocked_notice(
                &self.list,
                &self.usable,
                self.seed as u64,
            ));
            notices
        })
    }

    /// Draws the next word.
    ///
    /// Do not seed it with the date for a daily word: Java's first draws for seeds that are close
    /// together are few and alike. Use [`Dictionary::word_for`].
    pub fn get_word(&mut self) -> &Entry {
        let index = self.draw();
        &self.list.entries[index]
    }

    /// The word for day or level `number`, in an order that `seed` shuffles. Each word comes once
    /// before any comes again, wherever the numbers start. No draw changes it, and it changes none.
    ///
    /// The order is of the whole list, so one more word changes the word of every day.
    pub fn word_for(&self, number: i64, seed: u64) -> &Entry {
        let order = self.order(seed);
        &self.list.entries[order[number.rem_euclid(order.len() as i64) as usize]]
    }

    /// Each different word, in the order of [`Dictionary::word_for`].
    pub(crate) fn in_order(&self, seed: u64) -> impl Iterator<Item = &Entry> {
        let order = self.order(seed);
        (0..order.len()).map(move |nth| &self.list.entries[order[nth]])
    }

    /// For each word in lower case, the clues that it is listed with.
    pub(crate) fn clues(&self) -> HashMap<String, Vec<&str>> {
        let mut clues: HashMap<String, Vec<&str>> = HashMap::new();
        for entry in self.usable.iter().map(|&index| &self.list.entries[index]) {
            let own = clues.entry(self.language().lower(entry.text())).or_default();
            own.extend(entry.worded_clue().filter(|clue| !own.contains(clue)));
        }
        clues
    }

    fn order(&self, seed: u64) -> Arc<Vec<usize>> {
        self.prepared.orders.get_or((!self.is_in_order).then_some(seed), |seed| {
            let mut order = self.different();
            if let Some(seed) = *seed {
                order.sort_by_cached_key(|&entry| derive_seed(seed, [self.text(entry).as_bytes()]));
            }
            order
        })
    }

    fn draw(&mut self) -> usize {
        if self.undrawn.as_ref().is_some_and(Vec::is_empty) {
            self.undrawn = Some(self.different());
        }
        let Some(undrawn) = &mut self.undrawn else {
            return self.usable[self.random.next_int(self.usable.len())];
        };
        let mut at = self.random.next_int(undrawn.len());
        // A new cycle must not open with the word that closed the last.
        while Some(undrawn[at]) == self.last_drawn && undrawn.len() > 1 {
            at = self.random.next_int(undrawn.len());
        }
        *self.last_drawn.insert(undrawn.swap_remove(at))
    }

    /// The usable entries without those that repeat an earlier one.
    fn different(&self) -> Vec<usize> {
        self.selection.different(self.list.entries(), &self.usable)
    }

    pub(crate) fn title(&self) -> Option<&str> {
        self.list.title()
    }

    pub(crate) fn check_language(&self, language: &Language) -> Result<()> {
        self.list.check_language(language)
    }

    pub(crate) fn language(&self) -> &Language {
        &self.selection.language
    }

    pub(crate) fn text(&self, entry: usize) -> &str {
        self.list.entries[entry].text()
    }

    /// Every entry that has a letter, whether or not it is used.
    pub(crate) fn entries(&self) -> &[Entry] {
        self.list.entries()
    }

    /// The words that are used, each with its index among the entries.
    pub(crate) fn usable(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        self.usable.iter().map(|&entry| (entry, self.text(entry)))
    }

    /// A place for what a game works out from the words. It is emptied when they change.
    pub(crate) fn kept<T: Any + Default + Send + Sync>(&self) -> Arc<T> {
        let kept = self.prepared.kept.get_or(TypeId::of::<T>(), |_| Arc::new(T::default()));
        Arc::clone(&*kept).downcast().expect("it is kept under its own type")
    }

    /// Its words as a grid spells them.
    pub(crate) fn spelled(&self, spelling: &Spelling) -> Arc<SpelledWords> {
        let words = self.usable().map(|(_, text)| text);
        let spell = |spelling: &Spelling| SpelledWords::new(words, spelling);
        self.prepared.spelled.get_or(spelling.clone(), spell)
    }
}
