//! The tiny puzzles that a book's rules show solved. They are made of a few words that each language
//! keeps among its phrases, so that they give away none of the book's own puzzles.

use super::kind::Kind;
use crate::grid::Size;
use crate::message::{Phrases, Result};
use crate::sheet::Printable;
use crate::source::{Request, Run};
use crate::text::Language;
use crate::watch::Watch;
use crate::wordlist::WordList;

const SEED: u64 = 1;

/// The side of a grid in which the words are hidden. The longest of them has five letters.
const SIDE: u32 = 5;

/// A puzzle of `kind` in the language of `phrases`.
pub(super) fn example(kind: Kind, phrases: Phrases<'_>) -> Result<Box<dyn Printable>> {
    let mut request = Request::default();
    request.words.language = Some(Language::from_tag(Some(phrases.tag()))?);
    if matches!(kind, Kind::Search | Kind::Snake) {
        request.set_size(Size::Fixed(SIDE, SIDE))?;
    }
    let mut list = WordList::new();
    for (word, clue) in phrases.get("example").split("; ").filter_map(|it| it.split_once(": ")) {
        list.add(word, Some(clue))?;
    }
    Ok(kind.make(&request, &list, Run::new(SEED, Watch::unattended()))?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::message::phrase_languages;
    use crate::sheet::Side;

    #[test]
    fn every_language_has_an_example_of_every_kind_of_grid_with_three_words() {
        for tag in phrase_languages() {
            for kind in [Kind::Search, Kind::Crossword, Kind::FillIn, Kind::Snake] {
                let made = example(kind, Phrases::of(tag));
                let puzzle = made.unwrap_or_else(|error| panic!("{tag}, {kind}: {error}"));
                assert_eq!(puzzle.table(Side::Key).len(), 1 + 3, "{tag}, {kind}");
                assert_eq!(puzzle.locale().phrases().tag(), tag);
            }
        }
    }
}
