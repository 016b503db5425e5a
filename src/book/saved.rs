//! A class set or a book as JSON, from which it can be printed again as it was.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::any_puzzle::AnyPuzzle;
use super::batch::Batch;
use super::kind::Kind;
use crate::limits;
use crate::message::Result;
use crate::saved::{PageOptions, SavedFormat, to_json};
use crate::sheet::FrontMatter;
use crate::text::tidy_line;

const FORMAT: SavedFormat = SavedFormat {
    name: "wordgames.batch",
    version: 2,
    noun: "class set or book",
    limit: &limits::SAVED_BATCH_BYTES,
};

/// The version of a batch that has no other kind, which earlier releases can then read.
const SEARCHES_ALONE: u64 = 1;

#[derive(Serialize, Deserialize)]
struct SavedBatch<'a> {
    format: String,
    version: u64,
    book: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    /// All but the title.
    #[serde(skip_serializing_if = "Option::is_none")]
    front_matter: Option<FrontMatter>,
    #[serde(default, skip_serializing_if = "PageOptions::is_empty")]
    page: PageOptions,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    names: Vec<String>,
    /// They are parsed and written one at a time, to spare memory.
    #[serde(borrow)]
    puzzles: Vec<&'a RawValue>,
}

impl Batch {
    /// All the puzzles, and a book's front matter, as JSON.
    pub fn to_json(&self) -> String {
        self.json_parts(&self.page).collect()
    }

    /// The JSON for `page`, in parts: its opening, each puzzle, and its end.
    pub(crate) fn json_parts(&self, page: &PageOptions) -> impl Iterator<Item = String> {
        const END: &str = "]}\n";
        let mut front = self.front_matter.clone().unwrap_or_default();
        let title = front.title.take();
        let is_search = |puzzle: &AnyPuzzle| puzzle.kind() == Kind::Search;
        let empty = to_json(&SavedBatch {
            format: FORMAT.name.into(),
            version: if self.members.iter().all(is_search) {
                SEARCHES_ALONE
            } else {
                FORMAT.version
            },
            book: self.front_matter.is_some(),
            title,
            front_matter: (front != FrontMatter::default()).then_some(front),
            page: page.clone(),
            names: self.names.clone(),
            puzzles: Vec::new(),
        });
        let puzzles = self.members.iter().enumerate().map(|(nth, puzzle)| {
            format!("{}{}", if nth == 0 { "" } else { "," }, puzzle.to_json().trim_end())
        });
        [empty.trim_end_matches(END).into()].into_iter().chain(puzzles).chain([END.into()])
    }

    /// Opens what [`Batch::to_json`] saved, and checks each puzzle's key against its grid.
    ///
    /// # Errors
    /// If it is of another format or a newer version, is damaged, or is past a limit.
    pub fn from_json(json: &str) -> Result<Self> {
        let saved: SavedBatch<'_> = FORMAT.open(json)?;
        limits::PUZZLES.check(saved.puzzles.len())?;
        if saved.puzzles.is_empty() {
            return Err(FORMAT.damaged("it has no puzzle"));
        }
        let front = FrontMatter { title: saved.title, ..saved.front_matter.unwrap_or_default() };
        let front = front.checked().map_err(|cause| FORMAT.damaged(&cause.to_string()))?;
        let mut puzzles = Vec::new();
        for (puzzle, number) in saved.puzzles.into_iter().zip(1..) {
            let json = puzzle.get();
            let kind =
                if saved.version == SEARCHES_ALONE { Kind::Search } else { Kind::claimed_by(json) };
            let puzzle = kind.open(json).map(AnyPuzzle::new);
            puzzles.push(puzzle.map_err(|error| {
                error.about(format_args!("puzzle {number}")).with("puzzle", number)
            })?);
        }
        let mut batch = Self::new(puzzles, saved.book.then_some(front), Vec::new());
        batch.page = saved.page;
        for name in saved.names.iter().take(batch.members.len()) {
            let name = tidy_line(name, "a name").map_err(|cause| FORMAT.damaged_by(cause))?;
            batch.names.push(name.unwrap_or_default());
        }
        Ok(batch)
    }
}
