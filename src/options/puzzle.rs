//! The options of a puzzle.

use std::ffi::OsStr;
use std::path::Path;

use super::book::FRONT_MATTER;
use super::info::{Form, OptionInfo};
use super::table::{
    Row, SEARCH, Setter, Short, is_nearest_to, one_of, parsed, set_by_name, whole_number,
};
use crate::grid::Shape;
use crate::host::name_of;
use crate::message::Result;
use crate::scan::BlockLevel;
use crate::search::{Amount, Difficulty, Request, checked_passage};
use crate::sheet::FrontMatter;
use crate::text::tidy_line;
use crate::wordlist::{ReadOptions, WordList};

/// The options that only making a puzzle uses.
const PUZZLE: &[Row<Request>] = &[
    Row::<Request>::new(
        "difficulty",
        "LEVEL",
        "A preset of directions, crossings, decoys, filler and size; other options override it. A book may be rising",
        Setter::Value(|request, text| {
            let is_rising = text.trim().eq_ignore_ascii_case("rising");
            request.difficulty = if is_rising { None } else { Some(parsed(text)?) };
            request.is_rising = is_rising;
            Ok(())
        }),
    )
    .one_of("Difficulty", || [Difficulty::names(), vec!["rising"]].concat())
    .kinds(SEARCH)
    .manual("See [the presets](rules.md#difficulty)"),
    Row::<Request>::new(
        "size",
        "WxH",
        "Width and height, one number for a square, `smallest` or `auto` [default: the file's, or \
         auto]",
        Setter::Value(|request, text| request.set_size(parsed(text)?)),
    )
    .form(Form::Size)
    .kinds(SEARCH),
    Row::<Request>::new(
        "directions",
        "LIST",
        "classic (right, down, down-right), easy (right, down), all, or some of \
         n,ne,e,se,s,sw,w,nw [default: classic]",
        Setter::Value(|request, text| {
            request.directions = Some(parsed(text)?);
            Ok(())
        }),
    )
    .form(Form::Directions)
    .kinds(SEARCH),
    Row::<Request>::new(
        "crossings",
        "AMOUNT",
        "How far words are woven together; with none, no two share a cell [default: some]",
        Setter::Value(|request, text| {
            request.crossings = Some(one_of("amount of crossings", &Amount::NAMES, text)?);
            Ok(())
        }),
    )
    .one_of("Amount", Amount::names)
    .kinds(SEARCH)
    .manual("See [how words lie](rules.md#how-words-lie)"),
    Row::<Request>::new(
        "decoys",
        "AMOUNT",
        "False starts in the filler; with many, near misses too [default: none]",
        Setter::Value(|request, text| {
            request.decoys = Some(one_of("amount of decoys", &Amount::NAMES, text)?);
            Ok(())
        }),
    )
    .one_of("Amount", Amount::names)
    .kinds(SEARCH)
    .manual("See [difficulty](rules.md#difficulty)"),
    Row::<Request>::new(
        "pick",
        "N",
        "Use N of the words, drawn by the seed from those that suit the grid",
        Setter::Value(|request, text| {
            request.words.set_pick(whole_number(text, "the number of words to pick")? as usize)
        }),
    )
    .form(Form::Whole)
    .manual("See [picking words](rules.md#picking-words)"),
    Row::<Request>::new(
        "min-length",
        "N",
        "Use only words of at least N letters",
        Setter::Value(|request, text| {
            request.words.lengths.least = Some(whole_number(text, "the minimum length")? as usize);
            Ok(())
        }),
    )
    .form(Form::Whole),
    Row::<Request>::new(
        "max-length",
        "N",
        "Use only words of at most N letters",
        Setter::Value(|request, text| {
            request.words.lengths.most = Some(whole_number(text, "the maximum length")? as usize);
            Ok(())
        }),
    )
    .form(Form::Whole),
    Row::<Request>::new(
        "shape",
        "NAME|FILE",
        "A built-in shape, or a text or PNG file",
        Setter::Value(|request, text| {
            request.shape = Some(Shape::find(text)?);
            Ok(())
        }),
    )
    .choices(|| Shape::names().collect())
    .form(Form::FileOrBytes)
    .kinds(SEARCH)
    .manual("See [shapes](rules.md#shapes)"),
    Row::<Request>::new(
        "message",
        "TEXT",
        "Make the leftover letters spell TEXT exactly",
        Setter::Text(Request::set_message),
    )
    .kinds(SEARCH)
    .manual("See [hidden messages](rules.md#hidden-messages)"),
    Row::<Request>::switch("pad-message", "Let filler follow a message that is too short", |request, on| {
        request.pad_message = on;
    })
    .kinds(SEARCH),
    Row::<Request>::switch(
        "scatter-message",
        "Spread the message among filler, and mark its cells on the page",
        |request, on| request.scatter_message = on,
    )
    .kinds(SEARCH),
    Row::<Request>::new(
        "secret",
        "A,B,C",
        "Hide these words too, but leave them off the player's list",
        Setter::Words(|request, words| request.words.add_secret_words(words)),
    )
    .kinds(SEARCH)
    .manual("They are in the key"),
    Row::new(
        "title",
        "TEXT",
        "The title of the puzzle or book",
        Setter::Text(|request, text| request.captions.set_title(text)),
    ),
    Row::new(
        "note",
        "TEXT",
        "A fact or caption, printed under the puzzle",
        Setter::Text(|request, text| {
            request.captions.note = tidy_line(text, "the note")?;
            Ok(())
        }),
    ),
    Row::<Request>::new(
        "passage",
        "TEXT",
        "A text to show in place of the list; its *starred* words are the words to find",
        Setter::Text(|request, text| {
            request.passage = Some(checked_passage(text)?);
            Ok(())
        }),
    )
    .kinds(SEARCH)
    .manual("They print in bold"),
    Row::switch("lowercase", "Use lower-case letters in the grid", |request, on| {
        request.words.lowercase = on;
    }),
    Row::<Request>::new(
        "filler",
        "LETTERS",
        "Fill with these letters only",
        Setter::Value(Request::set_filler),
    )
    .kinds(SEARCH),
    Row::<Request>::switch("allow-repeats", "Let a word occur more than once", |request, on| {
        request.allow_repeats = on;
    })
    .kinds(SEARCH),
    Row::<Request>::new(
        "effort",
        "N",
        "How long to search a tight grid; each 1 is about two seconds [default: 1]",
        Setter::Value(|request, text| request.set_effort(whole_number(text, "the effort")?)),
    )
    .form(Form::Whole)
    .kinds(SEARCH),
];

