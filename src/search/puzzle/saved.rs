//! A puzzle as JSON, its durable form.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::agreement::{check_key, check_words};
use super::passage::checked_passage;
use super::single::{Basis, Puzzle, Word};
use crate::grid::{Alphabet, Cell, Direction, Directions, Placement, Rows, check_size};
use crate::limits;
use crate::message::{self, Error, Origin, Result};
use crate::saved::{PageOptions, SavedFormat, to_json};
use crate::scan::{BlockLevel, Blocking, Listed};
use crate::source::Difficulty;
use crate::text::{Language, LetterRules, Spelling, is_right_to_left, tidy_prose};
use crate::wordlist::Entry;

pub(crate) const PUZZLE_FORMAT: SavedFormat = SavedFormat {
    name: "wordgames.puzzle",
    version: 1,
    noun: "puzzle file",
    limit: &limits::SAVED_BYTES,
};

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedPuzzle<'a> {
    format: String,
    version: u64,
    width: u32,
    height: u32,
    #[serde(default)]
    seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tiles: Vec<String>,
    #[serde(default)]
    fold_accents: bool,
    #[serde(default)]
    lowercase: bool,
    /// Absent from the files of releases 1.0 and 1.1.
    #[serde(skip_serializing_if = "Option::is_none")]
    letter_rules: Option<u32>,
    #[serde(default)]
    directions: Vec<Direction>,
    /// Absent at the standard level.
    #[serde(skip_serializing_if = "Option::is_none")]
    blocklist: Option<BlockLevel>,
    /// Those of the user's own blocked words that the grid has, which count as no bonus.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    blocked: BTreeSet<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<Difficulty>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    passage: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chapter: Option<String>,
    #[serde(default, skip_serializing_if = "PageOptions::is_empty")]
    page: PageOptions,
    /// For other programs: it follows from the grid, and is measured again when it is needed.
    #[serde(skip_deserializing)]
    rating: f64,
    #[serde(borrow)]
    rows: Rows<'a>,
    words: Vec<SavedWord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<SavedMessage>,
}

#[derive(Serialize, Deserialize)]
struct SavedWord {
    text: String,
    row: u32,
    column: u32,
    direction: Direction,
    length: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    other_clues: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    secret: bool,
}

impl SavedWord {
    fn new(word: Word<'_>) -> Self {
        let Placement { row, column, direction, length } = word.placement;
        let clue = word.clue.map(String::from);
        Self {
            text: word.text.into(),
            row,
            column,
            direction,
            length,
            clue,
            other_clues: word.other_clues.into(),
            picture: word.picture.map(String::from),
            secret: word.is_secret,
        }
    }

    fn placement(&self) -> Placement {
        let Self { row, column, direction, length, .. } = *self;
        Placement { row, column, direction, length }
    }
}

#[derive(Serialize, Deserialize)]
struct SavedMessage {
    text: String,
    cells: Vec<Cell>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    scattered: bool,
}

impl Puzzle {
    /// The whole puzzle, key included, as JSON.
    pub fn to_json(&self) -> String {
        to_json(&SavedPuzzle::new(self))
    }

    /// As [`Puzzle::to_json`], for another page than its own.
    pub(crate) fn to_json_for(&self, page: &PageOptions) -> String {
        to_json(&SavedPuzzle { page: page.clone(), ..SavedPuzzle::new(self) })
    }

    /// Opens a puzzle that [`Puzzle::to_json`] saved, and checks its key against its grid.
    ///
    /// # Errors
    /// If it is of another format or a newer version, is damaged, or is past a limit.
    pub fn from_json(json: &str) -> Result<Self> {
        PUZZLE_FORMAT.open::<SavedPuzzle<'_>>(json)?.into_puzzle()
    }
}

