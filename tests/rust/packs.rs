//! Packs, and class sets with the pupils' names.

use std::collections::BTreeSet;

use wordgames::{Batch, Format, Layout, ReadOptions, Spec, Task, WordList};

use crate::support::{POND, assert_fails, clued_spec, spec, themed, with};

fn pack(spec: &Spec) -> Batch {
    spec.generate_pack(1, &Task::new()).unwrap()
}

fn kinds(batch: &Batch) -> Vec<&'static str> {
    batch.any_puzzles().iter().map(|puzzle| puzzle.kind().name()).collect()
}

fn named(file: &str, kind: &str) -> Batch {
    let mut reading = ReadOptions::default();
    reading.set_option("column", "line").unwrap();
    reading.set_option("header", "no").unwrap();
    let names = WordList::from_bytes(file.as_bytes(), &reading).unwrap();
    let spec = clued_spec(&POND, &format!("kind={kind}"));
    spec.generate_named_copies(&names, 1, &Task::new()).unwrap()
}

fn names(batch: &Batch) -> serde_json::Value {
    serde_json::from_str::<serde_json::Value>(&batch.to_json()).unwrap()["names"].take()
}

#[test]
fn a_pack_has_the_kinds_that_suit_its_list() {
    let clued = pack(&clued_spec(&POND, ""));
    assert_eq!(kinds(&clued), ["search", "match", "scramble", "snake", "crossword"]);
    assert_eq!(kinds(&pack(&spec(&POND))), ["search", "scramble", "snake", "fill-in"]);
    assert_eq!(kinds(&pack(&clued_spec(&POND, "kind=bingo,match"))), ["bingo", "match"]);
}

#[test]
fn every_sheet_of_a_pack_has_the_same_pick() {
    for nth in 0..5 {
        let pack = pack(&themed(nth, "pick=12"));
        let words =
            pack.any_puzzles().iter().map(|it| it.words().iter().map(|it| it.text).collect());
        let picks: BTreeSet<BTreeSet<&str>> = words.collect();
        assert_eq!((pack.puzzle_count(), picks.len()), (5, 1));
        assert_eq!(picks.first().unwrap().len(), 12);
    }
}

#[test]
fn an_option_goes_to_the_kinds_that_it_suits() {
    let pack = pack(&clued_spec(&POND, "kind=search,scramble,bingo size=13"));
    let widths: Vec<u32> = pack.any_puzzles().iter().map(|puzzle| puzzle.width()).collect();
    assert_eq!(widths, [13, "stickleback".len() as u32, 3]);
}

#[test]
fn a_kind_that_was_asked_for_is_never_left_out() {
    let failed = with(spec(&POND), "kind=search,match").generate_pack(1, &Task::new());
    assert_fails(failed, &["the match", "a clue or a picture for each word"]);
}

#[test]
fn a_pack_opens_as_it_was_saved() {
    let json = pack(&clued_spec(&POND, "")).to_json();
    assert_eq!(Batch::from_json(&json).unwrap().to_json(), json);
}

#[test]
fn a_class_list_is_read_as_teachers_keep_it() {
    for file in [
        "Pupil A\nPupil B\nPupil B\n",
        "\u{feff}Name\r\nPupil A\r\n\r\nPupil B\r\nPupil B",
        "First name,Last name\nPupil,A\nPupil,B\nPupil,B\n",
    ] {
        assert_eq!(
            names(&named(file, "search")),
            serde_json::json!(["Pupil A", "Pupil B", "Pupil B"])
        );
    }
    assert_eq!(names(&named("A, Pupil\nB, Pupil", "match"))[1], "B, Pupil");
}

#[test]
fn each_name_is_on_its_copy_after_saving_too() {
    for kind in ["search", "crossword", "scramble", "bingo"] {
        let set = Batch::from_json(&named("Owls\nFoxes <b>", kind).to_json()).unwrap();
        assert_eq!(set.puzzle_count(), 2);
        let text = String::from_utf8(set.render(Format::Text, &Layout::new()).unwrap()).unwrap();
        assert!(text.find("Owls").unwrap() < text.find("Foxes <b>").unwrap(), "{text}");
    }
}
