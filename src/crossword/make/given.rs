//! The words that are written in to start with, where a number of them is asked for.

use super::crossings::{Crossing, crossings_of};
use crate::crossword::puzzle::Crossword;
use crate::grid::{Cell, Placement};
use crate::message::{Code, Error, Message, Result, counted};
use crate::random::Random;

pub(super) fn check_count(given: Option<usize>, words: usize) -> Result<()> {
    match given {
        Some(given) if given >= words => Err(nothing_to_solve(given, words)),
        _ => Ok(()),
    }
}

fn nothing_to_solve(given: usize, words: usize) -> Error {
    let text =
        format!("with {} of {words} written in, nothing is left to solve", counted(given, "word"));
    let error = Error::new(Code::NothingToSolve, text).with("given", given).with("words", words);
    error.option("given", "to write in fewer")
}

pub(super) fn more_given_notice(asked: Option<usize>, needed: usize) -> Option<Message> {
    let asked = asked.filter(|&asked| asked < needed)?;
    let words = counted(needed, "word");
    let text = format!("wrote in {words} and not {asked}, so that there is only one filling");
    Some(Message::new(Code::MoreGiven, text).with("given", needed).with("asked", asked))
}

/// The cells of `words`, in order.
pub(super) fn cells_of(words: &[usize], placements: &[Placement]) -> Vec<Cell> {
    let mut cells: Vec<Cell> = words.iter().flat_map(|&word| placements[word].cells()).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

/// The cells of `words` and of more, which make `count` words in all.
///
/// The best word to add spells no other in full, shows no circled letter, and crosses none that is
/// written in, so that the help is spread over the grid.
pub(super) fn topped_up(
    mut words: Vec<usize>,
    count: usize,
    puzzle: &Crossword,
    random: &mut Random,
) -> Result<Vec<Cell>> {
    let mut others: Vec<usize> =
        (0..puzzle.placements.len()).filter(|word| !words.contains(word)).collect();
    random.shuffle(&mut others);
    let mut writing = Writing::new(puzzle);
    words.iter().for_each(|&word| writing.write_in(word));
    while words.len() < count {
        let Some(best) = (0..others.len()).min_by_key(|&at| writing.price(others[at])) else {
            break;
        };
        writing.write_in(others[best]);
        words.push(others.swap_remove(best));
    }
    if writing.empty_cells.iter().all(|&cells| cells == 0) {
        return Err(nothing_to_solve(count, puzzle.placements.len()));
    }
    Ok(cells_of(&words, &puzzle.placements))
}

/// How much of each word is written in so far.
struct Writing<'a> {
    placements: &'a [Placement],
    crossings: Vec<Vec<Crossing>>,
    circles: Vec<usize>,
    empty_cells: Vec<u32>,
}

impl<'a> Writing<'a> {
    fn new(puzzle: &'a Crossword) -> Self {
        let placements = &puzzle.placements;
        let mut circled = puzzle.grid.circled_cells().to_vec();
        circled.sort_unstable();
        let is_circled = |cell: &Cell| circled.binary_search(cell).is_ok();
        Self {
            placements,
            crossings: crossings_of(placements),
            circles: placements.iter().map(|it| it.cells().filter(is_circled).count()).collect(),
            empty_cells: placements.iter().map(|it| it.length).collect(),
        }
    }

    fn write_in(&mut self, word: usize) {
        self.empty_cells[word] = 0;
        for crossing in &self.crossings[word] {
            let empty = &mut self.empty_cells[crossing.word];
            *empty = empty.saturating_sub(1);
        }
    }

    /// The words that `word` would finish beside itself, its circles, and its cells that are written.
    fn price(&self, word: usize) -> (usize, usize, u32) {
        let crossers = self.crossings[word].iter();
        let finished = crossers.filter(|crossing| self.empty_cells[crossing.word] == 1).count();
        (finished, self.circles[word], self.placements[word].length - self.empty_cells[word])
    }
}
