//! The options of a puzzle.

use std::ffi::OsStr;
use std::path::Path;

use super::book::FRONT_MATTER;
use super::info::{Form, OptionInfo};
use super::table::{
    CROSSED, GRIDDED, HIDDEN, LETTERED, Row, SEARCH, SIZED, Setter, Short, WRITTEN, find_row,
    is_nearest_to, one_of, parsed, set_by_name, whole_number,
};
use crate::book::{Kind, words_in};
use crate::grid::Shape;
use crate::host::{name_of, read_grid};
use crate::limits;
use crate::message::Result;
use crate::scan::BlockLevel;
use crate::search::checked_passage;
use crate::sheet::FrontMatter;
use crate::source::{Amount, Difficulty, Request};
use crate::text::{Tiles, tidy_line};
use crate::wordlist::{ReadOptions, WordList};

/// The options that only making a puzzle uses.
const PUZZLE: &[Row<Request>] = &[
    Row::<Request>::new(
        "difficulty",
        "LEVEL",
        "How hard a word search is; other options override its parts. With rising, a book gets \
         harder as it goes",
        Setter::Value(|request, text| {
            let is_rising = text.trim().eq_ignore_ascii_case("rising");
            request.difficulty = if is_rising { None } else { Some(parsed(text)?) };
            request.is_rising = is_rising;
            Ok(())
        }),
    )
    .one_of("Difficulty", || [Difficulty::names(), vec!["rising"]].concat())
    .only_for(SEARCH, |request| request.difficulty.is_some() || request.is_rising)
    .manual("See [the presets](rules.md#difficulty)"),
    Row::<Request>::new(
        "size",
        "WxH",
        "The width and height, one number for a square, `smallest` or `auto`; a crossword or a \
         fill-in may come out smaller [default: the file's, or auto]",
        Setter::Value(|request, text| request.set_size(parsed(text)?)),
    )
    .form(Form::Size)
    .only_for(SIZED, Request::has_size),
    Row::<Request>::new(
        "directions",
        "LIST",
        "Which ways the words may run, or a snake may step: classic (right, down, down-right), \
         easy (right, down), all, or some of n,ne,e,se,s,sw,w,nw [default: classic; for a snake \
         n,e,s,w]",
        Setter::Value(|request, text| {
            request.directions = Some(parsed(text)?);
            Ok(())
        }),
    )
    .form(Form::Directions)
    .only_for(HIDDEN, |request| request.directions.is_some()),
    Row::<Request>::new(
        "crossings",
        "AMOUNT",
        "How often words cross; with none, no two share a cell [default: some; for a crossword or \
         a fill-in, many]",
        Setter::Value(|request, text| {
            request.crossings = Some(one_of("amount of crossings", &Amount::NAMES, text)?);
            Ok(())
        }),
    )
    .one_of("Amount", Amount::names)
    .only_for(CROSSED, |request| request.crossings.is_some())
    .manual("See [how words lie](rules.md#how-words-lie)"),
    Row::<Request>::new(
        "given",
        "N",
        "Write N words in to start with; a fill-in gets more if it needs them",
        Setter::Value(|request, text| {
            request.given = Some(whole_number(text, "the number of given words")? as usize);
            Ok(())
        }),
    )
    .form(Form::Whole)
    .only_for(WRITTEN, |request| request.given.is_some()),
    Row::<Request>::switch(
        "full",
        "Leave no filler: each cell belongs to one word",
        |request, on| {
            request.is_full = on;
        },
    )
    .only_for(&[Kind::Snake], |request| request.is_full),
    Row::<Request>::new(
        "decoys",
        "AMOUNT",
        "Put the beginnings of words among the filler; with many, misspelled words too [default: \
         none]",
        Setter::Value(|request, text| {
            request.decoys = Some(one_of("amount of decoys", &Amount::NAMES, text)?);
            Ok(())
        }),
    )
    .one_of("Amount", Amount::names)
    .only_for(SEARCH, |request| request.decoys.is_some())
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
        "exclude",
        "FILE",
        "Leave out the words of a list or a saved book; may be given again",
        Setter::Paths(|request, path| read_grid(path, |bytes| exclude(request, bytes))),
    )
    .or_bytes(exclude)
    .manual("See [a series](books.md#a-series)"),
    Row::<Request>::new(
        "split",
        "N",
        "Cut each list of a book into puzzles of about N words, with no word twice",
        Setter::Value(|request, text| {
            let size = whole_number(text, "the number of words")? as usize;
            limits::PUZZLE_WORDS.check_positive(size, "the number of words")?;
            request.split = Some(size);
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
    .or_bytes(|request, bytes| {
        request.shape = Some(Shape::from_bytes(bytes)?);
        Ok(())
    })
    .only_for(HIDDEN, |request| request.shape.is_some())
    .manual("See [shapes](rules.md#shapes)"),
    Row::<Request>::new(
        "message",
        "TEXT",
        "Hide a message, which the leftover letters spell; in a crossword, a fill-in or a \
         scramble, circled letters spell it",
        Setter::Text(Request::set_message),
    )
    .only_for(LETTERED, |request| request.message.is_some())
    .manual("See [hidden messages](rules.md#hidden-messages)"),
    Row::<Request>::switch(
        "pad-message",
        "Let filler follow a message that is too short",
        |request, on| {
            request.pad_message = on;
        },
    )
    .only_for(HIDDEN, |request| request.pad_message),
    Row::<Request>::switch(
        "scatter-message",
        "Spread the message among filler, and mark its cells on the page",
        |request, on| request.scatter_message = on,
    )
    .only_for(HIDDEN, |request| request.scatter_message),
    Row::<Request>::new(
        "secret",
        "A,B,C",
        "Hide these words too, but leave them off the player's list",
        Setter::Words(|request, words| request.words.add_secret_words(words)),
    )
    .only_for(SEARCH, |request| !request.words.secrets().is_empty())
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
    .only_for(SEARCH, |request| request.passage.is_some())
    .manual("They print in bold"),
    Row::<Request>::switch("lowercase", "Use lower-case letters in the grid", |request, on| {
        request.words.lowercase = on;
    })
    .kinds(LETTERED),
    Row::<Request>::new(
        "filler",
        "LETTERS",
        "Fill with these letters only",
        Setter::Value(Request::set_filler),
    )
    .only_for(HIDDEN, |request| request.filler.is_some()),
    Row::<Request>::switch("allow-repeats", "Let a word occur more than once", |request, on| {
        request.allow_repeats = on;
    })
    .only_for(SEARCH, |request| request.allow_repeats),
    Row::<Request>::new(
        "effort",
        "N",
        "Search N times as long for a layout; for a tight word search, each 1 is about two \
         seconds [default: 1]",
        Setter::Value(|request, text| request.set_effort(whole_number(text, "the effort")?)),
    )
    .form(Form::Whole)
    .kinds(GRIDDED),
];

/// It is for books and games: each kind's own command names that kind.
const KIND: &[Row<Vec<Kind>>] = &[Row::<Vec<Kind>>::new(
    "kind",
    "A,B",
    "The kinds of puzzle; a book takes them in turn, and a pack has one of each [default: \
         search; for a pack, those that suit the list]",
    Setter::Value(|kinds, text| {
        *kinds = text.trim_end_matches([',', ' ']).split(',').map(parsed).collect::<Result<_>>()?;
        Ok(())
    }),
)
.choices(|| Kind::ALL.iter().map(|kind| kind.name()).collect())
.form(Form::Words)
.kinds(&[])
.manual("See [kinds](kinds.md)")];

/// The options that solving uses too.
const LETTERS: &[Row<Request>] = &[
    Row::<Request>::new(
        "language",
        "TAG",
        "The words' language, such as es; it decides the capitals, the filler, the blocked words \
         and the page's wording",
        Setter::Value(|request, text| {
            request.words.language = Some(parsed(text)?);
            Ok(())
        }),
    )
    .manual("See [letters](word-lists.md#letters)"),
    Row::<Request>::new(
        "tiles",
        "A,B",
        "Letters of several characters, such as ij or ch,ll, each of which takes one cell",
        Setter::Value(|request, text| {
            request.words.tiles = Some(Tiles::parse(text)?);
            Ok(())
        }),
    )
    .form(Form::Words),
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

fn exclude(request: &mut Request, file: &[u8]) -> Result<()> {
    request.words.excluded.extend(&words_in(file)?)
}

fn block_file(request: &mut Request, path: &Path) -> Result<()> {
    let list = WordList::read(path, &ReadOptions::default())?;
    request.words.add_blocked_list(&list).map_err(|error| error.about_file(name_of(path)))
}

/// Every option of a puzzle.
pub fn puzzle_options() -> Vec<OptionInfo> {
    let kind = KIND.iter().map(|row| row.info("Puzzle"));
    let puzzle = kind.chain(PUZZLE.iter().map(|row| row.info("Puzzle")));
    puzzle.chain(LETTERS.iter().map(|row| row.info("Letters"))).collect()
}

/// The names of the options that `request` has set, and that do not suit `kind`.
pub(crate) fn unsuited_options(request: &Request, kind: Kind) -> Vec<&'static str> {
    PUZZLE.iter().filter(|row| row.is_unsuited(request, kind)).map(|row| row.name).collect()
}

pub(crate) fn set_puzzle_option(
    request: &mut Request,
    kinds: &mut Vec<Kind>,
    front: &mut FrontMatter,
    name: &str,
    value: &OsStr,
) -> Result<()> {
    if is_nearest_to(KIND, PUZZLE.iter().chain(LETTERS), name)
        && is_nearest_to(KIND, FRONT_MATTER.iter(), name)
    {
        return set_by_name(KIND.iter(), kinds, name, value);
    }
    if is_nearest_to(FRONT_MATTER, PUZZLE.iter().chain(LETTERS), name) {
        return set_by_name(FRONT_MATTER.iter(), front, name, value);
    }
    set_by_name(PUZZLE.iter().chain(LETTERS), request, name, value)
}

pub(crate) fn set_puzzle_option_bytes(
    request: &mut Request,
    front: &mut FrontMatter,
    name: &str,
    bytes: &[u8],
) -> Result<()> {
    if is_nearest_to(FRONT_MATTER, PUZZLE.iter().chain(LETTERS), name) {
        return find_row(FRONT_MATTER.iter(), name)?.set_bytes(front, bytes);
    }
    find_row(PUZZLE.iter().chain(LETTERS), name)?.set_bytes(request, bytes)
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
