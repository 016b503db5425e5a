//! Reading lists from text, for one puzzle and for a book.

use super::calls::{POND, make_book, read};
use super::case::{Case, case};
use super::checks::check_all;
use crate::support::fixture;

pub fn cases() -> Vec<Case> {
    [errors(), notices(), of_books()].into_iter().flatten().collect()
}

#[test]
fn lists_raise_their_codes() {
    check_all(cases());
}

fn errors() -> Vec<Case> {
    vec![
        case("no-words", |options| read("\n\n", options)),
        case("control-character", |options| read("otter\nher\u{7}on", options)),
        case("control-character", |options| read(r#"["her\u0007on"]"#, options)),
        case("wrong-encoding", |options| read(b"caf\xe9", options)).with("encoding", "utf-8"),
        case("wrong-file-type", |options| read("%PDF-1.7\n", options)),
        case("open-quote", |options| read("word,clue\notter,\"It floats\nheron,It wades", options)),
        case("bad-json", |options| read(r#"["otter", "heron""#, options)),
        case("bad-json", |options| read(r#"["otter", true]"#, options)),
        case("unclear-column", |options| read("otter,Lutra\nheron,Ardea", options)),
        case("unclear-column", |options| read(r#"[{"latin": "Lutra"}]"#, options)),
        case("no-such-column", |options| read("word,clue\notter,It floats", options))
            .with("column", "animal"),
        case("zero-size", |options| read("0 10\notter\nheron", options)),
        case("past-limit", |options| read("otter".repeat(60), options)),
    ]
}

fn notices() -> Vec<Case> {
    vec![
        case("guessed-encoding", |options| read(b"caf\xe9\ncr\xe8me", options)),
        case("guessed-columns", |options| {
            read("otter,It floats on its back\nheron,It wades in the shallows", options)
        }),
        case("took-header", |options| read("word\notter\nheron", options)).helped_by(&["header"]),
        case("took-title", |options| read("Pond life:\notter\nheron", options)),
        case("took-size", |options| read("1984\notter\nheron", options)).helped_by(&["header"]),
        case("took-title", |options| read("Pond life\n1. otter\n2. heron", options))
            .helped_by(&["header"]),
        case("took-pairs", |options| read("Word: otter\nClue: It floats", options))
            .helped_by(&["separator"]),
        case("may-be-header", |options| read("Pond\notter\nheron", options)).helped_by(&["header"]),
        case("may-be-pairs", |options| read("otter\nIt floats a lot.", options))
            .helped_by(&["separator"]),
        case("recurring-mark", |options| read("otter~Lutra\nheron~Ardea", options))
            .helped_by(&["separator"]),
        case("recurring-mark", |options| read("7 x 8 = 56\n6 x 7 = 42", options))
            .helped_by(&["separator", "column"]),
        case("kept-sentences", |options| read("otter It floats a lot.", options))
            .helped_by(&["separator"]),
        case("skipped-headings", |options| read("otter\nBirds:\nheron", options)),
        case("took-size", |options| read("12\n144\ngross", options)),
        case("kept-commas", |options| read("Paris\nWashington, D.C.\nRome", options)),
        case("kept-spaces", |options| read("otter heron newt frog toad carp", options))
            .helped_by(&["column", "separator"]),
        case("kept-unmarked", |options| read("- otter\n- heron\nnewt\n- frog", options)),
        case("skipped-sentences", |options| read("- otter\n- heron\n- newt\nGood luck!", options))
            .helped_by(&["column"]),
        case("item-numbers", |options| read("1 otter\n2 heron\n3 newt", options))
            .helped_by(&["column"]),
        case("skipped-no-word", |options| read("otter\n???\nheron", options)),
        case("skipped-comments", |options| read("# For Friday\notter\nheron", options)),
        case("unused-columns", |options| read("word,clue,legs\notter,It floats,4", options)),
        case("spelling-dictionary", |options| read("3\nfrog/SM\nheron/S\notter/SM", options))
            .helped_by(&["column"]),
        case("read-puzzle-as-list", |options| read(fixture("v1/puzzle.json"), options)),
        case("no-workbook", |options| read(POND, options)).with("sheet", "Pond"),
    ]
}

fn of_books() -> Vec<Case> {
    vec![
        case("unclear-lists", |options| make_book("sep=,\nPond,otter,newt\nFarm,cow,hen", options)),
        case("kept-one-list", |options| make_book("Pond:\notter\nFarm:\ncow", options))
            .helped_by(&["lists"]),
        case("no-title", |options| make_book("title,word\n,otter\nFarm,cow", options)),
        case("unused-columns", |options| make_book("Pond,Farm\notter,cow,oak", options))
            .with("lists", "columns"),
        case("column-clash", |options| {
            make_book("title,word,size\nPond,otter,8\nPond,heron,9", options)
        }),
        case("shared-clue", |options| {
            make_book("title,words,clue\nPond,\"otter, newt\",They swim", options)
        }),
        case("took-header", |options| make_book("title,words\nPond,otter,newt", options))
            .with("lists", "rows"),
        // Whole lines would leave a book's lists without their titles.
        case("item-numbers", |options| make_book("Pond,1 otter,2 heron,3 newt", options))
            .with("lists", "rows"),
    ]
}
