//! The `wordgames` command, as a user at a shell meets it.

use std::fs;

use assert_cmd::Command;
use tempfile::TempDir;

use crate::support::{fixture, path};

struct Shell(TempDir);

impl Shell {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("dir")).unwrap();
        fs::copy(path("examples/input.txt"), folder.path().join("dir/input.txt")).unwrap();
        Self(folder)
    }

    /// The exit status, standard output and standard error.
    fn run(&self, arguments: &str, input: &str) -> (i32, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wordgames"));
        let output = command
            .current_dir(self.0.path())
            .args(arguments.split(' '))
            .write_stdin(input)
            .output()
            .unwrap();
        let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    }

    #[track_caller]
    fn ok(&self, arguments: &str, input: &str) -> String {
        let (status, output, errors) = self.run(arguments, input);
        assert_eq!((status, errors.as_str()), (0, ""), "{arguments}");
        output
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn search_writes_the_grid_beside_its_input_and_prints_the_key() {
    let shell = Shell::new();
    let key = shell.ok("search dir/input.txt --seed 42", "");
    assert_eq!(shell.read("dir/output_input.txt"), fixture("input-seed-42.txt"));
    assert!(
        key.lines().count() == 12
            && shell.ok("solve dir/output_input.txt dir/input.txt", "").starts_with(&key)
    );
    assert_eq!(
        shell.ok("search - --seed 42", &shell.read("dir/input.txt")),
        fixture("input-seed-42.txt")
    );
    assert_eq!(shell.ok("search dir/input.txt --seed 42 -o -", ""), fixture("input-seed-42.txt"));
}

#[test]
fn the_output_takes_the_formats_extension_and_the_format_the_outputs() {
    let shell = Shell::new();
    shell.write("list.csv", "word\ncat\n");
    let cases = [
        ("search list.csv", "output_list.txt", " "),
        ("search dir/input.txt --format json", "dir/output_input.json", "wordgames.puzzle"),
        ("search list.csv -o page.HTML", "page.HTML", "<!DOCTYPE"),
        ("search list.csv -o a.dat --format csv", "a.dat", "word,clue"),
        ("search list.csv -o grid.txt --key-file key.txt", "key.txt", "cat is at"),
    ];
    for (arguments, file, part) in cases {
        shell.ok(arguments, "");
        assert!(shell.read(file).contains(part), "{arguments}");
    }
}

#[test]
fn a_failure_names_the_flag_and_leaves_an_earlier_file_whole() {
    let shell = Shell::new();
    shell.write("zoo.txt", "10 10\ncat\n\nhippopotamus\n");
    shell.write("output_zoo.txt", "earlier");
    let expected = "error: \"hippopotamus\" (line 4) has 12 letters, too long for a 10x10 grid; use --size 12x12\n";
    assert_eq!(shell.run("search zoo.txt", ""), (1, String::new(), expected.into()));
    assert_eq!(shell.read("output_zoo.txt"), "earlier");
    assert_eq!(fs::read_dir(shell.0.path()).unwrap().count(), 3);
}

#[test]
fn an_input_is_never_overwritten() {
    let shell = Shell::new();
    for arguments in [
        "search dir/input.txt -o dir/../dir/input.txt",
        "play dir/input.txt --save dir/input.txt",
        "book dir -o dir/input.txt",
    ] {
        let (status, _, errors) = shell.run(arguments, "");
        assert!(status == 1 && errors.contains("would be overwritten"), "{arguments}: {errors}");
    }
    assert!(shell.read("dir/input.txt").starts_with("20 20"));
}

#[test]
fn wrong_usage_exits_with_2_and_a_failure_with_1() {
    let shell = Shell::new();
    let cases = [
        ("search", 2),
        ("search --words ab --size big", 2),
        ("search --words ab --directions up", 2),
        ("search --words ab -o a.docx", 2),
        ("search none.txt", 1),
        ("search --words ab --size 0", 1),
        ("search --theme none", 1),
        ("guess --min-length 40", 1),
        ("play --resume dir/input.txt", 1),
    ];
    for (arguments, expected) in cases {
        let (status, output, errors) = shell.run(arguments, "");
        assert!(
            status == expected && output.is_empty() && errors.starts_with("error: "),
            "{arguments}: {status} {errors}"
        );
    }
}

#[test]
fn notices_go_to_standard_error_and_a_missing_word_fails_solve() {
    let shell = Shell::new();
    let (status, grid, errors) = shell.run("search --words fox,Fox --size 4 --seed 1", "");
    assert!(status == 0 && grid.lines().count() == 4 && errors.starts_with("notice: merged"));
    let (status, report, _) = shell.run("solve - dir/input.txt --format json", &grid);
    assert!(status == 1 && report.contains("\"missing\":[\"amazing\""));
}

#[test]
fn a_saved_puzzle_set_or_book_renders_as_it_did_when_it_was_made() {
    let shell = Shell::new();
    let page = "--format svg --paper a4 --key page -o -";
    for make in [
        "search --theme space --pick 5 --secret moon --shape heart --seed 1",
        "search dir/input.txt --copies 2 --seed 1",
        "book --theme space,ocean --pick 5 --title Both --seed 1",
    ] {
        shell.ok(&format!("{make} -o saved.json"), "");
        let again = shell.ok(&format!("render saved.json {page}"), "");
        assert!(again == shell.ok(&format!("{make} {page}"), ""), "{make}");
    }
    assert!(shell.run("render saved.json -o saved.json", "").2.contains("overwritten"));
}

#[test]
fn a_saved_puzzle_that_is_read_as_a_list_gets_a_notice() {
    let shell = Shell::new();
    shell.write("puzzle.json", &fixture("v1/puzzle.json"));
    assert!(shell.run("search puzzle.json -o -", "").2.contains("not its grid"));
}

#[test]
fn a_flag_that_has_no_effect_gets_a_notice() {
    let shell = Shell::new();
    shell.write("saved.json", &fixture("v1/puzzle.json"));
    shell.write("game.json", &fixture("v1/search-game.json"));
    for (arguments, flag) in [
        ("play saved.json --size 30", "--size"),
        ("play --resume game.json --seed 3", "--seed"),
        ("search --words cat --name-line", "--name-line"),
        ("render saved.json --per-page 2 -o a.html", "--per-page"),
        ("search --theme ocean --column 2", "--column"),
    ] {
        let (status, _, errors) = shell.run(arguments, "");
        assert!(
            status == 0 && errors.starts_with("notice: ") && errors.contains(flag),
            "{arguments}: {errors}"
        );
    }
}

#[test]
fn solve_takes_the_words_from_the_grids_file_and_blames_the_right_one() {
    let shell = Shell::new();
    shell.write("both.txt", "C A T\nX O Z\n\ncat\n");
    assert!(shell.ok("solve both.txt", "").starts_with("cat is at 0 0"));
    let (status, _, errors) = shell.run("solve both.txt --block x", "");
    assert!(status == 1 && errors.contains("\"x\"") && !errors.contains("both.txt"), "{errors}");
}

#[test]
fn blocked_prints_the_texts_that_hold_a_blocked_word() {
    let shell = Shell::new();
    assert_eq!(shell.ok("blocked class poo", ""), "");
    let (status, output, _) = shell.run("blocked class poo --blocklist strict", "");
    assert_eq!((status, output.as_str()), (1, "\"poo\"\n"));
}

#[test]
fn themes_are_listed_and_picked_from() {
    let shell = Shell::new();
    assert!(
        shell
            .ok("themes", "")
            .lines()
            .any(|line| line.starts_with("animales") && line.contains(" es "))
    );
    assert_eq!(shell.ok("search --theme space --pick 7 -o out.txt", "").lines().count(), 7);
}

#[test]
fn guess_plays_from_piped_input_and_a_typo_costs_nothing() {
    let output = Shell::new()
        .ok("guess --seed 123456789", "b\n\n7\nxx\n/suggest\n?\nk\ne\np\nr\ny\nq\nx\nz\nj\nw\nv\n");
    for part in [
        "\"7\" is not a letter",
        "that still fit: 1.",
        "Hint: o",
        "You win! The word was bookkeeper",
        "You lose.",
        "1 won, 1 lost",
    ] {
        assert!(output.contains(part), "{part} in {output}");
    }
    assert!(output.contains("Strikes: 0\tGuesses: b e k o p r") && !output.contains('\u{1b}'));
}

#[test]
fn both_games_save_every_move_and_resume() {
    let shell = Shell::new();
    shell.ok("guess --words fetch --save guess.json", "e\nz\n");
    assert!(
        shell
            .ok("guess --resume guess.json", "f\nt\nc\nh\n")
            .contains("Strikes: 1\tGuesses: c e f h t z")
    );
    shell.write("puzzle.json", &fixture("v1/puzzle.json"));
    let output =
        shell.ok("play puzzle.json --save game.json", "nonsense\na0 z9\nhint\na0 d0\nquit\n");
    assert!(
        ["outside the 5x5 grid", "star starts at A0", "0  S * * * H", "--resume"]
            .iter()
            .all(|part| output.contains(part)),
        "{output}"
    );
    let output = shell.ok("play --resume game.json", "rats 3 1 h\n4 3 4 1\na4-a0\n");
    assert!(output.contains("You found them all!\nThe hidden message: Hi, you!"), "{output}");
}

#[test]
fn both_games_start_with_no_arguments_and_wide_grids_line_up() {
    let shell = Shell::new();
    assert!(shell.ok("guess", "").contains("_ _") && shell.ok("play", "").contains("10 to go"));
    let board = shell.ok("play --words ねこ,いぬ --size 28x3", "");
    let widths: Vec<usize> =
        board.lines().skip(2).take(4).map(unicode_width::UnicodeWidthStr::width).collect();
    assert!(board.contains(" Z AA AB\n") && widths == [86; 4], "{board}");
}

#[test]
fn help_leads_with_an_example_that_is_right_usage_and_the_common_flags() {
    let shell = Shell::new();
    for name in ["search", "book", "render", "play", "guess"] {
        let help = shell.ok(&format!("{name} --help"), "");
        let places = ["Example:", "Common flags:", "Options:"].map(|it| help.find(it).unwrap());
        assert!(places.is_sorted(), "{help}");
        let example =
            help[places[0]..].lines().nth(1).unwrap().replace("Holiday Puzzles", "Holiday");
        shell.ok(&format!("{} --help", example.trim().strip_prefix("wordgames ").unwrap()), "");
    }
}
