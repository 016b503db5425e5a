//! The solver, on the specification's grids, on ours and on random ones.

use std::collections::BTreeSet;

use proptest::prelude::*;
use wordgames::{Format, Layout, Shape, Solution, Spec};

use crate::oracle::{Grid, Run, leftover, letters};
use crate::support::{assert_fails, fixture, list, seeded, sized, spec};

fn solved(grid: &str, words: &[&str]) -> Solution {
    spec(words).solve(grid.as_bytes()).unwrap()
}

#[test]
fn the_specifications_grids_give_its_positions() {
    let report = |name| spec(&list("cafe12")).solve(fixture(name).as_bytes()).unwrap().to_string();
    let first = [
        "amazing is at 2 5",
        "zoo is at 2 8",
        "house is at 15 11",
        "mouse is at 14 12",
        "croissant is at 8 7",
        "coffee is at 8 7",
        "milk is at 10 0",
        "tea is at 12 0",
        "scone is at 7 2",
        "brownie is at 5 4",
        "napkin is at 4 10",
        "fudge is at 6 10",
        "milk is at 1 1",
        "milk occurs 2 times",
    ];
    first
        .into_iter()
        .for_each(|line| assert!(report("specification-grid-1.txt").contains(line), "{line}"));
    let second = [
        "amazing is at 4 12 (horizontal)",
        "zoo is at 4 15 (vertical)",
        "house is at 5 9 (diagonal)",
        "mouse is at 0 3 (diagonal)",
        "croissant is at 3 5 (diagonal)",
        "coffee is at 16 7 (horizontal)",
        "milk is at 18 7 (horizontal)",
        "tea is at 5 6 (diagonal)",
        "scone is at 8 15 (horizontal)",
        "brownie is at 6 17 (vertical)",
        "napkin is at 15 0 (horizontal)",
        "fudge is at 17 0 (horizontal)",
    ];
    second
        .into_iter()
        .for_each(|line| assert!(report("specification-grid-2.txt").contains(line), "{line}"));
}

#[test]
fn a_grid_is_read_in_every_form() {
    for grid in [
        "CAT\nXOZ\n",
        "c a t\r\nx o z",
        "  C  A  T \n\n  X  O  Z\n",
        "C,A,T\nX,O,Z\n",
        "\u{feff}\"c\";\"a\";\"t\"\nx; o; z",
        "C\tA\tT\nX\tO\tZ",
        " CAT\nXOZ",
    ] {
        let solution = solved(grid, &["cat", "dog"]);
        assert_eq!(
            solution.to_string(),
            "cat is at 0 0 (horizontal)\ndog is missing\nleftover (3): XOZ\n",
            "{grid:?}"
        );
    }
}

#[test]
fn our_own_output_is_solved_in_every_format_and_script() {
    for words in [
        ["polar bear", "niño", "Fuß"],
        ["ねこ", "さかな", "うさぎ"],
        ["क्षमा", "पानी", "किताब"],
        ["σκύλος", "γάτα", "σπίτι"],
    ] {
        for (shape, is_lowercase) in [("heart", false), ("ring", true)] {
            let mut spec = sized(&words, 14, 14, "all");
            spec.set_shape(Shape::named(shape).unwrap());
            spec.set_lowercase(is_lowercase);
            spec.set_title("A title").unwrap();
            let puzzle = spec.generate(1).unwrap();
            for format in [Format::Text, Format::Csv, Format::Json] {
                let solution = crate::support::spec(&words)
                    .solve(&puzzle.render(format, &Layout::new()).unwrap())
                    .unwrap();
                let found: Vec<_> =
                    solution.words.iter().flat_map(|word| word.occurrences.clone()).collect();
                assert_eq!(
                    found,
                    puzzle.words().map(|word| word.placement).collect::<Vec<_>>(),
                    "{format:?}\n{puzzle}"
                );
                assert_eq!(solution.leftover_count, leftover(&puzzle).len());
            }
        }
    }
}

#[test]
fn a_file_may_hold_the_words_beside_the_grid() {
    for file in [
        "CAT\nOXZ\nWQJ\n\nCAT\nCOW\n",
        "CAT\nCOW\n\nCAT\nOXZ\nWQJ\n",
        "C A T\nO X Z\nW Q J\nWords:\ncat\ncow\n",
        "Pets\n\nCAT\nOXZ\nWQJ\n-----\ncat cow\n",
        "Word list\n1. cat\n2. cow\nGrid\nc a t\no x z\nw q j",
        "CAT,COW\nC,A,T\nO,X,Z\nW,Q,J",
        "cat; cow\r\nC;A;T\r\nO;X;Z\r\nW;Q;J\r\n",
        "3 3\nC A T\nO X Z\nW Q J\n2\nCAT\nCOW",
        "3x3\nCAT\nOXZ\nWQJ\n\ncat, cow",
    ] {
        let own = Spec::new().solve(file.as_bytes()).unwrap();
        assert_eq!(
            own.to_string().to_lowercase(),
            "cat is at 0 0 (horizontal)\ncow is at 0 0 (vertical)\nleftover (4): xzqj\n",
            "{file:?}"
        );
        assert_eq!(solved(file, &["cat", "cow"]).missing().count(), 0, "{file:?}");
    }
    assert_fails(Spec::new().solve(b"C A T\nO X Z\n"), &["no words"]);
}

