//! Making puzzles: words that will not do, grids that will not hold them, and work that is stopped.

use std::time::Duration;

use wordgames::{Spec, Task};

use super::calls::{POND, SEED, make, make_book, spec_of};
use super::case::{Case, Options, Outcome, case, outcome};
use super::checks::check_all;

#[cfg(all(feature = "pdf", feature = "xlsx"))]
pub fn cases() -> Vec<Case> {
    [of_words(), of_grids(), of_messages()].into_iter().flatten().collect()
}

#[test]
fn words_raise_their_codes() {
    check_all(of_words());
}

#[test]
fn grids_raise_their_codes() {
    check_all(of_grids());
}

#[test]
fn hidden_messages_raise_their_codes() {
    check_all(of_messages());
}

fn of_words() -> Vec<Case> {
    vec![
        case("no-words-given", |_| outcome(Spec::new().generate(SEED))),
        case("word-too-short", |options| make("otter\nx\nheron", options))
            .helped_by(&["min_length"]),
        case("no-usable-word", pond).with("min_length", 9),
        case("too-few-words", pond).with("pick", 5).helped_by(&["pick"]),
        case("folded-into-one", |options| make("año\nano", options)).with("fold_accents", true),
        case("folded-accents", |options| make("café\ncrème", options)).with("fold_accents", true),
        case("looks-turkish", |options| make("ırmak\ndeniz", options)).helped_by(&["language"]),
        case("merged-repeats", |options| make("otter\nheron\nOtter", options)),
        case("shared-place", |options| make("ice cream\nicecream", options)),
        case("single-letters", |options| make("H\nheron\nO\notter", options)),
        case("other-lengths", pond).with("max_length", 4),
        case("kept-blocked", pond).with("block", "newt"),
    ]
}

fn of_grids() -> Vec<Case> {
    vec![
        case("word-too-long", pond).with("size", 4).helped_by(&["size"]),
        case("word-too-long", |options| make_book(POND, options))
            .with("size", 4)
            .helped_by(&["size"]),
        case("lists-failed", |options| make_book(POND, options)).with("size", 4),
        case("recurring-words", |options| make_book("A,otter\nB,otter\nC,otter", options))
            .with("lists", "rows"),
        case("too-few-cells", pond).with("size", "5x2").helped_by(&["size"]),
        case("too-few-copies", |options| {
            outcome(spec_of("otter", options)?.generate_copies(3, SEED, &Task::new()))
        })
        .with("size", "5x1"),
        case("unmixed", |options| make("cat\ndog\nhen", options)).with("size", 3),
        case("few-decoys", |options| make("cat\ndog\nhen", options))
            .with("size", 3)
            .with("decoys", "many"),
        case("cancelled", |options| make_under(|task| task.cancel(), options)),
        case("timed-out", |options| {
            make_under(|task| task.set_timeout(Some(Duration::ZERO)), options)
        }),
    ]
}

fn of_messages() -> Vec<Case> {
    vec![
        case("message-misfits", pond)
            .with("message", "well done")
            .with("size", 12)
            .helped_by(&["size"]),
        // The word and the message have 13 letters, and only a strip has that many cells.
        case("no-size-for-message", otter).with("message", "well done"),
        case("message-misfits", otter)
            .with("message", "well done")
            .with("size", 6)
            .helped_by(&["pad_message"]),
        case("message-misfits", otter)
            .with("message", "well done")
            .with("size", "5x2")
            .helped_by(&["pad_message", "size"]),
        // In two columns, the words can only run down.
        case("striped", |options| make("cat\ndog\nfin\nsky", options))
            .with("message", "hi")
            .with("size", "2x7"),
        case("blurred-shape", pond).with("message", "well done to you all").with("shape", "star"),
    ]
}

fn pond(options: &Options) -> Outcome {
    make(POND, options)
}

fn otter(options: &Options) -> Outcome {
    make("otter", options)
}

fn make_under(prepare: fn(&mut Task), options: &Options) -> Outcome {
    let mut task = Task::new();
    prepare(&mut task);
    outcome(spec_of(POND, options)?.generate_with(SEED, &task))
}
