//! A plain brute-force checker of a saved snake, which shares no code with the library.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde_json::{Value, json};

type Cell = (i64, i64);
type Path = Vec<Cell>;

const STEPS: [(&str, Cell); 8] = [
    ("n", (-1, 0)),
    ("ne", (-1, 1)),
    ("e", (0, 1)),
    ("se", (1, 1)),
    ("s", (1, 0)),
    ("sw", (1, -1)),
    ("w", (0, -1)),
    ("nw", (-1, -1)),
];

/// Those of up to three letters, which are blocked only in a line, and the others.
static ENGLISH_BLOCKED: LazyLock<(Vec<String>, Vec<String>)> =
    LazyLock::new(|| blocked("en").into_iter().partition(|word| word.len() <= 3));

/// The words of a file in src/wordlist/blocked.
pub fn blocked(name: &str) -> Vec<String> {
    let file = crate::support::path(&format!("src/wordlist/blocked/{name}.txt"));
    std::fs::read_to_string(file).unwrap().lines().map(plain).collect()
}

/// `text` in capitals, with no spaces or punctuation, and none of the accents of French and Greek.
fn plain(text: &str) -> String {
    const ACCENTED: &str = "ÀÂÇÈÉÊËÎÏÔÙÛΆΈΉΊΌΎΏ";
    const BARE: &str = "AACEEEEIIOUUΑΕΗΙΟΥΩ";
    let bare = |letter| ACCENTED.chars().zip(BARE.chars()).find(|pair| pair.0 == letter);
    let capitals = text.to_uppercase();
    let letters = capitals.chars().filter(|it| !it.is_ascii() || it.is_alphanumeric());
    letters.map(|letter| bare(letter).map_or(letter, |pair| pair.1)).collect()
}

pub struct Snake {
    pub saved: Value,
    pub grid: BTreeMap<Cell, String>,
    pub paths: Vec<Path>,
    pub message_cells: Path,
    steps: Vec<Cell>,
    /// For each letter, its cells.
    starts: BTreeMap<String, Path>,
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn cells(value: &Value) -> Path {
    serde_json::from_value(value.clone()).unwrap_or_default()
}

fn set(path: &[Cell]) -> BTreeSet<Cell> {
    path.iter().copied().collect()
}

fn moves(path: &[Cell]) -> Vec<Cell> {
    path.windows(2).map(|pair| (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1)).collect()
}

impl Snake {
    pub fn new(json: &str) -> Self {
        let saved: Value = serde_json::from_str(json).unwrap();
        let mut grid = BTreeMap::new();
        let mut starts: BTreeMap<String, Path> = BTreeMap::new();
        for (row, letters) in (0..).zip(items(&saved["rows"])) {
            for (column, letter) in (0..).zip(items(letters)) {
                if let Some(letter) = letter.as_str() {
                    grid.insert((row, column), letter.to_string());
                    starts.entry(plain(letter)).or_default().push((row, column));
                }
            }
        }
        let is_allowed = |name: &str| items(&saved["directions"]).iter().any(|it| it == name);
        Self {
            grid,
            paths: items(&saved["words"]).iter().map(|word| cells(&word["cells"])).collect(),
            message_cells: cells(&saved["message"]["cells"]),
            steps: STEPS.iter().filter(|(name, _)| is_allowed(name)).map(|it| it.1).collect(),
            starts,
            saved,
        }
    }

    pub fn texts(&self) -> Vec<&str> {
        items(&self.saved["words"]).iter().map(|word| word["text"].as_str().unwrap()).collect()
    }

    /// The cells that no word takes, in reading order.
    pub fn spare_cells(&self) -> Path {
        let taken = set(&self.paths.concat());
        let mut spare: Path = self.grid.keys().copied().filter(|it| !taken.contains(it)).collect();
        if self.saved["right_to_left"] == true {
            spare.sort_by_key(|&(row, column)| (row, -column));
        }
        spare
    }

    /// How often each word bends.
    pub fn bends(&self) -> Vec<usize> {
        let bends = |path: &Path| moves(path).windows(2).filter(|it| it[0] != it[1]).count();
        self.paths.iter().map(bends).collect()
    }

    fn text(&self, path: &[Cell]) -> String {
        path.iter().map(|cell| self.grid.get(cell).map_or("?", String::as_str)).collect()
    }

    /// Every path of two cells or more that spells the plain `word` by `steps`, with no cell twice.
    fn traces(&self, word: &str, steps: &[Cell]) -> Vec<Path> {
        let firsts = self.starts.iter().filter(|(letter, _)| word.starts_with(*letter));
        let mut open: Vec<(Path, &str)> = Vec::new();
        for (letter, cells) in firsts {
            open.extend(cells.iter().map(|&cell| (vec![cell], &word[letter.len()..])));
        }
        let mut found = Vec::new();
        while let Some((path, rest)) = open.pop() {
            let (row, column) = path[path.len() - 1];
            for next in steps.iter().map(|step| (row + step.0, column + step.1)) {
                let rest = self.grid.get(&next).and_then(|it| rest.strip_prefix(&plain(it)));
                if let Some(rest) = rest.filter(|_| !path.contains(&next)) {
                    open.push(([&path[..], &[next]].concat(), rest));
                }
            }
            if rest.is_empty() && path.len() > 1 {
                found.push(path);
            }
        }
        found
    }

