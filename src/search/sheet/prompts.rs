//! What the player's list says: for each word the word itself, its clues, or a disguise of it.

use crate::message::Result;
use crate::random::{Random, derive_seed};
use crate::search::puzzle::Puzzle;
use crate::sheet::{Case, Disguises, Printable, SheetOptions, Show, clue_with_length};

/// One entry of the list.
pub(crate) struct Prompt {
    /// The number of the word that it asks for.
    pub word: usize,
    pub text: String,
}

/// The list, in order. It leaves out secret words, and those that a passage shows.
pub(crate) fn prompts(puzzle: &Puzzle, options: &SheetOptions) -> Result<Vec<Prompt>> {
    let show = options.listing.show;
    let is_starred = puzzle.starred_words();
    let disguises =
        Disguises::new(puzzle.words().map(|word| word.text).collect(), puzzle.spelling());
    let phrases = options.phrases(&puzzle.locale());
    let mut prompts = Vec::new();
    for (number, word) in puzzle.words().enumerate() {
        if word.is_secret || is_starred[number] {
            continue;
        }
        let shown = cased(puzzle, options, word.text);
        let clues = word.clues();
        let random = &mut Random::new(derive_seed(puzzle.seed(), [word.text.as_bytes()]));
        let texts: Vec<String> = match show {
            Show::None => Vec::new(),
            Show::Clues => clues
                .map(|clue| clue_with_length(clue, word.text, puzzle.spelling(), phrases))
                .collect(),
            Show::Pairs if word.clue.is_some() => {
                clues.map(|clue| format!("{shown} – {clue}")).collect()
            }
            Show::Words | Show::Pairs => vec![shown],
            // A capital would show where the word begins.
            Show::Scrambled if options.listing.case == Case::Typed => {
                vec![disguises.scrambled(&puzzle.spelling().language.lower(&shown), random)?]
            }
            Show::Scrambled => vec![disguises.scrambled(&shown, random)?],
            Show::Gaps => vec![disguises.gapped(&shown, random)],
        };
        prompts.extend(texts.into_iter().map(|text| Prompt { word: number, text }));
    }
    if options.listing.is_alphabetical {
        prompts.sort_by_cached_key(|prompt| puzzle.spelling().language.key(&prompt.text));
    }
    Ok(prompts)
}

/// The words that the player is to find, in an order that gives nothing away.
pub(super) fn word_bank(puzzle: &Puzzle, options: &SheetOptions) -> Vec<String> {
    let listed = puzzle.words().filter(|word| !word.is_secret);
    let mut words: Vec<String> = listed.map(|word| cased(puzzle, options, word.text)).collect();
    words.sort_by_cached_key(|word| puzzle.spelling().language.key(word));
    words
}

/// What a key lists: the answer to each prompt in turn, and then the words that had none.
pub(super) fn answers(puzzle: &Puzzle, options: &SheetOptions) -> Result<Vec<String>> {
    let mut numbers: Vec<usize> = prompts(puzzle, options)?.iter().map(|it| it.word).collect();
    if !options.listing.show.asks_questions() {
        numbers.dedup();
    }
    let mut is_asked = vec![false; puzzle.word_count()];
    for &number in &numbers {
        is_asked[number] = true;
    }
    numbers.extend((0..puzzle.word_count()).filter(|&number| !is_asked[number]));
    let words = numbers.into_iter().filter_map(|number| puzzle.word(number));
    Ok(words.map(|word| cased(puzzle, options, word.text)).collect())
}

fn cased(puzzle: &Puzzle, options: &SheetOptions, text: &str) -> String {
    options.listing.case.apply(text, &puzzle.spelling().language)
}
