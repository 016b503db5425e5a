//! The keys that a player presses. They follow from the language, and not from the word.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use icu_properties::props::Script;
use serde::Serialize;

use super::letters::{Matching, Slot};
use crate::text::{LetterKey, alphabet, frequencies, is_letter, languages_of, script_of};

/// A letter that the language lacks is given a key along with the other letters among this many
/// code points, so that the keyboard does not say which of them the word has.
const NEIGHBOURS: u32 = 64;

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
    /// The keyboard of the language, or of the likeliest language in the script of `slots`.
    pub fn new<'a>(matching: &Matching, slots: impl Iterator<Item = &'a Slot> + Clone) -> Self {
        let letters = slots.filter(|slot| !slot.keys.is_empty());
        let scripts: BTreeSet<Script> = letters.clone().map(|slot| script_of(&slot.text)).collect();
        let scripts: Vec<Script> = scripts.into_iter().filter(|&it| it != Script::Common).collect();
        let mut languages = languages_of(&matching.language, &scripts);
        languages.dedup();
        let mut keyboard = Self::default();
        for language in &languages {
            keyboard.add(matching, alphabet(language), &frequencies(language.code()));
        }
        for slot in letters {
            if !slot.keys.iter().any(|key| keyboard.0.contains_key(key)) {
                keyboard.add(matching, with_neighbours(&slot.text), &[]);
            }
        }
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

fn with_neighbours(letter: &str) -> Vec<String> {
    let first = letter.chars().next().map_or(0, u32::from) / NEIGHBOURS * NEIGHBOURS;
    let neighbours = (first..first + NEIGHBOURS).filter_map(char::from_u32).map(String::from);
    let alike = neighbours.filter(|it| is_letter(it) && script_of(it) == script_of(letter));
    alike.chain([letter.into()]).collect()
}
