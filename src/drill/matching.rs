//! The match: words on one side, and their clues in another order on the other.

use std::collections::HashMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::basis;
use super::saved::{self, SavedDrill};
use crate::filled::FilledGrid;
use crate::limits;
use crate::message::{Code, Error, Mention, Result, quoted, some_of};
use crate::random::Random;
use crate::saved::{PageOptions, SavedFormat};
use crate::scan::{Listed, Purpose};
use crate::sheet::{
    Block, Item, ListRole, Listable, Locale, Pairs, Pictures, Printable, Sheet, SheetOptions, Side,
    message_label,
};
use crate::source::{Request, Run};
use crate::wordlist::WordList;

pub(crate) const MATCH_FORMAT: SavedFormat =
    SavedFormat { name: "wordgames.match", version: 1, noun: "match", limit: &limits::SAVED_BYTES };

/// More lines than this are a tangle, so a longer list is cut into rounds that share no line.
const LONGEST_ROUND: usize = 10;

#[derive(Clone, Debug)]
pub(crate) struct Match {
    pub grid: FilledGrid,
    /// For each word, where it and its clue stand.
    pub rows: Vec<Rows>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Rows {
    pub row: usize,
    pub clue_row: usize,
}

/// The rows of each round, which are as even as can be.
fn rounds(count: usize) -> impl Iterator<Item = Range<usize>> {
    let rounds = count.div_ceil(LONGEST_ROUND);
    (0..rounds).map(move |nth| nth * count / rounds..(nth + 1) * count / rounds)
}

impl Match {
    pub fn make(request: &Request, list: &WordList, run: Run<'_>) -> Result<Self> {
        let (grid, _) = basis::gather(request, list, Purpose::Listing, run.seed)?;
        check_words(&grid)?;
        let random = &mut Random::new(run.seed);
        let mut order: Vec<usize> = (0..grid.words.len()).collect();
        random.shuffle(&mut order);
        let mut rows = vec![Rows::default(); order.len()];
        for round in rounds(order.len()) {
            let mut clue_rows: Vec<usize> = round.clone().collect();
            // About one shuffle in three leaves no pair level.
            while round.clone().zip(&clue_rows).any(|(row, &clue_row)| row == clue_row) {
                random.shuffle(&mut clue_rows);
            }
            for (row, clue_row) in round.zip(clue_rows) {
                rows[order[row]] = Rows { row, clue_row };
            }
        }
        Ok(Self::new(grid, rows))
    }

    fn new(mut grid: FilledGrid, rows: Vec<Rows>) -> Self {
        basis::set_size(&mut grid, 2, rows.len() as u32);
        Self { grid, rows }
    }

    pub fn to_json_for(&self, page: &PageOptions) -> String {
        saved::save(&MATCH_FORMAT, &self.grid, page, self.rows.iter())
    }

    pub fn from_json(json: &str) -> Result<Self> {
        saved::open(&MATCH_FORMAT, json, Self::checked)
    }

    fn checked(grid: FilledGrid, saved: SavedDrill<Rows>) -> Result<Self> {
        check_words(&grid)?;
        let rows: Vec<Rows> = saved.words.iter().map(|word| word.place).collect();
        let is_sound = rounds(rows.len()).all(|round| {
            let own = || rows.iter().filter(|it| round.contains(&it.row) && it.row != it.clue_row);
            round
                .clone()
                .all(|row| own().any(|it| it.row == row) && own().any(|it| it.clue_row == row))
        });
        if !is_sound {
            return Err(Error::damaged("a row lacks its word or its clue, or a pair stands level"));
        }
        Ok(Self::new(grid, rows))
    }

