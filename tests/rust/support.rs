//! Small helpers that many tests share.

use std::path::PathBuf;

use proptest::test_runner::{Config, RngSeed};
use wordgames::{Directions, Error, Puzzle, ReadOptions, Size, Spec, WordList};

pub fn path(relative: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(relative)
}

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(path("tests/fixtures").join(name)).unwrap()
}

/// The words of a list in tests/lists.
pub fn list(name: &str) -> Vec<String> {
    let text = std::fs::read_to_string(path(&format!("tests/lists/{name}.txt"))).unwrap();
    text.lines().map(String::from).collect()
}

pub fn word_list(words: &[impl AsRef<str>]) -> WordList {
    let mut list = WordList::new();
    words.iter().for_each(|word| list.add(word.as_ref(), None).unwrap());
    list
}

pub fn read(bytes: impl AsRef<[u8]>) -> Result<WordList, Error> {
    WordList::from_bytes(bytes.as_ref(), &ReadOptions::default())
}

/// A spec with no size.
pub fn spec(words: &[impl AsRef<str>]) -> Spec {
    let mut spec = Spec::new();
    spec.add_list(&word_list(words)).unwrap();
    spec
}

pub fn sized(words: &[impl AsRef<str>], width: u32, height: u32, directions: &str) -> Spec {
    let mut spec = spec(words);
    spec.set_size(Size::Fixed(width, height)).unwrap();
    spec.set_directions(directions.parse::<Directions>().unwrap());
    spec
}

/// The letters along the word at `index`.
pub fn cells_of(puzzle: &Puzzle, index: usize) -> Vec<&str> {
    puzzle.word(index).unwrap().placement.cells().map(|cell| puzzle.letter(cell).unwrap()).collect()
}

/// Asserts that `result` is an error whose message has all of `parts`.
#[track_caller]
pub fn assert_fails<T>(result: Result<T, Error>, parts: &[&str]) -> Error {
    let Err(error) = result else { panic!("no error, where one with {parts:?} was due") };
    for part in parts {
        assert!(error.to_string().contains(part), "{part:?} is not in: {error}");
    }
    error
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// `spec` with `options`, such as "size=15 directions=all". A switch needs no value.
pub fn with(mut spec: Spec, options: &str) -> Spec {
    for option in options.split_whitespace() {
        let (name, value) = option.split_once('=').unwrap_or((option, "true"));
        spec.set_option(name, value).unwrap();
    }
    spec
}

/// A spec with the words of the `nth` long English theme, counted round and round, and `options`.
pub fn themed(nth: u64, options: &str) -> Spec {
    let is_long =
        |theme: &&wordgames::Theme| theme.language() == "en" && theme.words().count() >= 40;
    let mut themes: Vec<_> = wordgames::themes().iter().filter(is_long).collect();
    themes.sort_by_key(|theme| theme.name());
    let mut spec = Spec::new();
    spec.add_list(&WordList::theme(themes[nth as usize % themes.len()].name()).unwrap()).unwrap();
    with(spec, options)
}

/// A hundred puzzles, from one English theme after another.
pub fn from_themes(options: &str) -> Vec<Puzzle> {
    (0..100).map(|seed| themed(seed, options).generate(seed).unwrap()).collect()
}

pub fn texts(puzzle: &Puzzle) -> Vec<&str> {
    puzzle.words().map(|word| word.text).collect()
}

pub const POND: [&str; 8] =
    ["otter", "heron", "newt", "water lily", "tadpole", "reed", "dragonfly", "stickleback"];

/// Each of `words` with a clue that gives nothing away.
pub fn clued(words: &[impl AsRef<str>]) -> WordList {
    let mut list = WordList::new();
    for (word, number) in words.iter().zip(1..) {
        list.add(word.as_ref(), Some(&format!("Clue {number}"))).unwrap();
    }
    list
}

/// A spec of `words` with clues, and with `options`.
pub fn clued_spec(words: &[impl AsRef<str>], options: &str) -> Spec {
    let mut spec = Spec::new();
    spec.add_list(&clued(words)).unwrap();
    with(spec, options)
}

/// The code of the error that `result` must be.
#[track_caller]
pub fn code_of<T>(result: Result<T, Error>) -> &'static str {
    result.err().expect("an error was due").messages()[0].code()
}
