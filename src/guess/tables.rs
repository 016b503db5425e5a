//! A dictionary's games as tables, by which a script can play them with no rule of letters.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::Serialize;

use super::keyboard::{Cap, Keyboard};
use super::letters::{Matching, Slot};
use super::rules::GuessRules;
use crate::dictionary::Dictionary;
use crate::limits;
use crate::message::Result;
use crate::random::Random;
use crate::text::{Language, LetterKey, alphabet, script_of};
use crate::wordlist::{Entry, Picture};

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
    /// The markup of the picture that stands in for a clue.
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<String>,
    /// The keys on the screen, unless that is all of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    keys: Option<BTreeSet<usize>>,
}

impl GuessTables {
    pub fn new(
        dictionary: &Dictionary,
        rules: &GuessRules,
        seed: u64,
        markup: fn(&Picture) -> String,
    ) -> Result<Self> {
        limits::STRIKES.check_positive(rules.max_strikes as usize, "the number of strikes")?;
        let language = &rules.language.or(dictionary.language());
        dictionary.check_language(language)?;
        let matching = Matching { language: language.clone(), ..Matching::default() };
        let clues = dictionary.clues();
        let clues = |entry: &Entry| clues[&dictionary.language().lower(entry.text())].join(" / ");
        let round = |entry: &Entry| Round {
            slots: language.graphemes(entry.text()),
            clue: Some(clues(entry)).filter(|clue| !clue.is_empty()),
            picture: entry.picture.as_ref().filter(|_| entry.worded_clue().is_none()).map(markup),
            keys: None,
        };
        let mut rounds: Vec<Round> = dictionary.in_order(seed).map(round).collect();
        let graphemes: BTreeSet<&String> = rounds.iter().flat_map(|round| &round.slots).collect();
        let slots: Vec<Slot> = graphemes.into_iter().map(|it| matching.slot(it.clone())).collect();
        let decoys = if rounds.len() == 1 { decoys_for_one(&slots, &matching) } else { Vec::new() };

        let (keys, caps): (Vec<LetterKey>, Vec<Cap>) =
            Keyboard::for_list(&matching, slots.iter().chain(&decoys)).0.into_iter().unzip();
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

/// A list of one word has no others to hide a letter that the language lacks, so its neighbours in
/// Unicode do that.
fn decoys_for_one(slots: &[Slot], matching: &Matching) -> Vec<Slot> {
    const NEIGHBOURS: u32 = 64;
    let mut decoys = Vec::new();
    for slot in slots.chunks(1).filter(|slot| Keyboard::for_word(matching, slot).0.is_empty()) {
        let letter = &slot[0].text;
        let first = letter.chars().next().map_or(0, u32::from) / NEIGHBOURS * NEIGHBOURS;
        let neighbours = (first..first + NEIGHBOURS).filter_map(char::from_u32).map(String::from);
        let alike = neighbours.filter(|it| script_of(it) == script_of(letter));
        decoys.extend(alike.map(|it| matching.slot(it)));
    }
    decoys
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

/// Gives each round its own letters among those of the other words. Where those are too few, others
/// of the same scripts make up the number, so that a word's kanji do not stand alone among kana.
fn choose_keys(
    rounds: &mut [Round],
    shown_by: &BTreeMap<String, Vec<usize>>,
    caps: &[Cap],
    seed: u64,
) {
    let mut random = Random::new(seed);
    let mut pool: BTreeSet<usize> = shown_by.values().flatten().copied().collect();
    let scripts: Vec<_> = pool.iter().map(|&key| script_of(&caps[key].letter)).collect();
    let mut others: Vec<usize> = (0..caps.len()).filter(|key| !pool.contains(key)).collect();
    random.shuffle(&mut others);
    for script in scripts.iter().cycle().take(KEYS_OF_A_ROUND.saturating_sub(pool.len())) {
        let at = others.iter().position(|&key| script_of(&caps[key].letter) == *script);
        pool.extend(at.map(|at| others.swap_remove(at)));
    }
    let mut decoys: Vec<usize> = pool.into_iter().collect();
    for round in rounds {
        let mut keys: BTreeSet<usize> =
            round.slots.iter().flat_map(|it| &shown_by[it]).copied().collect();
        random.shuffle(&mut decoys);
        for &key in &decoys {
            if keys.len() >= KEYS_OF_A_ROUND {
                break;
            }
            keys.insert(key);
        }
        round.keys = Some(keys);
    }
}
