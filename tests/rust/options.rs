//! Options by name.

use wordgames::{Directions, Format, Layout, ReadOptions, Shape, Size, Spec, Status, WordList};

use crate::support::{assert_fails, spec};

#[test]
fn an_option_by_name_does_what_its_typed_setter_does() {
    let mut typed = spec(&["año", "árbol", "kilit"]);
    let mut named = typed.clone();
    typed.set_size(Size::Fixed(12, 11)).unwrap();
    typed.set_directions(Directions::ALL);
    typed.set_language("es".parse().unwrap());
    typed.set_fold_accents(true);
    typed.set_lowercase(true);
    typed.set_shape(Shape::named("heart").unwrap());
    typed.set_message("hola, amigo").unwrap();
    typed.set_pad_message(true);
    typed.add_secret_word("sol").unwrap();
    typed.add_secret_word("luna").unwrap();
    for (name, value) in [
        ("size", "12x11"),
        ("directions", "all"),
        ("language", "es"),
        ("fold-accents", "true"),
        ("lowercase", "true"),
        ("shape", "heart"),
        ("message", "hola, amigo"),
        ("pad_message", "true"),
        ("secret", "sol, luna,"),
        ("allow-repeats", "false"),
    ] {
        named.set_option(name, value).unwrap();
    }
    assert_eq!(named.generate(1).unwrap().to_json(), typed.generate(1).unwrap().to_json());
}

#[test]
fn a_page_option_goes_by_either_of_its_names() {
    let mut layout = Layout::new();
    layout.set_option("trim", "6x9").unwrap();
    let page = |layout: &Layout| {
        let page = spec(&["four"]).generate(1).unwrap().render(Format::Html, layout).unwrap();
        String::from_utf8(page).unwrap()
    };
    assert!(page(&layout).contains("size: 432pt 648pt"));
    layout.set_option("paper", "A4").unwrap();
    layout.set_option("wording", "title=2 + 2 = 4").unwrap();
    assert!(page(&layout).contains("size: 595.28pt") && page(&layout).contains("2 + 2 = 4"));
}

#[test]
fn an_unknown_name_gets_the_nearest_one() {
    let error = assert_fails(spec(&["cat"]).set_option("direction", "all"), &["is directions"]);
    assert_eq!(error.status(), Status::InvalidArgument);
    assert_fails(Layout::new().set_option("largeprint", "true"), &["is large-print"]);
}

#[test]
fn a_bad_value_is_named_and_changes_nothing() {
    let mut spec = spec(&["cat"]);
    let before = spec.generate(1).unwrap().to_json();
    for (name, value, cause) in [
        ("size", "big", "\"big\" is no size"),
        ("lowercase", "yes", "true, false"),
        ("effort", "1.5", "whole number"),
        ("secret", "dog,???", "\"???\" has no letter"),
        ("block-file", "none.txt", "none.txt"),
    ] {
        assert_fails(spec.set_option(name, value), &[cause]);
    }
    assert_eq!(spec.generate(1).unwrap().to_json(), before);
}

#[test]
fn a_short_flag_only_expands_and_takes_back_only_itself() {
    let mut clued = Spec::new();
    clued.add_word("cat", Some("It purrs")).unwrap();
    let puzzle = clued.generate(1).unwrap();
    let written = |format, options: &[(&str, &str)]| {
        let mut layout = Layout::new();
        options.iter().for_each(|(name, value)| layout.set_option(name, value).unwrap());
        puzzle.render(format, &layout).unwrap()
    };
    let [on, off, pairs] = [("clues", "true"), ("clues", "false"), ("show", "pairs")];
    assert_eq!(written(Format::Json, &[on]), written(Format::Json, &[("show", "clues")]));
    assert_eq!(written(Format::Json, &[on, pairs, off]), written(Format::Json, &[pairs]));
    assert_eq!(written(Format::Csv, &[on, off]), written(Format::Csv, &[]));

    clued.set_option("blocklist", "strict").unwrap();
    clued.set_option("no-blocklist", "false").unwrap();
    assert!(clued.is_blocked("poo").unwrap());
    clued.set_option("no-blocklist", "true").unwrap();
    assert!(!clued.is_blocked("poo").unwrap());
}

#[test]
fn a_separator_begins_a_clue_on_any_line_that_has_it() {
    let read = |separator: &str, text: &str| {
        let mut options = ReadOptions::default();
        options.set_option("separator", separator).unwrap();
        let list = WordList::from_bytes(text.as_bytes(), &options).unwrap();
        let entries = list.entries().iter();
        let entries = entries.map(|it| format!("{}|{}", it.text(), it.clue().unwrap_or_default()));
        entries.collect::<Vec<_>>().join("/")
    };
    for (separator, text, entries) in [
        (" - ", "Polar bear\ndog - It barks, loudly", "Polar bear|/dog|It barks, loudly"),
        (" - ", "Size: 9x8\nx-ray\nowl – Wise - and old", "x-ray|/owl|Wise - and old"),
        (" - ", "word\ncat - It purrs", "word|/cat|It purrs"),
        (" - ", "word - clue\ncat - It purrs\nowl", "cat|It purrs/owl|"),
        (" - ", "cat - It purrs", "cat|It purrs"),
        (" - ", "cat, dog, owl", "cat|/dog|/owl|"),
        (" - ", "word,clue\n\"cat\",\"It - purrs\"", "cat|It - purrs"),
        ("=", "cat = It - purrs\ndog\nowl", "cat|It - purrs/dog|/owl|"),
    ] {
        assert_eq!(read(separator, text), entries, "{text}");
    }
    assert_fails(ReadOptions::default().set_option("separator", ""), &["is empty"]);
}
