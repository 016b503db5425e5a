//! Which characters are pictures.

use icu_properties::CodePointSetData;
use icu_properties::props::{EmojiPresentation, ExtendedPictographic};

const AS_PICTURE: char = '\u{fe0f}';
const KEYCAP: char = '\u{20e3}';

/// Whether `grapheme` can be a picture. That includes signs such as © and ✈.
pub(crate) fn can_be_emoji(grapheme: &str) -> bool {
    let is_pictograph = |mark| CodePointSetData::new::<ExtendedPictographic>().contains(mark);
    is_emoji(grapheme) || grapheme.starts_with(is_pictograph)
}

/// Whether `grapheme` is a picture even among words.
pub(crate) fn is_emoji(grapheme: &str) -> bool {
    let is_shown_so = |mark| CodePointSetData::new::<EmojiPresentation>().contains(mark);
    !grapheme.is_ascii()
        && (grapheme.starts_with(is_shown_so) || grapheme.contains([AS_PICTURE, KEYCAP]))
}
