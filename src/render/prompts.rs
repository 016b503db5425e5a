//! What the player's list says: for each word the word itself, its clues, or a disguise of it.

use unicode_segmentation::UnicodeSegmentation;

use super::layout::Layout;
use super::listing::{Case, Show};
use super::wording::Phrase;
use crate::error::Result;
use crate::random::{Random, derive_seed};
use crate::search::{Puzzle, Word, starred};
use crate::text::is_letter;

/// So many shuffles are tried for one that shows no word whole and spells nothing rude.
const SHUFFLES: usize = 50;

/// One entry of the list.
pub(super) struct Prompt {
    /// The number of the word that it asks for.
    pub word: usize,
    pub text: String,
}

/// The list, in order. It leaves out secret words, and those that a passage shows.
pub(super) fn prompts(puzzle: &Puzzle, layout: &Layout) -> Result<Vec<Prompt>> {
    let show = layout.show();
    let spelled = |text: &str| puzzle.spelling().joined(text);
    let in_passage: Vec<String> =
        starred(puzzle.passage().unwrap_or_default()).map(spelled).collect();
    let is_listed = |word: &Word<'_>| {
        !word.is_secret && (in_passage.is_empty() || !in_passage.contains(&spelled(word.text)))
    };
    let mut prompts = Vec::new();
    for (number, word) in puzzle.words().enumerate().filter(|(_, word)| is_listed(word)) {
        let shown = cased(puzzle, layout, word.text);
        let clues = word.clues();
        let random = &mut Random::new(derive_seed(puzzle.seed(), [word.text.as_bytes()]));
        let texts: Vec<String> = match show {
            Show::None => Vec::new(),
            Show::Clues if word.clue.is_some() => {
                clues.map(|clue| with_length(clue, word, puzzle, layout)).collect()
            }
            Show::Pairs if word.clue.is_some() => {
                clues.map(|clue| format!("{shown} – {clue}")).collect()
            }
            Show::Words | Show::Clues | Show::Pairs => vec![shown],
            Show::Scrambled => vec![scrambled(&shown, puzzle, layout, random)?],
            Show::Gaps => vec![gapped(&shown, random)],
        };
        prompts.extend(texts.into_iter().map(|text| Prompt { word: number, text }));
    }
    if layout.listing.is_alphabetical {
        prompts.sort_by_cached_key(|prompt| puzzle.spelling().language.key(&prompt.text));
    }
    Ok(prompts)
}

/// The words that the player is to find, in an order that gives nothing away.
pub(super) fn word_bank(puzzle: &Puzzle, layout: &Layout) -> Vec<String> {
    let listed = puzzle.words().filter(|word| !word.is_secret);
    let mut words: Vec<String> = listed.map(|word| cased(puzzle, layout, word.text)).collect();
    words.sort_by_cached_key(|word| puzzle.spelling().language.key(word));
    words
}

/// What a key lists: the answer to each prompt in turn, and then the words that had none.
#[cfg(feature = "pdf")]
pub(super) fn answers(puzzle: &Puzzle, layout: &Layout) -> Result<Vec<String>> {
    let mut numbers: Vec<usize> = prompts(puzzle, layout)?.iter().map(|it| it.word).collect();
    if !layout.show().asks_questions() {
        numbers.dedup();
    }
    let mut is_asked = vec![false; puzzle.word_count()];
    for &number in &numbers {
        is_asked[number] = true;
    }
    numbers.extend((0..puzzle.word_count()).filter(|&number| !is_asked[number]));
    let words = numbers.into_iter().filter_map(|number| puzzle.word(number));
    Ok(words.map(|word| cased(puzzle, layout, word.text)).collect())
}

fn cased(puzzle: &Puzzle, layout: &Layout, text: &str) -> String {
    match layout.listing.case {
        Case::Typed => text.into(),
        Case::Upper => puzzle.spelling().language.upper(text),
        Case::Lower => puzzle.spelling().language.lower(text),
    }
}

/// `clue` with the number of cells in each part of its answer, as in "(6, 7)".
fn with_length(clue: &str, word: Word<'_>, puzzle: &Puzzle, layout: &Layout) -> String {
    let lengths = word.text.split(' ').map(|part| puzzle.spelling().length(part));
    let lengths: Vec<String> =
        lengths.filter(|&length| length > 0).map(|it| it.to_string()).collect();
    match layout.wording(puzzle).with(Phrase::Length, lengths.join(",\u{a0}")) {
        length if length.is_empty() => clue.into(),
        length => format!("{clue}\u{a0}{length}"),
    }
}

fn takes_a_cell(grapheme: &str) -> bool {
    is_letter(grapheme) || grapheme.starts_with(char::is_numeric)
}

/// `text` with the letters of each word shuffled. If no shuffle disguises it, it gets gaps.
fn scrambled(text: &str, puzzle: &Puzzle, layout: &Layout, random: &mut Random) -> Result<String> {
    let spelling = puzzle.spelling();
    // A capital would show where the word begins.
    let text = if layout.listing.case == Case::Typed {
        spelling.language.lower(text)
    } else {
        text.into()
    };
    let parts: Vec<&str> = text.split(' ').collect();
    let is_disguised = |(part, shuffled): (&&str, &String)| {
        spelling.length(part) < 2 || spelling.joined(part) != spelling.joined(shuffled)
    };
    for _ in 0..SHUFFLES {
        let shuffle = |part: &&str| {
            let mut letters: Vec<&str> =
                part.graphemes(true).filter(|it| takes_a_cell(it)).collect();
            random.shuffle(&mut letters);
            letters.concat()
        };
        let shuffled: Vec<String> = parts.iter().map(shuffle).collect();
        if parts.iter().zip(&shuffled).all(is_disguised)
            && !puzzle.reads_as_rude(&shuffled.concat())?
        {
            return Ok(shuffled.join(" "));
        }
    }
    Ok(gapped(&text, random))
}

/// `text` with two in five of each word's letters left out, but never its first.
fn gapped(text: &str, random: &mut Random) -> String {
    /// Wide enough to tell two blanks apart, and never the end of a line.
    const GAP: &str = "\u{a0}\u{a0}";
    let mut words = Vec::new();
    for word in text.split(' ') {
        let mut marks: Vec<&str> = word.graphemes(true).collect();
        let mut places: Vec<usize> =
            (0..marks.len()).filter(|&at| takes_a_cell(marks[at])).collect();
        let count = (2 * places.len() / 5).max(1);
        if places.len() > 1 {
            places.remove(0);
        }
        random.shuffle(&mut places);
        for &at in places.iter().take(count) {
            marks[at] = "_";
        }
        words.push(marks.join(GAP));
    }
    words.join(&format!("{GAP}{GAP} "))
}
