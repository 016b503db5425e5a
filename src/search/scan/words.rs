//! The entries to look for, as letter codes, with repeats merged.

use std::collections::{BTreeSet, HashMap};

use super::coded::CodedWords;
use crate::error::{Error, Message, Result};
use crate::limits;
use crate::search::grid::{Alphabet, Code};
use crate::text::{Spelling, visible_graphemes};
use crate::wordlist::{Entry, WordList};

/// The words that a grid is to have, and those that it must not.
pub(crate) struct Wanted<'a> {
    pub list: &'a WordList,
    pub secrets: &'a [Entry],
    pub blocked: &'a [Entry],
    pub uses_blocklist: bool,
}

/// A word of a puzzle, as it was typed.
#[derive(Clone, Debug)]
pub(crate) struct Listed {
    pub entry: Entry,
    pub is_secret: bool,
}

/// The different words, in the order in which they first came.
pub(crate) struct Words {
    pub listed: Vec<Listed>,
    pub coded: CodedWords,
    pub notices: Vec<Message>,
}

impl Words {
    pub fn new(wanted: &Wanted<'_>, spelling: &Spelling, alphabet: &mut Alphabet) -> Result<Self> {
        let mut listed: Vec<Listed> = Vec::new();
        let mut coded = CodedWords::new();
        let mut numbers: HashMap<Vec<Code>, usize> = HashMap::new();
        let mut repeats = Vec::new();
        let entries = wanted.list.entries().iter().map(|entry| (entry, false));
        for (entry, is_secret) in entries.chain(wanted.secrets.iter().map(|entry| (entry, true))) {
            let letters = alphabet.encode(entry.text(), spelling)?;
            check_length(entry, letters.len())?;
            if let Some(&number) = numbers.get(&letters) {
                let first = &mut listed[number];
                // Naming a listed word as secret is how it is made secret, and is no repeat.
                if first.is_secret == is_secret {
                    repeats.push(format!("{} repeats {}", entry.cite(), first.entry.cite()));
                }
                first.entry.merge(entry);
                first.is_secret = is_secret;
            } else {
                coded.push(&letters);
                numbers.insert(letters, listed.len());
                listed.push(Listed { entry: entry.clone(), is_secret });
            }
        }
        if listed.is_empty() {
            return Err(Error::argument("there are no words"));
        }
        let mut notices = wanted.list.notices().to_vec();
        notices.extend(Message::listing("merged repeated words", &repeats));
        notices.extend(folding_notice(wanted.list, spelling));
        Ok(Self { listed, coded, notices })
    }
}

fn check_length(entry: &Entry, letters: usize) -> Result<()> {
    if letters < 2 {
        let count = if letters == 0 { "no letter" } else { "only one letter" };
        return Err(Error::data(format!("{} has {count}; a word needs two or more", entry.cite())));
    }
    limits::ENTRY_LETTERS.check(letters).map_err(|error| error.about(&entry.cite()))
}

/// With no language, folding turns AÑO into ANO, which is worth a word of warning.
fn folding_notice(list: &WordList, spelling: &Spelling) -> Option<Message> {
    if !spelling.fold_accents || spelling.language.is_given() {
        return None;
    }
    let unfolded = Spelling { fold_accents: false, ..spelling.clone() };
    let accented = list.entries().iter().map(Entry::text).filter(|text| !text.is_ascii());
    let letters: BTreeSet<String> = accented.flat_map(visible_graphemes).collect();
    let is_folded = |letter: &String| unfolded.letters(letter) != spelling.letters(letter);
    let folded: Vec<String> = letters.into_iter().filter(is_folded).collect();
    let notice = Message::listing("with no language given, all accents were folded", &folded)?;
    Some(notice.option("language", "to spare its own letters"))
}
