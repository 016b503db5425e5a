//! Specs, class sets and books of every kind.

use std::collections::HashSet;

use serde_json::Value;
use wordgames::{AnyPuzzle, Batch, Collection, ListLayout, ReadOptions, Spec, Task};

use crate::support::{POND, assert_fails, clued, clued_spec, code_of, list, with};

const KINDS: [&str; 4] = ["search", "crossword", "fill-in", "snake"];

fn ponds(count: usize) -> Collection {
    let mut lists = Collection::new();
    for number in 0..count {
        lists.add_list(&format!("Pond {number}"), clued(&POND)).unwrap();
    }
    lists
}

fn book(lists: &Collection, options: &str) -> wordgames::Result<Batch> {
    with(Spec::new(), options).generate_book(lists, 1, &Task::new())
}

fn table(text: &str) -> Collection {
    let mut lists = Collection::new();
    lists.add_bytes("Book", text.as_bytes(), ListLayout::Auto, &ReadOptions::default()).unwrap();
    lists
}

fn kinds(batch: &Batch) -> Vec<&str> {
    batch.any_puzzles().iter().map(|puzzle| puzzle.kind().name()).collect()
}

fn version(batch: &Batch) -> Value {
    serde_json::from_str::<Value>(&batch.to_json()).unwrap()["version"].clone()
}

#[test]
fn a_books_lists_take_the_kinds_in_turn_unless_they_name_their_own() {
    let mut lists = ponds(5);
    lists.set_option("Pond 3", "kind", "fill-in").unwrap();
    let book = book(&lists, "kind=crossword,snake").unwrap();
    assert_eq!(kinds(&book), ["crossword", "snake", "crossword", "fill-in", "crossword"]);
}

#[test]
fn a_kind_column_is_read_as_people_type_it() {
    let text = "title,Kind,words\nA,Fill in,\"otter, newt\"\nB,word search,\"reed, heron\"\n\
                C,,\"frog, toad\"\n";
    assert_eq!(kinds(&book(&table(text), "kind=snake").unwrap()), ["fill-in", "search", "snake"]);
    let wrong = table(&text.replace("Fill in", "sudoku"));
    assert_fails(book(&wrong, ""), &["\"A\"", "\"sudoku\"", "crossword, fill-in, snake"]);
}

#[test]
fn one_error_names_each_list_that_has_no_clues() {
    let lists = table("title,words\nA,\"otter, newt\"\nB,\"reed, heron\"\nC,\"frog, toad\"\n");
    let error = book(&lists, "kind=crossword,search").unwrap_err();
    let codes = Vec::from_iter(error.messages().iter().map(|message| message.code()));
    assert_eq!(codes, ["lists-failed", "missing-clues", "missing-clues"]);
}

#[test]
fn a_batch_is_version_2_only_if_it_holds_another_kind_and_opens_whole() {
    assert_eq!(version(&book(&ponds(2), "").unwrap()), 1);
    let mixed = book(&ponds(4), &format!("kind={}", KINDS.join(","))).unwrap();
    assert_eq!(version(&mixed), 2);
    let opened = Batch::from_json(&mixed.to_json()).unwrap();
    assert_eq!((kinds(&opened), opened.to_json()), (KINDS.into(), mixed.to_json()));
    let older = mixed.to_json().replacen("\"version\":2", "\"version\":1", 1);
    assert_fails(Batch::from_json(&older), &["puzzle 2", "wordgames.crossword"]);
}

#[test]
fn puzzles_of_any_kinds_join_into_a_book() {
    let single = |kind| Batch::from(clued_spec(&POND, &format!("kind={kind}")).make(1).unwrap());
    let book =
        KINDS.map(single).into_iter().reduce(|book, next| book.join(&next).unwrap()).unwrap();
    assert_eq!((kinds(&book), book.puzzles().len()), (KINDS.into(), 1));
}

#[test]
fn a_book_is_the_same_on_any_number_of_threads() {
    let spec = with(Spec::new(), "kind=crossword,snake,fill-in,search");
    let [one, three] = [1, 3].map(|threads| {
        let mut task = Task::new();
        task.set_threads(threads).unwrap();
        spec.generate_book(&ponds(8), 5, &task).unwrap().to_json()
    });
    assert_eq!(one, three);
}

#[test]
fn an_option_goes_to_the_kinds_that_it_suits() {
    let book =
        book(&ponds(2), "kind=search,crossword secret=minnow given=1 difficulty=rising").unwrap();
    let [search, crossword] = book.any_puzzles() else { panic!("two were due") };
    assert_eq!((search.words().len(), crossword.words().len()), (POND.len() + 1, POND.len()));
    assert!(!crossword.given_cells().is_empty() && book.notices().is_empty());
}

#[test]
fn an_option_that_suits_no_puzzle_is_never_passed_over_in_silence() {
    let mut lists = ponds(2);
    lists.set_option("Pond 1", "shape", "heart").unwrap();
    let book = book(&lists, "kind=snake,crossword decoys=many").unwrap();
    let notices = Vec::from_iter(book.notices().iter().map(ToString::to_string));
    assert_eq!(
        notices,
        [
            "\"Pond 1\": a crossword has no use for: \"shape\"",
            "no puzzle of this book has a use for: \"decoys\""
        ]
    );
    assert_fails(
        clued_spec(&POND, "kind=fill-in full").make(1),
        &["a fill-in has no use for full"],
    );
    assert_fails(clued_spec(&POND, "given=1").generate(1), &["word search has no use for given"]);
}

#[test]
fn a_single_puzzle_has_one_kind() {
    assert_eq!(code_of(clued_spec(&POND, "kind=snake,search").make(1)), "not-a-book");
    assert_eq!(code_of(clued_spec(&POND, "kind=snake").generate(1)), "wrong-kind");
    let spec = clued_spec(&POND, "");
    assert_eq!(spec.make(1).unwrap().to_json(), spec.generate(1).unwrap().to_json());
}

#[test]
fn a_class_set_has_different_puzzles_of_the_same_words() {
    let words =
        |puzzle: &AnyPuzzle| Vec::from_iter(puzzle.words().iter().map(|it| it.text.to_owned()));
    let cells = |puzzle: &AnyPuzzle| Vec::from_iter(puzzle.words().into_iter().map(|it| it.cells));
    for kind in &KINDS[1..] {
        for pick in ["", "pick=8"] {
            let all = if pick.is_empty() { &list("everyday30")[..9] } else { &list("everyday30") };
            let spec = clued_spec(all, &format!("kind={kind} {pick}"));
            let set = spec.generate_copies(12, 4, &Task::new()).unwrap();
            let puzzles = set.any_puzzles();
            assert_eq!(puzzles[0].to_json(), spec.make(4).unwrap().to_json());
            assert_eq!(puzzles.iter().map(words).collect::<HashSet<_>>().len(), 1, "{kind} {pick}");
            assert_eq!(
                puzzles.iter().map(cells).collect::<HashSet<_>>().len(),
                12,
                "{kind} {pick}"
            );
        }
    }
    let few = clued_spec(&["ox", "ax"], "kind=crossword");
    assert_eq!(code_of(few.generate_copies(30, 1, &Task::new())), "too-few-copies");
}
