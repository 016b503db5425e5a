//! Files on disk, saved puzzles, shapes, and grids to solve.

use std::fs;

use tempfile::tempdir;
use wordgames::{Batch, Collection, Layout, ListLayout, Puzzle, ReadOptions, Shape, Spec, Task};

use super::calls::{POND, SEED, book, layout, puzzle, spec_of};
use super::case::{Case, Options, Outcome, case, outcome, said};
use super::checks::check_all;
use crate::support::fixture;

pub fn cases() -> Vec<Case> {
    vec![
        case("cannot-read", |_| outcome(Spec::read(tempdir().unwrap().path().join("none.txt")))),
        case("cannot-write", |options| save_as("no-folder/pond.txt", options)),
        case("unknown-name", |options| save_as("pond.doc", options)),
        case("skipped-files", |_| book_of_folder(&["pond.txt", "pond.jpg"])),
        case("no-words", |_| book_of_folder(&["pond.jpg"])),
        case("wrong-format", |_| outcome(Puzzle::from_json(&fixture("v1/guess.json")))),
        case("wrong-format", |_| outcome(Puzzle::from_json("{}"))),
        case("newer-version", |_| open_with("version", 999)),
        case("damaged", |_| open_with("height", 999)),
        case("empty-shape", |_| outcome(Shape::from_bytes(b"...\n..."))),
        case("bad-picture", |_| outcome(Shape::from_bytes(b"\x89PNG\r\n\x1a\ncut short"))),
        case("empty-intro", |options| outcome(book(POND, options)?.add_intro_bytes(b"\n"))),
        case("kept-first-front-matter", join_books_of_two_titles),
        case("kept-first-page-options", join_puzzles_for_two_papers),
        case("bad-grid", |options| solve("ABCD\nEFGH\nIJKLM\nNOPQ", options)),
        case("grid-as-shape", |options| solve("A B C D\nE F G H\nI J K L\nM N", options)),
        case("beside-grid", |options| {
            solve("Pond life\n\nN E W T\nA B C D\nF R O G\nH I J K", options)
        }),
        #[cfg(not(feature = "pdf"))]
        case("not-in-this-build", |options| save_as("pond.pdf", options)),
        #[cfg(not(feature = "xlsx"))]
        case("not-in-this-build", |_| {
            outcome(Spec::read(crate::support::path("tests/fixtures/animals.xlsx")))
        }),
    ]
}

#[test]
fn files_raise_their_codes() {
    check_all(cases());
}

fn save_as(name: &str, options: &Options) -> Outcome {
    let folder = tempdir().unwrap();
    outcome(puzzle(POND, options)?.save(folder.path().join(name), None, &Layout::new()))
}

fn book_of_folder(names: &[&str]) -> Outcome {
    let folder = tempdir().unwrap();
    for name in names {
        fs::write(folder.path().join(name), POND).unwrap();
    }
    let mut lists = Collection::new();
    lists.add_path(folder.path(), ListLayout::Auto, &ReadOptions::default())?;
    Ok(said(Spec::new().generate_book(&lists, SEED, &Task::new())?.notices()))
}

/// Opens a saved puzzle in which one field is changed.
fn open_with(field: &str, value: u32) -> Outcome {
    let mut saved: serde_json::Value = serde_json::from_str(&fixture("v1/puzzle.json")).unwrap();
    saved[field] = value.into();
    outcome(Puzzle::from_json(&saved.to_string()))
}

fn join_books_of_two_titles(_: &Options) -> Outcome {
    let titled = |title: &str| book(POND, &Options::from([("title".into(), title.into())]));
    Ok(said(titled("Ponds")?.join(&titled("Lakes")?)?.notices()))
}

fn join_puzzles_for_two_papers(options: &Options) -> Outcome {
    let for_paper = |paper: &str| {
        let mut spec = spec_of(POND, options)?;
        spec.set_layout(&layout(&Options::from([("paper".into(), paper.into())]))?);
        spec.generate(SEED).map(Batch::from)
    };
    Ok(said(for_paper("a4")?.join(&for_paper("a5")?)?.notices()))
}

fn solve(grid: &str, options: &Options) -> Outcome {
    Ok(said(&spec_of(POND, options)?.solve(grid.as_bytes())?.notices))
}
