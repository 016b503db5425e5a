//! Plants decoys among the free cells: false starts of words, and words with one letter wrong.

use std::cmp::Reverse;

use super::board::Board;
use super::budget::{Budget, Stop};
use super::draft::Draft;
use super::problem::Problem;
use crate::grid::{Code, Direction, EMPTY, WALL, axis_of};
use crate::random::Random;
use crate::source::Amount;

/// A false start has this many letters, and at most all but one of its word's.
const FALSE_START: usize = 3;

/// A near miss takes many cells, so only one word in this many gets one. In a word shorter than
/// this, it would be no more than a false start.
const WORDS_PER_NEAR_MISS: usize = 4;
const SHORTEST_NEAR_MISS: usize = 5;

/// A decoy looks for its spot among this many cells, which are all the cells of a page's grid.
const CELLS_IN_VIEW: usize = 500;

/// It looks no further once it has so many spots to choose from.
const ENOUGH_SPOTS: usize = 150;

/// The best so many spots are tried, since one may spell a fault.
const TRIES: usize = 3;

const STEPS_PER_DECOY: usize = 10_000;

/// Plants as many of the decoys that are asked for as there is room for.
pub(super) fn plant_decoys(
    draft: &Draft<'_>,
    board: &mut Board,
    random: &mut Random,
    budget: &mut Budget<'_>,
) -> Result<(), Stop> {
    let problem = draft.problem;
    let decoys = wanted(problem, random);
    if decoys.is_empty() || problem.has_exact_message() {
        return Ok(());
    }
    // Filling will reject this layout, and planting takes far longer than finding that out.
    if !board.faults(draft, None, 1).is_empty() {
        return Ok(());
    }
    // For each word, the starts of its decoys. A decoy must not lie on another or on the word.
    let mut planted = vec![Vec::new(); problem.word_count()];
    for decoy in decoys {
        let own_spot = board.spots[decoy.word];
        let own = problem.frame.placement(own_spot, problem.length(decoy.word)).start();
        let own = problem.frame.index_of(own);
        let is_new = |first| first != own && !planted[decoy.word].contains(&first);
        let spots = best_spots(problem, &board.cells, &decoy, is_new, random);
        for spot in spots {
            let is_planted = try_at(draft, board, &decoy, spot);
            if is_planted {
                planted[decoy.word].push(spot.first);
                break;
            }
        }
        budget.spend(STEPS_PER_DECOY)?;
    }
    board.words_with_decoys = planted.iter().filter(|starts| !starts.is_empty()).count();
    Ok(())
}

/// Letters that look like `word` at first.
struct Decoy {
    word: usize,
    letters: Vec<Code>,
}

/// The decoys to plant, those that most need room first.
fn wanted(problem: Problem<'_>, random: &mut Random) -> Vec<Decoy> {
    let lexicon = problem.lexicon;
    let (false_starts, near_misses) = match lexicon.style.decoys {
        Amount::None => return Vec::new(),
        Amount::Some => (1, 0),
        Amount::Many => (2, problem.word_count().div_ceil(WORDS_PER_NEAR_MISS)),
    };
    let mut words: Vec<usize> = (0..problem.word_count()).collect();
    random.shuffle(&mut words);
    let long_words = words.iter().filter(|&&word| problem.length(word) >= SHORTEST_NEAR_MISS);
    let mut decoys: Vec<Decoy> =
        long_words.filter_map(|&word| near_miss(problem, word, random)).take(near_misses).collect();
    for _ in 0..false_starts {
        for &word in words.iter().filter(|&&word| problem.length(word) > 2) {
            let letters = lexicon.words.letters(word, false);
            decoys.push(Decoy {
                word,
                letters: letters[..FALSE_START.min(letters.len() - 1)].into(),
            });
        }
    }
    decoys
}

/// `word` with one letter wrong, after the false start and before the last.
fn near_miss(problem: Problem<'_>, word: usize, random: &mut Random) -> Option<Decoy> {
    let mut letters = problem.lexicon.words.letters(word, false).to_vec();
    let at = FALSE_START + random.below(letters.len() - FALSE_START - 1);
    let wrong = problem.lexicon.filler.draw(random);
    if wrong == letters[at] {
        return None;
    }
    letters[at] = wrong;
    Some(Decoy { word, letters })
}

/// A decoy's first cell, and the step from each cell to the next.
#[derive(Clone, Copy)]
struct DecoySpot {
    first: usize,
    step: isize,
}

impl DecoySpot {
    fn new(problem: Problem<'_>, first: usize, direction: Direction) -> Self {
        let (axis, backwards) = axis_of(direction);
        let step = problem.frame.steps[axis] as isize;
        Self { first, step: if backwards { -step } else { step } }
    }

    fn index(self, offset: usize) -> usize {
        self.first.wrapping_add_signed(self.step * offset as isize)
    }

    fn held(self, cells: &[Code], offset: usize) -> Code {
        cells.get(self.index(offset)).copied().unwrap_or(WALL)
    }
}

/// The [`TRIES`] best spots in view that begin at a cell which `is_new`. A spot is the better for
/// having room for the whole word, without which it fools nobody, and then for each letter that is
/// there already, which spares free cells.
fn best_spots(
    problem: Problem<'_>,
    cells: &[Code],
    decoy: &Decoy,
    is_new: impl Fn(usize) -> bool,
    random: &mut Random,
) -> Vec<DecoySpot> {
    let from = random.below(cells.len());
    let in_view = (from..cells.len()).chain(0..from).take(CELLS_IN_VIEW);
    let mut ranked = Vec::new();
    for first in
        in_view.filter(|&first| [EMPTY, decoy.letters[0]].contains(&cells[first]) && is_new(first))
    {
        if ranked.len() >= ENOUGH_SPOTS {
            break;
        }
        for direction in problem.lexicon.basis.directions.iter() {
            let spot = DecoySpot::new(problem, first, direction);
            if let Some(reused) = letters_reused(problem, cells, &decoy.letters, spot) {
                let has_room =
                    (0..problem.length(decoy.word)).all(|at| spot.held(cells, at) != WALL);
                ranked.push((Reverse((has_room, reused, random.bits())), spot));
            }
        }
    }
    if ranked.len() > TRIES {
        ranked.select_nth_unstable_by_key(TRIES, |&(rank, _)| rank);
        ranked.truncate(TRIES);
    }
    ranked.sort_unstable_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, spot)| spot).collect()
}

/// How many of `letters` are at `spot` already, if the rest can be written there.
fn letters_reused(
    problem: Problem<'_>,
    cells: &[Code],
    letters: &[Code],
    spot: DecoySpot,
) -> Option<usize> {
    let mut reused = 0;
    for (offset, &letter) in letters.iter().enumerate() {
        match spot.held(cells, offset) {
            EMPTY if problem.lexicon.filler.allows(letter) => {}
            held if held == letter => reused += 1,
            _ => return None,
        }
    }
    Some(reused)
}

/// Writes `decoy` at `spot`, unless that spells a fault.
fn try_at(draft: &Draft<'_>, board: &mut Board, decoy: &Decoy, spot: DecoySpot) -> bool {
    let mut written = Vec::new();
    for (offset, &letter) in decoy.letters.iter().enumerate() {
        let index = spot.index(offset);
        if board.cells[index] == EMPTY {
            board.cells[index] = letter;
            written.push(index);
        }
    }
    let is_faulty = written.iter().any(|&index| board.has_fault_at(draft, index));
    if is_faulty {
        for index in written {
            board.cells[index] = EMPTY;
        }
    }
    !is_faulty
}
