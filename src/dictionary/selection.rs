//! Which of a dictionary's words are used.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::message::{Code, Error, Mention, Message, Result, counted};
use crate::scan::{BlockLevel, Blocking};
use crate::text::{Language, is_letter};
use crate::wordlist::{Entry, WordList};

/// Says which of some words, in a language, are of one difficulty. Only a game can tell.
pub(crate) type Sieve = fn(&[&str], &Language) -> Vec<bool>;

/// Each part narrows what the parts before it leave.
#[derive(Clone, Debug)]
pub(crate) struct Selection {
    pub language: Language,
    pub lengths: RangeInclusive<usize>,
    /// Whether names and abbreviations are left out.
    pub no_proper_names: bool,
    /// With none given, blocked words stay, so that a list draws as it does in Java.
    pub blocklist: Option<BlockLevel>,
    pub difficulty: Option<Sieve>,
    pub pick: Option<usize>,
}

pub(super) fn letter_count(entry: &Entry, language: &Language) -> usize {
    if entry.text().is_ascii() && language.tiles().is_empty() {
        return entry.text().bytes().filter(u8::is_ascii_alphabetic).count();
    }
    language.graphemes(entry.text()).iter().filter(|grapheme| is_letter(grapheme)).count()
}

impl Selection {
    /// Every word.
    pub(super) fn all(language: Language) -> Self {
        let lengths = 1..=usize::MAX;
        Self {
            language,
            lengths,
            no_proper_names: false,
            blocklist: None,
            difficulty: None,
            pick: None,
        }
    }

    /// The indices of the entries of `list` that are used, in order. `seed` draws a pick.
    pub(super) fn of(&self, list: &WordList, seed: u64) -> Result<Vec<usize>> {
        let entries = list.entries();
        let none =
            |why: &str| Error::new(Code::NoUsableWord, format!("there is no usable word: {why}"));
        let mut usable: Vec<usize> = (0..entries.len()).collect();
        usable
            .retain(|&index| self.lengths.contains(&letter_count(&entries[index], &self.language)));
        if usable.is_empty() {
            return Err(none(&match (self.lengths.start(), *self.lengths.end()) {
                (least, usize::MAX) => format!("none has {least} or more letters"),
                (least, most) => format!("none has {least} to {most} letters"),
            }));
        }
        usable.retain(|&index| !self.no_proper_names || !is_name(entries[index].text()));
        if usable.is_empty() {
            return Err(none("each has a capital or a stop, as names and abbreviations do"));
        }
        if let Some(level) = self.blocklist {
            let blocked = self.blocked(entries, &usable, level)?;
            usable.retain(|index| blocked.binary_search(index).is_err());
        }
        if usable.is_empty() {
            return Err(none("all are blocked"));
        }
        if let Some(difficulty) = self.difficulty {
            usable = self.of_difficulty(entries, &usable, difficulty)?;
        }
        match self.pick {
            Some(count) => list.picked(count, seed, |index| usable.binary_search(&index).is_ok()),
            None => Ok(usable),
        }
    }

    /// Says that words are blocked, unless the user has chosen what becomes of them. It does not
    /// repeat them where it can give a place, since a child may be at the terminal.
    pub(super) fn blocked_notice(
        &self,
        list: &WordList,
        usable: &[usize],
        seed: u64,
    ) -> Option<Message> {
        if self.blocklist.is_some() {
            return None;
        }
        let entries = list.entries();
        let blocked = self.blocked(entries, usable, BlockLevel::Standard).ok()?;
        let places: Vec<Mention> = blocked.iter().map(|&index| entries[index].place()).collect();
        let notice = Message::listing(
            Code::BlockedMayBeDrawn,
            "some words are on the blocklist, and may be drawn",
            &places,
        )?;
        let blocking = Self { blocklist: Some(BlockLevel::Standard), ..self.clone() };
        let leaves_enough = blocking.of(list, seed).is_ok();
        Some(if leaves_enough { notice.value("blocklist", "standard") } else { notice })
    }

    fn blocked(
        &self,
        entries: &[Entry],
        usable: &[usize],
        level: BlockLevel,
    ) -> Result<Vec<usize>> {
        let texts = usable.iter().map(|&index| entries[index].text());
        let lists = Blocking::at(level).lists_for_texts(texts, &self.language)?;
        let is_blocked =
            |&index: &usize| lists.iter().any(|list| list.is_in(entries[index].text()));
        Ok(usable.iter().copied().filter(is_blocked).collect())
    }

    fn of_difficulty(
        &self,
        entries: &[Entry],
        usable: &[usize],
        sieve: Sieve,
    ) -> Result<Vec<usize>> {
        let words: Vec<&str> = usable.iter().map(|&index| entries[index].text()).collect();
        let kept = usable.iter().zip(sieve(&words, &self.language)).filter(|&(_, is_kept)| is_kept);
        let kept: Vec<usize> = kept.map(|(&index, _)| index).collect();
        if kept.is_empty() {
            let count = self.different(entries, usable).len();
            let have = counted(count, "different word");
            let text = format!("a difficulty is a third of the words, and the list has {have}");
            return Err(Error::new(Code::TooFewWords, text).with("count", count));
        }
        Ok(kept)
    }

    /// `usable` without the entries that repeat an earlier one.
    pub(super) fn different(&self, entries: &[Entry], usable: &[usize]) -> Vec<usize> {
        let mut seen = HashSet::new();
        let is_new = |&index: &usize| seen.insert(self.language.lower(entries[index].text()));
        usable.iter().copied().filter(is_new).collect()
    }
}

/// Whether `word` is written as a spelling dictionary writes names and abbreviations.
fn is_name(word: &str) -> bool {
    word.contains(|mark: char| mark.is_uppercase() || mark == '.')
}
