//! The marks that a number may have, and brackets.

use icu_properties::CodePointMapData;
use icu_properties::props::GeneralCategory;

pub(super) const OPENING: [char; 3] = ['(', '[', '（'];
pub(super) const CLOSING: [char; 3] = [')', ']', '）'];

/// Signs that Unicode files under neither mathematics nor money.
const OTHER_SIGNS: &str = "%‰°℃℉′″^*";

/// These are part of a number in 2.5, 3:45 and 7-3, and mere punctuation in Catch-22.
pub(super) const POINTS: [&str; 3] = [".", ",", "'"];
pub(super) const LINKS: [&str; 4] = ["-", "–", ":", "/"];

pub(super) fn is_bracket(character: char) -> bool {
    OPENING.contains(&character) || CLOSING.contains(&character)
}

/// Whether some entry could have `grapheme` in a cell.
pub(super) fn may_be_sign(grapheme: &str) -> bool {
    POINTS.contains(&grapheme) || LINKS.contains(&grapheme) || is_always_sign(grapheme)
}

/// Whether `grapheme` belongs to the number in any entry that has one.
pub(super) fn is_always_sign(grapheme: &str) -> bool {
    let Ok(mark) = grapheme.parse::<char>() else { return false };
    let category = CodePointMapData::<GeneralCategory>::new().get(mark);
    matches!(category, GeneralCategory::MathSymbol | GeneralCategory::CurrencySymbol)
        || OTHER_SIGNS.contains(mark)
        || is_bracket(mark)
}
