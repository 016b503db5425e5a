//! Nothing in a list is lost or misread: each cell becomes a word, a clue or an option, or a notice
//! names it.

use proptest::prelude::*;
use wordgames::{
    Batch, Collection, ListLayout, Message, Puzzle, ReadOptions, Size, Spec, Task, WordList,
};

use crate::support::{read, seeded};

fn words(list: &WordList) -> Vec<&str> {
    list.entries().iter().map(|entry| entry.text()).collect()
}

fn clues(list: &WordList) -> Vec<&str> {
    list.entries().iter().map(|entry| entry.clue().unwrap_or_default()).collect()
}

fn said(notices: &[Message]) -> String {
    notices.iter().map(|notice| notice.with_flags() + "\n").collect()
}

fn by_column(text: &str, column: &str) -> WordList {
    let mut options = ReadOptions::default();
    options.column = Some(column.into());
    WordList::from_bytes(text.as_bytes(), &options).unwrap()
}

fn spec_of(list: &WordList) -> Spec {
    let mut spec = Spec::new();
    spec.add_list(list).unwrap();
    spec
}

fn texts(puzzle: &Puzzle) -> Vec<&str> {
    puzzle.words().map(|word| word.text).collect()
}

fn book(text: &str) -> Result<Batch, wordgames::Error> {
    let mut lists = Collection::new();
    lists.add_bytes("Untitled", text.as_bytes(), ListLayout::Auto, &ReadOptions::default())?;
    Spec::new().generate_book(&lists, 1, &Task::new())
}

fn contents(book: &Batch) -> Vec<String> {
    let line =
        |puzzle: &Puzzle| format!("{}: {}", puzzle.title().unwrap(), texts(puzzle).join(" "));
    book.puzzles().iter().map(line).collect()
}

#[test]
fn a_books_row_may_go_on_past_its_header() {
    for table in [
        "Title,Words\nPond,otter,heron,newt\nFarm,cow,hen,goat",
        "Theme;Word\nPond; otter; heron; newt\nFarm;cow;hen\n;goat",
    ] {
        assert_eq!(
            contents(&book(table).unwrap()),
            ["Pond: otter heron newt", "Farm: cow hen goat"]
        );
    }
}

#[test]
fn a_clue_keeps_its_commas() {
    for (table, clue) in [
        ("word,clue\ncat,a pet, furry and small", "a pet, furry and small"),
        ("Term;Hint\nant;has 1;000 sisters; all busy\nbee;hums", "has 1;000 sisters; all busy"),
        ("cat,a pet, furry and small\ndog,it barks at night", "a pet, furry and small"),
    ] {
        assert_eq!(clues(&read(table).unwrap())[0], clue);
    }
}

