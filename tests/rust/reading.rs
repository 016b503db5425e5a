//! Word lists as people keep them.

use encoding_rs::{Encoding, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use wordgames::{ReadOptions, Spec, Status, WordList};

use crate::support::{assert_fails, path, read, word_list};

fn words(list: &WordList) -> Vec<&str> {
    list.entries().iter().map(|entry| entry.text()).collect()
}

fn notices(list: &WordList) -> String {
    list.notices().iter().map(ToString::to_string).collect()
}

fn with(
    bytes: impl AsRef<[u8]>,
    set: impl FnOnce(&mut ReadOptions),
) -> Result<WordList, wordgames::Error> {
    let mut options = ReadOptions::default();
    set(&mut options);
    WordList::from_bytes(bytes.as_ref(), &options)
}

fn size(list: &WordList) -> (u32, u32) {
    let mut spec = Spec::new();
    spec.add_list(list).unwrap();
    spec.generate(1).map(|puzzle| (puzzle.width(), puzzle.height())).unwrap()
}

const WORDS: [&str; 3] = ["cat", "polar bear", "niño"];

#[test]
fn every_form_gives_the_same_words() {
    let forms = [
        "cat\npolar bear\nniño\n",
        "cat\r\npolar bear\r\nniño",
        "cat\rpolar bear\rniño\r",
        "\n\ncat\n \n\npolar bear\n\nniño\n\n",
        "  cat\t\n\u{a0}polar\u{a0} bear \n\u{200b}nin\u{303}o\u{feff}\n",
        "\u{feff}cat\npolar bear\nniño",
        "\"cat\"\n\"polar bear\"\n\"niño\"\n",
        "cat,polar bear,niño",
        "cat; polar bear; niño\n",
        "cat\tpolar bear\tniño",
        "\"cat\", \"polar bear\", \"niño\",",
        "Animals\ncat, polar bear, niño\n",
        "1. cat\n2) polar bear\n(3) niño",
        "- cat\n• polar bear\n* niño",
        "Week one\n1. cat\n2. polar bear\n3. niño",
        "1\tcat\n2\tpolar bear\n3\tniño",
        "# Animals\ncat\n#wild, ones\npolar bear\nniño",
        "Pets:\ncat\n-----\nOthers:\npolar bear\nniño",
        "cat,\npolar bear,\nniño",
        "Word\ncat\npolar bear\nniño",
        "My words\n\nWORDS\ncat\npolar bear\nniño",
        "9 9\nWord\ncat\npolar bear\nniño",
        "[\"cat\", \"polar bear\", \"niño\"]",
        "```json\n// pets\n[\"cat\", \"polar bear\", \"niño\"]\n```",
        "{\"title\": \"A\", \"words\": [\"cat\", \"\", \"polar bear\", \"ni\\u00f1o\"]}",
    ];
    forms.into_iter().for_each(|form| assert_eq!(words(&read(form).unwrap()), WORDS, "{form:?}"));
}

#[test]
fn every_form_with_clues_gives_the_same_words_and_clues() {
    let forms = [
        "word,clue\ncat,\"a pet, furry\"\npolar bear,white all over\nniño,\n",
        "HINTS;Answers\na pet, furry;cat\nwhite all over;polar bear\n;niño\n",
        "Definition\tTerm\na pet, furry\tcat\nwhite all over\tpolar bear\n\tniño",
        "sep=;\nword;clue\ncat;a pet, furry\npolar bear;white all over\nniño\n",
        "Animal words,\nmade in May,\n,\nWord,Clue\ncat,\"a pet,\nfurry\"\n,\npolar bear,white all over\nniño\n",
        ",,,\n,word,,clue\n,cat,,\"a pet, furry\"\n,polar bear,,white all over,extra\n,niño,,\n",
        "#,Word,Level,Clue\n1,cat,easy,\"a pet, furry\"\n2,polar bear,hard,white all over\n3,niño,easy,\n",
        "Spanish,Meaning\ncat,\"a pet, furry\"\npolar bear,white all over\nniño,\n",
        "cat, \"a pet, furry\"\npolar bear, white all over\nniño\n",
        "cat - a pet, furry\npolar bear - white all over\nniño\n",
        "1. cat: a pet, furry\n2. polar bear: white all over\n3. niño\n",
        r#"[{"Word": "cat", "hint": "a pet, furry"}, {"clue": "white all over", "word": "polar bear", "id": 2}, {"word": "niño", "clue": null}]"#,
    ];
    for form in forms {
        let list = read(form).unwrap();
        let clues: Vec<_> = list.entries().iter().map(|entry| entry.clue()).collect();
        assert_eq!(
            (words(&list), clues),
            (WORDS.into(), vec![Some("a pet, furry"), Some("white all over"), None]),
            "{form:?}"
        );
    }
}

#[test]
fn the_size_is_read_in_every_form_and_is_never_a_word() {
    for line in [
        "12 9",
        "12x9",
        "12 × 9",
        "12X9",
        "12,9",
        "12;9",
        "12\t9",
        " +12  +9 ",
        "My puzzle\n12 9",
        "# note\n\n12 9",
    ] {
        for rest in ["cat\ndog\n", "word,clue\ncat,it purrs\ndog,it barks\n", "cat,dog"] {
            let list = read(format!("{line}\n{rest}")).unwrap();
            assert_eq!(
                (words(&list), size(&list)),
                (vec!["cat", "dog"], (12, 9)),
                "{line:?} {rest:?}"
            );
        }
    }
    assert_eq!(size(&read("11\ncat\n").unwrap()), (11, 11));
    assert_eq!(read("My puzzle\n12 9\ncat").unwrap().title(), Some("My puzzle"));
    ["0 5", "5 -3", "-1"].into_iter().for_each(|line| {
        _ = assert_fails(read(format!("{line}\ncat\n")), &["line 1", "at least 1"])
    });
}

#[test]
fn what_only_looks_like_a_header_or_a_marker_is_kept() {
    let cases: [(&str, &[&str]); 6] = [
        ("9 9\nword\nsearch\n", &["word", "search"]),
        ("cat\nword\ndog\n", &["cat", "word", "dog"]),
        ("answer,\"a reply to a question\"\ncat,it likes to purr\n", &["answer", "cat"]),
        ("Ohio\nWashington, D.C.\nUtah\n", &["Ohio", "Washington, D.C.", "Utah"]),
        ("-ing\n3.14\n7 dwarfs\nx-ray\n1776\n", &["-ing", "3.14", "7 dwarfs", "x-ray", "1776"]),
        ("cat\ncat\ndog\n", &["cat", "cat", "dog"]),
    ];
    cases
        .into_iter()
        .for_each(|(form, expected)| assert_eq!(words(&read(form).unwrap()), expected));
}

#[test]
fn what_is_skipped_or_guessed_gets_a_notice() {
    let cases = [
        ("word\ncat\n", "header"),
        ("cat\n???\n", "\"???\" (line 2)"),
        ("cat\n#dog\n", "line 2"),
        ("word,clue\n,it purrs\ndog,\n", "line 2"),
    ];
    cases
        .into_iter()
        .for_each(|(form, part)| assert!(notices(&read(form).unwrap()).contains(part), "{form:?}"));
    assert_eq!(
        notices(&read("20 20\ncat\ndog\n").unwrap())
            + &notices(&read("word,clue\ncat,purrs\n").unwrap()),
        ""
    );
}

#[test]
fn an_ambiguous_table_names_the_option_that_settles_it() {
    let table = "Animals;polar bear\nAnimals;sea lion\nFood;ice cream\nFood;apple pie\n";
    assert_fails(read(table), &["which column", "\"polar bear\"", "set column"]);
    for column in ["2", "B"] {
        assert_eq!(
            words(&with(table, |it| it.column = Some(column.into())).unwrap())[..2],
            ["polar bear", "sea lion"]
        );
    }
    let pairs = "English,Spanish\ncat,gato\ndog,perro\n";
    assert_fails(read(pairs), &["which column"]);
    assert_eq!(
        words(&with(pairs, |it| it.column = Some("spanish".into())).unwrap()),
        ["gato", "perro"]
    );
    assert_eq!(with(pairs, |it| it.column = Some("all".into())).unwrap().entries().len(), 6);
    assert_eq!(words(&with(pairs, |it| it.column = Some("line".into())).unwrap())[1], "cat,gato");
    assert_fails(with(pairs, |it| it.column = Some("7".into())), &["no column \"7\""]);
}

#[test]
fn utf_16_is_read_by_its_mark_or_else_by_its_name() {
    for (text, expected) in [
        ("cat\r\npolar bear\r\nniño", &WORDS[..]),
        ("кот\nдом", &["кот", "дом"]),
        ("苹果\n香蕉\n", &["苹果", "香蕉"]),
        ("熊猫\n老虎", &["熊猫", "老虎"]),
        ("ねこ\nいぬ", &["ねこ", "いぬ"]),
        ("사과\r\n바나나", &["사과", "바나나"]),
    ] {
        let little_end_first: fn(u16) -> [u8; 2] = u16::to_le_bytes;
        for (name, order) in [("utf-16le", little_end_first), ("utf-16be", u16::to_be_bytes)] {
            let bytes: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(order).collect();
            assert_eq!(words(&read(&bytes).unwrap()), expected);
            let unmarked = &bytes[2..];
            let error = read(unmarked).unwrap_err();
            assert!(error.messages()[0].with_flags().contains("--encoding"), "{error}");
            let named = with(unmarked, |it| it.encoding = Some(name.into()));
            assert_eq!(words(&named.unwrap()), expected);
        }
    }
}

#[test]
fn a_stray_nul_is_refused() {
    for stray in
        [&b"word,clue\npig,oink\0\ncow,moo\n"[..], b"pigs,cow\0\n", b"caf\xe9\0\npig\ncow\n"]
    {
        assert_fails(read(stray), &["U+0000"]);
    }
}

#[test]
fn a_legacy_encoding_is_guessed_with_a_notice() {
    let cases: [(&'static Encoding, &str); 4] = [
        (WINDOWS_1252, "año\nniño\n"),
        (WINDOWS_1252, "café\nit’s\n"),
        (WINDOWS_1252, "Käse\nFuß\nMüsli"),
        (WINDOWS_1251, "кошка\nсобака\nмолоко"),
    ];
    for (encoding, text) in cases {
        let list = read(encoding.encode(text).0).unwrap();
        assert_eq!(words(&list), text.lines().collect::<Vec<_>>());
        assert!(notices(&list).contains(encoding.name()));
    }
    assert_eq!(
        words(&with(b"a\xf1o", |it| it.encoding = Some("windows-1250".into())).unwrap()),
        ["ańo"]
    );
    let japanese =
        with(SHIFT_JIS.encode("ねこ\nいぬ").0, |it| it.language = "ja".parse().unwrap());
    assert_eq!(words(&japanese.unwrap()), ["ねこ", "いぬ"]);
    assert_fails(with("cat", |it| it.encoding = Some("klingon".into())), &["no known encoding"]);
}

#[test]
fn damage_is_refused_with_its_line_or_gets_a_notice() {
    assert!(notices(&read(b"caf\xc3\xa9\nni\xc3\xb1o\nd\xffg\n").unwrap()).contains("not UTF-8"));
    assert_fails(with(b"cat\nd\xffg", |it| it.encoding = Some("utf-8".into())), &["line 2"]);
    assert_fails(read("cat\nd\u{1b}[2Jog\n"), &["line 2", "control character", "U+001B"]);
    assert_fails(read("word,clue\n\ncat,\"it purrs\ndog,it barks\n"), &["line 3", "never closed"]);
    assert_fails(read("[\"cat\",\n dog]"), &["JSON", "line 2"]);
    assert_fails(read("[\"cat\", true]"), &["item 2", "not text"]);
    ["", " \n", "20 20\n", "word,clue\n", "[]"]
        .into_iter()
        .for_each(|form| _ = assert_fails(read(form), &["no words"]));
}

#[test]
fn a_wrong_kind_of_file_is_named() {
    let cases: [(&[u8], &str); 5] = [
        (b"%PDF-1.7\n", "a PDF"),
        (b"{\\rtf1 cat\\par dog}", "(RTF) document"),
        (b"\x89PNG\r\n\x1a\n", "a PNG picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "a JPEG picture"),
        (b"\x7fELF\x02\x01\x01\0\0\0\0", ".elf"),
    ];
    cases.into_iter().for_each(|(bytes, kind)| _ = assert_fails(read(bytes), &[kind]));
    assert_fails(Spec::read(path("tests")), &["is a folder"]);
    assert_eq!(
        assert_fails(Spec::read(path("none.txt")), &["cannot read", "none.txt"]).status(),
        Status::Io
    );
}

#[test]
fn a_workbook_is_read_or_is_unsupported() {
    let list = WordList::read(path("tests/fixtures/animals.xlsx"), &ReadOptions::default());
    match cfg!(feature = "xlsx") {
        true => assert_eq!(words(&list.unwrap()), WORDS),
        false => assert_eq!(assert_fails(list, &["unsupported"]).status(), Status::Unsupported),
    }
}

#[test]
fn picking_draws_different_words_by_the_seed() {
    let list = word_list(&["ant", "bee", "Ant", "cat", "dog", "eel"]);
    let picks: Vec<String> =
        (0..30).map(|seed| words(&list.pick(4, seed).unwrap()).join(" ").to_lowercase()).collect();
    assert!(
        picks.iter().all(|pick| pick.len() == 15 && pick.matches("ant").count() <= 1)
            && picks.iter().any(|pick| *pick != picks[0])
    );
    assert_eq!(words(&list.pick(4, 0).unwrap()).join(" ").to_lowercase(), picks[0]);
    assert_fails(list.pick(6, 1), &["5 different words"]);
}

#[test]
fn no_break_spaces_around_a_separator_are_spaces() {
    for file in [
        "otter\u{a0}-\u{a0}It floats\nheron\u{a0}-\u{a0}It wades",
        "otter\u{202f}:\u{a0}It floats\nheron\u{202f}:\u{a0}It wades",
    ] {
        let list = read(file).unwrap();
        let entries: Vec<_> = list.entries().iter().map(|it| (it.text(), it.clue())).collect();
        assert_eq!(entries, [("otter", Some("It floats")), ("heron", Some("It wades"))]);
    }
}
