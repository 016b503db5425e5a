//! The pictures that decorate a page.

use super::document::Document;
use super::listing::ListRole;
use super::options::SheetOptions;
use super::printable::Printable;
use crate::wordlist::{Picture, theme_border};

/// For words that belong to no theme and have no pictures.
const NEUTRAL: [&str; 4] = ["⭐", "✏", "🧩", "🔍"];

/// More different ones than this make no pattern.
const MOST: usize = 8;

/// Those of the theme that its words are from, or else their own. A sheet that keeps its words back
/// never has their pictures, which would give them away.
pub(crate) fn ornaments(puzzle: &dyn Printable, options: &SheetOptions) -> Vec<Picture> {
    let words = puzzle.listed_words();
    let mut pictures = theme_border(&words.iter().map(|word| word.entry.text()).collect());
    if pictures.is_empty() {
        pictures.extend(words.iter().filter_map(|word| word.entry.picture.clone()));
    }
    let gives_words =
        puzzle.listable().role == ListRole::Chosen && options.listing.show.gives_words();
    let withheld = words.iter().filter(|word| word.is_secret || !gives_words);
    let withheld: Vec<&Picture> = withheld.filter_map(|word| word.entry.picture.as_ref()).collect();
    pictures.truncate(MOST);
    if pictures.iter().filter(|picture| !withheld.contains(picture)).count() < 2 {
        pictures.extend(NEUTRAL.into_iter().filter_map(Picture::of_emoji));
    }
    pictures.retain(|picture| !withheld.contains(&picture));
    pictures
}

/// Some from each of the first puzzles of `document`.
pub(crate) fn ornaments_of_all(document: &Document<'_>, options: &SheetOptions) -> Vec<Picture> {
    let firsts = document.puzzles.iter().take(MOST);
    let each: Vec<Vec<Picture>> = firsts.map(|&puzzle| ornaments(puzzle, options)).collect();
    let mut pictures = Vec::new();
    for picture in (0..MOST).flat_map(|nth| each.iter().filter_map(move |own| own.get(nth))) {
        if pictures.len() < MOST && !pictures.contains(picture) {
            pictures.push(picture.clone());
        }
    }
    pictures
}
