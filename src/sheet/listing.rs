//! How the words are listed for the player: the options, and which of them go together.

use std::collections::HashSet;

use crate::message::{Code, Error, Mention, Phrases, Result, some_of};
use crate::scan::Listed;
use crate::text::{Language, Role, Spelling};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Show {
    #[default]
    Words,
    Clues,
    /// With its clue for a word that has none.
    Pictures,
    /// Each word with its clue.
    Pairs,
    Scrambled,
    /// With some letters left out.
    Gaps,
    None,
}

impl Show {
    pub const NAMES: [(&str, Self); 7] = [
        ("words", Self::Words),
        ("clues", Self::Clues),
        ("pictures", Self::Pictures),
        ("pairs", Self::Pairs),
        ("scrambled", Self::Scrambled),
        ("gaps", Self::Gaps),
        ("none", Self::None),
    ];

    /// Whether the list has the words themselves.
    pub fn gives_words(self) -> bool {
        matches!(self, Self::Words | Self::Pairs)
    }

    /// Whether the player has to work each word out, so that the key must give the answers.
    pub fn asks_questions(self) -> bool {
        matches!(self, Self::Clues | Self::Pictures | Self::Scrambled | Self::Gaps)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Case {
    #[default]
    Typed,
    Upper,
    Lower,
}

impl Case {
    pub const NAMES: [(&str, Self); 3] =
        [("typed", Self::Typed), ("upper", Self::Upper), ("lower", Self::Lower)];

    pub fn apply(self, text: &str, language: &Language) -> String {
        match self {
            Self::Typed => text.into(),
            Self::Upper => language.upper(text),
            Self::Lower => language.lower(text),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Listing {
    pub show: Show,
    /// Words that were asked for stand alone, and otherwise beside their pictures.
    pub is_show_given: bool,
    pub is_alphabetical: bool,
    pub case: Case,
    pub word_bank: bool,
    pub answer_lines: bool,
    pub tick_boxes: bool,
}

/// What a kind has in its list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ListRole {
    /// Whatever [`Show`] says.
    Chosen,
    AlwaysClues,
    AlwaysWords,
}

/// What a puzzle's list can be asked to show.
pub(crate) struct Listable<'a> {
    pub role: ListRole,
    pub has_clues: bool,
    pub has_pictures: bool,
    /// The listed words that have neither.
    pub unclued: Vec<&'a str>,
    /// Whether a passage stands in for the list.
    pub has_passage: bool,
}

impl Listing {
    /// Whether it asks for more than the words, or their absence.
    pub fn is_elaborate(self) -> bool {
        self.word_bank
            || self.answer_lines
            || self.tick_boxes
            || !matches!(self.show, Show::Words | Show::None)
    }

    /// Refuses options that make no sense together, or for the `lists` of a document. Each option
    /// applies to those lists that can use it.
    pub fn check(self, mut lists: Vec<Listable<'_>>) -> Result<()> {
        let show = self.show;
        if show == Show::Pictures && !lists.iter().any(|list| list.has_pictures) {
            let text = "pictures were asked for, but no word has one; add a column called picture, \
                        or choose a theme such as picture-animals";
            return Err(Error::new(Code::MissingPictures, text));
        }
        let has_clued_kind = lists.iter().any(|list| list.role == ListRole::AlwaysClues);
        let needs_bank = self.word_bank && !has_clued_kind;
        let repeats_list = || {
            let text = "a word bank would repeat the list, which shows the words";
            Error::clash(&["word_bank", "show"], text)
        };
        lists.retain(|list| list.role == ListRole::Chosen);
        if lists.is_empty() && matches!(show, Show::Pairs | Show::Gaps) {
            let text = "only the list of a word search or a snake can show pairs or gaps";
            return Err(Error::clash(&["show"], text));
        }
        if lists.is_empty() {
            return if needs_bank { Err(repeats_list()) } else { Ok(()) };
        }
        if matches!(show, Show::Clues | Show::Pairs) && !lists.iter().any(|list| list.has_clues) {
            return Err(Error::new(
                Code::MissingClues,
                "clues were asked for, but no word has one",
            ));
        }
        if (show.asks_questions() || needs_bank) && lists.iter().all(|list| list.has_passage) {
            return Err(Error::clash(
                &["passage", "show", "word_bank"],
                "a passage shows its words, so there is nothing to ask or to put in a bank",
            ));
        }
        if matches!(show, Show::Clues | Show::Pictures) {
            check_clues(&lists, needs_bank)?;
        }
        if needs_bank && show.gives_words() {
            return Err(repeats_list().value_for("show", "scrambled", "(or gaps, or clues)"));
        }
        if show == Show::None && (self.answer_lines || self.tick_boxes) {
            return Err(Error::clash(
                &["answer_lines", "tick_boxes", "show"],
                "answer lines and tick boxes need a list, and none is shown",
            ));
        }
        Ok(())
    }
}

/// Refuses a list of clues in which a word would have to stand for itself.
fn check_clues(lists: &[Listable<'_>], has_word_bank: bool) -> Result<()> {
    let mut seen = HashSet::new();
    let words = lists.iter().flat_map(|list| &list.unclued).filter(|&word| seen.insert(word));
    let unclued: Vec<Mention> = words.map(|word| Mention::of(word)).collect();
    if unclued.is_empty() {
        return Ok(());
    }
    let text = format!("clues were asked for, but there is none for {}", some_of(&unclued));
    // A word bank cannot go with pairs, which show the words.
    let show = if has_word_bank { "scrambled" } else { "pairs" };
    Err(Error::new(Code::MissingClues, text).items(&unclued).value("show", show))
}

pub(crate) fn has_pictures(words: &[Listed]) -> bool {
    words.iter().any(|word| word.entry.picture.is_some())
}

/// The number of cells in each part of `answer`: 5 and 4 for "polar bear".
pub(crate) fn part_lengths(answer: &str, spelling: &Spelling) -> Vec<usize> {
    let cells = |&(grapheme, role): &(&str, Role)| match role {
        Role::Letter => spelling.length(grapheme),
        Role::Sign => 1,
        Role::Aside | Role::Gap => 0,
    };
    let roles = spelling.roles(answer);
    let parts = roles.split(|&mark| mark == (" ", Role::Gap));
    parts.map(|part| part.iter().map(cells).sum()).filter(|&length| length > 0).collect()
}

/// `clue` with the number of cells in each part of its `answer`, as in "(6, 7)".
pub(super) fn clue_with_length(
    clue: &str,
    answer: &str,
    spelling: &Spelling,
    phrases: Phrases<'_>,
) -> String {
    let lengths: Vec<String> =
        part_lengths(answer, spelling).iter().map(usize::to_string).collect();
    match phrases.with("length", &[&lengths.join(",\u{a0}")]) {
        length if length.is_empty() => clue.into(),
        length if clue.is_empty() => length,
        length => format!("{clue}\u{a0}{length}"),
    }
}
