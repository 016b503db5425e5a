//! Finds the text of a phrase: the user's own, else that of the puzzle's language, else English.

use icu_properties::props::Script;

use super::phrase::Phrase;
use crate::grid::{Direction, Directions};
use crate::search::{Difficulty, Puzzle};
use crate::text::Language;

pub(super) const LANGUAGE_COUNT: usize = 19;

/// For each language, lines of the form `name = text`. English comes first.
const FILES: [(&str, &str); LANGUAGE_COUNT] = [
    ("en", include_str!("phrases/en.txt")),
    ("es", include_str!("phrases/es.txt")),
    ("fr", include_str!("phrases/fr.txt")),
    ("de", include_str!("phrases/de.txt")),
    ("pt", include_str!("phrases/pt.txt")),
    ("it", include_str!("phrases/it.txt")),
    ("nl", include_str!("phrases/nl.txt")),
    ("pl", include_str!("phrases/pl.txt")),
    ("ru", include_str!("phrases/ru.txt")),
    ("uk", include_str!("phrases/uk.txt")),
    ("tr", include_str!("phrases/tr.txt")),
    ("el", include_str!("phrases/el.txt")),
    ("he", include_str!("phrases/he.txt")),
    ("ar", include_str!("phrases/ar.txt")),
    ("hi", include_str!("phrases/hi.txt")),
    ("ja", include_str!("phrases/ja.txt")),
    ("ko", include_str!("phrases/ko.txt")),
    ("zh", include_str!("phrases/zh.txt")),
    ("zh-Hant", include_str!("phrases/zh-Hant.txt")),
];

const WAYS: [(Phrase, &[Direction]); 5] = [
    (Phrase::Right, &[Direction::E]),
    (Phrase::Left, &[Direction::W]),
    (Phrase::Down, &[Direction::S]),
    (Phrase::Up, &[Direction::N]),
    (Phrase::Diagonally, &[Direction::SE, Direction::SW, Direction::NE, Direction::NW]),
];

/// The place among the files of the one for words in `language` and `scripts`.
pub(super) fn language_number(language: &Language, scripts: &[Script]) -> usize {
    let code = if language.is_traditional_chinese() { "zh-Hant" } else { language.code() };
    // Words in Latin letters, such as pinyin, are for readers who may not know the script.
    let is_romanised = language.script() != Some(Script::Latin)
        && scripts.iter().all(|&script| script == Script::Latin);
    FILES.iter().position(|&(known, _)| known == code && !is_romanised).unwrap_or(0)
}

/// The text of the phrase called `name`, from the first of `files` that has it.
pub(super) fn text_of(name: &str, files: [&'static str; 2]) -> &'static str {
    let mut lines = files.into_iter().flat_map(str::lines);
    let text = lines.find_map(|line| line.strip_prefix(name)?.strip_prefix(" = "));
    text.expect("every language has every phrase")
}

/// The phrases for one puzzle.
#[derive(Clone, Copy)]
pub(crate) struct Wording<'a> {
    puzzle: &'a Puzzle,
    own: &'a [(Phrase, String)],
    /// The code and the file of its language.
    language: (&'static str, &'static str),
}

impl<'a> Wording<'a> {
    pub fn new(puzzle: &'a Puzzle, own: &'a [(Phrase, String)]) -> Self {
        let number = language_number(&puzzle.spelling().language, &puzzle.scripts());
        Self { puzzle, own, language: FILES[number] }
    }

    pub(super) fn file(language_number: usize) -> &'static str {
        FILES[language_number].1
    }

    pub fn get(self, phrase: Phrase) -> &'a str {
        if let Some((_, text)) = self.own.iter().find(|(known, _)| *known == phrase) {
            return text;
        }
        text_of(phrase.name(), [self.language.1, FILES[0].1])
    }

    pub fn with(self, phrase: Phrase, value: impl ToString) -> String {
        self.get(phrase).replace("{}", &value.to_string())
    }

    pub fn title(self) -> &'a str {
        self.puzzle.title().unwrap_or(self.get(Phrase::Title))
    }

    /// The difficulty that was asked for, if any.
    pub fn difficulty(self) -> &'a str {
        match self.puzzle.basis.difficulty {
            None => "",
            Some(Difficulty::Easy) => self.get(Phrase::Easy),
            Some(Difficulty::Medium) => self.get(Phrase::Medium),
            Some(Difficulty::Hard) => self.get(Phrase::Hard),
            Some(Difficulty::Expert) => self.get(Phrase::Expert),
        }
    }

    /// Says which ways the words run, in words and in arrows.
    pub fn instruction(self) -> String {
        let directions = self.puzzle.directions();
        if directions == Directions::ALL {
            return self.with(Phrase::Instruction, self.get(Phrase::EveryWay));
        }
        let mut names = Vec::new();
        let mut arrows = Vec::new();
        for (phrase, ways) in WAYS {
            let allowed: Vec<_> = ways.iter().filter(|&&way| directions.has(way)).collect();
            if !allowed.is_empty() {
                names.push(self.get(phrase));
            }
            arrows.extend(allowed.into_iter().map(|way| way.arrow()));
        }
        let (comma, space, colon) = match self.language.0 {
            "ja" | "zh" | "zh-Hant" => ("、", "", " "),
            "ar" => ("، ", " ", ": "),
            // Their instructions have a colon already.
            "tr" | "hi" | "ko" => (", ", " ", " "),
            _ => (", ", " ", ": "),
        };
        let mut listed = String::from(names.pop().unwrap_or_default());
        if !names.is_empty() {
            listed = [&names.join(comma), self.get(Phrase::Or), &listed].join(space);
        }
        self.with(Phrase::Instruction, format!("{listed}{colon}{}", arrows.join("\u{a0}")))
    }

    /// Says which letters spell the message.
    pub fn message_hint(self) -> &'a str {
        let is_marked = !self.puzzle.marked_cells().is_empty();
        self.get(if is_marked { Phrase::Circled } else { Phrase::Message })
    }

    /// Says how many secret words there are, if any.
    pub fn secrets(self) -> String {
        let count = self.puzzle.words().filter(|word| word.is_secret).count();
        if count == 0 { String::new() } else { self.with(Phrase::Secret, count) }
    }
}
