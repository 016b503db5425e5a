//! The pupils of a class list.

use crate::wordlist::WordList;

/// The words of which the header of a class list is made.
const HEADER_WORDS: [&str; 12] = [
    "name", "names", "first", "last", "given", "family", "surname", "full", "student", "students",
    "pupil", "pupils",
];

/// A name for each entry of `list`, but for a header. Two pupils may share a name.
pub(crate) fn names_in(list: &WordList) -> Vec<String> {
    // `Smith, Anna` is how a name is written, and `Anna,Smith` is two cells.
    let name = |text: &str| {
        let cells = text.split(", ").map(|part| part.replace([',', ';'], " ").replace('"', ""));
        cells.collect::<Vec<_>>().join(", ").trim().to_owned()
    };
    let mut names: Vec<String> = list.entries().iter().map(|entry| name(entry.text())).collect();
    let is_header = |name: &String| {
        name.to_lowercase()
            .split([' ', ',', '_'])
            .all(|it| it.is_empty() || HEADER_WORDS.contains(&it))
    };
    if names.first().is_some_and(is_header) {
        names.remove(0);
    }
    names
}
