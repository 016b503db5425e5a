//! What a text reads as: a word, a sentence, a sum or a crossword's clue.

pub(super) fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

pub(super) fn is_capital(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

/// Whether most of its words have a capital, as a name has: `Martin Luther King Jr.`
fn is_name(text: &str) -> bool {
    let later = text.split_whitespace().skip(1);
    text.contains(char::is_lowercase)
        && 2 * later.filter(|word| is_capital(word)).count() >= word_count(text)
}

fn has_stop(text: &str) -> bool {
    text.ends_with(['.', '!', '?', '…', '؟', '।'])
}

pub(super) fn is_sentence(text: &str) -> bool {
    const WORDS_WITH_A_STOP: usize = 3;
    const WORDS_WITH_NONE: usize = 7;
    let least = if has_stop(text) { WORDS_WITH_A_STOP } else { WORDS_WITH_NONE };
    word_count(text) >= least && !is_name(text)
}

/// Whether it is surely a sentence, and no phrase to find, such as `Trick or treat!` may be.
pub(super) fn is_instruction(text: &str) -> bool {
    let least = match text.as_bytes().last() {
        Some(b'.') => 4,
        Some(b'!') => 5,
        _ => return false,
    };
    word_count(text) >= least && !is_name(text)
}

/// Whether a line with no marker among marked ones is a remark on them, and no item.
pub(super) fn is_remark(text: &str) -> bool {
    let least = if has_stop(text) { 2 } else { 4 };
    word_count(text) >= least && !is_name(text)
}

/// Whether it is a line for the pupil to fill in, such as `Name: _____`.
pub(super) fn is_form(text: &str) -> bool {
    text.ends_with("___")
}

/// Whether it has no letter but the x of `7 x 8`.
pub(super) fn is_numeric(text: &str) -> bool {
    !text.contains(|mark: char| mark.is_alphabetic() && !matches!(mark, 'x' | 'X'))
        && text.contains(char::is_numeric)
}

/// `12` for `12.0`, which is how a spreadsheet may show a size.
pub(super) fn without_zero_decimals(number: &str) -> &str {
    number
        .trim_end_matches('0')
        .strip_suffix('.')
        .filter(|whole| whole.len() + 1 < number.len())
        .unwrap_or(number)
}

pub(super) fn is_sum(text: &str) -> bool {
    const SPACED: [&str; 5] = [" - ", " − ", " – ", " / ", " : "];
    is_numeric(text)
        && (text.contains(['x', 'X', '×', '+', '÷', '*', '='])
            || SPACED.iter().any(|operator| text.contains(operator)))
}

/// Whether it is likelier to be asked than to be the answer.
pub(super) fn is_question(text: &str) -> bool {
    is_sentence(text) || is_sum(text) || text.contains("___") || before_lengths(text).is_some()
}

/// A crossword's clue without the lengths at its end, and their total: `Arctic hunter (5,4)`.
pub(super) fn before_lengths(text: &str) -> Option<(&str, usize)> {
    let (clue, lengths) = text.strip_suffix(')')?.rsplit_once(" (")?;
    let lengths = lengths.split([',', '-', ' ']).filter(|length| !length.is_empty());
    let total = lengths.map(|length| length.parse::<u8>().ok().map(usize::from));
    Some((clue, total.sum::<Option<usize>>()?))
}

/// Whether `holds` is true of more than half of `items`.
pub(super) fn most<T>(items: impl IntoIterator<Item = T>, holds: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if holds(item) { 1 } else { -1 }).sum::<i64>() > 0
}
