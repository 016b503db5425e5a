//! A request's text, turned once into what the engine works with: small letter codes and tables.

use std::cmp::Reverse;
use std::sync::Arc;

use super::nesting;
use super::style::Style;
use crate::grid::{Alphabet, Direction, Directions, axis_of};
use crate::message::Result;
use crate::scan::{CodedWords, Listed, Scanner, Words, kept_blocked_notice};
use crate::search::puzzle::{Basis, starred};
use crate::source::{Filler, HiddenMessage, Request};

/// With fewer words than this, a puzzle need not use each orientation.
pub(super) const FEWEST_WORDS_TO_MIX: usize = 3;

#[derive(Debug)]
pub(crate) struct Lexicon {
    /// What every puzzle from the request shares.
    pub basis: Arc<Basis>,
    pub style: Style,
    /// [`Style::weight_of`] each direction on the page.
    pub direction_weights: [usize; 8],
    /// The runs of letters to place. Listed words with the same letters share one.
    pub words: CodedWords,
    /// For each of the basis's words, the number of its run.
    pub runs: Vec<usize>,
    /// For each run, whether it counts towards a mix of directions.
    pub is_mixed: Vec<bool>,
    /// How many do.
    pub mixed_count: usize,
    /// The words' numbers, longest first.
    pub by_length: Vec<usize>,
    /// Sets of words that are parts of one another, and so are to run parallel.
    pub families: Vec<Vec<usize>>,
    /// The fewest cells that the words' letters can take, however they cross.
    pub fewest_cells: usize,
    pub filler: Filler,
    pub message: Option<HiddenMessage>,
    /// Finds what must not be read: blocked words, and the words themselves unless they may repeat.
    pub scanner: Scanner,
}

impl Lexicon {
    pub fn new(request: &Request) -> Result<Self> {
        let spelling = request.words.spelling();
        let style = Style::of(request);
        let starred: Vec<&str> = request.passage.as_deref().into_iter().flat_map(starred).collect();
        let wanted = request.wanted(&starred)?;
        let mut alphabet = Alphabet::new();
        let Words { listed, coded: words, runs, mut notices } =
            Words::new(&wanted, &spelling, &mut alphabet)?;
        let right_to_left = alphabet.is_right_to_left(words.all_letters());
        let filler = match &request.filler {
            Some(letters) => Filler::of_letters(letters, &spelling, &mut alphabet)?,
            None => Filler::blended(&words, style.own_letters_percent, &spelling, &mut alphabet)?,
        };
        let message = match &request.message {
            Some(text) => Some(HiddenMessage::new(
                text,
                !request.has_exact_message(),
                &spelling,
                &mut alphabet,
            )?),
            None => None,
        };
        let sought = if request.allow_repeats { None } else { Some(&words) };
        let blocklists = wanted.blocking.lists(&spelling.language, &alphabet)?;
        notices.extend(kept_blocked_notice(&listed, &blocklists));
        let scanner = Scanner::new(sought, blocklists, &alphabet)?;

        let directions = style.directions.on_page(right_to_left);
        let is_classic = directions == Directions::CLASSIC.on_page(right_to_left);
        let families = if is_classic { nesting::families(&words) } else { Vec::new() };
        let mut by_length: Vec<usize> = (0..words.count()).collect();
        by_length.sort_by_key(|&word| Reverse(words.length(word)));
        let fewest_cells = if style.may_cross() {
            fewest_cells(&words, directions, alphabet.end())
        } else {
            words.all_letters().len()
        };
        let is_mixed = words_to_mix(&listed, &runs, words.count());
        let basis = Arc::new(Basis {
            alphabet,
            words: listed,
            title: request.title(),
            spelling,
            right_to_left,
            directions,
            message: request.message.clone(),
            is_message_scattered: request.scatter_message && request.message.is_some(),
            difficulty: request.difficulty,
            note: request.captions.note.clone(),
            passage: request.passage.clone(),
            chapter: request.captions.chapter.clone(),
            blocking: request.words.blocking.clone(),
            notices,
        });
        Ok(Self {
            basis,
            style,
            direction_weights: Direction::ALL
                .map(|direction| style.weight_of(direction, right_to_left)),
            words,
            runs,
            mixed_count: is_mixed.iter().filter(|&&counts| counts).count(),
            is_mixed,
            by_length,
            families,
            fewest_cells,
            filler,
            message,
            scanner,
        })
    }

    /// The first of the basis's words that has the run numbered `word`.
    pub fn listed(&self, word: usize) -> &Listed {
        &self.basis.words[self.runs.iter().position(|&run| run == word).unwrap_or(0)]
    }

    /// How many cells the words would take if none crossed.
    pub fn letter_count(&self) -> usize {
        self.words.all_letters().len()
    }
}

/// The player sees only the listed words, so a secret one that runs another way mixes nothing. It
/// counts only where too few are listed.
fn words_to_mix(listed: &[Listed], runs: &[usize], run_count: usize) -> Vec<bool> {
    let mut is_listed = vec![false; run_count];
    for (word, &run) in listed.iter().zip(runs) {
        is_listed[run] |= !word.is_secret;
    }
    let count = is_listed.iter().filter(|&&is_listed| is_listed).count();
    if count >= FEWEST_WORDS_TO_MIX { is_listed } else { vec![true; run_count] }
}

/// A bound below which no layout can go. A cell holds one letter, for at most one word on each
/// axis, or two that end there; a word needs all its own cells; two words share at most one.
fn fewest_cells(words: &CodedWords, directions: Directions, code_count: usize) -> usize {
    let axes = directions.iter().fold(0_u8, |axes, direction| axes | 1 << axis_of(direction).0);
    let sides_per_cell = 2 * axes.count_ones() as usize;
    // For each letter: how many sides of cells it joins by, and its most in one word.
    let mut sides = vec![0_usize; code_count];
    let mut most_in_a_word = vec![0; code_count];
    let mut in_this_word = vec![0; code_count];
    for letters in words.iter() {
        for (offset, &code) in letters.iter().enumerate() {
            let code = usize::from(code);
            sides[code] += if offset == 0 || offset + 1 == letters.len() { 1 } else { 2 };
            in_this_word[code] += 1;
            most_in_a_word[code] = most_in_a_word[code].max(in_this_word[code]);
        }
        for &code in letters {
            in_this_word[usize::from(code)] = 0;
        }
    }
    let cells_of = |code: usize| sides[code].div_ceil(sides_per_cell).max(most_in_a_word[code]);
    let by_letters: usize = (0..code_count).map(cells_of).sum();
    let pairs = words.count().saturating_mul(words.count().saturating_sub(1)) / 2;
    by_letters.max(words.all_letters().len().saturating_sub(pairs))
}
