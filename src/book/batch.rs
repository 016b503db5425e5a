//! A class set or a book.

use once_cell::sync::OnceCell;

use super::any_puzzle::AnyPuzzle;
use crate::limits;
use crate::message::{Code, Message, Result};
use crate::saved::PageOptions;
use crate::search::Puzzle;
use crate::sheet::{FrontMatter, Locale};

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
    /// There is at least one.
    pub(super) members: Vec<AnyPuzzle>,
    /// A book has it, with its title, and a class set does not.
    pub(crate) front_matter: Option<FrontMatter>,
    /// In a class set, the pupil for each puzzle, or none.
    pub(crate) names: Vec<String>,
    /// That of the puzzle which it began with.
    pub(super) locale: Locale,
    pub(crate) page: PageOptions,
    pub(crate) notices: Vec<Message>,
    /// Copies of the members that are word searches, once a caller has asked for them.
    searches: OnceCell<Vec<Puzzle>>,
}

impl From<AnyPuzzle> for Batch {
    /// A book of one puzzle, to which [`Batch::join`] adds more.
    fn from(puzzle: AnyPuzzle) -> Self {
        let page = puzzle.0.facts().page.clone();
        Self { page, ..Self::new(vec![puzzle], Some(FrontMatter::default()), Vec::new()) }
    }
}

impl From<Puzzle> for Batch {
    fn from(puzzle: Puzzle) -> Self {
        AnyPuzzle::from(puzzle).into()
    }
}

impl Batch {
    pub(crate) fn new(
        members: Vec<AnyPuzzle>,
        front_matter: Option<FrontMatter>,
        notices: Vec<Message>,
    ) -> Self {
        let locale = members.first().expect("a batch has a puzzle").0.locale();
        Self {
            members,
            front_matter,
            names: Vec::new(),
            locale,
            page: PageOptions::new(),
            notices,
            searches: OnceCell::new(),
        }
    }

    /// These puzzles and then those of `other`: a class set if both are, and otherwise a book. The
    /// first front matter that either has is kept, and so are the first page options. A book has no
    /// pupils' names.
    ///
    /// # Errors
    /// Past 2,000 puzzles or 50,000,000 cells.
    pub fn join(mut self, other: &Self) -> Result<Self> {
        limits::PUZZLES.check(self.members.len() + other.members.len())?;
        limits::BATCH_CELLS
            .check(self.members.iter().chain(&other.members).map(|it| it.0.area()).sum())?;
        let [own, others] = [&self, other].map(|batch| {
            batch.front_matter.clone().filter(|front| *front != FrontMatter::default())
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
        if self.front_matter.is_some() || other.front_matter.is_some() {
            self.front_matter = Some(own.or(others).unwrap_or_default());
            self.names.clear();
        } else if !self.names.is_empty() || !other.names.is_empty() {
            self.names.resize(self.members.len(), String::new());
            self.names.extend_from_slice(&other.names);
        }
        self.members.extend_from_slice(&other.members);
        self.searches.take();
        self.notices.extend_from_slice(&other.notices);
        Ok(self)
    }

    /// The word searches, in order.
    pub fn puzzles(&self) -> &[Puzzle] {
        let searches = self.members.iter().filter_map(AnyPuzzle::as_search);
        self.searches.get_or_init(|| searches.cloned().collect())
    }

    /// How many puzzles there are, of all kinds.
    pub fn puzzle_count(&self) -> usize {
        self.members.len()
    }

    /// The puzzles of all kinds, in order.
    pub fn any_puzzles(&self) -> &[AnyPuzzle] {
        &self.members
    }

    /// What was merged, skipped or guessed at in making them.
    pub fn notices(&self) -> &[Message] {
        &self.notices
    }
}
