//! Any bytes as a word list, a book's lists and words to exclude. What is read must be usable.

#![no_main]

use wordgames::{Collection, Dictionary, ReadOptions, Spec, WordList};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut options = ReadOptions::default();
    options.column = [None, None, Some("2"), Some("all"), Some("clue"), Some("spaces"), None]
        [bytes.len() % 7]
        .map(String::from);
    options.header = [None, Some(true), None, Some(false)][bytes.len() % 4];
    options.clue_column = ["3", "none"].get(bytes.len() % 11).map(|it| it.to_string());
    options.separator =
        ["space", "line", "-", ",", " - "].get(bytes.len() % 13).map(|it| it.to_string());
    let layout = ["auto", "rows", "columns", "sheets", "headings"][bytes.len() % 5];
    let mut lists = Collection::new();
    if lists.add_bytes("Title", bytes, layout.parse().unwrap(), &options).is_ok() {
        let _ = lists.reading();
    }
    let _ = Spec::new().set_option_bytes("exclude", bytes);
    let Ok(list) = WordList::from_bytes(bytes, &options) else { return };
    assert_eq!(WordList::from_json(&list.reading()).unwrap().entries().len(), list.entries().len());
    assert!(
        list.entries()
            .iter()
            .all(|it| !it.text().is_empty() && !it.text().contains(char::is_control))
    );
    if let Ok(mut game) = Dictionary::new(&list, 1).and_then(|mut words| words.new_game()) {
        while !game.is_word_complete() {
            game.hint().unwrap();
        }
    }
    let mut spec = Spec::new();
    spec.add_list(&list).unwrap();
    spec.set_blocklist(false);
    let _ = spec.solve(b"AB\nCD");
});
