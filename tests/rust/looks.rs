//! Measures how a puzzle is laid out, from its placements and letters alone.

use std::collections::{BTreeSet, HashMap};

use wordgames::{Cell, Puzzle};

use crate::oracle::{Grid, Run, letters, runs};

/// The share of the words for which `holds` is true of their cells and all the others'.
fn share(puzzles: &[Puzzle], holds: impl Fn(&Puzzle, &Run, &[&Run]) -> bool) -> f64 {
    let mut count = 0;
    for puzzle in puzzles {
        let runs = runs(puzzle);
        for run in &runs {
            let others: Vec<&Run> = runs.iter().filter(|other| *other != run).collect();
            count += usize::from(holds(puzzle, run, &others));
        }
    }
    count as f64 / puzzles.iter().map(Puzzle::word_count).sum::<usize>() as f64
}

fn step(run: &Run) -> (i32, i32) {
    (run[1].0 - run[0].0, run[1].1 - run[0].1)
}

/// Parallel, on neighbouring lines, and level with each other for three cells or more.
pub fn side_by_side(puzzles: &[Puzzle]) -> f64 {
    share(puzzles, |_, run, others| {
        let (down, right) = if step(run) == (1, 0) { (0, 1) } else { (1, 0) };
        let is_level = |other: &Run, way: i32| {
            let moved = run.iter().map(|(row, column)| (row + way * down, column + way * right));
            moved.filter(|cell| other.contains(cell)).count() >= 3
        };
        let mut parallel = others.iter().filter(|other| step(other) == step(run));
        parallel.any(|other| is_level(other, 1) || is_level(other, -1))
    })
}

pub fn crossing(puzzles: &[Puzzle]) -> f64 {
    share(puzzles, |_, run, others| {
        others.iter().any(|it| run.iter().any(|cell| it.contains(cell)))
    })
}

pub fn on_the_border(puzzles: &[Puzzle]) -> f64 {
    share(puzzles, |puzzle, run, _| match step(run) {
        (0, 1) => [0, puzzle.height() as i32 - 1].contains(&run[0].0),
        (1, 0) => [0, puzzle.width() as i32 - 1].contains(&run[0].1),
        _ => false,
    })
}

pub fn taken(puzzle: &Puzzle) -> BTreeSet<Cell> {
    puzzle.words().flat_map(|word| word.placement.cells()).collect()
}

/// The side of the largest square that no word enters.
pub fn largest_gap(puzzle: &Puzzle) -> u32 {
    let taken = taken(puzzle);
    let mut sides: HashMap<(u32, u32), u32> = HashMap::new();
    for row in 0..puzzle.height() {
        for column in (0..puzzle.width()).filter(|&column| !taken.contains(&Cell { row, column })) {
            let before = [(row, column + 1), (row + 1, column), (row, column)];
            let least = before.map(|it| sides.get(&it).copied().unwrap_or(0)).into_iter().min();
            sides.insert((row + 1, column + 1), 1 + least.unwrap());
        }
    }
    sides.into_values().max().unwrap_or(0)
}

/// For each word of five letters or more: at how many other places its first three can be read.
pub fn false_starts(puzzle: &Puzzle) -> Vec<usize> {
    let grid = Grid::of(puzzle);
    let words = puzzle.words().map(|word| letters(word.text)).filter(|word| word.len() >= 5);
    words.map(|word| grid.copies(&word[..3]).len() - 1).collect()
}

/// How many words of five letters or more can be read with one letter wrong.
pub fn near_misses(puzzle: &Puzzle) -> usize {
    let grid = Grid::of(puzzle);
    let has_one = |word: &Vec<char>| {
        let with = |at: usize, letter| [&word[..at], &[letter], &word[at + 1..]].concat();
        let mut all =
            (1..word.len()).flat_map(|at| ('A'..='Z').map(move |letter| with(at, letter)));
        all.any(|other| other != *word && !grid.copies(&other).is_empty())
    };
    puzzle.words().map(|word| letters(word.text)).filter(|it| it.len() >= 5).filter(has_one).count()
}
