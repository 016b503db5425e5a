//! How the words are listed for the player: the options, and which of them go together.

use crate::message::{Code, Error, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Show {
    #[default]
    Words,
    Clues,
    /// Each word with its clue.
    Pairs,
    Scrambled,
    /// With some letters left out.
    Gaps,
    None,
}

impl Show {
    pub const NAMES: [(&str, Self); 6] = [
        ("words", Self::Words),
        ("clues", Self::Clues),
        ("pairs", Self::Pairs),
        ("scrambled", Self::Scrambled),
        ("gaps", Self::Gaps),
        ("none", Self::None),
    ];

    /// Whether the player has to work each word out, so that the key must give the answers.
    pub(super) fn asks_questions(self) -> bool {
        matches!(self, Self::Clues | Self::Scrambled | Self::Gaps)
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
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Listing {
    pub show: Show,
    pub is_alphabetical: bool,
    pub case: Case,
    pub word_bank: bool,
    pub answer_lines: bool,
    pub tick_boxes: bool,
}

impl Listing {
    /// Refuses what makes no sense with a list that shows `show`.
    pub(super) fn check(self, show: Show) -> Result<()> {
        if self.word_bank && matches!(show, Show::Words | Show::Pairs) {
            let error = Error::new(
                Code::OptionsClash,
                "a word bank would repeat the list, which shows the words",
            );
            return Err(error.value_for("show", "scrambled", "(or gaps, or clues)"));
        }
        if show == Show::None && (self.answer_lines || self.tick_boxes) {
            return Err(Error::new(
                Code::OptionsClash,
                "answer lines and tick boxes need a list, and none is shown",
            ));
        }
        Ok(())
    }
}
