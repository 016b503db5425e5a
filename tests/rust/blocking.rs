//! The blocklists: what they block, what they let through, and asking about a text.

use wordgames::{Spec, Status};

use crate::oracle::{self, Grid, letters};
use crate::support::{assert_fails, list, sized, spec};

fn speaking(tag: &str) -> Spec {
    let mut spec = Spec::new();
    spec.set_language(tag.parse().unwrap());
    spec
}

/// Whether a grid filled with the letters of `word` spells it, with the blocklist and without.
fn turns_up(word: &str, tag: &str) -> [bool; 2] {
    ["standard", "none"].map(|level| {
        let mut spec = sized(&["1234"], 15, 15, "all");
        spec.set_filler(&format!("{word}56")).unwrap();
        spec.set_language(tag.parse().unwrap());
        spec.set_option("blocklist", level).unwrap();
        let letters: Vec<char> = word.chars().collect();
        (0..20).any(|seed| !Grid::of(&spec.generate(seed).unwrap()).copies(&letters).is_empty())
    })
}

#[test]
fn either_kana_is_blocked() {
    for word in ["マンコ", "まんこ", "えっち", "ちンこ"] {
        assert_eq!(turns_up(word, "und"), [false, true], "{word}");
    }
}

#[test]
fn the_commonest_slurs_and_curses_are_blocked() {
    let cases = [
        ("en", &["WOG", "YID", "NONCE", "SPAZ"][..]),
        ("tr", &["AMK", "BOK", "PİÇ", "İBNE", "PUŞT"]),
        ("ja", &["しね", "くそ", "キチガイ"]),
    ];
    for (tag, words) in cases {
        for word in words {
            assert!(!turns_up(word, tag)[0] && speaking(tag).is_blocked(word).unwrap(), "{word}");
        }
    }
}

#[test]
fn everyday_words_are_not_blocked() {
    for (tag, word) in
        [("pt", "COMER"), ("pt", "CERVEJA"), ("it", "PESCE"), ("es", "MARTILLO"), ("nl", "POT")]
    {
        let mut spec = speaking(tag);
        spec.add_word("zz", None).unwrap();
        assert!(spec.solve(word.as_bytes()).unwrap().blocked.is_empty(), "{word}");
    }
}

#[test]
fn filler_that_must_spell_a_blocked_word_names_it() {
    for (filler, word) in [("x", "\"XXX\""), ("k", "\"KKK\"")] {
        let mut spec = sized(&["cat", "dog"], 8, 8, "classic");
        spec.set_filler(filler).unwrap();
        let error = assert_fails(spec.generate(1), &[word]);
        assert!(error.messages()[0].with_flags().contains("--blocklist none"));
        assert_eq!(error.status(), Status::GaveUp);
    }
}

#[test]
fn the_strict_list_also_blocks_mild_words() {
    let mild = ["pee", "poo", "die"].map(letters);
    let mut spec = sized(&list("cafe12"), 15, 15, "all");
    spec.set_option("blocklist", "strict").unwrap();
    let strict = [oracle::blocked("en"), oracle::blocked("mild/en")].concat();
    assert!(mild.iter().all(|word| strict.contains(word)));
    for seed in 0..300 {
        oracle::assert_clean(&spec.generate(seed).unwrap(), &strict);
    }
}

#[test]
fn a_text_is_blocked_for_its_whole_words() {
    let mut spec = spec(&["cat"]);
    spec.add_blocked_word("Acme Corp").unwrap();
    for text in [
        "ass",
        "You ÁSS!",
        "a.s.s",
        "a s s",
        "blow-job",
        "by acme  corp",
        "hello_ass",
        "おまえしね",
    ] {
        assert!(spec.is_blocked(text).unwrap(), "{text}");
    }
    for text in ["class", "Scunthorpe", "the pen is red", "acme", "poo", ""] {
        assert!(!spec.is_blocked(text).unwrap(), "{text}");
    }
}
