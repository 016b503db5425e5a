//! Printing worksheets, books and covers.

use wordgames::Format;

use super::calls::{POND, book, layout, write};
use super::case::{Case, Options, Outcome, case, said};
use super::checks::check_all;
use crate::support::{self, path};

const FONT: &str = "src/render/page/text/faces/AtkinsonHyperlegibleNext-Regular.ttf";

pub fn cases() -> Vec<Case> {
    vec![
        case("grid-too-large", worksheet).with("size", 100).helped_by(&["size"]),
        // No grid that fits the page holds the longest word.
        case("grid-too-large", |options| write("hippopotamus", Format::Pdf, options))
            .with("letter_size", 60),
        case("grid-too-large", |options| {
            write("The Declaration of Independence", Format::Pdf, options)
        })
        .with("size", 28)
        .with("paper", "6x9")
        .with("large_print", true)
        .helped_by(&["large_print"]),
        case("no-such-page", |options| write(POND, Format::Png, options)).with("only_page", 2),
        case("too-long-for-page", worksheet).with("title", "Pond life ".repeat(900)),
        case("too-long-for-page", printed_book).with("subtitle", "Pond life ".repeat(900)),
        // Unicode has put nothing in this plane, so no installed font has it.
        case("no-font-for-letter", worksheet).with("title", "\u{50000}"),
        case("bad-font", worksheet).with("font", path("Cargo.toml").display()),
        case("font-not-saved", |options| write(POND, Format::Json, options))
            .with("font", path(FONT).display()),
        case("list-overflows", |options| {
            write(&support::list("elements118").join("\n"), Format::Pdf, options)
        })
        .with("paper", "6x9"),
        case("small-large-print", worksheet).with("size", 26).with("large_print", true),
        case("tiny-letters", printed_book).with("size", 45).with("paper", "6x9"),
        case("tiny-solutions", printed_book).with("size", 45).with("paper", "6x9"),
        case("page-count", printed_book),
        case("lists-failed", printed_book).with("size", 100),
        case("not-a-book", |options| write(POND, Format::Cover, options)),
        case("blank-spine", |options| write_book(&ponds(100), Format::Cover, options))
            .with("lists", "rows")
            .with("title", "Pond life ".repeat(25)),
        case("tall-picture", |options| write_book(&ponds(20), Format::Png, options))
            .with("lists", "rows"),
        case("past-limit", |options| write_book(&ponds(101), Format::Pdf, options))
            .with("lists", "rows")
            .with("size", 50)
            .with("pdf", "tagged")
            .helped_by(&["pdf"]),
        case("trim-size", printed_book).with("paper", "9x12"),
        case("bad-color", worksheet).with("color", "mauvish"),
        case("cover-art-size", |options| write_book(POND, Format::Cover, options))
            .with("cover_art", path("docs/pictures/maker.png").display()),
        case("blurred-picture", |options| write_book(POND, Format::Cover, options))
            .with("cover_image", path("docs/pictures/maker.png").display()),
    ]
}

#[test]
fn pages_raise_their_codes() {
    check_all(cases());
}

fn worksheet(options: &Options) -> Outcome {
    write(POND, Format::Pdf, options)
}

fn printed_book(options: &Options) -> Outcome {
    write_book(POND, Format::Pdf, options)
}

fn write_book(file: &str, format: Format, options: &Options) -> Outcome {
    Ok(said(&book(file, options)?.render_notices(format, &layout(options)?)?))
}

/// A table with a list in each of its `count` rows.
fn ponds(count: usize) -> String {
    (0..count).map(|number| format!("Pond {number},otter\n")).collect()
}
