//! What a letter is, for both games: graphemes, case, accents and alphabets.

mod alphabet;
mod emoji;
mod language;
mod letter;
mod roles;
mod signs;
mod spelling;
mod tidy;
mod tiles;

pub(crate) use alphabet::{
    alphabet, frequencies, language_of_script, languages_of, weighted_letters,
};
pub(crate) use emoji::can_be_emoji;
#[cfg(feature = "pdf")]
pub(crate) use emoji::is_emoji;
pub use language::Language;
pub(crate) use language::{LetterKey, natural_order};
#[cfg(feature = "pdf")]
pub(crate) use letter::is_invisible;
pub(crate) use letter::{
    Letter, base_letters, hiragana, initial_consonant, is_inner_jamo, is_letter, is_right_to_left,
    script_of, scripts_in, without_accents,
};
pub(crate) use roles::Role;
pub(crate) use spelling::{LetterRules, Spelling};
pub(crate) use tidy::{tidy, tidy_line, tidy_lines, tidy_prose};
pub(crate) use tiles::Tiles;