impl<'a> SavedPuzzle<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let message = |text: &str| SavedMessage {
            text: text.into(),
            cells: puzzle.message_cells.clone(),
            scattered: puzzle.basis.is_message_scattered,
        };
        let rules = puzzle.spelling().rules;
        Self {
            format: PUZZLE_FORMAT.name.into(),
            version: PUZZLE_FORMAT.version,
            width: puzzle.width,
            height: puzzle.height,
            seed: puzzle.seed,
            title: puzzle.basis.title.clone(),
            language: puzzle.spelling().language.tag(),
            tiles: puzzle.spelling().language.tiles().all().to_vec(),
            fold_accents: puzzle.spelling().fold_accents,
            lowercase: puzzle.spelling().lowercase,
            letter_rules: (rules == LetterRules::Current).then_some(rules.number()),
            directions: puzzle.directions().iter().collect(),
            blocklist: Some(puzzle.basis.blocking.level).filter(|&it| it != BlockLevel::Standard),
            blocked: puzzle.own_blocked_words().unwrap_or_default(),
            difficulty: puzzle.basis.difficulty,
            note: puzzle.basis.note.clone(),
            passage: puzzle.basis.passage.clone(),
            chapter: puzzle.basis.chapter.clone(),
            page: puzzle.page.clone(),
            rating: puzzle.rating(),
            rows: Rows::new(&puzzle.cells, puzzle.width, &puzzle.basis.alphabet),
            words: puzzle.words().map(SavedWord::new).collect(),
            message: puzzle.message().map(message),
        }
    }

    pub fn into_puzzle(self) -> Result<Puzzle> {
        PUZZLE_FORMAT.check(Some(&self.format), Some(self.version))?;
        self.checked().map_err(|cause| PUZZLE_FORMAT.damaged_by(cause))
    }

    fn checked(self) -> Result<Puzzle> {
        check_size(self.width, self.height)?;
        limits::PUZZLE_WORDS.check_positive(self.words.len(), "the number of words")?;
        let mut basis = self.basis()?;
        let cells =
            self.rows.cells(self.width, self.height, &basis.spelling, &mut basis.alphabet)?;
        let mut puzzle = Puzzle {
            basis: Arc::new(basis),
            width: self.width,
            height: self.height,
            seed: self.seed,
            cells,
            placements: self.words.iter().map(SavedWord::placement).collect(),
            message_cells: self.message.map(|message| message.cells).unwrap_or_default(),
            page: self.page,
            layout_notices: Vec::new(),
        };
        match self.letter_rules {
            Some(_) => check_key(&puzzle)?,
            None => find_rules(&mut puzzle)?,
        }
        check_words(&puzzle)?;
        Ok(puzzle)
    }

    /// All but the alphabet, which the cells fill.
    fn basis(&self) -> Result<Basis> {
        let language = Language::restored(self.language.as_deref(), &self.tiles)?;
        let mut words = Vec::new();
        for (word, item) in self.words.iter().zip(1..) {
            let listed = Listed::saved(
                &word.text,
                word.clue.as_deref(),
                &word.other_clues,
                word.picture.as_deref(),
                item,
            )?;
            words.push(Listed { is_secret: word.secret, ..listed });
        }
        let mut directions = self.directions.clone();
        if directions.is_empty() {
            directions.extend(self.words.iter().map(|word| word.direction));
        }
        let mut blocking = Blocking::at(self.blocklist.unwrap_or_default());
        let blocked = self.blocked.iter().map(|word| Entry::new(word, None, Origin::Typed));
        blocking.extend(blocked.collect::<Result<_>>()?)?;
        blocking.own_list(&language)?;
        Ok(Basis {
            alphabet: Alphabet::new(),
            words,
            title: one_line(self.title.as_ref())?,
            spelling: Spelling {
                language,
                fold_accents: self.fold_accents,
                lowercase: self.lowercase,
                rules: self.letter_rules.map_or(LetterRules::Second, LetterRules::from_number),
                drops_umlauts: false,
            },
            right_to_left: is_right_to_left(self.words.iter().map(|word| word.text.as_str())),
            directions: Directions::of(directions)?,
            message: one_line(self.message.as_ref().map(|message| &message.text))?,
            is_message_scattered: self.message.as_ref().is_some_and(|message| message.scattered),
            difficulty: self.difficulty,
            note: one_line(self.note.as_ref())?,
            passage: self.passage.as_deref().map(checked_passage).transpose()?,
            chapter: one_line(self.chapter.as_ref())?,
            blocking,
            notices: Vec::new(),
        })
    }
}

/// An optional text from a file, tidied as typed text is.
fn one_line(text: Option<impl AsRef<str>>) -> Result<Option<String>> {
    let Some(text) = text else { return Ok(None) };
    match tidy_prose(text.as_ref()) {
        Some(line) => Ok(Some(line)),
        None => Err(Error::new(message::Code::Damaged, "its text holds a control character")),
    }
}

/// Where a file does not name its rules for letters, the grid shows by which its words were spelled.
fn find_rules(puzzle: &mut Puzzle) -> Result<()> {
    let Err(error) = check_key(puzzle) else { return Ok(()) };
    for rules in [LetterRules::First, LetterRules::Current] {
        Arc::make_mut(&mut puzzle.basis).spelling.rules = rules;
        if check_key(puzzle).is_ok() {
            return Ok(());
        }
    }
    Err(error)
}
