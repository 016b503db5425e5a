//! Class sets and books, before they are printed.

use std::collections::HashSet;

use wordgames::{
    Batch, Collection, ListLayout, Puzzle, ReadOptions, Size, Spec, Status, Task, WordList, themes,
};

use crate::oracle::assert_sound;
use crate::support::{assert_fails, list, sized, word_list};

fn book(table: &str, layout: ListLayout) -> Result<Batch, wordgames::Error> {
    let mut lists = Collection::new();
    lists.add_bytes("Untitled", table.as_bytes(), layout, &ReadOptions::default())?;
    Spec::new().generate_book(&lists, 1, &Task::new())
}

fn contents(book: &Batch) -> Vec<String> {
    let words =
        |puzzle: &Puzzle| puzzle.words().map(|word| word.text).collect::<Vec<_>>().join(" ");
    book.puzzles()
        .iter()
        .map(|puzzle| format!("{}: {}", puzzle.title().unwrap(), words(puzzle)))
        .collect()
}

#[test]
fn copies_all_differ_or_are_refused() {
    let spec = sized(&list("cafe12"), 15, 15, "all");
    let set = spec.generate_copies(30, 7, &Task::new()).unwrap();
    set.puzzles().iter().for_each(|puzzle| assert_sound(puzzle, &list("cafe12")));
    assert_eq!(set.puzzles().iter().map(Puzzle::key).collect::<HashSet<_>>().len(), 30);
    assert_eq!(
        set.puzzles()[5].to_json(),
        spec.generate(set.puzzles()[5].seed()).unwrap().to_json()
    );
    let cramped = sized(&["cat", "dog", "pig"], 3, 3, "e");
    assert_eq!(
        cramped
            .generate_copies(6, 1, &Task::new())
            .unwrap()
            .puzzles()
            .iter()
            .map(Puzzle::key)
            .collect::<HashSet<_>>()
            .len(),
        6
    );
    assert_fails(cramped.generate_copies(7, 1, &Task::new()), &["only 6 different"]);
}

#[test]
fn one_table_holds_many_lists_in_any_layout() {
    let tables = [
        ("title,word\nPets,cat\nFarm,cow\nPets,dog\nFarm,hen\n", ListLayout::Auto),
        ("Word;Clue;Theme\ncat;purrs;Pets\ndog;barks;\ncow;moos;Farm\nhen;;\n", ListLayout::Auto),
        ("Title,Words\nPets,\"cat, dog\"\nFarm,\"cow, hen\"\n", ListLayout::Auto),
        ("Pets,cat,dog\nFarm,cow,hen\n", ListLayout::Rows),
        ("Title,Word 1,Word 2\nPets,cat,dog\nFarm,cow,hen\n", ListLayout::Rows),
        ("Pets,Farm\ncat,cow\ndog,\n,hen\n", ListLayout::Columns),
    ];
    for (table, layout) in tables {
        assert_eq!(
            contents(&book(table, layout).unwrap()),
            ["Pets: cat dog", "Farm: cow hen"],
            "{table}"
        );
    }
    assert_eq!(contents(&book("cat\ndog\n", ListLayout::Auto).unwrap()), ["Untitled: cat dog"]);
    assert_fails(
        book("sep=,\nPets,cat,dog\nFarm,cow,hen\n", ListLayout::Auto),
        &["each row or each column", "lists"],
    );
}

#[test]
fn a_folder_gives_its_lists_in_natural_order_and_all_its_faults_together() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    let make = || {
        let (mut lists, mut spec) = (Collection::new(), Spec::new());
        lists.add_path(folder.path(), ListLayout::Auto, &ReadOptions::default())?;
        spec.set_size(Size::Fixed(6, 6))?;
        spec.generate_book(&lists, 1, &Task::new())
    };
    [
        ("week 10.txt", "cow"),
        ("week 2.csv", "word\nhen"),
        ("01_farm_pets.txt", "cat"),
        ("cover.png", ""),
        (".hidden", ""),
        (if cfg!(windows) { ".icon" } else { "Icon\r" }, ""),
    ]
    .into_iter()
    .for_each(|(name, text)| write(name, text));
    assert_eq!(contents(&make().unwrap()), ["Farm pets: cat", "Week 2: hen", "Week 10: cow"]);
    assert!(make().unwrap().notices()[0].to_string().contains("cover.png"));
    write("zoo.txt", "hippopotamus");
    write("empty.txt", "");
    assert_fails(
        make(),
        &["2 of 5 lists failed", "\"Zoo\": \"hippopotamus\" (line 1)", "\"Empty\"", "no words"],
    );
}

#[test]
fn a_puzzle_depends_on_its_own_list_alone_whatever_the_threads() {
    let make = |first: Option<WordList>, threads| {
        let (mut lists, mut task) = (Collection::new(), Task::new());
        first.into_iter().for_each(|list| lists.add_list("First", list).unwrap());
        for theme in themes().iter().take(30).chain(&themes()[..1]) {
            lists.add_list(theme.title(), WordList::theme(theme.name()).unwrap()).unwrap();
        }
        task.set_threads(threads).unwrap();
        crate::support::with(Spec::new(), "pick=2")
            .generate_book(&lists, 9, &task)
            .unwrap()
            .puzzles()
            .iter()
            .map(Puzzle::to_json)
            .collect::<Vec<_>>()
    };
    let plain = make(None, 1);
    assert_eq!(plain, make(None, 5));
    assert_eq!(plain, make(Some(word_list(&["one", "two"])), 2)[1..]);
    assert_ne!(plain.first(), plain.last());
}

#[test]
fn a_batch_can_be_cancelled() {
    let mut task = Task::new();
    task.set_progress(|share| share < 0.5);
    assert_eq!(
        sized(&["cat"], 9, 9, "all").generate_copies(50, 1, &task).unwrap_err().status(),
        Status::Cancelled
    );
}

#[test]
fn a_damaged_or_newer_batch_is_refused() {
    let json = book("Pets,cat\nFarm,cow", ListLayout::Rows).unwrap().to_json();
    let changed = |from: &str, to: &str| Batch::from_json(&json.replacen(from, to, 1));
    assert_fails(changed("\"cow\"", "\"pig\""), &["puzzle 2", "does not have \"pig\""]);
    assert_fails(changed("\"version\":1", "\"version\":3"), &["version 3", "newer"]);
    assert_fails(changed("\"puzzles\":", "\"puzzles\":[],\"other\":"), &["no puzzle"]);
}
