//! Puzzles of any kinds that are printed together, and the settings that they share.

use super::front_matter::FrontMatter;
use super::locale::Locale;
use super::printable::Printable;

/// One worksheet, a class set or a book.
pub(crate) struct Document<'a> {
    /// There is at least one.
    pub puzzles: Vec<&'a dyn Printable>,
    pub title: &'a str,
    /// In a class set, the pupil for each puzzle. There may be none.
    pub names: &'a [String],
    /// Where its one puzzle stands in a set or a book, if it is taken from one.
    pub place: Option<usize>,
    /// It decides the wording of pages that belong to no puzzle, and the side of the binding.
    pub locale: Locale,
    /// Only a book has any.
    pub front_matter: Option<&'a FrontMatter>,
    /// Those of each kind that it has.
    pub rules: Vec<Rules<'a>>,
    /// Whether its phrases must suit a puzzle of any kind.
    pub has_general_wording: bool,
}

impl Document<'_> {
    /// Whether the key of the puzzle before the one at `at` serves that one too.
    pub fn repeats_key(&self, at: usize) -> bool {
        let key = |at: usize| self.puzzles[at].shared_key();
        at > 0 && key(at).is_some() && key(at) == key(at - 1)
    }
}

/// How to play one kind.
pub(crate) struct Rules<'a> {
    /// What the kind is called.
    pub name: &'a str,
    pub text: &'a str,
    /// A tiny puzzle to show solved, in a book that has a page of rules.
    pub example: Option<Box<dyn Printable>>,
}
