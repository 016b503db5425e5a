//! The entries to look for, as letter codes. Repeats are merged, and entries that differ but have
//! the same letters, as "its" and "it's" do, share one place.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::blocking::Blocking;
use super::blocklist::Blocklist;
use super::coded::CodedWords;
use crate::grid::{Alphabet, Code};
use crate::limits;
use crate::message::{self, Error, Mention, Message, Origin, Result};
use crate::text::{Spelling, tidy_line};
use crate::wordlist::{Entry, Picture, WordList};

/// The words that a grid is to have, and those that it must not.
pub(crate) struct Wanted<'a> {
    pub list: Cow<'a, WordList>,
    pub secrets: &'a [Entry],
    pub blocking: &'a Blocking,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Making,
    /// They are printed whole and fill no cells, so one letter is a word too.
    Listing,
    /// The grid exists, so what no puzzle could be made of is passed over and is no error.
    Solving,
}

impl Wanted<'_> {
    pub fn is_empty(&self) -> bool {
        self.list.entries().is_empty() && self.secrets.is_empty()
    }
}

/// A word of a puzzle, as it was typed.
#[derive(Clone, Debug)]
pub(crate) struct Listed {
    pub entry: Entry,
    /// The clues of repeats of it, where they differ.
    pub other_clues: Vec<String>,
    pub is_secret: bool,
}

impl Listed {
    /// The `item`th word of a saved file, counted from 1, with its texts tidied as typed ones are.
    pub fn saved(
        text: &str,
        clue: Option<&str>,
        others: &[String],
        picture: Option<&str>,
        item: u32,
    ) -> Result<Self> {
        let mut entry = Entry::new(text, clue, Origin::Item(item))?;
        if let Some(picture) = picture {
            entry.picture = Some(Picture::from_text(picture)?);
        }
        let mut other_clues = Vec::new();
        for clue in others {
            other_clues.extend(tidy_line(clue, "its text")?);
        }
        Ok(Self { entry, other_clues, is_secret: false })
    }

    /// All its clues, in order. Its picture stands in where it has none.
    pub fn clues(&self) -> impl Iterator<Item = &str> {
        self.entry.prompt().into_iter().chain(self.other_clues.iter().map(String::as_str))
    }

    /// Takes in the clue of `repeat`, and returns whether that asks for this word a second time.
    fn merge(&mut self, repeat: &Entry) -> Result<bool> {
        self.entry.merge(repeat);
        let is_known = |clue: &str| {
            self.entry.clue() == Some(clue) || self.other_clues.iter().any(|known| known == clue)
        };
        let Some(clue) = repeat.clue().filter(|clue| !is_known(clue)) else { return Ok(false) };
        let count = self.other_clues.len() + 2;
        limits::WORD_CLUES.check(count).map_err(|error| error.about_word(repeat.cite()))?;
        self.other_clues.push(clue.into());
        Ok(true)
    }
}

/// The different words, in the order in which they first came.
pub(crate) struct Words {
    pub listed: Vec<Listed>,
    /// The different runs of letters.
    pub coded: CodedWords,
    /// For each listed word, the number of its run.
    pub runs: Vec<usize>,
    pub notices: Vec<Message>,
}