#[test]
fn what_is_not_used_is_named() {
    for (text, named) in [
        ("word,clue,level\ncat,purrs,easy\n", "\"level\""),
        ("word,clue,\ncat,purrs,ask Ann\n", "\"ask Ann\""),
        (r#"[{"word": "cat", "level": 2}]"#, "\"level\""),
        ("sep=,\nanswer\nquestion\nreply\n", "\"answer\""),
        ("sep=;\nterm\nsemester\n", "\"term\""),
    ] {
        assert!(said(read(text).unwrap().notices()).contains(named), "{text}");
    }
}

#[test]
fn headers_match_without_their_accents() {
    for header in
        ["palabra,definicion", "Reponse,Définition", "PALAVRA,DEFINIÇÃO", "Palabras,Definiciones"]
    {
        assert_eq!(
            clues(&read(format!("{header}\nluna,sale de noche")).unwrap()),
            ["sale de noche"]
        );
    }
}

#[test]
fn the_one_other_column_is_the_clues() {
    assert_eq!(clues(&by_column("French,English\nchien,dog", "French")), ["dog"]);
    assert_eq!(clues(&by_column("No,English,Español\n1,cat,gato", "espanol")), ["cat"]);
    assert_eq!(clues(&by_column("French,English,German\nchien,dog,Hund", "French")), [""]);
}

#[test]
fn a_number_above_words_and_numbers_is_the_size_only_where_one_is_needed() {
    for (text, first, all) in [
        ("1066\n1492\nColumbus\n", "\"1066\"", ["1066", "1492", "Columbus"]),
        ("12\ndozen\n144\n", "\"12\"", ["12", "dozen", "144"]),
    ] {
        let list = read(text).unwrap();
        assert!(said(list.notices()).contains(&format!("took {first} (line 1) for the size")));
        let mut spec = spec_of(&list);
        spec.set_size(Size::Fixed(9, 9)).unwrap();
        let puzzle = spec.generate(1).unwrap();
        assert_eq!((texts(&puzzle), puzzle.notices()), (all.into(), vec![]));
        let mut blocking = Spec::new();
        blocking.add_blocked_list(&list).unwrap();
        assert!(all.iter().all(|number| blocking.is_blocked(number).unwrap()));
    }
    assert_eq!(words(&read("2024\n2025\n").unwrap()), ["2024", "2025"]);
}

#[test]
fn a_marker_that_opens_most_lines_is_a_marker() {
    for text in [
        "a. cat\nb. dog\nc. owl",
        "(A) cat\n(B) dog\n(C) owl",
        "i. cat\nii. dog\niii. owl",
        "1 cat\n2 dog\n3 owl",
        "26 cat\n27 dog\n28 owl",
        "✓ cat\n✓ dog\n✓ owl",
        "[ ] cat\n[x] dog\n[ ] owl",
        "1.  cat\n2.  dog\n3.  owl",
        "1. cat 2. dog 3. owl",
        "• cat   • dog\n• owl",
    ] {
        assert_eq!(words(&read(text).unwrap()), ["cat", "dog", "owl"], "{text}");
    }
    for text in ["1. cat    6. fish\n2. dog    7. cow", "1) cat\t3) fish\n2) dog\t4) cow"] {
        assert_eq!(words(&read(text).unwrap()), ["cat", "fish", "dog", "cow"], "{text}");
    }
}

#[test]
fn what_does_not_count_up_is_no_marker() {
    for text in ["7 dwarfs\n3 bears\n101 dalmatians", "E. coli\nT. rex\nC. elegans"] {
        assert_eq!(words(&read(text).unwrap()), text.lines().collect::<Vec<_>>());
    }
    assert_eq!(words(&by_column("2 doves\n3 hens", "line")), ["2 doves", "3 hens"]);
}

#[test]
fn a_separator_that_splits_most_lines_is_a_separator() {
    for mark in ["- ", " -", "=", ":", " -> ", "—", " / ", "     "] {
        let list = read(format!("cat{mark}a small pet\nx-ray{mark}it shows bones")).unwrap();
        assert_eq!(words(&list), ["cat", "x-ray"], "{mark:?}");
        assert_eq!(clues(&list), ["a small pet", "it shows bones"], "{mark:?}");
    }
    assert_eq!(clues(&read("cat=gato\ndog=perro").unwrap()), ["gato", "perro"]);
    assert_eq!(clues(&read("cat (gato)\ndog (perro)").unwrap()), ["gato", "perro"]);
    assert_eq!(
        words(&read("x-ray\nt-shirt\n10:30 train").unwrap()),
        ["x-ray", "t-shirt", "10:30 train"]
    );
}

#[test]
fn a_labelled_line_gives_the_size_or_the_title() {
    for text in [
        "Size: 10x10\nTitle: Fourth of July\nflag\nparade",
        "title = Fourth of July\n\nGrid size: 10 by 10\n\nflag, parade",
        "Fourth of July\nSize: 10\nflag: it waves\nparade: it marches",
        "Title:,Fourth of July\nSize,10x10\nword,clue\nflag,it waves\nparade,it marches",
    ] {
        let puzzle = spec_of(&read(text).unwrap()).generate(1).unwrap();
        assert_eq!(
            (puzzle.title(), puzzle.width(), texts(&puzzle)),
            (Some("Fourth of July"), 10, vec!["flag", "parade"]),
            "{text}"
        );
    }
    assert_eq!(
        words(&read("Theme: the central idea\nPlot: what happens").unwrap()),
        ["Theme", "Plot"]
    );
}

#[test]
fn a_sentence_among_marked_items_is_skipped_with_a_notice() {
    for text in [
        "• otter\n• heron\nPractise these at home\n• knot\n• lamb",
        "1. otter\n2. heron\n3. knot\n4. lamb\nPractise these at home",
    ] {
        let list = read(text).unwrap();
        assert_eq!(words(&list), ["otter", "heron", "knot", "lamb"]);
        assert!(said(list.notices()).contains("\"Practise these at home\""));
    }
}

#[test]
fn runs_of_spaces_make_columns() {
    let list = read("otter   heron   newt\nfrog    toad    carp").unwrap();
    assert_eq!(words(&list), ["otter", "heron", "newt", "frog", "toad", "carp"]);
    let list = read("sea lion  orca  blue whale\ncod  eel  manta ray\nray").unwrap();
    assert_eq!(words(&list), ["sea lion", "orca", "blue whale", "cod", "eel", "manta ray", "ray"]);
}

#[test]
fn single_spaces_split_only_when_asked() {
    for (text, count) in
        [("cat cow hen pig owl fox", 6), ("red tan blue pink\ngold grey teal lime", 8)]
    {
        let list = read(text).unwrap();
        assert_eq!(words(&list), text.lines().collect::<Vec<_>>());
        assert!(said(list.notices()).contains("--column spaces"));
        assert_eq!(by_column(text, "spaces").entries().len(), count);
    }
}

#[test]
fn a_line_may_lack_its_outer_quotes() {
    for text in [r#"oak","elm","ash","fir"#, r#"oak"; "elm"; "ash"; "fir""#] {
        assert_eq!(words(&read(text).unwrap()), ["oak", "elm", "ash", "fir"]);
    }
}

#[test]
fn a_spelling_dictionary_loses_its_count_and_flags() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("en.dic");
    for text in ["3\nfrog/SM\npike/S\nmud/M\n", "90\r\nfrog/12,7\tpo:noun\r\npike\r\nmud\r\n"] {
        std::fs::write(&path, text).unwrap();
        let list = WordList::read(&path, &ReadOptions::default()).unwrap();
        assert_eq!(words(&list), ["frog", "pike", "mud"]);
    }
    assert_eq!(words(&read("9\nAC/DC\nand/or\n").unwrap()), ["AC/DC", "and/or"]);
}

