//! The language of a sheet or a document, and what follows from it.

use icu_properties::props::Script;

use crate::message::Phrases;
use crate::text::{Language, languages_of};

#[derive(Clone, Debug)]
pub(crate) struct Locale {
    pub language: Language,
    /// Those of the letters in use.
    pub scripts: Vec<Script>,
    pub is_right_to_left: bool,
}

impl Locale {
    pub fn phrases(&self) -> Phrases<'static> {
        self.language.phrases(&self.scripts)
    }

    /// The language whose forms Chinese characters are to have: its own, or else the likeliest.
    pub fn han_language(&self) -> Language {
        if self.language.is_given() || self.scripts.is_empty() {
            return self.language.clone();
        }
        let mut scripts = self.scripts.clone();
        scripts.sort_by_key(|&script| (script != Script::Hangul, script != Script::Han));
        languages_of(&self.language, &scripts).swap_remove(0)
    }
}
