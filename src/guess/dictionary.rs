//! The words that games are drawn from.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::game::{GuessRules, WordGuess};
use super::index::Index;
use super::java_random::JavaRandom;
use super::letters::Matching;
use super::rating::{GuessDifficulty, SimplePlayer};
use crate::cache::Cache;
use crate::error::{Error, Message, Result, counted};
use crate::random::derive_seed;
use crate::text::{Language, Spelling, is_letter, visible_graphemes};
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
    entries: Vec<Entry>,
    title: Option<String>,
    language: Language,
    notices: Vec<Message>,
    lengths: RangeInclusive<usize>,
    difficulty: Option<GuessDifficulty>,
    /// The entries of an allowed length and difficulty, by index.
    usable: Vec<usize>,
    /// When drawing without repeats: the usable entries not yet drawn.
    undrawn: Option<Vec<usize>>,
    random: JavaRandom,
    prepared: Prepared,
}

/// What is worked out from the usable entries when it is first needed.
#[derive(Debug)]
struct Prepared {
    indices: Cache<Matching, Index>,
    /// For a seed, the order of [`Dictionary::word_for`].
    orders: Cache<u64, Vec<usize>>,
    spelled: Cache<Spelling, SpelledWords>,
}

impl Prepared {
    fn new() -> Self {
        Self { indices: Cache::new(), orders: Cache::new(), spelled: Cache::new() }
    }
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
            title: list.title.clone(),
            language: list.language.clone(),
            notices,
            lengths: 0..=usize::MAX,
            difficulty: None,
            undrawn: None,
            random: JavaRandom::new(seed),
            prepared: Prepared::new(),
        })
    }

    /// Uses only the words of `least` to `most` letters; `None` is no upper limit.
    ///
    /// # Errors
    /// If no word is of such a length.
    pub fn set_length(&mut self, least: usize, most: Option<usize>) -> Result<()> {
        self.narrow(least..=most.unwrap_or(usize::MAX), self.difficulty)
    }

    /// Uses only the easiest, the middle or the hardest third of the words of an allowed length, by
    /// [`WordGuess::rating`]; `None` uses them all.
    ///
    /// # Errors
    /// If there are too few words for that third to have one.
    pub fn set_difficulty(&mut self, difficulty: Option<GuessDifficulty>) -> Result<()> {
        self.narrow(self.lengths.clone(), difficulty)
    }

    fn narrow(
        &mut self,
        lengths: RangeInclusive<usize>,
        difficulty: Option<GuessDifficulty>,
    ) -> Result<()> {
        let mut usable = self.of_length(&lengths)?;
        if let Some(difficulty) = difficulty {
            usable = self.of_difficulty(&usable, difficulty)?;
        }
        self.usable = usable;
        self.lengths = lengths;
        self.difficulty = difficulty;
        self.prepared = Prepared::new();
        self.set_no_repeats(self.undrawn.is_some());
        Ok(())
    }

    fn of_length(&self, lengths: &RangeInclusive<usize>) -> Result<Vec<usize>> {
        let fits = |&index: &usize| lengths.contains(&letter_count(&self.entries[index]));
        let fitting: Vec<usize> = (0..self.entries.len()).filter(fits).collect();
        if fitting.is_empty() {
            let wanted = match (lengths.start(), *lengths.end()) {
                (least, usize::MAX) => format!("{least} or more"),
                (least, most) => format!("{least} to {most}"),
            };
            let text = format!("there is no usable word: none has {wanted} letters");
            return Err(Error::argument(text));
        }
        Ok(fitting)
    }

    fn of_difficulty(&self, entries: &[usize], wanted: GuessDifficulty) -> Result<Vec<usize>> {
        let words: Vec<&str> = entries.iter().map(|&entry| self.text(entry)).collect();
        let matching = Matching { language: self.language.clone(), ..Matching::default() };
        let levels = SimplePlayer::new(words.iter().copied(), &matching).difficulties(&words);
        let kept = entries.iter().zip(levels).filter(|&(_, level)| level == wanted);
        let kept: Vec<usize> = kept.map(|(&entry, _)| entry).collect();
        if kept.is_empty() {
            let have = counted(self.different(entries).len(), "different word");
            let text = format!("a difficulty is a third of the words, and the list has {have}");
            return Err(Error::argument(text));
        }
        Ok(kept)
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
    ///
    /// Do not seed it with the date for a daily word: Java's first draws for seeds that are close
    /// together are few and alike. Use [`Dictionary::word_for`].
    pub fn get_word(&mut self) -> &Entry {
        let index = self.draw();
        &self.entries[index]
    }

    /// The word for day or level `number`, in an order that `seed` shuffles. Each word comes once
    /// before any comes again, wherever the numbers start. No draw changes it, and it changes none.
    pub fn word_for(&self, number: i64, seed: u64) -> &Entry {
        let order = self.order(seed);
        &self.entries[order[number.rem_euclid(order.len() as i64) as usize]]
    }

    /// Each different word, in the order of [`Dictionary::word_for`].
    pub(super) fn in_order(&self, seed: u64) -> impl Iterator<Item = &Entry> {
        let order = self.order(seed);
        (0..order.len()).map(move |nth| &self.entries[order[nth]])
    }

    fn order(&self, seed: u64) -> Arc<Vec<usize>> {
        self.prepared.orders.get_or(seed, |_| {
            let mut order = self.different(&self.usable);
            order.sort_by_cached_key(|&entry| derive_seed(seed, [self.text(entry).as_bytes()]));
            order
        })
    }

    /// A classic game for the next word, with that word's clue and the list's language.
    ///
    /// # Errors
    /// As [`WordGuess::new`].
    pub fn new_game(&mut self) -> Result<WordGuess> {
        let index = self.draw();
        self.game(&self.entries[index])
    }

    /// As [`Dictionary::new_game`], for the word of [`Dictionary::word_for`].
    ///
    /// # Errors
    /// As [`WordGuess::new`].
    pub fn game_for(&self, number: i64, seed: u64) -> Result<WordGuess> {
        self.game(self.word_for(number, seed))
    }

    fn game(&self, entry: &Entry) -> Result<WordGuess> {
        let rules = GuessRules {
            language: self.language.clone(),
            clue: entry.clue().map(String::from),
            ..GuessRules::default()
        };
        WordGuess::with_rules(entry.text(), rules)
    }

    fn draw(&mut self) -> usize {
        if self.undrawn.as_ref().is_some_and(Vec::is_empty) {
            self.undrawn = Some(self.different(&self.usable));
        }
        match &mut self.undrawn {
            None => self.usable[self.random.next_int(self.usable.len())],
            Some(undrawn) => undrawn.swap_remove(self.random.next_int(undrawn.len())),
        }
    }

    /// `entries` without those that repeat an earlier one.
    fn different(&self, entries: &[usize]) -> Vec<usize> {
        let mut seen = HashSet::new();
        let is_new = |&entry: &usize| seen.insert(self.language.lower(self.text(entry)));
        entries.iter().copied().filter(is_new).collect()
    }

    pub(crate) fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    pub(super) fn language(&self) -> &Language {
        &self.language
    }

    pub(super) fn text(&self, entry: usize) -> &str {
        self.entries[entry].text()
    }

    pub(super) fn index(&self, matching: &Matching) -> Result<Arc<Index>> {
        let words = self.usable.iter().map(|&entry| (entry, self.text(entry)));
        self.prepared.indices.get(matching.clone(), |matching| Index::new(words, matching))
    }

    /// Its words as a grid spells them.
    pub(crate) fn spelled(&self, spelling: &Spelling) -> Arc<SpelledWords> {
        let words = self.usable.iter().map(|&entry| self.text(entry));
        let spell = |spelling: &Spelling| SpelledWords::new(words, spelling);
        self.prepared.spelled.get_or(spelling.clone(), spell)
    }
}
