//! What a letter is in a grid, in many languages and scripts.

use std::collections::BTreeSet;

use icu_properties::CodePointMapData;
use icu_properties::props::Script;
use wordgames::{Dictionary, Direction, Language, Spec, WordList};

use crate::oracle::{self, leftover};
use crate::support::{assert_fails, cells_of, read, sized, spec};

fn spelled(word: &str, tag: &str, set: impl FnOnce(&mut Spec)) -> String {
    let mut spec = spec(&[word]);
    spec.set_language(tag.parse().unwrap());
    set(&mut spec);
    cells_of(&spec.generate(1).unwrap(), 0).join(" ")
}

#[test]
fn a_cell_is_a_grapheme_in_the_languages_capitals() {
    let cases = [
        ("été", "und", "É T É"),
        ("Fuß", "de", "F U S S"),
        ("kilit", "tr", "K İ L İ T"),
        ("ışık", "tr", "I Ş I K"),
        ("σκύλος", "el", "Σ Κ Υ Λ Ο Σ"),
        ("σκύλος", "und", "Σ Κ Υ Λ Ο Σ"),
        ("¿qué tal?", "es", "Q U É T A L"),
        ("R2D2", "und", "R 2 D 2"),
        ("क्षमा", "und", "क्ष मा"),
        ("అమ్మ", "und", "అ మ్మ"),
        ("หมู", "und", "ห มู"),
        ("사과", "und", "사 과"),
        ("ケーキ", "ja", "ケ ー キ"),
        ("co\u{ad}op\u{200b}", "und", "C O O P"),
        ("м'яч", "uk", "М Я Ч"),
    ];
    cases.into_iter().for_each(|(word, tag, cells)| assert_eq!(spelled(word, tag, |_| ()), cells));
    assert_eq!(spec(&["Fuß"]).generate(1).unwrap().word(0).unwrap().text, "Fuß");
    assert_eq!(spelled("Fuß IŞIK", "tr", |spec| spec.set_lowercase(true)), "f u ß ı ş ı k");
}

#[test]
fn composed_and_decomposed_text_give_the_same_puzzle() {
    let json = |words: [&str; 2]| spec(&words).generate(1).unwrap().to_json();
    assert_eq!(
        json(["été", "사과"]),
        json(["e\u{301}te\u{301}", "\u{1109}\u{1161}\u{1100}\u{116a}"])
    );
}

#[test]
fn folding_spares_a_languages_own_letters() {
    let cases = [
        ("año", "es", "A Ñ O"),
        ("árbol", "es", "A R B O L"),
        ("Köln", "de", "K O E L N"),
        ("Köln", "en", "K O L N"),
        ("cœur", "fr", "C O E U R"),
        ("Łódź", "pl", "Ł Ó D Ź"),
        ("Łódź", "en", "L O D Z"),
        ("blåbær", "da", "B L Å B Æ R"),
        ("müsli", "sv", "M Ü S L I"),
        ("ёжий", "ru", "Е Ж И Й"),
        ("chấm", "vi", "C H Â M"),
        ("मामा", "hi", "मा मा"),
    ];
    cases.into_iter().for_each(|(word, tag, cells)| {
        assert_eq!(spelled(word, tag, |spec| spec.set_fold_accents(true)), cells)
    });
}

#[test]
fn voicing_and_tone_marks_are_never_folded() {
    for (word, tag, cells) in [
        ("パンダ", "ja", "パ ン ダ"),
        ("ぶどう", "und", "ぶ ど う"),
        ("ข้าว", "th", "ข้ า ว"),
        ("ไก่", "und", "ไ ก่"),
        ("पेड़", "hi", "पे ड़"),
    ] {
        assert_eq!(spelled(word, tag, |spec| spec.set_fold_accents(true)), cells);
    }
}

#[test]
fn turkish_words_with_no_language_get_a_notice() {
    let notices = |word| spec(&[word]).generate(1).unwrap().notices();
    for word in ["çiçek", "sınır", "değil", "İzmir"] {
        assert!(notices(word)[0].with_flags().contains("--language tr"), "{word}");
    }
    assert_eq!([notices("garçon"), notices("serviço")], [[], []]);
}

#[test]
fn filler_has_only_letters_that_a_pupil_meets() {
    for (words, rare) in
        [(["किताब", "पानी"], "ऌऍळऽॐ"), (["বাড়ি", "পানি"], "ঌৠৡঽ"), (["หมู", "ปลา"], "ฃฅฦ")]
    {
        let puzzle = sized(&words, 60, 60, "classic").generate(1).unwrap();
        assert!(!puzzle.to_string().contains(|letter| rare.contains(letter)), "{puzzle}");
    }
}

#[test]
fn folding_with_no_language_says_what_it_folded() {
    let mut spec = spec(&["año"]);
    spec.set_fold_accents(true);
    assert!(spec.generate(1).unwrap().notices()[0].to_string().contains("ñ; set language"));
}

#[test]
fn accents_and_digits_turn_up_in_the_filler() {
    let spec = sized(&["café", "niño", "R2D2"], 7, 7, "classic");
    for puzzle in (0..100).map(|seed| spec.generate(seed).unwrap()) {
        assert!(
            ["É", "Ñ", "2"].iter().all(|letter| leftover(&puzzle).contains(letter)),
            "{puzzle}"
        );
    }
}