    /// Each row's word and clue, and the row of the clue that goes with that word.
    fn lines(&self, options: &SheetOptions) -> (Vec<[Item; 2]>, Vec<usize>) {
        let pictures = Pictures::new(&self.grid.words, options.listing);
        let mut lines = vec![<[Item; 2]>::default(); self.rows.len()];
        let mut answers = vec![0; self.rows.len()];
        for (word, &Rows { row, clue_row }) in self.rows.iter().enumerate() {
            let clue = self.grid.words[word].entry.clue().unwrap_or_default();
            lines[row][0].text = basis::listed(&self.grid, word, options);
            lines[clue_row][1] = pictures.or_clue(word, clue);
            answers[row] = clue_row;
        }
        (lines, answers)
    }
}

/// Each word needs a clue that is no other word's.
fn check_words(grid: &FilledGrid) -> Result<()> {
    let unclued = grid.words.iter().filter(|word| word.entry.prompt().is_none());
    let unclued: Vec<Mention> = unclued.map(|word| word.entry.cite()).collect();
    if !unclued.is_empty() {
        let text = format!(
            "a match needs a clue or a picture for each word: add one for {}",
            some_of(&unclued)
        );
        let error = Error::new(Code::MissingClues, text).items(&unclued);
        return Err(error.value_for("kind", "scramble", "for a puzzle with no clues"));
    }
    if grid.words.len() < 2 {
        return Err(basis::too_few(grid, "a match", 2));
    }
    let mut owners = HashMap::new();
    for (nth, word) in grid.words.iter().enumerate() {
        for clue in word.clues() {
            let picture = word.entry.picture().filter(|_| word.entry.clue().is_none());
            let key = picture.map_or_else(|| grid.spelling.language.lower(clue), String::from);
            let owner = *owners.entry(key).or_insert(nth);
            if owner != nth {
                let both = [grid.words[owner].entry.cite(), word.entry.cite()];
                let text = format!(
                    "{} and {} both have the clue {}, so it has no one answer; change one of them",
                    both[0],
                    both[1],
                    quoted(clue)
                );
                return Err(Error::new(Code::SameClue, text).with("clue", clue).items(&both));
            }
        }
    }
    Ok(())
}

impl Printable for Match {
    fn locale(&self) -> Locale {
        basis::locale(&self.grid)
    }

    fn kind_phrase(&self) -> &'static str {
        "match"
    }

    fn own_title(&self) -> Option<&str> {
        self.grid.title.as_deref()
    }

    fn chapter(&self) -> Option<&str> {
        self.grid.chapter.as_deref()
    }

    fn sheet<'a>(&'a self, side: Side, options: &'a SheetOptions) -> Result<Sheet<'a>> {
        let (lines, answers) = self.lines(options);
        let pairs = |round: Range<usize>| {
            let first = round.start;
            let joins = round.clone().map(|row| (row - first, answers[row] - first));
            let joins = joins.filter(|_| side == Side::Key).collect();
            Block::Pairs(Pairs { first, rows: lines[round].to_vec(), joins })
        };
        let instruction = if side == Side::Key { "key" } else { "match-instruction" };
        let heading = (self.shown_title(options), instruction);
        let blocks = rounds(lines.len()).map(pairs).collect();
        Ok(basis::sheet(&self.grid, side, heading, options.phrases(&self.locale()), blocks))
    }

    fn listed_words(&self) -> &[Listed] {
        &self.grid.words
    }

    fn listable(&self) -> Listable<'_> {
        basis::listable(&self.grid, ListRole::AlwaysWords)
    }

    fn text_key(&self) -> String {
        let (lines, answers) = self.lines(&SheetOptions::default());
        let line = |(row, &answer): (usize, &usize)| {
            format!(
                "{}. {}: {}. {}\n",
                row + 1,
                lines[row][0].text,
                message_label(answer),
                lines[answer][1].to_text()
            )
        };
        answers.iter().enumerate().map(line).collect()
    }

    /// Only the key has each word beside its own clue.
    fn table(&self, side: Side) -> Vec<Vec<String>> {
        let (lines, answers) = self.lines(&SheetOptions::default());
        let row = |(row, &answer): (usize, &usize)| {
            vec![
                lines[row][0].to_text(),
                lines[if side == Side::Key { answer } else { row }][1].to_text(),
            ]
        };
        let header = if side == Side::Key { ["word", "clue"] } else { ["word", "choices"] };
        [header.map(String::from).into()]
            .into_iter()
            .chain(answers.iter().enumerate().map(row))
            .collect()
    }
}
