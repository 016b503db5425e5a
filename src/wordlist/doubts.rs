//! Looks over the entries that were read, for the signs of a wrong reading.

use super::entry::Entry;
use super::prose::{is_numeric, is_question, is_remark, is_sentence, most, word_count};
use crate::message::{Code, Mention, Message, Origin, quoted};

/// How many entries are looked at.
const SAMPLE_ENTRIES: usize = 200;

/// What may stand between a word and its clue, the likeliest first.
const MARKS: [&str; 15] =
    [" - ", " – ", " — ", "=", "|", ";", ":", "：", "→", "~", "–", "—", ",", "/", "-"];

/// A notice that names the likelier reading, if `entries` look like something other than words.
pub(super) fn of_entries(entries: &[Entry]) -> Option<Message> {
    let entries = &entries[..entries.len().min(SAMPLE_ENTRIES)];
    let texts: Vec<&str> = entries.iter().map(Entry::text).collect();
    let has_clues = most(entries, |entry| entry.clue().is_some());
    // An odd line at the top may be a title.
    let odd = if entries.len() > 3 { entries.len() % 2 } else { 0 };
    let of_lines = || pairs(&entries[odd..], &texts[odd..]).or_else(|| recurring_mark(&texts));
    let of_many_words = || sentences(entries).or_else(|| spaces(&texts).filter(|_| !has_clues));
    (!has_clues).then(of_lines).flatten().or_else(of_many_words)
}

/// The notice of a few entries that have no clue and are far longer than the rest.
pub(super) fn of_long_lines(entries: &[Entry]) -> Option<Message> {
    let entries = &entries[..entries.len().min(SAMPLE_ENTRIES)];
    let are_short = most(entries, |entry| word_count(entry.text()) < 3);
    let have_clues = most(entries, |entry| entry.clue().is_some());
    let least = if have_clues { 4 } else { 5 };
    let is_long =
        |it: &&Entry| it.clue().is_none() && word_count(it.text()) >= least && is_remark(it.text());
    let cited: Vec<Mention> = entries.iter().filter(is_long).map(Entry::cite).collect();
    let heading = "kept these as words, though they look like remarks; a # in front leaves one out";
    Message::listing(Code::KeptSentences, heading, &cited).filter(|_| are_short || have_clues)
}

/// The notice for the lines of a text that were not cut at their commas.
pub(super) fn of_commas(entries: &[Entry]) -> Option<Message> {
    let has_comma = |entry: &Entry| entry.text().contains(',') && !is_numeric(entry.text());
    let text = "each line was read as one entry, though some hold a comma";
    let notice = || Message::new(Code::KeptCommas, text).option("column", "if they are columns");
    entries.iter().take(SAMPLE_ENTRIES).any(has_comma).then(notice)
}

/// Whether words and sentences take turns, or the lines stand in twos.
fn pairs(entries: &[Entry], texts: &[&str]) -> Option<Message> {
    let is_clue_of = |clue: &str, word: &str| {
        let is_longer = word_count(clue) > word_count(word) && !is_question(word);
        is_longer && (is_question(clue) || (word_count(clue) > 2 && texts.len() > 2))
    };
    let take_turns = |word: usize| {
        let fitting = texts.chunks_exact(2).filter(|pair| is_clue_of(pair[1 - word], pair[word]));
        5 * fitting.count() >= 4 * texts.len().div_ceil(2)
    };
    let line = |entry: &Entry| match entry.origin() {
        Origin::Line(row) | Origin::Cell { row, .. } => row,
        _ => 0,
    };
    let steps = || entries.windows(2).map(|pair| line(&pair[1]).abs_diff(line(&pair[0])));
    let stand_in_twos = texts.len() >= 6
        && steps()
            .zip([true, false].iter().cycle())
            .all(|(step, &is_inside)| if is_inside { step == 1 } else { step > 1 });
    if steps().any(|step| step == 0) || !(stand_in_twos || take_turns(0) || take_turns(1)) {
        return None;
    }
    let text = "every line was read as a word, though they look like words and clues in turn";
    let notice = Message::new(Code::MayBePairs, text);
    Some(with_separator(notice, "line", take_turns(1)))
}

fn recurring_mark(texts: &[&str]) -> Option<Message> {
    // Among digits, any other mark is part of a number or a sum.
    let before = |text: &'_ str, mark: &str| {
        let (before, after) = text.split_once(mark)?;
        let is_inside = [before, after].iter().all(|it| it.contains(char::is_alphanumeric));
        (is_inside && (mark == "=" || !is_numeric(text))).then(|| before.trim_end().to_owned())
    };
    let recurs = |mark: &&str| {
        let count = texts.iter().filter_map(|text| before(text, mark)).count();
        // One line may be a title.
        count >= 2 && (count == texts.len() || (count > 3 && 5 * count >= 4 * texts.len()))
    };
    let mark = MARKS.into_iter().find(recurs)?;
    let text = format!("each line was read as one entry, though {} recurs in them", quoted(mark));
    let clues_come_first =
        most(texts.iter().filter_map(|it| before(it, mark)), |it| is_question(&it));
    let notice = Message::new(Code::RecurringMark, text).with("mark", mark);
    Some(with_separator(notice, mark, clues_come_first))
}

fn with_separator(notice: Message, separator: &str, clues_come_first: bool) -> Message {
    if clues_come_first {
        notice.value("separator", separator).and_value("column", 2)
    } else {
        notice.value_for("separator", separator, "to read words and clues")
    }
}

fn sentences(entries: &[Entry]) -> Option<Message> {
    // With no stop, many words may as well be a list.
    let is_one = |entry: &&Entry| {
        let text = entry.text();
        let has_inner_capital =
            text.split(' ').skip(1).any(|word| word.starts_with(char::is_uppercase));
        is_sentence(text) && (entries.len() > 1 || has_inner_capital || text.ends_with('.'))
    };
    let cited: Vec<Mention> = entries.iter().filter(is_one).map(Entry::cite).collect();
    if 2 * cited.len() < entries.len() {
        return None;
    }
    let notice = Message::listing(Code::KeptSentences, "read sentences as words", &cited)?;
    Some(notice.value_for("separator", "space", "if each is a word and then its clue"))
}

fn spaces(texts: &[&str]) -> Option<Message> {
    /// A line of this many words is seldom one entry, nor is a whole list of lines of one more.
    const WORDS_IN_A_LONG_LINE: usize = 3;
    let least = WORDS_IN_A_LONG_LINE + usize::from(texts.len() > 1);
    let are_long = texts.iter().all(|text| word_count(text) >= least && !is_numeric(text));
    let notice = Message::new(Code::KeptSpaces, "each line was read as one entry, spaces and all");
    let notice = notice.value_for("column", "spaces", "to split it into words");
    are_long.then(|| notice.value_for("separator", "space", "if a clue follows each word"))
}