impl Words {
    pub fn new(wanted: &Wanted<'_>, spelling: &Spelling, alphabet: &mut Alphabet) -> Result<Self> {
        let entries = wanted.list.entries();
        let mut gathering = Gathering::new(entries.len(), spelling, wanted.purpose);
        let mut single_letters = Vec::new();
        for (at, entry) in entries.iter().chain(wanted.secrets).enumerate() {
            let may_skip = match wanted.purpose {
                Purpose::Making => wanted.list.heads_an_index(at),
                Purpose::Listing => false,
                Purpose::Solving => true,
            };
            if may_skip && entry.is_one_letter(spelling) {
                single_letters.push(entry.cite());
                continue;
            }
            let letters = alphabet.encode(entry.text(), spelling)?;
            let can_be_left_out =
                wanted.purpose == Purpose::Making && at < entries.len() && entries.len() > 1;
            if wanted.purpose != Purpose::Listing {
                check_length(entry, letters.len(), can_be_left_out)?;
            }
            gathering.add(entry, letters, at >= entries.len())?;
        }
        let Gathering { mut words, repeats, shared, .. } = gathering;
        if words.listed.is_empty() {
            return Err(Error::new(message::Code::NoWordsGiven, "there are no words"));
        }
        words.notices = wanted.list.notices().to_vec();
        words.notices.extend(Message::listing(
            message::Code::MergedRepeats,
            "merged repeated words",
            &repeats,
        ));
        words.notices.extend(Message::listing(
            message::Code::SharedPlace,
            "these have the same letters, and one place",
            &shared,
        ));
        words.notices.extend(Message::listing(
            message::Code::SingleLetters,
            "passed over single letters",
            &single_letters,
        ));
        words.notices.extend(folding_notice(&wanted.list, spelling));
        words.notices.extend(turkish_notice(&wanted.list, spelling));
        Ok(words)
    }
}

/// The words so far.
struct Gathering<'a> {
    words: Words,
    spelling: &'a Spelling,
    purpose: Purpose,
    /// For each run of letters, the first listed word that has it.
    firsts: HashMap<Vec<Code>, usize>,
    /// For the first word of a run, the later ones.
    sharers: HashMap<usize, Vec<usize>>,
    repeats: Vec<Mention>,
    shared: Vec<Mention>,
}

impl<'a> Gathering<'a> {
    fn new(count: usize, spelling: &'a Spelling, purpose: Purpose) -> Self {
        let words = Words {
            listed: Vec::with_capacity(count),
            coded: CodedWords::new(),
            runs: Vec::with_capacity(count),
            notices: Vec::new(),
        };
        Self {
            words,
            spelling,
            purpose,
            firsts: HashMap::with_capacity(count),
            sharers: HashMap::new(),
            repeats: Vec::new(),
            shared: Vec::new(),
        }
    }

    fn add(&mut self, entry: &Entry, letters: Vec<Code>, is_secret: bool) -> Result<()> {
        let Some(&first) = self.firsts.get(&letters) else {
            self.words.coded.push(&letters);
            self.firsts.insert(letters, self.words.listed.len());
            self.push(entry, self.words.coded.count() - 1, is_secret);
            return Ok(());
        };
        let listed = &mut self.words.listed;
        let later = self.sharers.get(&first).into_iter().flatten().copied();
        let mut alike = [first].into_iter().chain(later);
        // Naming a listed word as secret is how it is made secret, and is no repeat.
        if is_secret && !listed[first].is_secret {
            alike.for_each(|word| listed[word].is_secret = true);
            return Ok(());
        }
        let answer = entry.answer(&self.spelling.language);
        match alike.find(|&word| listed[word].entry.answer(&self.spelling.language) == answer) {
            Some(word) if listed[word].merge(entry)? => {}
            Some(word) => {
                let wording = format!("{} repeats {}", entry.cite(), listed[word].entry.cite());
                self.repeats.push(entry.cite().worded(wording));
            }
            None => self.share(first, entry, is_secret)?,
        }
        Ok(())
    }

