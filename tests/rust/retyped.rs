//! The same list gives the same entries, however it is typed.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::support::{read, seeded};

const ENTRIES: [(&str, &str); 9] = [
    ("otter", "it floats on its back"),
    ("polar bear", "a white hunter of the far north"),
    ("x-ray", "it shows your bones"),
    ("niño", "a boy in Spanish"),
    ("down", "the opposite of up"),
    ("-5°C", "colder than freezing"),
    ("it's", "short for it is"),
    ("anchor", "it keeps a ship in one place"),
    ("кот", "a Russian cat that purrs"),
];

#[derive(Clone, Debug)]
struct Typing {
    title: &'static str,
    has_header: bool,
    /// With none, the clues are left out.
    separator: Option<&'static str>,
    is_numbered: bool,
    line_end: &'static str,
    is_upper_case: bool,
    /// A bit for each line that an empty one follows.
    gaps: u16,
}

impl Typing {
    fn cased(&self, text: &str) -> String {
        if self.is_upper_case { text.to_uppercase() } else { text.into() }
    }

    fn file(&self, entries: &[(&str, &str)]) -> String {
        let line = |word: &str, clue: &str| match self.separator {
            Some(separator) => format!("{word}{separator}{clue}"),
            None => word.into(),
        };
        let mut text = String::from(self.title);
        if self.has_header && self.separator.is_some() {
            text += &(line("Word", "Clue") + "\n");
        }
        for (nth, (word, clue)) in entries.iter().enumerate() {
            let number = if self.is_numbered { format!("{}. ", nth + 1) } else { String::new() };
            text += &format!("{number}{}\n", line(word, clue));
            // Above plain words, an empty line is all that tells a title.
            let tells_title = self.separator.is_none() && self.title.ends_with("\n\n");
            if self.gaps >> nth & 1 == 1 && !tells_title && nth > 0 {
                text.push('\n');
            }
        }
        self.cased(&text).replace('\n', self.line_end)
    }
}

prop_compose! {
    fn typings()(
        title in select(vec!["", "Title: Pond life\n", "Week 3 words\n\n", "# Pond life\n", "Pond life:\n"]),
        separator in prop::option::of(select(vec![",", ", ", ";", "\t", " | ", " - ", " – ", ": ", " = ", "    "])),
        line_end in select(vec!["\n", "\r\n", "\r"]),
        (has_header, is_numbered, is_upper_case, gaps) in any::<(bool, bool, bool, u16)>(),
    ) -> Typing {
        Typing { title, has_header, separator, is_numbered, line_end, is_upper_case, gaps }
    }
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn separators_line_ends_case_gaps_and_titles_change_no_entry(
        entries in subsequence(ENTRIES.to_vec(), 3..ENTRIES.len()).prop_shuffle(),
        typing in typings(),
    ) {
        let file = typing.file(&entries);
        let list = read(&file).map_err(|error| TestCaseError::fail(format!("{error} in {file:?}")))?;
        let found: Vec<_> = list.entries().iter().map(|it| (it.text().to_owned(), it.clue().map(String::from))).collect();
        let typed = |(word, clue): &(&str, &str)| (typing.cased(word), typing.separator.map(|_| typing.cased(clue)));
        prop_assert_eq!(found, entries.iter().map(typed).collect::<Vec<_>>(), "in {:?}", file);
    }
}
