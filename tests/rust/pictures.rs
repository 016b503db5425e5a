//! Pictures: the themes that are made of them, and where a sheet shows them.

use std::collections::HashSet;

use wordgames::for_the_command::phrase_languages;
use wordgames::{AnyPuzzle, Format, Kind, Layout, Spec, WordList, themes};

use crate::support::{assert_fails, code_of, read, with};

const KINDS: [Kind; 7] = [
    Kind::Search,
    Kind::Crossword,
    Kind::FillIn,
    Kind::Snake,
    Kind::Scramble,
    Kind::Match,
    Kind::Bingo,
];

/// Each picture theme in each language of the sheets, under a name for both.
fn lists() -> Vec<(String, WordList)> {
    let names = themes().iter().filter(|it| it.group() == "pictures").map(|it| it.name());
    let list = |name, tag: &str| WordList::theme_in(name, &tag.parse().unwrap()).unwrap();
    let in_each =
        |name| phrase_languages().map(move |tag| (format!("{name} {tag}"), list(name, tag)));
    names.flat_map(in_each).collect()
}

fn made(kind: Kind, list: &WordList, options: &str) -> Result<AnyPuzzle, wordgames::Error> {
    let mut spec = with(Spec::new(), options);
    spec.set_kind(kind);
    spec.add_list(list)?;
    spec.make(1)
}

fn showing(show: &str) -> Layout {
    let mut layout = Layout::new();
    layout.set_option("show", show).unwrap();
    layout
}

#[test]
fn each_language_has_twelve_themes_whose_words_and_pictures_all_differ() {
    let lists = lists();
    assert!(lists.len() >= 12 * phrase_languages().count());
    for (name, list) in lists {
        let words: HashSet<_> = list.entries().iter().map(|it| it.text()).collect();
        let pictures: HashSet<_> = list.entries().iter().filter_map(|it| it.picture()).collect();
        assert_eq!([words.len(), pictures.len()], [list.entries().len(); 2], "{name}");
        assert!(words.len() >= 10 && !list.title().unwrap().is_empty(), "{name}");
    }
}

#[test]
fn every_picture_theme_makes_a_word_search_and_has_no_blocked_word() {
    let mut faults = Vec::new();
    for (name, list) in lists() {
        let spec = with(Spec::new(), &format!("language={}", list.language()));
        let words = list.entries().iter().map(|it| it.text());
        faults.extend(
            words.filter(|it| spec.is_blocked(it).unwrap()).map(|it| format!("{name}: {it}")),
        );
        faults.extend(made(Kind::Search, &list, "").err().map(|error| format!("{name}: {error}")));
    }
    assert_eq!(faults, Vec::<String>::new());
}

#[test]
fn a_theme_in_another_language_is_its_twin_of_pictures() {
    let in_spanish = |name| WordList::theme_in(name, &"es-MX".parse().unwrap()).unwrap();
    let lion = in_spanish("animals").entries()[0].clone();
    assert_eq!((lion.text(), lion.picture()), ("león", Some("🦁")));
    assert_eq!(in_spanish("volcanoes").notices()[0].code(), "theme-in-other-language");
    let english = WordList::theme_in("animals", &"en-GB".parse().unwrap()).unwrap();
    assert_eq!(english.entries(), WordList::theme("animals").unwrap().entries());
    let taiwanese = WordList::theme_in("animals", &"zh-TW".parse().unwrap()).unwrap();
    assert_eq!(taiwanese.title(), Some("動物"));
    assert_fails(WordList::theme_in("picture-toys", &"sv".parse().unwrap()), &["no words in sv"]);
}

#[test]
fn a_picture_is_read_from_its_column_or_from_a_clue_that_is_only_emoji() {
    let files = [
        "word,picture\ncat,🐈\nkite,🪁",
        "animal;emoji\ncat;🐈\nkite;🪁",
        "Picture\tClue\tWord\n🐈\tIt purrs\tcat\n🪁\tIt flies\tkite",
        "cat - 🐈\nkite - 🪁",
        "🐈,cat\n🪁,kite",
        "word,clue\ncat,🐈\nkite,🪁",
        r#"[{"word": "cat", "picture": "🐈"}, {"word": "kite", "picture": "🪁"}]"#,
    ];
    for file in files {
        let list = WordList::from_json(&read(file).unwrap().to_json()).unwrap();
        let pairs: Vec<_> = list.entries().iter().map(|it| (it.text(), it.picture())).collect();
        assert_eq!(pairs, [("cat", Some("🐈")), ("kite", Some("🪁"))], "{file}");
    }
    assert_fails(read("word,picture\ncat,a cat"), &["\"a cat\" is no emoji", "line 2"]);
    assert_fails(read("word,picture\ncat,cat.png"), &["cat.png", "from its own file"]);
}

