//! A plain brute-force checker of the guarantees, which shares no code with the library.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use wordgames::{Cell, Puzzle};

pub type Run = Vec<(i32, i32)>;

const STEPS: [(i32, i32); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

pub static ENGLISH_BLOCKED: LazyLock<Vec<Vec<char>>> = LazyLock::new(|| blocked("en"));

pub fn blocked(language: &str) -> Vec<Vec<char>> {
    let file = crate::support::path(&format!("src/wordlist/blocked/{language}.txt"));
    std::fs::read_to_string(file).unwrap().lines().map(letters).collect()
}

/// For words whose letters are single characters, with the usual capitals.
pub fn letters(word: &str) -> Vec<char> {
    word.to_uppercase().chars().filter(|letter| letter.is_alphanumeric()).collect()
}

pub struct Grid {
    rows: Vec<Vec<char>>,
    starts: HashMap<char, Run>,
}

impl Grid {
    pub fn of(puzzle: &Puzzle) -> Self {
        let letter = |row, column| {
            puzzle.letter(Cell { row, column }).map_or(' ', |it| it.chars().next().unwrap())
        };
        Self::new(
            (0..puzzle.height())
                .map(|row| (0..puzzle.width()).map(|column| letter(row, column)).collect())
                .collect(),
        )
    }

    pub fn new(rows: Vec<Vec<char>>) -> Self {
        let mut starts: HashMap<char, Run> = HashMap::new();
        for (row, letters) in (0..).zip(&rows) {
            (0..).zip(letters).for_each(|(column, letter)| {
                starts.entry(*letter).or_default().push((row, column))
            });
        }
        Self { rows, starts }
    }

    fn at(&self, (row, column): (i32, i32)) -> Option<char> {
        self.rows.get(row as usize)?.get(column as usize).copied()
    }

    /// The cells of every copy of `word`, each sorted, so that a palindrome counts once.
    pub fn copies(&self, word: &[char]) -> BTreeSet<Run> {
        let mut copies = BTreeSet::new();
        for (row, column) in self.starts.get(&word[0]).into_iter().flatten() {
            for (down, right) in STEPS {
                let cells = (0..word.len() as i32).map(|at| (row + at * down, column + at * right));
                if cells.clone().zip(word).all(|(cell, letter)| self.at(cell) == Some(*letter)) {
                    copies.insert(sorted(cells.collect()));
                }
            }
        }
        copies
    }
}

fn sorted(mut run: Run) -> Run {
    run.sort_unstable();
    run
}

pub fn runs(puzzle: &Puzzle) -> Vec<Run> {
    let run = |word: wordgames::Word<'_>| {
        word.placement.cells().map(|it| (it.row as i32, it.column as i32)).collect()
    };
    puzzle.words().map(run).map(sorted).collect()
}

/// Complete, Once, Clean (in English) and Mixed.
#[track_caller]
pub fn assert_sound(puzzle: &Puzzle, words: &[impl AsRef<str>]) {
    assert_complete_and_once(puzzle, words);
    assert_clean(puzzle, &ENGLISH_BLOCKED);
    let used: BTreeSet<_> =
        puzzle.words().map(|word| word.placement.direction.orientation().name()).collect();
    let allowed: BTreeSet<_> =
        puzzle.directions().iter().map(|it| it.orientation().name()).collect();
    let is_noted =
        puzzle.notices().iter().any(|notice| notice.to_string().starts_with("no word is"));
    assert_eq!(words.len() >= 3 && used != allowed, is_noted, "mixing, in\n{puzzle}");
}

#[track_caller]
pub fn assert_complete_and_once(puzzle: &Puzzle, words: &[impl AsRef<str>]) {
    let (grid, runs) = (Grid::of(puzzle), runs(puzzle));
    assert_eq!(
        puzzle.words().map(|it| it.text).collect::<Vec<_>>(),
        words.iter().map(AsRef::as_ref).collect::<Vec<_>>()
    );
    for (index, word) in puzzle.words().enumerate() {
        let context = || format!("{} with seed {} in\n{puzzle}", word.text, puzzle.seed());
        assert_eq!(
            crate::support::cells_of(puzzle, index).concat(),
            String::from_iter(letters(word.text)),
            "{}",
            context()
        );
        assert!(
            puzzle.directions().iter().any(|it| it == word.placement.direction),
            "{}",
            context()
        );
        for copy in grid.copies(&letters(word.text)) {
            assert!(is_inside_one(&copy, &runs), "a second copy of {}", context());
        }
        for other in &runs[..index] {
            assert!(
                other.iter().filter(|cell| runs[index].contains(cell)).count() <= 1,
                "{}",
                context()
            );
        }
    }
}

#[track_caller]
pub fn assert_clean(puzzle: &Puzzle, blocked: &[Vec<char>]) {
    let (grid, runs) = (Grid::of(puzzle), runs(puzzle));
    for word in blocked {
        assert!(
            grid.copies(word).iter().all(|copy| is_inside_one(copy, &runs)),
            "{word:?} in\n{puzzle}"
        );
    }
}

fn is_inside_one(copy: &Run, runs: &[Run]) -> bool {
    runs.iter().any(|run| copy.iter().all(|cell| run.contains(cell)))
}

/// The letters that no word takes, row by row from the left.
pub fn leftover(puzzle: &Puzzle) -> Vec<&str> {
    let taken: BTreeSet<Cell> = puzzle.words().flat_map(|word| word.placement.cells()).collect();
    let cells = (0..puzzle.height())
        .flat_map(|row| (0..puzzle.width()).map(move |column| Cell { row, column }));
    cells.filter(|cell| !taken.contains(cell)).filter_map(|cell| puzzle.letter(cell)).collect()
}

#[test]
fn the_oracle_sees_a_second_copy_and_a_blocked_word() {
    let puzzle = |last_row: &str| {
        let rows =
            ["CAT", "QQQ", last_row].map(|row| row.chars().map(String::from).collect::<Vec<_>>());
        let word = serde_json::json!({"text": "cat", "row": 0, "column": 0, "direction": "e", "length": 3});
        let json = serde_json::json!({"format": "wordgames.puzzle", "version": 1, "width": 3, "height": 3, "rows": rows, "words": [word]});
        Puzzle::from_json(&json.to_string()).unwrap()
    };
    let is_sound =
        |last_row| std::panic::catch_unwind(|| assert_sound(&puzzle(last_row), &["cat"])).is_ok();
    assert_eq!(["ZZZ", "TAC", "XES"].map(is_sound), [true, false, false]);
}
