//! The bullets and numbers that open the items of a list.
//!
//! `•` and `1.` are markers wherever they stand. `a.`, `1` and `✓` may be part of an entry, and are
//! markers only if they open most items, and the letters or numbers count up.

use std::collections::HashSet;

use super::prose::{is_numeric, most};

const BULLETS: [char; 12] = ['-', '–', '—', '*', '+', '•', '◦', '▪', '●', '‣', '·', '☐'];

/// How many items are looked at.
const SAMPLE_ITEMS: usize = 2_000;

/// The markers of one list.
#[derive(Clone, Copy, Default)]
pub(super) struct Markers {
    pub has_counters: bool,
    has_symbols: bool,
    /// Whether most items have a marker, so that a line without one is something else.
    pub mark_most: bool,
}

impl Markers {
    pub fn of<'a>(items: impl Iterator<Item = &'a str>) -> Self {
        let wordy = items.filter(|item| item.contains(char::is_alphanumeric));
        let items: Vec<&str> = wordy.take(SAMPLE_ITEMS).collect();
        let opens_most = |opens: &dyn Fn(&str) -> bool| {
            let count = items.iter().filter(|item| opens(item)).count();
            count >= 2 && 2 * count > items.len()
        };
        let counts: HashSet<i64> = items.iter().flat_map(|item| counts_of(item)).collect();
        let has_neighbour =
            |count: i64| counts.contains(&(count - 1)) || counts.contains(&(count + 1));
        let mut markers = Self {
            has_counters: opens_most(&|item| counts_of(item).into_iter().any(has_neighbour)),
            has_symbols: opens_most(&|item| after_symbol(item).is_some()),
            mark_most: false,
        };
        markers.mark_most = opens_most(&|item| markers.strip(item).is_some());
        markers
    }

    /// What follows the marker of `item`, if it has one.
    pub fn strip(self, item: &str) -> Option<&str> {
        let rest = if let Some(rest) = after_certain_marker(item) {
            rest
        } else if self.has_counters && !counts_of(item).is_empty() {
            item.split_once(' ')?.1
        } else if self.has_symbols {
            after_symbol(item)?
        } else {
            return None;
        };
        Some(rest.trim_start()).filter(|rest| !rest.is_empty())
    }
}

/// Whether `word` is nothing but a bullet, or a number such as `1.` or `(2)`.
pub(super) fn is_certain_marker(word: &str) -> bool {
    word.strip_prefix(BULLETS) == Some("") || after_certain_marker(word) == Some("")
}

/// Whether `cells` only number or mark their rows.
pub(super) fn is_numbering(cells: &[&str]) -> bool {
    let number = |cell: &&str| cell.trim_matches(['(', ')', '.', '#']).parse::<u64>().ok();
    let numbers: Vec<u64> = cells.iter().filter_map(number).collect();
    let counts_up = most(numbers.windows(2), |pair| pair[1].checked_sub(pair[0]) == Some(1));
    let is_mark = |cell: &&str| is_certain_marker(cell) || !cell.contains(char::is_alphanumeric);
    most(cells, is_mark) || (2 * numbers.len() > cells.len() && (counts_up || numbers == [1]))
}

pub(super) fn after_certain_marker(item: &str) -> Option<&str> {
    let numbered = item.strip_prefix('(').unwrap_or(item);
    let after_digits = numbered.trim_start_matches(|digit: char| digit.is_ascii_digit());
    if after_digits.len() < numbered.len() {
        after_digits.strip_prefix(['.', ')']).filter(|rest| !rest.starts_with(char::is_numeric))
    } else {
        // A dash or a plus may be part of the word, as in "-ing" or "-5°C"; a true bullet never is.
        let is_true_bullet = !item.starts_with(['-', '–', '*', '+']);
        let is_apart = |rest: &&str| {
            rest.starts_with(' ')
                || (item.starts_with('–') && rest.starts_with(char::is_alphabetic))
        };
        item.strip_prefix(BULLETS).filter(|rest| is_true_bullet || is_apart(rest))
    }
}

/// What follows a tick box, or signs that stand apart at the start.
fn after_symbol(item: &str) -> Option<&str> {
    let item = item.strip_prefix("- ").unwrap_or(item);
    if let Some(rest) = ["[ ]", "[x]", "[X]"].iter().find_map(|tick| item.strip_prefix(tick)) {
        return Some(rest);
    }
    let (first, rest) = item.split_once(' ')?;
    (!first.contains(char::is_alphanumeric)).then_some(rest)
}

/// The places in a sequence that the first word of `item` may stand for. `i.` is a letter or a Roman
/// numeral, and each kind of sequence has a range of its own.
fn counts_of(item: &str) -> Vec<i64> {
    const LETTERS: i64 = 1 << 40;
    const ROMAN: i64 = 1 << 41;
    // `7 x 8` and `1 1/2` are whole.
    let Some((first, _)) = item.split_once(' ').filter(|_| !is_numeric(item)) else {
        return Vec::new();
    };
    let opened = first.trim_start_matches(['(', '[']).to_lowercase();
    let bare = opened.trim_end_matches(['.', ')', ']', ':', '-']);
    if let Ok(number) = bare.parse::<u32>() {
        return vec![number.into()];
    }
    let mut counts = Vec::new();
    if bare.len() < opened.len() {
        if let Ok(letter) = bare.parse::<char>() {
            counts.push(LETTERS + i64::from(u32::from(letter)));
        }
        counts.extend(roman(bare).map(|number| ROMAN + number));
    }
    counts
}

/// The value of a Roman numeral below 40.
fn roman(numeral: &str) -> Option<i64> {
    const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    let units = numeral.trim_start_matches('x');
    let tens = numeral.len() - units.len();
    let value = 10 * tens + UNITS.iter().position(|&known| known == units)?;
    (1..40).contains(&value).then_some(value as i64)
}
