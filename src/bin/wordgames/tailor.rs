//! Suits each command's help to that command.
//!
//! An option's own help is true of every kind of puzzle, and of books. Here a command says only its
//! own part of that, and hides the flags that it accepts but has no use for.

use clap::{Arg, Command};

type Names = &'static [&'static str];

const SHEETS: Names =
    &["search", "crossword", "fill-in", "snake", "scramble", "match", "bingo", "pack"];

/// Some commands, and the flags that their help leaves out.
const HIDDEN: [(Names, Names); 4] = [
    (SHEETS, &["split", "cover", "stock", "cover-color", "cover-image", "cover-art"]),
    (&["pack"], &["copies", "names"]),
    (&["play"], &["split"]),
    (&["list", "blocked"], &["tiles"]),
];

/// Some commands, a flag, and its help there. If that lists values, they replace the flag's own list.
const REWORDED: [(Names, &str, &str); 27] = [
    (
        &["search", "fill-in", "snake", "scramble", "match", "bingo", "pack"],
        "format",
        "What to write [default: by the output's extension, or text] [possible values: text, json, \
         csv, svg, html, pdf, png]",
    ),
    (&["pack"], "kind", "Make a sheet of each of these kinds [default: those that suit the list]"),
    (&["book"], "kind", "The kinds of puzzle, which the lists take in turn [default: search]"),
    (
        &["play"],
        "kind",
        "The kind of puzzle [default: search] [possible values: search, crossword, fill-in, snake]",
    ),
    (
        &["search", "pack", "play"],
        "difficulty",
        "How hard a word search is; other flags override its parts [possible values: easy, medium, \
         hard, expert]",
    ),
    (
        &["search", "snake"],
        "size",
        "The width and height, one number for a square, `smallest` or `auto` [default: the file's, \
         or auto]",
    ),
    (
        &["crossword", "fill-in"],
        "size",
        "The largest width and height, or `smallest`; empty edges are cropped [default: the \
         file's, or what the page holds]",
    ),
    (
        &["bingo"],
        "size",
        "The card's width and height, from 2 to 7 [default: the largest of 5, 4 and 3 that the \
         words fill]",
    ),
    (
        &["search"],
        "directions",
        "Which ways the words may run: classic (right, down, down-right), easy (right, down), all, \
         or some of n,ne,e,se,s,sw,w,nw [default: classic]",
    ),
    (
        &["snake"],
        "directions",
        "The steps that a word may take: all, or some of n,ne,e,se,s,sw,w,nw [default: n,e,s,w]",
    ),
    (
        &["search"],
        "crossings",
        "How often words cross; with none, no two share a cell [default: some]",
    ),
    (
        &["crossword", "fill-in"],
        "crossings",
        "With some, take the first good layout; with many, search for the best [default: many] \
         [possible values: some, many]",
    ),
    (&["crossword"], "given", "Write N words in to start with"),
    (&["search", "snake"], "message", "Hide a message, which the leftover letters spell"),
    (
        &["crossword", "fill-in", "scramble"],
        "message",
        "Circle the letters that spell TEXT, as a last answer",
    ),
    (
        &["crossword", "fill-in", "snake"],
        "effort",
        "Search N times as long for a layout [default: 1]",
    ),
    (
        &["crossword", "match"],
        "show",
        "What asks for a word that has both [default: clues] [possible values: clues, pictures]",
    ),
    (
        &["fill-in", "bingo"],
        "show",
        "What stands for each word [default: the word, with its picture] [possible values: words, \
         pictures]",
    ),
    (
        &["scramble"],
        "show",
        "What helps with each word; with scrambled, nothing does [default: clues] [possible \
         values: clues, pictures, scrambled]",
    ),
    (SHEETS, "title", "The title at the top of the page"),
    (&["play"], "title", "The title above the grid"),
    (SHEETS, "paper", "The paper; also any WxH in inches, or WxHmm [default: letter]"),
    (SHEETS, "show-level", "Print a word search's level of difficulty"),
    (SHEETS, "keys-per-page", "The most keys on a page [default: 1]"),
    (SHEETS, "only-page", "Make a picture of just this page, counted from 1"),
    (SHEETS, "first-number", "The number of the first sheet of a set [default: 1]"),
    (
        SHEETS,
        "pdf",
        "Whether a PDF is tagged for screen readers; bare has no bookmarks or metadata either \
         [default: tagged]",
    ),
];

pub fn to_each_command(command: Command) -> Command {
    command.mut_subcommands(|command| {
        let name = command.get_name().to_owned();
        command.mut_args(|flag| tailored(flag, &name))
    })
}

fn tailored(flag: Arg, command: &str) -> Arg {
    let id = flag.get_id().as_str();
    if HIDDEN.iter().any(|(commands, flags)| commands.contains(&command) && flags.contains(&id)) {
        return flag.hide(true);
    }
    match REWORDED.iter().find(|(commands, name, _)| commands.contains(&command) && *name == id) {
        Some((.., help)) => flag.help(help).hide_possible_values(help.contains("[possible values")),
        None => flag,
    }
}
