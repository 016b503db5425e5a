//! One puzzle's page, or its key's: a heading, a board, and the blocks that go with it.

use super::board::Board;
use super::locale::Locale;
use crate::text::Spelling;
use crate::wordlist::Picture;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Puzzle,
    Key,
}

/// It says what each part is, and nothing of sizes or places.
pub(crate) struct Sheet<'a> {
    pub locale: Locale,
    pub heading: Heading<'a>,
    /// It gets the room that the blocks leave. A sheet such as a matching exercise has none.
    pub board: Option<Board<'a>>,
    /// In the order in which they are read.
    pub blocks: Vec<Block<'a>>,
}

pub(crate) struct Heading<'a> {
    pub title: &'a str,
    /// Such as "Easy". It may be empty.
    pub level: &'a str,
    /// What the solver is to do, or that this is the key. It may have several lines.
    pub instruction: String,
}

pub(crate) enum Block<'a> {
    /// Paragraphs, one to a line, with stars around the words that stand out.
    Passage(String),
    /// One list, which flows in columns, or several side by side, as Across and Down are.
    Lists(Vec<List>),
    /// Short lists under their headings, which follow each other through the columns.
    Groups(Vec<List>),
    Pairs(Pairs),
    /// Questions, each with a box for every letter of its answer.
    Boxes(Vec<BoxRow>),
    Card(Card<'a>),
    /// The answers to choose from.
    Bank {
        heading: &'a str,
        words: Vec<String>,
    },
    /// A word more about the list, such as how many secret words there are.
    Aside(String),
    /// A hidden message, under a `hint` of where to find it.
    Message {
        hint: &'a str,
        reveal: Reveal<'a>,
    },
    /// A fact or caption.
    Note(&'a str),
}

#[derive(Default)]
pub(crate) struct List {
    /// It may be empty.
    pub heading: String,
    pub items: Vec<Item>,
    /// Whether its items are single words, which may stand close together.
    pub is_of_words: bool,
    pub has_boxes: bool,
    /// If each item has a line to write its answer on: the letters of the longest answer.
    pub answer_letters: Option<usize>,
}

/// Text, a picture, or both.
#[derive(Clone, Default)]
pub(crate) struct Item {
    pub number: Option<u32>,
    pub picture: Option<Picture>,
    pub text: String,
}

impl Item {
    /// It, where only text can be shown.
    pub fn to_text(&self) -> String {
        with_sign(self.picture.as_ref(), &self.text)
    }
}

/// `text`, after what stands for `picture` in text.
pub(crate) fn with_sign(picture: Option<&Picture>, text: &str) -> String {
    match picture {
        Some(picture) => format!("{} {text}", picture.sign()).trim_end().into(),
        None => text.into(),
    }
}

/// Two columns, whose items the solver joins with lines.
pub(crate) struct Pairs {
    /// How many rows came before these. The first column has numbers, and the second letters.
    pub first: usize,
    /// In the order of reading.
    pub rows: Vec<[Item; 2]>,
    /// In a key: a row of the first column, and the row of the second that goes with it.
    pub joins: Vec<(usize, usize)>,
}

pub(crate) struct BoxRow {
    pub number: u32,
    pub prompt: String,
    /// A clue or a picture. It may be empty.
    pub help: Item,
    /// The boxes for each word of the answer.
    pub parts: Vec<Vec<LetterBox>>,
}

pub(crate) struct LetterBox {
    /// What is written in it.
    pub letter: Option<String>,
    /// The place in a message, counted from 0, of the letter that belongs in it.
    pub place_in_message: Option<usize>,
}

/// Squares that each hold a word.
pub(crate) struct Card<'a> {
    pub columns: usize,
    /// Row by row. One with no word is marked `free`.
    pub squares: Vec<Option<Item>>,
    pub free: &'a str,
}

/// How much of a message is shown.
pub(crate) enum Reveal<'a> {
    /// The number of letters in each word.
    Blanks(Vec<usize>),
    /// The same, where each blank has the label of its cell.
    Labelled(Vec<usize>),
    Text(&'a str),
}

impl<'a> Reveal<'a> {
    /// `message` as this `side` shows it. `blanks` is the sort that a puzzle has.
    pub fn of(
        message: &'a str,
        spelling: &Spelling,
        side: Side,
        blanks: fn(Vec<usize>) -> Self,
    ) -> Self {
        let lengths = spelling.message_words(message).map(|word| spelling.length(word));
        if side == Side::Key { Self::Text(message) } else { blanks(lengths.collect()) }
    }
}