#[test]
fn pictures_are_saved_with_a_puzzle_of_every_kind() {
    let list = WordList::theme("picture-farm").unwrap();
    for kind in KINDS {
        let opened = AnyPuzzle::from_json(&made(kind, &list, "").unwrap().to_json()).unwrap();
        let pictures = opened.words().into_iter().map(|word| word.picture);
        assert!(pictures.eq(list.entries().iter().map(|entry| entry.picture())), "{kind:?}");
    }
}

#[test]
fn a_saved_picture_can_be_nothing_but_emoji_or_an_image() {
    let json = made(Kind::Search, &read("word,picture\ncat,🐈").unwrap(), "").unwrap().to_json();
    for hostile in ["https://example.com/cat.png", "data:image/png;base64,\\\"><script>"] {
        let json = json.replace("\"picture\":\"🐈", &format!("\"picture\":\"{hostile}"));
        assert_fails(AnyPuzzle::from_json(&json), &["is no emoji"]);
    }
}

#[cfg(feature = "pdf")]
#[test]
fn where_pictures_are_shown_no_sheet_but_a_match_names_a_word() {
    let list = WordList::theme("picture-vegetables").unwrap();
    for kind in KINDS {
        let svg = made(kind, &list, "").unwrap().render(Format::Svg, &showing("pictures")).unwrap();
        let svg = String::from_utf8(svg).unwrap();
        let named = list.entries().iter().filter(|it| svg.contains(it.text())).count();
        assert_eq!(named, if kind == Kind::Match { 12 } else { 0 }, "{kind:?}");
        // Only a glyph's outline has such curves.
        let drawn = svg.lines().filter(|it| it.starts_with("<path") && it.contains('Q')).count();
        assert_eq!(drawn, if kind == Kind::Bingo { 9 } else { 12 }, "{kind:?}");
    }
}

#[cfg(feature = "pdf")]
#[test]
fn every_picture_of_every_theme_can_be_drawn() {
    for theme in themes() {
        let list = WordList::theme(theme.name()).unwrap();
        if list.entries().iter().any(|entry| entry.picture().is_some()) {
            let sheet = made(Kind::Match, &list, "").unwrap();
            assert!(sheet.render(Format::Svg, &showing("pictures")).is_ok(), "{}", theme.name());
        }
    }
}

#[test]
fn pictures_stand_beside_words_unless_one_lacks_its_own_or_only_words_are_asked_for() {
    let count = |file: &str, layout: &Layout| {
        let puzzle = made(Kind::Search, &read(file).unwrap(), "").unwrap();
        let html = String::from_utf8(puzzle.render(Format::Html, layout).unwrap()).unwrap();
        html.lines().filter(|line| line.starts_with("<li") && line.contains('🐈')).count()
    };
    assert_eq!(count("word,picture\ncat,🐈\nkite,🪁", &Layout::new()), 1);
    assert_eq!(count("word,picture\ncat,🐈\nkite,🪁", &showing("words")), 0);
    assert_eq!(count("word,picture\ncat,🐈\nkite,", &Layout::new()), 0);
}

#[test]
fn a_pick_for_a_sheet_of_pictures_draws_words_that_have_them() {
    let mut spec = with(Spec::new(), "pick=6");
    spec.add_list(&WordList::theme("halloween").unwrap()).unwrap();
    spec.set_layout(&showing("pictures"));
    assert!((0..5).all(|seed| spec.generate(seed).unwrap().words().all(|it| it.picture.is_some())));
}

#[test]
fn a_picture_that_two_words_share_asks_for_neither() {
    let shared = read("word,picture\ncat,🐈\nkitten,🐈\nkite,🪁").unwrap();
    assert_eq!(code_of(made(Kind::Match, &shared, "")), "same-clue");
    let clued = read("word,clue,picture\ncat,Old,🐈\nkitten,Young,🐈\nkite,Flies,🪁").unwrap();
    let html = made(Kind::Search, &clued, "").unwrap().render(Format::Html, &showing("pictures"));
    let html = String::from_utf8(html.unwrap()).unwrap();
    assert!(html.contains("Young") && !html.contains('🐈') && !html.contains("Flies"));
}