#[test]
fn plain_text_is_never_refused_for_its_first_letters() {
    for text in ["WEBSITE\nWEBPAGE", "GIF89a\nBMW", "MZUNGU\nRIFF", "ID3\nOggS"] {
        assert_eq!(words(&read(text).unwrap()), text.lines().collect::<Vec<_>>());
    }
}

#[test]
fn json_holds_the_lists_of_a_book() {
    for json in [
        r#"[{"title": "Pond", "words": ["otter", "newt"]}, {"title": "Farm", "words": ["cow"]}]"#,
        r#"{"puzzles": [{"theme": "Pond", "words": "otter, newt"}, {"theme": "Farm", "words": [{"word": "cow"}]}]}"#,
        r#"{"Pond": ["otter", "newt"], "Farm": ["cow"]}"#,
    ] {
        assert_eq!(contents(&book(json).unwrap()), ["Pond: otter newt", "Farm: cow"], "{json}");
    }
}

#[test]
fn titles_that_differ_in_case_are_one() {
    assert_eq!(contents(&book("title,word\nFARM,cow\nFarm,sheep").unwrap()), ["FARM: cow sheep"]);
    assert_eq!(contents(&book("topic,term\nL'été,sun\nl'ÉTÉ ,sea").unwrap()), ["L'été: sun sea"]);
}

