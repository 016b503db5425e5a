//! Word searches, crosswords, other word puzzles and Word Guess (hangman): make, print and play them.
//!
//! This is the Rust face of the library. C programs use `include/wordgames.h`, and Python uses the
//! `wordgames` package, which calls the same C functions.
//!
//! ```
//! use wordgames::{Size, Spec, WordGuess};
//!
//! let mut spec = Spec::new();
//! for word in ["cat", "dog", "polar bear"] {
//!     spec.add_word(word, None)?;
//! }
//! spec.set_size(Size::Fixed(12, 10))?;
//! let puzzle = spec.generate(7)?;
//! assert_eq!(puzzle.to_string().lines().count(), 10);
//!
//! let mut game = WordGuess::new("fetch")?;
//! game.guess("e")?;
//! assert_eq!(game.get_user_word(), "_ e _ _ _");
//! # Ok::<(), wordgames::Error>(())
//! ```
//!
//! | to | start with |
//! | --- | --- |
//! | read words from a file, or take a theme | [`WordList`], and [`Collection`] for a book |
//! | make a puzzle, a class set or a book | [`Spec`], and [`Task`] to watch or stop the work |
//! | make a crossword or another [`Kind`] | [`Spec::set_kind`] and [`Spec::make`], for an [`AnyPuzzle`] |
//! | print or save one | [`Puzzle`] or [`Batch`], with a [`Format`] and a [`Layout`] |
//! | find words in any grid | [`Spec::solve`] |
//! | play | [`SearchGame`]; [`AnyGame`]; [`WordGuess`] and [`Dictionary`] |
//!
//! The features `pdf` (PDF, SVG and fonts), `xlsx` (workbooks) and `cli` (the command) are on by
//! default. What a build leaves out fails with [`Status::Unsupported`].

mod book;
mod cache;
mod crossword;
mod dictionary;
mod drill;
#[allow(unsafe_code)]
mod ffi;
mod filled;
mod grid;
mod guess;
mod host;
mod html;
#[cfg_attr(not(feature = "pdf"), path = "no_image_file.rs")]
mod image_file;
mod limits;
mod message;
mod named;
mod options;
mod output;
mod parallel;
mod pixels;
mod random;
mod render;
mod saved;
mod scan;
mod search;
// Without pages, much of what a sheet says goes unread.
#[cfg_attr(not(feature = "pdf"), allow(dead_code, unused_imports))]
mod sheet;
mod snake;
mod source;
mod spec;
mod text;
mod watch;
mod wordlist;

pub use book::{AnyGame, AnyPuzzle, AnyWord, Batch, Kind};
pub use dictionary::Dictionary;
pub use grid::{Cell, Direction, Directions, Orientation, Placement, Shape, Size};
pub use guess::{GuessDifficulty, GuessOutcome, GuessRules, Key, KeyState, WordGuess};
pub use host::{Task, random_seed, write_file};
pub use message::{Error, Message, Remedy, Result, Status};
pub use render::{Format, Layout};
pub use search::{
    CellState, ClaimOutcome, Find, Finding, Hint, Puzzle, SearchGame, Solution, Verdict, Word,
};
pub use spec::Spec;
pub use text::Language;
pub use wordlist::{Collection, Entry, ListLayout, ReadOptions, Theme, WordList, themes};

/// What the `wordgames` command needs beyond the public API. It may change in any release.
#[doc(hidden)]
pub mod for_the_command {
    pub use crate::book::Subject;
    pub use crate::host::{Descriptor, Drafts, End, abandon_drafts, follow, named_files};
    pub use crate::message::{Phrases, for_shell, phrase_languages, printable};
    pub use crate::options::{
        Form, OptionInfo, OptionKind, book_options, dictionary_options, guess_options,
        page_options, puzzle_options, reader_options,
    };
}

/// Runs the manual's example with the other tests of the documentation.
#[cfg(doctest)]
#[doc = include_str!("../docs/rust.md")]
struct Manual;
