//! Any bytes as a word list and as a book's lists. What is read must be usable.

#![no_main]

use wordgames::{Collection, Dictionary, ListLayout, ReadOptions, Spec, WordList};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut options = ReadOptions::default();
    options.column = [None, None, Some("2"), Some("all"), Some("clue"), Some("spaces"), None]
        [bytes.len() % 7]
        .map(String::from);
    let layout = [ListLayout::Auto, ListLayout::Rows, ListLayout::Columns][bytes.len() % 3];
    let _ = Collection::new().add_bytes("Title", bytes, layout, &options);
    let Ok(list) = WordList::from_bytes(bytes, &options) else { return };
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
