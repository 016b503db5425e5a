//! The options of a page that change what is on a sheet, and not only where it stands.

use super::listing::Listing;
use super::locale::Locale;
use crate::message::{Code, Error, Phrases, Result, replaceable_phrases};
use crate::text::tidy;

#[derive(Clone, Default)]
pub(crate) struct SheetOptions {
    pub listing: Listing,
    pub cell_lines: bool,
    /// Whether the key leaves filler out, and does not just grey it.
    pub hide_filler: bool,
    /// The phrases that the user has replaced, by name.
    wording: Vec<(&'static str, String)>,
}

impl SheetOptions {
    /// Replaces the phrase called `name`, and returns its name and its text as they are kept.
    pub fn replace_phrase(&mut self, name: &str, text: &str) -> Result<(&'static str, String)> {
        let known = replaceable_phrases().find(|known| known.eq_ignore_ascii_case(name.trim()));
        let name = known.ok_or_else(|| Error::unknown("phrase", name, replaceable_phrases()))?;
        let text = tidy(text).ok_or_else(|| {
            Error::new(Code::BadText, "the wording holds a control character")
                .with("name", "the wording")
        })?;
        self.wording.retain(|(known, _)| *known != name);
        self.wording.push((name, text.clone()));
        Ok((name, text))
    }

    pub fn phrases(&self, locale: &Locale) -> Phrases<'_> {
        locale.phrases().replacing(&self.wording)
    }
}
