//! Puzzles of any kinds that are printed together, and the settings that they share.

use super::front_matter::FrontMatter;
use super::locale::Locale;
use super::printable::Printable;

/// One worksheet, a class set or a book.
pub(crate) struct Document<'a> {
    /// There is at least one.
    pub puzzles: Vec<&'a dyn Printable>,
    pub title: &'a str,
    /// It decides the wording of pages that belong to no puzzle, and the side of the binding.
    pub locale: Locale,
    /// Only a book has any.
    pub front_matter: Option<&'a FrontMatter>,
    /// Those of each kind that it has.
    pub rules: Vec<Rules<'a>>,
    /// Whether its phrases must suit a puzzle of any kind.
    pub has_general_wording: bool,
}

/// How to play one kind.
pub(crate) struct Rules<'a> {
    /// What the kind is called.
    pub name: &'a str,
    pub text: &'a str,
    /// A tiny puzzle to show solved, in a book that has a page of rules.
    pub example: Option<Box<dyn Printable>>,
}