/// The options that solving uses too.
const LETTERS: &[Row<Request>] = &[
    Row::<Request>::new(
        "language",
        "TAG",
        "The words' language, such as es: decides case, filler, blocked words and a page's wording",
        Setter::Value(|request, text| {
            request.words.language = Some(parsed(text)?);
            Ok(())
        }),
    )
    .manual("See [letters](word-lists.md#letters)"),
    Row::switch(
        "fold-accents",
        "Drop accents in the grid, but keep the language's own letters, such as Spanish Ñ",
        |request, on| request.words.fold_accents = on,
    ),
    Row::new(
        "block",
        "A,B,C",
        "Block these words too",
        Setter::Words(|request, words| request.words.add_blocked_words(words)),
    ),
    Row::<Request>::new("block-file", "FILE", "Block the words in this list too", Setter::Path(block_file))
    .form(Form::WordFile),
    Row::<Request>::new(
        "blocklist",
        "LEVEL",
        "The built-in list of rude words; strict also blocks mild ones, such as POO [default: standard]",
        Setter::Value(|request, text| {
            request.words.blocking.level = parsed(text)?;
            Ok(())
        }),
    )
    .one_of("Blocklist", || vec!["standard", "strict", "none"])
    .manual("See [blocked words](word-lists.md#blocked-words)"),
    Row::<Request>::short("no-blocklist", "The same as --blocklist none", Short {
        option: "blocklist",
        value: "none",
        is_on: |request| request.words.blocking.level == BlockLevel::None,
        usual: "standard",
    }),
];

fn block_file(request: &mut Request, path: &Path) -> Result<()> {
    let list = WordList::read(path, &ReadOptions::default())?;
    request.words.add_blocked_list(&list).map_err(|error| error.about_file(name_of(path)))
}

/// Every option of a puzzle.
pub fn puzzle_options() -> Vec<OptionInfo> {
    let puzzle = PUZZLE.iter().map(|row| row.info("Puzzle"));
    puzzle.chain(LETTERS.iter().map(|row| row.info("Letters"))).collect()
}

pub(crate) fn set_puzzle_option(
    request: &mut Request,
    front: &mut FrontMatter,
    name: &str,
    value: &OsStr,
) -> Result<()> {
    if is_nearest_to(FRONT_MATTER, PUZZLE.iter().chain(LETTERS), name) {
        return set_by_name(FRONT_MATTER.iter(), front, name, value);
    }
    set_by_name(PUZZLE.iter().chain(LETTERS), request, name, value)
}

/// Sets an option that one list of a book has. A table may come from anyone, so it names no file.
pub(crate) fn set_list_option(request: &mut Request, name: &str, value: &str) -> Result<()> {
    match name {
        "chapter" => request.captions.chapter = tidy_line(value, "the chapter")?,
        "shape" => request.shape = Some(Shape::named(value)?),
        _ => set_by_name(PUZZLE.iter(), request, name, value.as_ref())?,
    }
    Ok(())
}
