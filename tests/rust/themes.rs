//! Every built-in theme is fit to hand to a class.

use std::collections::{HashMap, HashSet};

use wordgames::{Kind, Spec, Theme, WordList, themes};

use crate::support::{assert_fails, with};

/// What the strict level blocks, and a topic needs all the same: Spanish for "donkey".
const NEEDED: [&str; 1] = ["burro"];

fn lists() -> impl Iterator<Item = (&'static Theme, WordList)> {
    with_clues().map(|theme| (theme, WordList::theme(theme.name()).unwrap()))
}

fn with_clues() -> impl Iterator<Item = &'static Theme> {
    themes().iter().filter(|theme| theme.group() != "pictures")
}

fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

fn found(text: &str) -> Vec<&'static str> {
    themes().iter().filter(|theme| theme.matches(text)).map(Theme::name).collect()
}

#[test]
fn there_are_many_in_each_language_and_no_name_is_used_twice() {
    let count = |language| with_clues().filter(|theme| theme.language() == language).count();
    assert!(count("en") >= 100 && ["es", "fr", "de"].map(count).iter().all(|&count| count >= 8));
    assert_eq!(themes().iter().map(Theme::name).collect::<HashSet<_>>().len(), themes().len());
}

#[test]
fn each_has_enough_words_and_none_twice() {
    for theme in with_clues() {
        let different: HashSet<String> = theme.words().map(|it| words_of(it).concat()).collect();
        assert!(
            different.len() >= 25 && different.len() == theme.words().count(),
            "{}",
            theme.name()
        );
        assert!(!theme.title().is_empty() && !theme.title().contains(" - "), "{}", theme.name());
    }
}

#[test]
fn each_word_has_a_short_clue_of_its_own_that_does_not_hold_it() {
    let mut seen = HashMap::new();
    for (theme, list) in lists() {
        for entry in list.entries() {
            let place = format!("{} in {}", entry.text(), theme.name());
            let clue = entry.clue().unwrap_or_else(|| panic!("{place} has no clue"));
            assert!(clue.chars().count() <= 70, "the clue of {place} is long");
            let (answer, clue) = (words_of(entry.text()).join(" "), words_of(clue).join(" "));
            let holds = |form: &str| format!(" {clue} ").contains(form);
            // Three letters may well stand inside another word by chance.
            let is_inside = answer.chars().count() > 3 && holds(&answer);
            let is_whole = holds(&format!(" {answer} ")) || holds(&format!(" {answer}s "));
            assert!(!is_inside && !is_whole, "{place} is in its clue");
            assert_eq!(seen.insert(clue, place.clone()), None, "that has the clue of {place}");
        }
    }
}

#[test]
fn no_word_or_clue_is_blocked_even_at_the_strict_level() {
    for (theme, list) in lists() {
        let spec = with(Spec::new(), &format!("language={} blocklist=strict", theme.language()));
        let texts = list.entries().iter().flat_map(|entry| [entry.text(), entry.clue().unwrap()]);
        for text in texts.filter(|text| !NEEDED.contains(text)) {
            assert!(!spec.is_blocked(text).unwrap(), "{text} in {}", theme.name());
        }
    }
}

#[test]
fn fifteen_of_its_words_make_a_word_search_and_a_crossword_in_one_piece() {
    for ((theme, list), seed) in lists().zip(1..) {
        for kind in [Kind::Search, Kind::Crossword] {
            let mut spec = with(Spec::new(), "pick=15");
            spec.set_kind(kind);
            spec.add_list(&list).unwrap();
            let puzzle =
                spec.make(seed).unwrap_or_else(|error| panic!("{}: {error}", theme.name()));
            // A crossword in several pieces has a notice.
            assert_eq!((puzzle.words().len(), puzzle.notices()), (15, vec![]), "{}", theme.name());
        }
    }
}

#[test]
fn they_are_found_by_name_title_group_language_or_word() {
    assert_eq!(found("Volcanoes"), ["volcanoes"]);
    assert_eq!(found("autumn seasons"), ["fall"]);
    assert_eq!(found("holidays fr"), ["noel"]);
    assert_eq!(found("ÉCOLE"), ["ecole"]);
    assert!(found("lava").contains(&"volcanoes") && !found("lav").contains(&"volcanoes"));
    assert_eq!((found("").len(), found("qqq").len()), (themes().len(), 0));
}

#[test]
fn a_name_is_taken_as_people_type_it_and_a_wrong_one_gives_the_nearest() {
    assert_eq!(WordList::theme(" Ancient Egypt").unwrap().title(), Some("Ancient Egypt"));
    for (typed, nearest) in [("volcanos", "volcanoes"), ("colours", "colors"), ("autumn", "fall")] {
        assert_fails(WordList::theme(typed), &[&format!("the nearest is {nearest}")]);
    }
}