    /// The traces of the plain `word` in a straight line, in any of the eight directions.
    pub fn lines(&self, word: &str) -> Vec<Path> {
        STEPS.iter().flat_map(|&(_, step)| self.traces(word, &[step])).collect()
    }

    fn is_inside_a_word(&self, trace: &[Cell]) -> bool {
        self.paths.iter().any(|path| trace.iter().all(|cell| path.contains(cell)))
    }

    fn is_inside_a_word_of_the_message(&self, trace: &[Cell]) -> bool {
        let mut cells = self.message_cells.iter();
        self.saved["message"]["text"].as_str().unwrap_or("").split(' ').any(|word| {
            let mut own = Vec::new();
            while plain(&self.text(&own)).len() < plain(word).len() {
                own.extend(cells.next());
            }
            trace.iter().all(|cell| own.contains(cell))
        })
    }

    /// What is wrong with the paths, with the number of answers, or with the message.
    pub fn flaws(&self) -> Vec<String> {
        let mut flaws = Vec::new();
        for (word, path) in self.texts().into_iter().zip(&self.paths) {
            let is_traced = self.traces(&plain(word), &self.steps).contains(path);
            if !is_traced {
                flaws.push(format!("{word} does not lie on its cells"));
            }
            // A letter with an accent is another letter.
            let mut traces = self.traces(&plain(word), &self.steps).into_iter();
            if traces.any(|it| self.text(&it) == self.text(path) && !self.is_inside_a_word(&it)) {
                flaws.push(format!("{word} can be traced over other cells"));
            }
        }
        // Two diagonal steps cross where they have the same midpoint.
        let steps = self.paths.iter().flat_map(|path| path.windows(2));
        let midpoints: Path = steps.map(|it| (it[0].0 + it[1].0, it[0].1 + it[1].1)).collect();
        if [self.paths.concat(), midpoints].iter().any(|all| set(all).len() < all.len()) {
            flaws.push("two paths share a cell or cross".into());
        }
        let mut spare = self.spare_cells().into_iter();
        let message = self.saved["message"]["text"].as_str().unwrap_or("");
        let is_in_order = self.message_cells.iter().all(|&cell| spare.any(|it| it == cell));
        if !is_in_order || plain(&self.text(&self.message_cells)) != plain(message) {
            flaws.push("the spare cells do not spell the message in reading order".into());
        }
        flaws
    }

    /// Whether `trace` is outside every listed word, and every word of the message.
    fn is_exposed(&self, trace: &Path) -> bool {
        !self.is_inside_a_word(trace) && !self.is_inside_a_word_of_the_message(trace)
    }

    fn is_in_a_line(&self, word: &str) -> bool {
        self.lines(word).iter().any(|line| self.is_exposed(line))
    }

    /// Whether the plain `word` lies in a line or can be traced, outside a word.
    pub fn is_readable(&self, word: &str) -> bool {
        self.is_in_a_line(word)
            || self.traces(word, &self.steps).iter().any(|it| self.is_exposed(it))
    }

    /// Asserts that there is no flaw, and no blocked word of English or of the puzzle's language.
    #[track_caller]
    pub fn assert_sound(&self) {
        let language = self.saved["language"].as_str().filter(|&tag| tag != "en");
        let own = language.map(blocked).unwrap_or_default();
        let (short, long) = &*ENGLISH_BLOCKED;
        let mut readable: Vec<_> = short.iter().filter(|word| self.is_in_a_line(word)).collect();
        readable.extend(long.iter().chain(&own).filter(|word| self.is_readable(word)));
        let flaws = self.flaws();
        assert!(flaws.is_empty() && readable.is_empty(), "{flaws:?} {readable:?} {}", self.saved);
    }
}

fn drawn(rows: [&str; 3], words: Value) -> Snake {
    let rows = rows.map(|row| row.chars().map(String::from).collect::<Vec<_>>());
    let directions = STEPS.map(|(name, _)| name);
    Snake::new(&json!({"rows": rows, "words": words, "directions": directions}).to_string())
}

#[test]
fn the_oracle_sees_each_sort_of_flaw() {
    let cat = json!({"text": "cat", "cells": [[0, 0], [0, 1], [1, 1]]});
    assert!(drawn(["CAQ", "QTQ", "QQQ"], json!([cat])).flaws().is_empty());
    let flaws = |rows, words| drawn(rows, words).flaws().concat();
    assert!(flaws(["CAT", "QTQ", "QQQ"], json!([cat])).contains("over other cells"));
    assert!(flaws(["CAQ", "QQT", "QQQ"], json!([cat])).contains("does not lie"));
    let ox = json!({"text": "ox", "cells": [[0, 0], [1, 1]]});
    let up = json!({"text": "up", "cells": [[1, 0], [0, 1]]});
    assert!(flaws(["OPQ", "UXQ", "QQQ"], json!([ox, up])).contains("cross"));
    assert!(drawn(["CAQ", "QTU", "QDR"], json!([cat])).is_readable("TURD"));
}
