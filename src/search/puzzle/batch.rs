//! A class set or a book, and its JSON, from which it can be printed again as it was.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::front_matter::FrontMatter;
use super::single::Puzzle;
use crate::limits;
use crate::message::{Code, Message, Result};
use crate::saved::{PageOptions, SavedFormat, to_json};

const FORMAT: SavedFormat = SavedFormat {
    name: "wordgames.batch",
    version: 1,
    noun: "class set or book",
    limit: &limits::SAVED_BATCH_BYTES,
};

/// Puzzles that are printed together.
///
/// ```
/// use wordgames::{Batch, Spec, Task, WordList};
///
/// let mut spec = Spec::new();
/// spec.add_list(&WordList::theme("space")?.pick(10, 1)?)?;
/// let class_set = spec.generate_copies(30, 1, &Task::new())?;
/// assert_eq!(Batch::from_json(&class_set.to_json())?.puzzles().len(), 30);
/// # Ok::<(), wordgames::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Batch {
    pub(crate) puzzles: Vec<Puzzle>,
    pub(crate) notices: Vec<Message>,
    pub(crate) kind: BatchKind,
    pub(crate) page: PageOptions,
}

#[derive(Clone, Debug)]
pub(crate) enum BatchKind {
    ClassSet,
    Book(FrontMatter),
}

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
    /// They are parsed and written one at a time, to spare memory.
    #[serde(borrow)]
    puzzles: Vec<&'a RawValue>,
}

impl From<Puzzle> for Batch {
    /// A book of one puzzle, to which [`Batch::join`] adds more.
    fn from(puzzle: Puzzle) -> Self {
        Self {
            page: puzzle.page.clone(),
            puzzles: vec![puzzle],
            notices: Vec::new(),
            kind: BatchKind::Book(FrontMatter::default()),
        }
    }
}

impl Batch {
    /// A book, with the puzzles of `other` after these. The first front matter that either has is
    /// kept, and so are the first page options.
    ///
    /// # Errors
    /// Past 2,000 puzzles or 50,000,000 cells.
    pub fn join(mut self, other: &Self) -> Result<Self> {
        limits::PUZZLES.check(self.puzzles.len() + other.puzzles.len())?;
        limits::BATCH_CELLS
            .check(self.puzzles.iter().chain(&other.puzzles).map(|it| it.cells.len()).sum())?;
        let [own, others] = [&self.kind, &other.kind].map(|kind| match kind {
            BatchKind::Book(front) => {
                Some(front.clone()).filter(|it| *it != FrontMatter::default())
            }
            BatchKind::ClassSet => None,
        });
        if own.is_some() && others.is_some() && own != others {
            self.notices.push(Message::new(
                Code::KeptFirstFrontMatter,
                "kept the first book's title and front matter, and left out another's",
            ));
        }
        if self.page.is_empty() {
            self.page.clone_from(&other.page);
        } else if !other.page.is_empty() && other.page != self.page {
            self.notices.push(Message::new(
                Code::KeptFirstPageOptions,
                "kept the first page options, and left out others",
            ));
        }
        self.kind = BatchKind::Book(own.or(others).unwrap_or_default());
        self.puzzles.extend_from_slice(&other.puzzles);
        self.notices.extend_from_slice(&other.notices);
        Ok(self)
    }

    /// The puzzles, in order. There is at least one.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// What was merged, skipped or guessed at in making them.
    pub fn notices(&self) -> &[Message] {
        &self.notices
    }

    /// All the puzzles, and a book's front matter, as JSON.
    pub fn to_json(&self) -> String {
        self.json_parts(&self.page).collect()
    }

    /// The JSON for `page`, in parts: its opening, each puzzle, and its end.
    pub(crate) fn json_parts(&self, page: &PageOptions) -> impl Iterator<Item = String> {
        const END: &str = "]}\n";
        let mut front = match &self.kind {
            BatchKind::Book(front) => front.clone(),
            BatchKind::ClassSet => FrontMatter::default(),
        };
        let title = front.title.take();
        let empty = to_json(&SavedBatch {
            format: FORMAT.name.into(),
            version: FORMAT.version,
            book: matches!(self.kind, BatchKind::Book(_)),
            title,
            front_matter: (front != FrontMatter::default()).then_some(front),
            page: page.clone(),
            puzzles: Vec::new(),
        });
        let puzzles = self.puzzles.iter().enumerate().map(|(nth, puzzle)| {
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
            let puzzle = Puzzle::from_json(puzzle.get());
            puzzles.push(puzzle.map_err(|error| {
                error.about(format_args!("puzzle {number}")).with("puzzle", number)
            })?);
        }
        let kind = if saved.book { BatchKind::Book(front) } else { BatchKind::ClassSet };
        Ok(Self { puzzles, notices: Vec::new(), kind, page: saved.page })
    }
}
