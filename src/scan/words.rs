//! The entries to look for, as letter codes, with repeats merged.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};

use super::blocklist::Blocking;
use super::coded::CodedWords;
use crate::error::{Error, Message, Result};
use crate::grid::{Alphabet, Code};
use crate::limits;
use crate::text::{Spelling, visible_graphemes, without_accents};
use crate::wordlist::{Entry, WordList};

/// The words that a grid is to have, and those that it must not.
pub(crate) struct Wanted<'a> {
    pub list: Cow<'a, WordList>,
    pub secrets: &'a [Entry],
    pub blocking: Blocking<'a>,
    /// Whether any entry of one letter is passed over, and not only the headings of an index.
    pub skips_letters: bool,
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
    /// Keeps `clue` if this word has other ones, and returns whether it did.
    fn add_clue(&mut self, clue: Option<&str>) -> bool {
        /// No sheet asks more questions than this with one answer.
        const MOST_CLUES: usize = 100;
        let (Some(first), Some(clue)) = (self.entry.clue(), clue) else { return false };
        let is_new = first != clue
            && self.other_clues.len() < MOST_CLUES
            && self.other_clues.iter().all(|known| known != clue);
        if is_new {
            self.other_clues.push(clue.into());
        }
        is_new
    }
}

/// The different words, in the order in which they first came.
pub(crate) struct Words {
    pub listed: Vec<Listed>,
    pub coded: CodedWords,
    pub notices: Vec<Message>,
}

impl Words {
    pub fn new(wanted: &Wanted<'_>, spelling: &Spelling, alphabet: &mut Alphabet) -> Result<Self> {
        let entries = wanted.list.entries();
        let mut listed: Vec<Listed> = Vec::with_capacity(entries.len());
        let mut coded = CodedWords::new();
        let mut numbers: HashMap<Vec<Code>, usize> = HashMap::with_capacity(entries.len());
        let mut repeats = Vec::new();
        let mut single_letters = Vec::new();
        for (at, entry) in entries.iter().chain(wanted.secrets).enumerate() {
            let is_secret = at >= entries.len();
            let may_skip = wanted.skips_letters || heads_an_index(entry, entries.get(at + 1));
            if may_skip && entry.is_one_letter(spelling) {
                single_letters.push(entry.cite());
                continue;
            }
            let letters = alphabet.encode(entry.text(), spelling)?;
            check_length(entry, letters.len())?;
            if let Some(&number) = numbers.get(&letters) {
                let first = &mut listed[number];
                let is_new_question = first.add_clue(entry.clue());
                // Naming a listed word as secret is how it is made secret, and is no repeat.
                if first.is_secret == is_secret && !is_new_question {
                    repeats.push(format!("{} repeats {}", entry.cite(), first.entry.cite()));
                }
                first.entry.merge(entry);
                first.is_secret = is_secret;
            } else {
                coded.push(&letters);
                numbers.insert(letters, listed.len());
                listed.push(Listed { entry: entry.clone(), other_clues: Vec::new(), is_secret });
            }
        }
        if listed.is_empty() {
            return Err(Error::argument("there are no words"));
        }
        let mut notices = wanted.list.notices().to_vec();
        notices.extend(Message::listing("merged repeated words", &repeats));
        notices.extend(Message::listing("passed over single letters", &single_letters));
        notices.extend(folding_notice(&wanted.list, spelling));
        notices.extend(turkish_notice(&wanted.list, spelling));
        Ok(Self { listed, coded, notices })
    }
}

/// Whether `entry` is a capital with which the `next` begins, as A stands above Albania.
fn heads_an_index(entry: &Entry, next: Option<&Entry>) -> bool {
    let Ok(letter) = entry.text().trim_end_matches(['.', ')']).parse::<char>() else {
        return false;
    };
    let initial = |entry: &Entry| without_accents(entry.text()).to_uppercase().chars().next();
    // A letter that no word begins with is followed by the next letter.
    let is_next_letter = |next: &Entry| next.text().parse::<char>().is_ok_and(|next| next > letter);
    letter.is_uppercase()
        && next.is_some_and(|next| initial(next) == initial(entry) || is_next_letter(next))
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
    Some(Message::new(text).value("language", "tr"))
}
