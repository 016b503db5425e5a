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
    /// How to play each kind that it has.
    pub rules: Vec<&'a str>,
}