#[test]
fn a_number_in_a_files_name_is_an_order_only_if_all_have_one() {
    let titles = |names: &[&str]| {
        let folder = tempfile::tempdir().unwrap();
        let mut lists = Collection::new();
        for name in names {
            let path = folder.path().join(name);
            std::fs::write(&path, "cat\n").unwrap();
            lists.add_path(path, ListLayout::Auto, &ReadOptions::default()).unwrap();
        }
        let book = Spec::new().generate_book(&lists, 1, &Task::new()).unwrap();
        book.puzzles().iter().map(|puzzle| puzzle.title().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(titles(&["50_states.txt", "animals.txt"]), ["50 states", "Animals"]);
    assert_eq!(titles(&["7-wonders.txt"]), ["7 wonders"]);
    assert_eq!(titles(&["1_farm.txt", "2_pond.txt"]), ["Farm", "Pond"]);
}

#[test]
fn the_headings_of_an_index_are_passed_over() {
    for text in ["A\nAlbania\nAngola\nB\nBelize", "Albania\nAngola\nX\nB\nBelize\nZ"] {
        let list = read(text).unwrap();
        for seed in 0..20 {
            let puzzle = spec_of(&list.pick(2, seed).unwrap()).generate(seed).unwrap();
            assert!(puzzle.word_count() == 2 && said(&puzzle.notices()).contains("\"B\" (line"));
        }
        let solution = spec_of(&list).solve(b"ANGOLA\nBELIZE").unwrap();
        assert_eq!(solution.missing().collect::<Vec<_>>(), ["Albania"]);
        assert!(said(&solution.notices).contains("single letters"));
    }
    let index = read("A\nAlbania\nB\nBelize").unwrap();
    assert_eq!(texts(&spec_of(&index).generate(1).unwrap()), ["Albania", "Belize"]);
}

/// A random file in which each cell is a different made-up word.
#[derive(Debug)]
struct File {
    text: String,
    /// Each cell's word, with those of the cells above it in its column.
    cells: Vec<(String, Vec<String>)>,
}

type Row = (usize, Vec<usize>);

fn file(header: Option<Vec<&str>>, rows: Vec<Row>, delimiter: &str) -> File {
    const OPENINGS: [&str; 12] = ["", "", "", "", "", "", "", "• ", "1. ", "# ", "\n", "Title: "];
    const FORMS: [&str; 8] = ["{}", "{}", "{}", "{}", "", "a {} here", "\"{}, too\"", "{}:"];
    let mut columns = vec![Vec::new(); 4];
    for (above, name) in columns.iter_mut().zip(header.iter().flatten()) {
        above.push(format!("\"{name}\""));
    }
    let mut text = header.map_or(String::new(), |names| names.join(delimiter) + "\n");
    let mut cells = Vec::new();
    for (row, (opening, forms)) in rows.into_iter().enumerate() {
        let mut line = Vec::new();
        // An empty cell would become part of a bullet, or of a wider gap.
        let shows_empty = !delimiter.starts_with([' ', '=']) && OPENINGS[opening].trim().is_empty();
        let forms = forms.into_iter().filter(|&form| shows_empty || !FORMS[form].is_empty());
        for (column, form) in forms.enumerate() {
            let word =
                format!("zq{}{}", char::from(b'a' + row as u8), char::from(b'a' + column as u8));
            // Quotes that follow a bullet do not hold a cell together.
            let form =
                if column == 0 && !shows_empty && FORMS[form].contains('"') { 0 } else { form };
            line.push(FORMS[form].replace("{}", &word));
            // A glossary has two columns, and the second takes the rest of the line.
            let column = if [" - ", "="].contains(&delimiter) { column.min(1) } else { column };
            if !FORMS[form].is_empty() {
                // A comment is named by its first cell.
                let is_in_comment = OPENINGS[opening] == "# " && column > 0;
                // In a glossary, what follows a colon may be a clue.
                if OPENINGS[opening] == "Title: " && column == 0 {
                    columns[1].push(word.clone());
                    cells.push((word.clone(), columns[..2].concat()));
                } else if !is_in_comment {
                    cells.push((word.clone(), columns[column].clone()));
                }
                columns[column].push(word);
            }
        }
        text += &format!("{}{}\n", OPENINGS[opening], line.join(delimiter));
    }
    File { text, cells }
}

fn files() -> impl Strategy<Value = File> {
    let names =
        prop::sample::select(vec!["word", "clue", "title", "level", "French", "answer", ""]);
    let header = prop::option::of(prop::collection::vec(names, 1..4));
    let row = (0..12_usize, prop::collection::vec(0..8_usize, 1..5));
    let delimiter = prop::sample::select(vec![",", ", ", ";", "\t", "|", " - ", "=", "   "]);
    (header, prop::collection::vec(row, 1..6), delimiter)
        .prop_map(|(header, rows, delimiter)| file(header, rows, delimiter))
}

/// A cell is accounted for if it is in the result or a notice, or its column is named as unused.
fn check_account(file: &File, result: &str, notices: &str) -> Result<(), TestCaseError> {
    let unused: String = notices.lines().filter(|line| line.contains("columns unused")).collect();
    // A notice names eight things, each by its first sixty characters.
    let is_cut_short = notices.contains(" more") || notices.contains('…');
    for (word, above) in &file.cells {
        let is_named = result.contains(word) || notices.contains(word);
        let is_in_unused_column = above.iter().any(|first| unused.contains(first));
        prop_assert!(
            is_named || is_in_unused_column || is_cut_short,
            "{word} of\n{}\n{notices}",
            file.text
        );
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn every_cell_of_a_list_is_accounted_for(file in files()) {
        if let Ok(list) = read(&file.text) {
            let result = format!("{:?} {:?} {:?}", words(&list), clues(&list), list.title());
            check_account(&file, &result, &said(list.notices()))?;
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_cell_of_a_book_is_accounted_for(file in files()) {
        if let Ok(book) = book(&file.text) {
            check_account(&file, &book.to_json(), &said(book.notices()))?;
        }
    }
}
