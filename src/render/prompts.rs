//! What the player's list says: for each word the word itself, its clues, or a disguise of it.

use super::disguise::Disguises;
use super::layout::Layout;
use super::listing::{Case, Show};
use super::wording::Phrase;
use crate::message::Result;
use crate::random::{Random, derive_seed};
use crate::search::{Puzzle, Word};
use crate::text::{Role, roles};

/// One entry of the list.
pub(super) struct Prompt {
    /// The number of the word that it asks for.
    pub word: usize,
    pub text: String,
}

/// The list, in order. It leaves out secret words, and those that a passage shows.
pub(super) fn prompts(puzzle: &Puzzle, layout: &Layout) -> Result<Vec<Prompt>> {
    let show = layout.show();
    let is_starred = puzzle.starred_words();
    let disguises = Disguises::new(puzzle);
    let mut prompts = Vec::new();
    for (number, word) in puzzle.words().enumerate() {
        if word.is_secret || is_starred[number] {
            continue;
        }
        let shown = cased(puzzle, layout, word.text);
        let clues = word.clues();
        let random = &mut Random::new(derive_seed(puzzle.seed(), [word.text.as_bytes()]));
        let texts: Vec<String> = match show {
            Show::None => Vec::new(),
            Show::Clues => clues.map(|clue| with_length(clue, word, puzzle, layout)).collect(),
            Show::Pairs if word.clue.is_some() => {
                clues.map(|clue| format!("{shown} – {clue}")).collect()
            }
            Show::Words | Show::Pairs => vec![shown],
            // A capital would show where the word begins.
            Show::Scrambled if layout.listing.case == Case::Typed => {
                vec![disguises.scrambled(&puzzle.spelling().language.lower(&shown), random)?]
            }
            Show::Scrambled => vec![disguises.scrambled(&shown, random)?],
            Show::Gaps => vec![disguises.gapped(&shown, random)],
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
    let cells = |&(grapheme, role): &(&str, Role)| match role {
        Role::Letter => puzzle.spelling().length(grapheme),
        Role::Sign => 1,
        Role::Aside | Role::Gap => 0,
    };
    let roles = roles(word.text);
    let parts = roles.split(|&mark| mark == (" ", Role::Gap));
    let lengths = parts.map(|part| part.iter().map(cells).sum::<usize>());
    let lengths: Vec<String> =
        lengths.filter(|&length| length > 0).map(|it| it.to_string()).collect();
    match layout.wording(puzzle).with(Phrase::Length, lengths.join(",\u{a0}")) {
        length if length.is_empty() => clue.into(),
        length => format!("{clue}\u{a0}{length}"),
    }
}
