//! Keeps users' text from being read as markup.

/// `text` made safe for the content and the attributes of HTML and SVG.
pub(crate) fn escaped(text: &str) -> String {
    // XML forbids these two outright.
    html_escape::encode_double_quoted_attribute(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
