//! What every web page has around its body.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;

use crate::render::escaped;
use crate::saved::to_json;
use crate::text::Language;

/// `template` with each `%name%` replaced by its `part`. It takes one pass, so that a user's text is
/// never taken for a name.
pub(super) fn fill(template: &str, part: impl Fn(&str) -> String) -> String {
    let pieces = template.split('%').enumerate();
    pieces
        .map(|(at, piece)| if at.is_multiple_of(2) { piece.into() } else { part(piece) })
        .collect()
}

/// The value of a `dir` attribute.
pub(super) fn direction(is_right_to_left: bool) -> String {
    if is_right_to_left { "rtl" } else { "ltr" }.into()
}

/// The value of a `lang` attribute.
pub(super) fn language_tag(language: &Language) -> String {
    escaped(&language.tag().unwrap_or("en".into()))
}

/// The page up to its body's content.
pub(super) struct Opening<'a> {
    pub title: &'a str,
    pub language: &'a Language,
    pub is_right_to_left: bool,
    pub style: String,
    pub classes: String,
}

impl Opening<'_> {
    pub fn html(&self) -> String {
        fill(include_str!("markup/document.html"), |name| match name {
            "title" => escaped(self.title),
            "language" => language_tag(self.language),
            "direction" => direction(self.is_right_to_left),
            "style" => [include_str!("styles/common.css"), &self.style].concat(),
            "classes" => self.classes.clone(),
            other => unreachable!("the document has no part called {other}"),
        })
    }
}

/// The end of a page: its tables, and the scripts that play by them. The tables are in Base64, so that
/// a pupil who opens the source does not see the answers at a glance.
pub(super) fn closing(tables: &impl Serialize, scripts: &[&str]) -> String {
    let data = BASE64_STANDARD.encode(to_json(tables));
    let common = include_str!("scripts/common.js");
    format!(
        "<script id=\"data\" type=\"text/plain\">{data}</script>\n\
         <script>\n\"use strict\";\n{common}{}</script>\n</body>\n</html>\n",
        scripts.concat()
    )
}
