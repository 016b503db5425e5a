//! Options that are wrong in themselves, or together.

use wordgames::{Collection, Format};

use super::calls::{POND, layout, make, puzzle, read, spec, write};
use super::case::{Case, Options, Outcome, case, outcome};
use super::checks::check_all;

const HALF_CLUED: &str = "word,clue\notter,It floats on its back\nheron,";

pub fn cases() -> Vec<Case> {
    vec![
        case("unknown-option", set).with("sise", 10),
        case("unknown-option", set).with("seed", 7),
        case("unknown-name", set).with("difficulty", "fiendish"),
        case("unknown-encoding", |options| read(POND, options)).with("encoding", "morse"),
        case("bad-number", set).with("effort", "much"),
        case("bad-number", set).with("effort", 0),
        case("bad-number", set).with("dpi", 1),
        case("bad-size", set).with("size", "large"),
        case("bad-paper", set).with("paper", "foolscap"),
        case("bad-paper", set).with("paper", "210x297"),
        case("bad-language", set).with("language", "not a tag"),
        case("bad-wording", set).with("wording", "Find them all!"),
        case("bad-passage", set).with("passage", "An *otter swam by."),
        case("bad-text", set).with("title", "Pond\u{7}"),
        case("bad-text", |_| outcome(Collection::new().add_list("", Default::default()))),
        case("no-letter", set).with("filler", "?!"),
        case("past-limit", set).with("size", 2_001),
        case("no-such-list", |_| outcome(Collection::new().set_option("Farm", "size", "9"))),
        case("blocked-word-too-short", |options| make(POND, options)).with("block", "x"),
        case("not-a-book", |options| make(POND, options)).with("difficulty", "rising"),
        case("options-clash", |options| make(POND, options))
            .with("min_length", 6)
            .with("max_length", 4),
        case("options-clash", web_page).with("key", "only"),
        case("options-clash", web_page).with("word_bank", true).helped_by(&["show"]),
        case("missing-clues", |options| write(HALF_CLUED, Format::Html, options))
            .with("show", "clues")
            .helped_by(&["show"]),
        // Pairs would clash with the word bank.
        case("missing-clues", |options| write(HALF_CLUED, Format::Html, options))
            .with("show", "clues")
            .with("word_bank", true)
            .helped_by(&["show"]),
    ]
}

#[test]
fn options_raise_their_codes() {
    check_all(cases());
}

fn set(options: &Options) -> Outcome {
    spec(options)?;
    outcome(layout(options))
}

fn web_page(options: &Options) -> Outcome {
    outcome(puzzle(POND, options)?.render(Format::Html, &layout(options)?))
}