#[test]
fn filler_is_in_the_words_own_script_and_more_than_their_letters() {
    let lists = [
        ["кот", "дом"],
        ["γάτα", "σπίτι"],
        ["חתול", "בית"],
        ["قطة", "بيت"],
        ["사과", "나무"],
        ["ねこ", "いぬ"],
        ["ネコ", "イヌ"],
        ["苹果", "香蕉"],
        ["क्षमा", "पानी"],
        ["అమ్మ", "నీరు"],
        ["หมู", "ปลา"],
        ["კატა", "ძაღლი"],
        ["cat", "dog"],
    ];
    let script = |text: &str| CodePointMapData::<Script>::new().get(text.chars().next().unwrap());
    for words in lists {
        let puzzle = sized(&words, 14, 14, "classic").generate(1).unwrap();
        let filler: BTreeSet<&str> = leftover(&puzzle).into_iter().collect();
        assert!(filler.len() > 15, "{puzzle}");
        let is_mark = |letter: &str| {
            unicode_width::UnicodeWidthChar::width(letter.chars().next().unwrap()) == Some(0)
        };
        assert!(
            filler.iter().all(|letter| script(letter) == script(words[0]) && !is_mark(letter)),
            "{puzzle}"
        );
    }
}

#[test]
fn filler_has_natural_frequencies() {
    let puzzle = sized(&["quiz", "maple", "north"], 100, 100, "classic").generate(1).unwrap();
    let count = |letter| leftover(&puzzle).into_iter().filter(|it| *it == letter).count();
    assert!(count("S") > 5 * count("J") && count("J") > 0);
}

#[test]
fn the_presets_run_forwards_from_the_right_in_hebrew_and_arabic() {
    let ways = |words: [&str; 3], directions| {
        let puzzle = sized(&words, 8, 8, directions).generate(1).unwrap();
        puzzle.words().map(|word| word.placement.direction).collect::<BTreeSet<_>>()
    };
    assert_eq!(
        ways(["חתול", "בית", "לחם"], "classic"),
        [Direction::W, Direction::S, Direction::SW].into()
    );
    assert_eq!(ways(["قطة", "بيت", "كلب"], "easy"), [Direction::W, Direction::S].into());
    assert_eq!(ways(["חתול", "בית", "לחם"], "e"), [Direction::E].into());
}

#[test]
fn each_language_blocks_its_own_words_whatever_their_accents() {
    let cases = [
        ("es", "culo"),
        ("fr", "cul"),
        ("de", "fick"),
        ("it", "figa"),
        ("pt", "foda"),
        ("ru", "хуй"),
        ("und", "хуй"),
        ("und", "σεξ"),
        ("he", "חרא"),
        ("und", "séx"),
    ];
    for (tag, rude) in cases {
        let mut spec = sized(&["1234"], 15, 15, "all");
        spec.set_filler(rude).unwrap();
        spec.set_language(tag.parse().unwrap());
        let has_it = |spec: &Spec| {
            !oracle::Grid::of(&spec.generate(1).unwrap()).copies(&oracle::letters(rude)).is_empty()
        };
        assert!(!has_it(&spec), "{tag}");
        spec.set_blocklist(false);
        assert!(has_it(&spec), "{tag}");
    }
}

#[test]
fn an_unknown_language_is_refused() {
    ["spanish", "", "xx", "es!"]
        .into_iter()
        .for_each(|tag| _ = assert_fails(tag.parse::<Language>(), &["no language tag"]));
    assert_eq!("pt_br".parse::<Language>().unwrap().to_string(), "pt-BR");
}

#[test]
fn the_built_in_dictionary_is_placeable_and_clean() {
    let list = WordList::builtin();
    let blocked = oracle::blocked("en");
    assert!(list.entries().iter().all(|entry| !blocked.contains(&oracle::letters(entry.text()))));
    let mut spec = Spec::new();
    spec.add_list(&list).unwrap();
    assert_eq!(spec.generate(1).unwrap().notices(), []);
}

#[test]
fn an_old_language_tag_becomes_todays() {
    assert_eq!("iw".parse::<Language>().unwrap().to_string(), "he");
}

#[test]
fn a_clue_keeps_the_invisible_characters_of_flags_and_directions() {
    let wales = "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}";
    for clue in [wales, "שפת C++\u{200e} היא", "a red ❤\u{fe0f}"] {
        let list = read(format!("word\tclue\ndragon\t{clue}\u{200b}")).unwrap();
        assert_eq!(list.entries()[0].clue(), Some(clue));
    }
}

#[test]
fn a_dictionary_passes_over_the_headings_of_an_index() {
    let list = read("A\nAlmond\nApricot\nB\nBanana").unwrap();
    assert_eq!(Dictionary::new(&list, 0).unwrap().word_count(), 3);
}

#[test]
fn a_word_of_one_cell_among_good_ones_names_the_way_out() {
    assert_fails(spec(&["사과", "물", "포도"]).generate(1), &["물", "min_length"]);
}