#[test]
fn a_size_line_is_no_row() {
    for grid in ["3 2\nCAT\nXOZ", "3\nC A T\nX O Z", "Size: 3x2\nC,A,T\nX,O,Z"] {
        assert_eq!(
            solved(grid, &["cat"]).to_string(),
            "cat is at 0 0 (horizontal)\nleftover (3): XOZ\n"
        );
    }
}

#[test]
fn our_own_text_is_solved_in_any_drawn_shape() {
    for drawing in [
        "#....\n#....\n#....\n#####",
        "##...\n##...\n#####\n#####",
        "#####\n##.##\n#####",
        "####\n####\n....\n####",
        ".####\n#####\n#####",
    ] {
        let mut spec = spec(&["cat", "ox"]);
        spec.set_shape(Shape::from_bytes(drawing.as_bytes()).unwrap());
        let puzzle = spec.generate(1).unwrap();
        assert!(
            solved(&puzzle.to_string(), &["cat", "ox"]).to_string().starts_with(&puzzle.key()),
            "{puzzle}"
        );
        for format in [Format::Csv, Format::Json] {
            let own = Spec::new().solve(&puzzle.render(format, &Layout::new()).unwrap()).unwrap();
            assert!(own.to_string().starts_with(&puzzle.key()), "{format:?}\n{puzzle}");
        }
    }
}

#[test]
fn json_that_is_not_ours_is_never_called_damaged() {
    for json in [r#"{"grid": ["CAT", "XOZ"]}"#, r#"[["C", "A"], ["T", "X"]]"#, r#"{"format": 2}"#] {
        let error =
            assert_fails(spec(&["cat"]).solve(json.as_bytes()), &["not a wordgames puzzle"]);
        let opening = assert_fails(wordgames::Puzzle::from_json(json), &["not a wordgames puzzle"]);
        assert!(!format!("{error}{opening}").contains("damaged"));
    }
}

#[test]
fn blocked_words_are_reported_unless_inside_a_listed_one() {
    let solution = solved("CLASS\nQXESQ\n", &["class"]);
    assert!(
        solution.blocked.len() == 1
            && solution.to_string().contains("blocked: SEX is at 1 3 (horizontal, left)")
    );
    assert!(solution.to_json().contains(r#""blocked":[{"text":"SEX","occurrences":[{"row":1,"column":3,"direction":"w","length":3}]}]"#));
}

#[test]
fn a_faulty_grid_is_refused_with_its_row() {
    let fails =
        |grid: &str, parts: &[&str]| _ = assert_fails(spec(&["cat"]).solve(grid.as_bytes()), parts);
    fails("C A T\n\nD O\nP I G\n", &["row 2 (line 3) has 2 cells", "have 3"]);
    fails("CATS\nDOG\nPIG\n", &["row 1"]);
    fails("C,A,T\nD,OG,X\n", &["\"OG\" on line 2"]);
    fails("\n \n", &["no letters"]);
}

#[test]
fn a_long_list_is_found_whole() {
    let words = list("dictionary10000");
    let puzzle = sized(&words, 400, 400, "all").generate(1).unwrap();
    let solution = spec(&words).solve(puzzle.to_string().as_bytes()).unwrap();
    assert!(solution.words.iter().zip(puzzle.words()).all(|(found, word)| {
        found
            .occurrences
            .iter()
            .any(|it| *it == word.placement || it.start() == word.placement.end())
    }));
}

#[test]
fn a_long_list_of_words_that_end_alike_is_found_whole() {
    let stems = list("dictionary10000");
    let words: Vec<String> = stems[..1_200].iter().map(|stem| format!("{stem}ification")).collect();
    let puzzle = sized(&words, 260, 260, "all").generate(1).unwrap();
    crate::oracle::assert_sound(&puzzle, &words);
    assert_eq!(spec(&words).solve(puzzle.to_string().as_bytes()).unwrap().missing().count(), 0);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_occurrence_is_found(
        rows in (1..8_usize).prop_flat_map(|width| prop::collection::vec(prop::collection::vec(prop::sample::select(vec!['A', 'Á', 'B']), width), 1..8)),
        words in prop::collection::btree_set("[aáb]{2,4}", 1..8),
    ) {
        let (words, text) = (Vec::from_iter(words), rows.iter().map(|row| String::from_iter(row) + "\n").collect::<String>());
        let grid = Grid::new(rows);
        for word in spec(&words).solve(text.as_bytes()).unwrap().words {
            let run = |it: &wordgames::Placement| Run::from_iter(it.cells().map(|cell| (cell.row as i32, cell.column as i32)).collect::<BTreeSet<_>>());
            let mut found: Vec<Run> = word.occurrences.iter().map(run).collect();
            found.sort();
            prop_assert_eq!(found, Vec::from_iter(grid.copies(&letters(&word.text))));
        }
    }
}
