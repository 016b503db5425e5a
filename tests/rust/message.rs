//! Hidden messages and secret words.

use wordgames::{Format, Layout, Puzzle, Shape, Size, Spec, Status};

use crate::oracle::{Grid, assert_complete_and_once, assert_sound, leftover, letters};
use crate::support::{assert_fails, list, sized, spec};

const NINETY: &str = "Mathematics is the art of giving the same name to different things, and a good proof is one that makes us wiser now.";

fn with_message(mut spec: Spec, message: &str) -> Spec {
    spec.set_message(message).unwrap();
    spec
}

#[track_caller]
fn assert_spells(puzzle: &Puzzle, message: &str) {
    assert_eq!(leftover(puzzle).concat(), String::from_iter(letters(message)), "{puzzle}");
    assert_eq!(
        puzzle.message_cells().iter().map(|&cell| puzzle.letter(cell).unwrap()).collect::<Vec<_>>(),
        leftover(puzzle)
    );
}

#[test]
fn the_mathematicians_leave_exactly_ninety_cells() {
    let message: String = letters(NINETY)[..90].iter().collect();
    let mut spec = with_message(sized(&list("mathematicians27"), 15, 15, "all"), &message);
    spec.set_effort(5).unwrap();
    let puzzle = spec.generate(1).unwrap();
    assert_spells(&puzzle, &message);
    assert_complete_and_once(&puzzle, &list("mathematicians27"));
}

#[test]
fn a_size_is_found_for_messages_short_and_long_in_any_shape() {
    let words = &list("everyday30")[..12];
    let long = [NINETY; 3].join(" ");
    for (shape, message) in [
        (None, "hi"),
        (None, "well done, you found them"),
        (None, &long),
        (Some("heart"), "Be my Valentine, today and always"),
        (Some("star"), NINETY),
    ] {
        let mut spec = with_message(spec(words), message);
        shape.into_iter().for_each(|name| spec.set_shape(Shape::named(name).unwrap()));
        for puzzle in (0..5).map(|seed| spec.generate(seed).unwrap()) {
            assert_spells(&puzzle, message);
            assert_sound(&puzzle, words);
        }
    }
}

#[test]
fn a_listed_or_blocked_word_in_the_message_is_broken_up() {
    let (words, message) =
        (["cat", "dog", "horse", "rabbit", "mouse"], "the cat has extra dog food");
    let spec = with_message(spec(&words), message);
    for puzzle in (0..50).map(|seed| spec.generate(seed).unwrap()) {
        assert_spells(&puzzle, message);
        assert_sound(&puzzle, &words);
    }
}

#[test]
fn a_blocked_word_inside_one_word_of_the_message_is_excused() {
    let puzzle = with_message(sized(&["pupil"], 5, 2, "e"), "class").generate(1).unwrap();
    assert_eq!(Grid::of(&puzzle).copies(&letters("ass")).len(), 1);
    assert_fails(
        with_message(sized(&["pupil"], 5, 2, "e"), "clas s").generate(1),
        &["blocked word"],
    );
}

#[test]
fn a_wrong_length_gets_the_range_of_lengths_that_work() {
    let spec = |length: usize| {
        with_message(sized(&["cat", "car", "ten"], 5, 5, "all"), &"z".repeat(length))
    };
    for length in [3, 24] {
        let error = assert_fails(
            spec(length).generate(1),
            &[&format!("has {length} letters"), "room for 16 to 18"],
        );
        assert_eq!(error.status(), Status::Impossible);
    }
    (16..=18)
        .for_each(|length| assert_eq!(leftover(&spec(length).generate(1).unwrap()).len(), length));
}

#[test]
fn a_short_message_can_be_padded() {
    let mut spec = with_message(sized(&list("cafe12"), 12, 12, "all"), "good morning");
    let (width, height) =
        assert_fails(spec.generate(1), &["pad_message"]).suggested_size().unwrap();
    spec.set_pad_message(true);
    let puzzle = spec.generate(1).unwrap();
    assert!(
        leftover(&puzzle).concat().starts_with("GOODMORNING") && puzzle.message_cells().len() == 11
    );
    assert_sound(&puzzle, &list("cafe12"));
    spec.set_pad_message(false);
    spec.set_size(Size::Fixed(width, height)).unwrap();
    assert_spells(&spec.generate(1).unwrap(), "good morning");
}

#[test]
fn a_hebrew_message_reads_from_the_right() {
    let puzzle = with_message(sized(&["חתול"], 4, 2, "easy"), "שלום").generate(1).unwrap();
    assert_eq!(leftover(&puzzle).into_iter().rev().collect::<String>(), "שלום");
}

#[test]
fn secret_words_are_placed_and_in_the_key() {
    let mut spec = spec(&["cat", "dog"]);
    ["unicorn", "DOG"].into_iter().for_each(|word| spec.add_secret_word(word).unwrap());
    let puzzle = spec.generate(1).unwrap();
    assert_sound(&puzzle, &["cat", "dog", "unicorn"]);
    assert_eq!(puzzle.words().map(|word| word.is_secret).collect::<Vec<_>>(), [false, true, true]);
    assert_eq!(puzzle.key().matches("[secret]").count(), 2);
}

#[test]
fn a_scattered_message_spreads_over_the_grid_in_reading_order_and_is_marked() {
    let spec = crate::support::themed(0, "pick=10 size=16 message=Congratulations scatter-message");
    for puzzle in (0..30).map(|seed| spec.generate(seed).unwrap()) {
        let cells = puzzle.message_cells();
        let letters: String = cells.iter().filter_map(|&cell| puzzle.letter(cell)).collect();
        assert_eq!(letters, "CONGRATULATIONS");
        assert!(cells.is_sorted() && cells[0].row < 2 && cells[14].row > 13);
        assert!(cells.iter().all(|cell| !crate::looks::taken(&puzzle).contains(cell)));
    }
    let opened = Puzzle::from_json(&spec.generate(1).unwrap().to_json()).unwrap();
    let page = String::from_utf8(opened.render(Format::Html, &Layout::new()).unwrap()).unwrap();
    assert_eq!(page.matches("<td data-circled>").count(), 15);
    assert!(page.contains("The circled letters") && opened.key().contains("its letters are at 0 "));
}
