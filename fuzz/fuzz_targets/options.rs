//! Any text as the value of each option that names no file, and as an introduction. What is taken must
//! make a puzzle and its pages, or a clear error.

#![no_main]

use std::time::Duration;

use wordgames::for_the_command::{OptionInfo, book_options, page_options, puzzle_options};
use wordgames::{Batch, Format, Kind, Layout, Spec, Task};

fn without_files(options: Vec<OptionInfo>) -> Vec<&'static str> {
    options.iter().filter(|it| !it.names_file()).map(|it| it.name).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut spec = Spec::new();
    spec.add_word("otter", Some("It floats")).unwrap();
    spec.add_word("heron", Some("It wades")).unwrap();
    spec.add_word("newt", Some("It swims")).unwrap();
    spec.set_kind(Kind::ALL[bytes.len() % Kind::ALL.len()]);
    let mut layout = Layout::new();
    let of_spec = without_files([puzzle_options(), book_options(false)].concat());
    let of_page = without_files(page_options());
    // Each line is a character that chooses the option, and then its value.
    for line in String::from_utf8_lossy(bytes).lines().take(4) {
        let mut characters = line.chars();
        let choice =
            characters.next().map_or(0, |it| it as usize) % (of_spec.len() + of_page.len());
        let _ = match of_spec.get(choice) {
            Some(name) => spec.set_option(name, characters.as_str()),
            None => layout.set_option(of_page[choice - of_spec.len()], characters.as_str()),
        };
    }
    let mut task = Task::new();
    task.set_timeout(Some(Duration::from_millis(50)));
    let Ok(puzzle) = spec.make_with(1, &task) else { return };
    let mut book = Batch::from(puzzle);
    let _ = book.add_intro_bytes(bytes);
    assert_eq!(Batch::from_json(&book.to_json()).unwrap().to_json(), book.to_json());
    let format = [Format::Html, Format::Pdf, Format::Cover][bytes.len() % 3];
    let _ = book.render_with(format, &layout, &task);
});