    /// Lists `entry`, with the place of the word numbered `first`.
    fn share(&mut self, first: usize, entry: &Entry, is_secret: bool) -> Result<()> {
        let other = &self.words.listed[first].entry;
        let both = format!("{} and {}", other.cite(), entry.cite());
        let unfolded = Spelling { fold_accents: false, ..self.spelling.clone() };
        let may_be_other_letters = !self.spelling.language.is_given()
            && unfolded.joined(other.text()) != unfolded.joined(entry.text());
        if may_be_other_letters && self.purpose == Purpose::Making {
            let error = Error::new(
                message::Code::FoldedIntoOne,
                format!("{both} become one word once accents are folded"),
            )
            .naming("word", entry.cite())
            .with("other", other.text());
            return Err(error.option("language", "to spare its own letters"));
        }
        let sharers = self.sharers.entry(first).or_default();
        limits::SHARERS.check(sharers.len() + 2).map_err(|error| error.about_word(entry.cite()))?;
        sharers.push(self.words.listed.len());
        self.shared.push(entry.cite().worded(both));
        self.push(entry, self.words.runs[first], is_secret);
        Ok(())
    }

    fn push(&mut self, entry: &Entry, run: usize, is_secret: bool) {
        self.words.listed.push(Listed { entry: entry.clone(), other_clues: Vec::new(), is_secret });
        self.words.runs.push(run);
    }
}

/// A listed word is the user's choice and stays, but they may not know that it is on a blocklist.
pub(crate) fn kept_blocked_notice(listed: &[Listed], lists: &[Arc<Blocklist>]) -> Option<Message> {
    let entries = listed.iter().map(|word| &word.entry);
    let blocked = entries.filter(|entry| lists.iter().any(|list| list.is_in(entry.text())));
    let cited: Vec<Mention> = blocked.map(Entry::cite).collect();
    Message::listing(message::Code::KeptBlocked, "kept listed words that are also blocked", &cited)
}

fn check_length(entry: &Entry, letters: usize, can_be_left_out: bool) -> Result<()> {
    if letters < 2 {
        let count = if letters == 0 { "no letter" } else { "only one letter" };
        let text = format!("{} has {count}; a word needs two or more", entry.cite());
        let error = Error::new(message::Code::WordTooShort, text).naming("word", entry.cite());
        return Err(match can_be_left_out {
            true => error.value_for("min_length", 2, "to leave it out"),
            false => error,
        });
    }
    limits::ENTRY_LETTERS.check(letters).map_err(|error| error.about_word(entry.cite()))
}

/// With no language, folding turns AÑO into ANO, which is worth a word of warning.
fn folding_notice(list: &WordList, spelling: &Spelling) -> Option<Message> {
    if !spelling.fold_accents || spelling.language.is_given() {
        return None;
    }
    let unfolded = Spelling { fold_accents: false, ..spelling.clone() };
    let accented = list.entries().iter().map(Entry::text).filter(|text| !text.is_ascii());
    let letters: BTreeSet<String> =
        accented.flat_map(|word| spelling.language.graphemes(word)).collect();
    let is_folded = |letter: &String| unfolded.letters(letter) != spelling.letters(letter);
    let bare = |letter: String| Mention::of(&letter).worded(letter);
    let folded: Vec<Mention> = letters.into_iter().filter(is_folded).map(bare).collect();
    let notice = Message::listing(
        message::Code::FoldedAccents,
        "with no language given, all accents were folded",
        &folded,
    )?;
    Some(notice.option("language", "to spare its own letters"))
}

/// Turkish has an I with a dot and one without, which the general rules for capitals make one.
fn turkish_notice(list: &WordList, spelling: &Spelling) -> Option<Message> {
    /// French and Portuguese never have a ç before these vowels.
    const SIGNS: [&str; 8] = ["ı", "ğ", "ş", "i\u{307}", "çi", "çe", "çö", "çü"];
    if spelling.language.is_given() {
        return None;
    }
    let looks_turkish = |entry: &&Entry| {
        let text = entry.text();
        !text.is_ascii() && SIGNS.iter().any(|sign| text.to_lowercase().contains(sign))
    };
    let word = list.entries().iter().find(looks_turkish)?.cite();
    let text = format!("{word} looks Turkish, and with no language i and ı both become I");
    Some(
        Message::new(message::Code::LooksTurkish, text)
            .naming("word", word)
            .value("language", "tr"),
    )
}
