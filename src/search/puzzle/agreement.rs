//! Refuses a saved puzzle that contradicts itself, as one that was edited by hand may.

use std::collections::{HashMap, HashSet};

use super::passage::starred;
use super::single::Puzzle;
use crate::grid::Code;
use crate::message::{self, Error, Result, quoted};

/// Checks that the grid has each word and the message where the key says.
pub(super) fn check_key(puzzle: &Puzzle) -> Result<()> {
    let spelling = puzzle.spelling();
    let letters = |text| puzzle.basis.alphabet.lookup(text, spelling).unwrap_or_default();
    for word in puzzle.words() {
        let letters = letters(word.text);
        let run = word.placement;
        if letters.len() < 2 || letters.len() != run.length as usize || letters != puzzle.along(run)
        {
            return Err(Error::new(
                message::Code::Damaged,
                format!("the grid does not have {} at {run}", quoted(word.text)),
            ));
        }
    }
    let Some(message) = puzzle.message() else { return Ok(()) };
    let wanted: String = spelling.message_words(message).map(|it| spelling.joined(it)).collect();
    let cells = puzzle.message_cells.iter().map(|&cell| puzzle.letter(cell));
    if wanted.is_empty() || cells.collect::<Option<String>>() != Some(wanted) {
        return Err(Error::new(message::Code::Damaged, "the message's cells do not spell it"));
    }
    Ok(())
}

/// Checks the words against each other, the directions and the passage.
pub(super) fn check_words(puzzle: &Puzzle) -> Result<()> {
    let spelling = puzzle.spelling();
    let mut places = HashMap::new();
    let mut answers = HashSet::new();
    for (word, listed) in puzzle.words().zip(&puzzle.basis.words) {
        let name = quoted(word.text);
        let run = word.placement;
        if !puzzle.directions().has(run.direction) {
            let way = run.direction.in_words();
            return Err(Error::new(
                message::Code::Damaged,
                format!("{name} runs {way}, which its directions rule out"),
            ));
        }
        let letters: Vec<Code> = puzzle.along(run);
        let is_elsewhere = *places.entry(letters).or_insert(run) != run;
        if is_elsewhere || !answers.insert((run, listed.entry.answer(&spelling.language))) {
            return Err(Error::new(message::Code::Damaged, format!("{name} is listed twice")));
        }
    }
    for word in starred(puzzle.passage().unwrap_or_default()) {
        let letters = puzzle.basis.alphabet.lookup(word, spelling);
        // A single letter may have been passed over, as the heading of an index.
        if spelling.length(word) != 1 && !letters.is_some_and(|it| places.contains_key(&it)) {
            let text = format!("its passage stars {}, which is not one of its words", quoted(word));
            return Err(Error::new(message::Code::Damaged, text));
        }
    }
    Ok(())
}
