//! The keys that a player presses. They follow from the language and the list, and not from the word.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use serde::Serialize;

use super::letters::{Matching, Slot};
use crate::text::{
    Language, LetterKey, alphabet, frequencies, is_letter, languages_of, scripts_in,
};

/// The different letters of a list's words, in lower case.
pub(super) type ListLetters = Arc<BTreeSet<String>>;

/// What has come of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum KeyState {
    /// It has not been guessed.
    Unused,
    /// It was guessed, and is in the word.
    Hit,
    /// It was guessed, and is not in the word.
    Miss,
}

/// One key of a keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Key<'a> {
    /// The letter to show on it and to guess, in lower case.
    pub letter: &'a str,
    /// What has come of it.
    pub state: KeyState,
}

/// The face of a key, and how common its letter is.
#[derive(Clone, Debug)]
pub(super) struct Cap {
    pub letter: String,
    pub frequency: u32,
}

/// A key for each different letter, in the language's order.
#[derive(Clone, Debug, Default)]
pub(super) struct Keyboard(pub BTreeMap<LetterKey, Cap>);

impl Keyboard {
    /// For a word by itself: its language's keyboard, or none if the word cannot be won with that.
    pub fn for_word(matching: &Matching, slots: &[Slot]) -> Self {
        let keyboard = Self::of_language(matching, slots.iter());
        if slots.iter().all(|slot| keyboard.shows(slot)) { keyboard } else { Self::default() }
    }

    /// For all the words of a list: their language's keyboard, and each letter that it lacks.
    pub fn for_list<'a>(
        matching: &Matching,
        slots: impl Iterator<Item = &'a Slot> + Clone,
    ) -> Self {
        let mut keyboard = Self::of_language(matching, slots.clone());
        let lacking = slots.filter(|slot| !keyboard.shows(slot)).map(|slot| slot.text.clone());
        let lacking = lacking.collect();
        keyboard.add(matching, lacking, &[]);
        keyboard
    }

    fn shows(&self, slot: &Slot) -> bool {
        slot.keys.is_empty() || slot.keys.iter().any(|key| self.0.contains_key(key))
    }

    /// The keyboard of the language, or of the likeliest language in the script of `slots`.
    fn of_language<'a>(matching: &Matching, slots: impl Iterator<Item = &'a Slot>) -> Self {
        let scripts = scripts_in(slots.map(|slot| slot.text.as_str()));
        let mut languages = languages_of(&matching.language, &scripts);
        languages.dedup();
        let mut keyboard = Self::default();
        for language in &languages {
            keyboard.add(matching, alphabet(language), &frequencies(language.code()));
        }
        keyboard.add(matching, matching.language.tiles().all().to_vec(), &[]);
        keyboard
    }

    /// Adds the keys that `letters` need. Of the forms of one letter, such as σ and ς, a key shows
    /// the commonest, or else the first in Unicode, which as a rule is the plain one.
    fn add(&mut self, matching: &Matching, letters: Vec<String>, frequencies: &[(String, u32)]) {
        let mut weights: HashMap<&str, u32> = HashMap::new();
        for (letter, weight) in frequencies {
            *weights.entry(matching.key_letter(letter)).or_default() += weight;
        }
        let letters: BTreeSet<&str> = letters.iter().map(|it| matching.key_letter(it)).collect();
        let cap = |letter: &str| Cap {
            letter: matching.language.lower(letter),
            frequency: weights.get(letter).copied().unwrap_or(0),
        };
        let mut caps: Vec<Cap> = letters.into_iter().map(cap).collect();
        caps.sort_by_key(|cap| Reverse(cap.frequency));
        for cap in caps {
            self.0.entry(matching.key(&cap.letter)).or_insert(cap);
        }
    }
}

pub(super) fn letters_of<'a>(
    words: impl Iterator<Item = &'a str>,
    language: &Language,
) -> ListLetters {
    let mut ascii = [false; 128];
    let mut graphemes = BTreeSet::new();
    for word in words {
        if word.is_ascii() {
            word.bytes().for_each(|byte| ascii[usize::from(byte)] = true);
        } else {
            graphemes.extend(language.graphemes(word));
        }
    }
    graphemes.extend(
        (0..128)
            .filter(|&byte| ascii[usize::from(byte)])
            .map(|byte: u8| char::from(byte).to_string()),
    );
    Arc::new(graphemes.iter().filter(|it| is_letter(it)).map(|it| language.lower(it)).collect())
}
