//! Checks a crossword's clues: that each word has one, and that none gives its answer away.

use icu_properties::props::Script;
use unicode_segmentation::UnicodeSegmentation;

use crate::message::{Code, Error, Mention, Message, Result, some_of};
use crate::scan::Listed;
use crate::text::{Spelling, script_of};

/// These put no space between words, so an answer is in a clue wherever its letters are.
const UNSPACED_SCRIPTS: [Script; 7] = [
    Script::Han,
    Script::Hiragana,
    Script::Katakana,
    Script::Thai,
    Script::Lao,
    Script::Khmer,
    Script::Myanmar,
];

pub(super) fn check_clues(words: &[Listed]) -> Result<()> {
    let unclued = words.iter().filter(|word| word.entry.prompt().is_none());
    let unclued: Vec<Mention> = unclued.map(|word| word.entry.cite()).collect();
    if unclued.is_empty() {
        return Ok(());
    }
    let text = format!(
        "a crossword needs a clue or a picture for each word: add one for {}",
        some_of(&unclued)
    );
    let error = Error::new(Code::MissingClues, text).items(&unclued);
    Err(error.value_for("kind", "fill-in", "for a puzzle with no clues"))
}

/// Names the words that can be read in their own clues.
pub(super) fn giveaway_notice(words: &[Listed], spelling: &Spelling) -> Option<Message> {
    let is_given_away = |word: &&Listed| {
        let answer = spelling.joined(word.entry.text());
        word.clues().any(|clue| holds(clue, &answer, spelling))
    };
    let given_away: Vec<Mention> =
        words.iter().filter(is_given_away).map(|word| word.entry.cite()).collect();
    Message::listing(Code::ClueHoldsAnswer, "these are in their own clues", &given_away)
}

/// Whether `answer` is spelled by whole words of `clue`, so that "cat" is not in "scatter".
fn holds(clue: &str, answer: &str, spelling: &Spelling) -> bool {
    let mut letters = String::new();
    let mut bounds = vec![0];
    for word in words_of(clue) {
        spelling.spell(word, |letter| letters.push_str(letter));
        bounds.push(letters.len());
    }
    if !letters.contains(answer) {
        return false;
    }
    let is_whole_at = |&start: &usize| {
        letters[start..].starts_with(answer)
            && bounds.binary_search(&(start + answer.len())).is_ok()
    };
    answer.graphemes(true).any(|letter| UNSPACED_SCRIPTS.contains(&script_of(letter)))
        || bounds.iter().any(is_whole_at)
}

/// The runs of letters and digits in `text`, with their marks.
fn words_of(text: &str) -> Vec<&str> {
    if text.is_ascii() {
        return text.split(|character: char| !character.is_ascii_alphanumeric()).collect();
    }
    let mut words = Vec::new();
    let mut start = 0;
    for (at, grapheme) in text.grapheme_indices(true) {
        if !grapheme.starts_with(char::is_alphanumeric) {
            words.push(&text[start..at]);
            start = at + grapheme.len();
        }
    }
    words.push(&text[start..]);
    words
}
