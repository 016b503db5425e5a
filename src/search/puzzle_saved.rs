//! A puzzle as JSON, its durable form.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::lexicon::{Alphabet, Code, WALL};
use super::puzzle::{Content, Listed};
use super::spec::check_size;
use super::{Cell, Direction, Directions, Placement, Puzzle};
use crate::error::{Error, Result, Status, quoted};
use crate::limits;
use crate::saved::{SavedFormat, to_json};
use crate::text::{Letter, Spelling, tidy};
use crate::wordlist::{Entry, Origin};

const FORMAT: SavedFormat =
    SavedFormat { name: "wordgames.puzzle", version: 1, noun: "puzzle file" };

#[derive(Serialize, Deserialize)]
pub(super) struct SavedPuzzle<'a> {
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
    #[serde(default)]
    fold_accents: bool,
    #[serde(default)]
    lowercase: bool,
    #[serde(default)]
    directions: Vec<Direction>,
    #[serde(borrow)]
    rows: Vec<Vec<Option<Text<'a>>>>,
    words: Vec<SavedWord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<SavedMessage>,
}

/// Borrowed from the file where it can be, since a grid has up to four million of these.
#[derive(Serialize, Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

#[derive(Serialize, Deserialize)]
struct SavedWord {
    text: String,
    row: u32,
    column: u32,
    direction: Direction,
    length: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    secret: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedMessage {
    text: String,
    cells: Vec<Cell>,
}

impl Puzzle {
    /// The whole puzzle, key included, as JSON.
    pub fn to_json(&self) -> String {
        to_json(&SavedPuzzle::new(self))
    }

    /// Opens a puzzle that [`Puzzle::to_json`] saved, and checks its key against its grid.
    pub fn from_json(json: &str) -> Result<Self> {
        FORMAT.open::<SavedPuzzle<'_>>(json)?.into_puzzle()
    }
}

impl<'a> SavedPuzzle<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let row = |row| {
            puzzle.row(row).map(|cell| puzzle.letter(cell).map(|it| Text(it.into()))).collect()
        };
        let words = puzzle.words().map(|word| SavedWord {
            text: word.text.into(),
            row: word.placement.row,
            column: word.placement.column,
            direction: word.placement.direction,
            length: word.placement.length,
            clue: word.clue.map(String::from),
            secret: word.is_secret,
        });
        let message =
            |text: &str| SavedMessage { text: text.into(), cells: puzzle.message_cells.clone() };
        Self {
            format: FORMAT.name.into(),
            version: FORMAT.version,
            width: puzzle.width,
            height: puzzle.height,
            seed: puzzle.seed,
            title: puzzle.content.title.clone(),
            language: puzzle.spelling().language.tag(),
            fold_accents: puzzle.spelling().fold_accents,
            lowercase: puzzle.spelling().lowercase,
            directions: puzzle.directions().iter().collect(),
            rows: (0..puzzle.height).map(row).collect(),
            words: words.collect(),
            message: puzzle.message().map(message),
        }
    }

    pub fn into_puzzle(self) -> Result<Puzzle> {
        FORMAT.check(Some(&self.format), Some(self.version))?;
        let checked = self.unchecked().and_then(|puzzle| check_key(&puzzle).map(|()| puzzle));
        checked.map_err(|cause| match cause.status() {
            Status::Limit => cause,
            _ => FORMAT.damaged(&cause.to_string()),
        })
    }

    fn unchecked(self) -> Result<Puzzle> {
        check_size(self.width, self.height)?;
        limits::PUZZLE_WORDS.check_positive(self.words.len(), "the number of words")?;
        let mut alphabet = Alphabet::new();
        let cells = self.cells(&mut alphabet)?;
        let listed = |(word, item): (&SavedWord, u32)| {
            let entry = Entry::new(&word.text, word.clue.as_deref(), Origin::Item(item))?;
            Ok(Listed { entry, is_secret: word.secret })
        };
        let language = self.language.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        let placement = |&SavedWord { row, column, direction, length, .. }: &SavedWord| Placement {
            row,
            column,
            direction,
            length,
        };
        let placements: Vec<Placement> = self.words.iter().map(placement).collect();
        let texts = self.words.iter().map(|word| word.text.as_str());
        let content = Content {
            right_to_left: crate::text::is_right_to_left(texts),
            alphabet,
            words: self.words.iter().zip(1..).map(listed).collect::<Result<_>>()?,
            title: self.title.as_deref().map(one_line).transpose()?,
            spelling: Spelling {
                language,
                fold_accents: self.fold_accents,
                lowercase: self.lowercase,
            },
            directions: Directions::of(
                placements.iter().map(|it| it.direction).chain(self.directions),
            )?,
            message: self.message.as_ref().map(|message| one_line(&message.text)).transpose()?,
            notices: Vec::new(),
        };
        let (width, height, seed) = (self.width, self.height, self.seed);
        let message_cells = self.message.map(|message| message.cells).unwrap_or_default();
        Ok(Puzzle {
            content: Arc::new(content),
            width,
            height,
            seed,
            cells,
            placements,
            message_cells,
            notice: None,
        })
    }

    fn cells(&self, alphabet: &mut Alphabet) -> Result<Vec<Code>> {
        if self.rows.len() != self.height as usize {
            return Err(Error::data(format!(
                "it has {} rows, but its height is {}",
                self.rows.len(),
                self.height
            )));
        }
        let mut cells = Vec::new();
        for (number, row) in self.rows.iter().enumerate() {
            if row.len() != self.width as usize {
                let text = format!(
                    "row {number} has {} cells, but its width is {}",
                    row.len(),
                    self.width
                );
                return Err(Error::data(text));
            }
            for cell in row {
                cells.push(
                    cell.as_ref().map_or(Ok(WALL), |Text(text)| code_of(text, number, alphabet))?,
                );
            }
        }
        Ok(cells)
    }
}

pub(super) fn one_line(text: &str) -> Result<String> {
    tidy(text).ok_or_else(|| Error::data("its text holds a control character"))
}

fn code_of(text: &str, row: usize, alphabet: &mut Alphabet) -> Result<Code> {
    if let Some(code) = alphabet.code(text) {
        return Ok(code);
    }
    let no_letter = || Error::data(format!("{} in row {row} is not one letter", quoted(text)));
    alphabet.intern(&Letter::new(text).ok_or_else(no_letter)?)
}

fn check_key(puzzle: &Puzzle) -> Result<()> {
    let letters =
        |text| puzzle.content.alphabet.lookup(text, puzzle.spelling()).unwrap_or_default();
    for word in puzzle.words() {
        let (letters, run) = (letters(word.text), word.placement);
        if letters.len() < 2 || letters.len() != run.length as usize || letters != puzzle.along(run)
        {
            return Err(Error::data(format!(
                "the grid does not have {} at {run}",
                quoted(word.text)
            )));
        }
    }
    let spelled: Vec<Code> = puzzle.message_cells.iter().map(|&cell| puzzle.code(cell)).collect();
    if puzzle.message().is_some_and(|message| spelled.is_empty() || letters(message) != spelled) {
        return Err(Error::data("the message's cells do not spell it"));
    }
    Ok(())
}
