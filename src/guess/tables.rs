//! A dictionary's games as tables, by which a script can play them with no rule of letters.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::Serialize;

use super::dictionary::Dictionary;
use super::game::GuessRules;
use super::keyboard::{Cap, Keyboard};
use super::letters::{Matching, Slot};
use crate::error::Result;
use crate::limits;
use crate::random::Random;
use crate::text::{Language, LetterKey, alphabet, visible_graphemes};
use crate::wordlist::Entry;

/// A keyboard with more keys than this does not fit a screen, so each round gets a part of it.
const MOST_KEYS: usize = 70;
const KEYS_OF_A_ROUND: usize = 42;

/// Keys go by their places in `keys`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct GuessTables {
    #[serde(skip)]
    pub language: Language,
    max_strikes: u32,
    pub keys: Vec<String>,
    /// For each letter that may be typed, in either case, its key.
    typed: BTreeMap<String, usize>,
    /// For each letter of the words, the keys that show it.
    shown_by: BTreeMap<String, Vec<usize>>,
    rounds: Vec<Round>,
}

#[derive(Serialize)]
struct Round {
    slots: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<String>,
    /// The keys on the screen, unless that is all of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    keys: Option<BTreeSet<usize>>,
}

impl GuessTables {
    pub fn new(dictionary: &Dictionary, rules: &GuessRules, seed: u64) -> Result<Self> {
        limits::STRIKES.check_positive(rules.max_strikes as usize, "the number of strikes")?;
        let language =
            if rules.language.is_given() { &rules.language } else { dictionary.language() };
        let matching = Matching { language: language.clone(), ..Matching::default() };
        let round = |entry: &Entry| Round {
            slots: visible_graphemes(entry.text()),
            clue: entry.clue().map(String::from),
            keys: None,
        };
        let mut rounds: Vec<Round> = dictionary.in_order(seed).map(round).collect();
        let graphemes: BTreeSet<&String> = rounds.iter().flat_map(|round| &round.slots).collect();
        let slots: Vec<Slot> = graphemes.into_iter().map(|it| matching.slot(it.clone())).collect();

        let (keys, caps): (Vec<LetterKey>, Vec<Cap>) =
            Keyboard::new(&matching, slots.iter()).0.into_iter().unzip();
        let places: HashMap<LetterKey, usize> = keys.into_iter().zip(0..).collect();
        let shown_by: BTreeMap<String, Vec<usize>> = slots
            .into_iter()
            .map(|slot| {
                (slot.text, slot.keys.iter().filter_map(|it| places.get(it)).copied().collect())
            })
            .collect();
        let mut typeable: Vec<String> = caps.iter().map(|cap| cap.letter.clone()).collect();
        typeable.extend(alphabet(language).into_iter().chain(shown_by.keys().cloned()));
        if caps.len() > MOST_KEYS {
            choose_keys(&mut rounds, &shown_by, &caps, seed);
        }
        Ok(Self {
            language: language.clone(),
            max_strikes: rules.max_strikes,
            keys: caps.into_iter().map(|cap| cap.letter).collect(),
            typed: typed(&typeable, &matching, &places),
            shown_by,
            rounds,
        })
    }
}

fn typed(
    letters: &[String],
    matching: &Matching,
    places: &HashMap<LetterKey, usize>,
) -> BTreeMap<String, usize> {
    let cases = |letter| [matching.language.lower(letter), matching.language.upper(letter)];
    let is_one_character = |letter: &String| letter.chars().count() == 1;
    let with_key = |letter: String| Some((places.get(&matching.key(&letter)).copied()?, letter));
    let pairs =
        letters.iter().flat_map(|it| cases(it)).filter(is_one_character).filter_map(with_key);
    pairs.map(|(key, letter)| (letter, key)).collect()
}

/// Gives each round its own letters among those of the other words, and then the commonest.
fn choose_keys(
    rounds: &mut [Round],
    shown_by: &BTreeMap<String, Vec<usize>>,
    caps: &[Cap],
    seed: u64,
) {
    let of_words: BTreeSet<usize> = shown_by.values().flatten().copied().collect();
    let mut decoys: Vec<usize> = of_words.into_iter().collect();
    let mut commonest: Vec<usize> = (0..caps.len()).collect();
    commonest.sort_by_key(|&key| Reverse(caps[key].frequency));
    let mut random = Random::new(seed);
    for round in rounds {
        let mut keys: BTreeSet<usize> =
            round.slots.iter().flat_map(|it| &shown_by[it]).copied().collect();
        random.shuffle(&mut decoys);
        for &key in decoys.iter().chain(&commonest) {
            if keys.len() >= KEYS_OF_A_ROUND {
                break;
            }
            keys.insert(key);
        }
        round.keys = Some(keys);
    }
}
