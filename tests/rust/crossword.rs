//! Making crosswords and fill-ins. Every puzzle here passes the oracle as well.

use std::collections::{BTreeMap, BTreeSet};

use wordgames::{AnyPuzzle, Error, Spec, Status, Task, WordList};

use crate::crossword_oracle::{Saved, can_make_one_piece, spelled};
use crate::support::{POND, assert_fails, clued_spec, code_of, list, path, spec, with};

fn crossword(words: &[impl AsRef<str>], options: &str) -> Spec {
    with(clued_spec(words, "kind=crossword"), options)
}

fn fill_in(words: &[impl AsRef<str>], options: &str) -> Spec {
    with(with(spec(words), "kind=fill-in"), options)
}

#[track_caller]
fn made(spec: &Spec, seed: u64) -> Saved {
    Saved::checked(&spec.make(seed).unwrap().to_json())
}

/// The texts that the notice with `code` names, if the puzzle has that notice.
fn noticed(puzzle: &AnyPuzzle, code: &str) -> Option<Vec<String>> {
    let notices = puzzle.notices();
    let notice = notices.iter().find(|notice| notice.code() == code)?;
    let items = notice.values().get("items").and_then(|it| it.as_array()).into_iter().flatten();
    Some(items.map(|item| item["text"].as_str().unwrap().into()).collect())
}

/// The first 20 words of each list in book100.csv.
fn book_lists() -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(path("tests/lists/book100.csv")).unwrap();
    let mut lists: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for (title, word) in text.lines().skip(1).filter_map(|line| line.rsplit_once(',')) {
        lists.entry(title).or_default().push(word.into());
    }
    lists.into_values().map(|words| words[..20].to_vec()).collect()
}

/// A seeded source of choices (SplitMix64).
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % bound as u64) as usize
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn letters<'a>(&mut self, alphabet: &[&'a str], count: usize) -> Vec<&'a str> {
        (0..count).map(|_| alphabet[self.below(alphabet.len())]).collect()
    }

    /// Up to `count` different words, of `shortest` to `longest` letters.
    fn words(
        &mut self,
        alphabet: &str,
        count: usize,
        shortest: usize,
        longest: usize,
    ) -> Vec<String> {
        let alphabet: Vec<&str> = alphabet.split(' ').collect();
        let mut words = Vec::new();
        for _ in 0..count {
            let length = shortest + self.below(longest - shortest + 1);
            let word = self.letters(&alphabet, length).concat();
            if !words.contains(&word) {
                words.push(word);
            }
        }
        words
    }
}

const DIGITS: &str = "0 1 2 3 4 5 6 7 8 9";

/// Letters, and whether they read leftwards.
const ALPHABETS: [(&str, bool); 10] = [
    ("A B C D E E F G H I K L M N O P R S T U", false),
    ("A B", false),
    ("A É È Ñ Ö Ü Ç E N O S T", false),
    ("Α Β Γ Δ Ε Η Θ Λ Μ Ν Π Ρ Τ Ω", false),
    ("א ב ג ד ה ו ח י ל ס ר ש ת", true),
    ("ا ب ت ج د ر س ع ف ق ل م ن و", true),
    ("क मा लि रो स न ती पु ग दे", false),
    ("あ い う か が き さ し た な ね の ま り ん", false),
    (
        "山 川 日 月 火 水 木 金 土 人 大 小 中 学 生 天 地 風 雨 花 鳥 魚 海 空 星 雪 春 夏 秋 冬",
        false,
    ),
    (DIGITS, false),
];

/// A request drawn at random, and what its puzzle must be like.
#[derive(Debug)]
struct Round {
    words: Vec<String>,
    options: String,
    is_right_to_left: bool,
    count: usize,
    size: Option<(usize, usize)>,
    given: usize,
    message: Option<String>,
}

impl Round {
    fn new(dice: &mut Dice) -> Self {
        let (alphabet, is_right_to_left) = ALPHABETS[dice.below(ALPHABETS.len())];
        let most = if dice.one_in(5) { 25 } else { 8 };
        let (count, longest) = (1 + dice.below(most), 2 + dice.below(9));
        let words = dice.words(alphabet, count, 2, longest);
        let mut options = format!("kind={}", ["crossword", "fill-in"][dice.below(2)]);
        if !dice.one_in(5) {
            options += " crossings=some";
        }
        let mut count = words.len();
        if dice.one_in(4) {
            count = 1 + dice.below(count);
            options += &format!(" pick={count} no_blocklist");
        }
        let size = dice.one_in(3).then(|| (2 + dice.below(20), 2 + dice.below(20)));
        match size {
            Some((width, height)) => options += &format!(" size={width}x{height}"),
            None if dice.one_in(15) => options += " size=smallest",
            None => {}
        }
        let given = if dice.one_in(3) { dice.below(count + 1) } else { 0 };
        if given > 0 {
            options += &format!(" given={given}");
        }
        let message = dice.one_in(3).then(|| dice.words(alphabet, 1, 1, 6).concat());
        if let Some(message) = &message {
            options += &format!(" message={message}");
        }
        Self { words, options, is_right_to_left, count, size, given, message }
    }

    fn check(&self, puzzle: &AnyPuzzle) {
        let json = puzzle.to_json();
        let saved = Saved::checked(&json);
        let in_order =
            self.words.iter().filter(|&word| saved.words.iter().any(|it| it.text == *word));
        assert!(in_order.eq(saved.words.iter().map(|word| &word.text)), "{self:?}");
        assert_eq!(saved.words.len(), self.count, "{self:?}");
        assert_eq!(saved.right_to_left, self.is_right_to_left, "{self:?}");
        assert!(self.size.is_none_or(|it| saved.width <= it.0 && saved.height <= it.1), "{self:?}");
        assert!(saved.given_words().len() >= self.given, "{self:?}");
        assert_eq!(saved.message.as_ref().map(|it| &it.text), self.message.as_ref(), "{self:?}");
        assert_eq!(noticed(puzzle, "stands-apart").is_some(), saved.pieces() > 1, "{self:?}");
        assert_eq!(AnyPuzzle::from_json(&json).unwrap().to_json(), json, "{self:?}");
    }

    /// Checks that `error` has cause, and that a size which it names does work.
    fn check_error(mut self, error: &Error, seed: u64) {
        match error.messages()[0].code() {
            "word-too-long" | "no-fit-found" => {
                let (width, height) = error.suggested_size().unwrap();
                self.size = Some((width as usize, height as usize));
                self.options += &format!(" size={width}x{height}");
                match clued_spec(&self.words, &self.options).make(seed) {
                    Ok(puzzle) => self.check(&puzzle),
                    Err(error) => assert!(self.is_nearly_all_given(&error), "{error} in {self:?}"),
                }
            }
            "message-letters-missing" => {
                let (message, letters) = (self.message.as_ref().unwrap(), self.words.concat());
                let is_short = |it| message.matches(it).count() > letters.matches(it).count();
                assert!(message.chars().any(is_short) || self.count < self.words.len(), "{self:?}");
            }
            _ => assert!(self.is_nearly_all_given(error), "{error} in {self:?}"),
        }
    }

    /// Half of the words can cover all the cells, if those are the words across.
    fn is_nearly_all_given(&self, error: &Error) -> bool {
        error.messages()[0].code() == "nothing-to-solve" && 2 * self.given >= self.count
    }
}

/// `WORDGAMES_ROUNDS` sets how many requests there are.
#[test]
fn mixed_requests_pass_the_oracle() {
    let rounds = std::env::var("WORDGAMES_ROUNDS").map_or(300, |count| count.parse().unwrap());
    let mut made = 0;
    for seed in 0..rounds {
        let round = Round::new(&mut Dice(seed));
        match clued_spec(&round.words, &round.options).make(seed) {
            Ok(puzzle) => {
                round.check(&puzzle);
                made += 1;
            }
            Err(error) => round.check_error(&error, seed),
        }
    }
    println!("{made} of {rounds} requests made a puzzle at once");
    assert!(2 * made > rounds);
}

#[test]
fn the_oracle_sees_flaws() {
    let flaws = |rows: &str, format: &str| {
        let json = format!(
            r#"{{"format": "wordgames.{format}", "width": 3, "height": 3, "right_to_left": false,
            "rows": {rows}, "given": [], "words": [
            {{"text": "cat", "row": 0, "column": 0, "direction": "e", "length": 3, "number": 1}},
            {{"text": "cow", "row": 0, "column": 0, "direction": "s", "length": 3, "number": 1}}]}}"#
        );
        serde_json::from_str::<Saved>(&json).unwrap().flaws()
    };
    let sound = r#"[["C", "A", "T"], ["O", null, null], ["W", null, null]]"#;
    assert!(flaws(sound, "crossword").is_empty());
    assert_eq!(flaws(sound, "fill-in"), ["there is more than one filling"]);
    assert_eq!(flaws(&sound.replace('A', "U"), "crossword"), ["a word is not there"]);
    let touching = sound.replacen("null", r#""X""#, 1);
    assert_eq!(flaws(&touching, "crossword")[0], "the runs of letters are not the listed words");
}

#[test]
fn a_page_of_words_makes_one_compact_piece_that_crosses_well() {
    let lists = book_lists();
    for (options, side, least) in
        [("", 21, 1.3), ("crossings=some", 21, 1.05), ("crossings=some size=20", 20, 1.0)]
    {
        let mut crossings = 0;
        for (words, seed) in lists.iter().zip(0..) {
            let saved = made(&crossword(words, options), seed);
            assert!(saved.width.max(saved.height) <= side && saved.pieces() == 1, "{words:?}");
            crossings += saved.crossings();
        }
        assert!(crossings as f64 / (20 * lists.len()) as f64 >= least, "{options}: {crossings}");
    }
}

#[test]
fn a_few_words_make_one_piece_wherever_brute_force_does() {
    let mut joined = 0;
    for seed in 0..150 {
        let words = Dice(seed).words("A B C D E F G H I J K L M N", 4, 3, 4);
        let is_one_piece = made(&crossword(&words, "crossings=some"), seed).pieces() == 1;
        assert_eq!(is_one_piece, can_make_one_piece(&words), "{words:?}");
        joined += usize::from(is_one_piece);
    }
    assert!((30..120).contains(&joined), "{joined}");
}

#[test]
fn words_that_cannot_join_stand_apart_and_are_named() {
    let puzzle = crossword(&["banana", "quiz", "bandana", "cabana", "myth"], "").make(1).unwrap();
    let saved = Saved::checked(&puzzle.to_json());
    assert_eq!(saved.pieces(), 3);
    assert!(saved.width.max(saved.height) <= 10);
    assert_eq!(noticed(&puzzle, "stands-apart").unwrap(), ["quiz", "myth"]);
}

/// Each word shares only its last letter with the next, so one piece is a staircase of 19x19.
#[test]
fn a_tight_size_is_an_error_and_costs_no_piece() {
    let letter = |nth: u32| char::from_u32(0x4e00 + nth).unwrap();
    let chain: Vec<String> =
        (0..12).map(|nth| (3 * nth..3 * nth + 4).map(letter).collect()).collect();
    assert_eq!(made(&crossword(&chain, ""), 1).pieces(), 1);
    let error = crossword(&chain, "size=15").make(1).unwrap_err();
    assert_eq!(
        (error.messages()[0].code(), error.suggested_size()),
        ("no-fit-found", Some((19, 19)))
    );
}

#[test]
fn a_word_that_is_too_long_is_named_with_a_size_that_works() {
    let error = assert_fails(crossword(&POND, "size=10").make(1), &["stickleback", "11 letters"]);
    let (width, height) = error.suggested_size().unwrap();
    made(&crossword(&POND, &format!("size={width}x{height}")), 1);
}

#[test]
fn a_size_is_the_most_that_is_taken() {
    let roomy = made(&crossword(&POND, "size=60"), 1);
    assert!(roomy.width.max(roomy.height) <= 14);
    let words = list("everyday30");
    assert!(made(&crossword(&words, "size=60x11"), 1).height <= 11);
    assert!(made(&crossword(&words, "size=11x60"), 1).width <= 11);
    let (usual, smallest) =
        (made(&crossword(&words, ""), 1), made(&crossword(&words, "size=smallest"), 1));
    assert!(smallest.width.max(smallest.height) < usual.width.max(usual.height));
}

#[test]
fn two_hundred_words_make_one_piece() {
    let words: Vec<String> = list("dictionary10000").into_iter().step_by(50).collect();
    let saved = made(&crossword(&words, ""), 1);
    assert_eq!((saved.words.len(), saved.pieces()), (200, 1));
}

#[test]
fn thousands_of_different_letters_make_a_crossword() {
    let letter = |nth: u32| char::from_u32(0x4e00 + nth).unwrap();
    // Each word has ten letters of its own, and three that others have too.
    let word = |nth: u32| {
        let own = |from: u32| (from..from + 5).map(move |at| letter(100 + 10 * nth + at));
        let shared = |count: u32| [letter(nth % count)];
        shared(2)
            .into_iter()
            .chain(own(0))
            .chain(shared(3))
            .chain(own(5))
            .chain(shared(5))
            .collect()
    };
    let words: Vec<String> = (0..250).map(word).collect();
    assert_eq!(made(&crossword(&words, "crossings=some"), 1).words.len(), 250);
}

#[test]
fn words_with_the_same_letters_have_a_place_each() {
    let words = ["ice cream", "icecream", "cone"];
    let puzzle = fill_in(&words, "").make(1).unwrap();
    assert_eq!(Saved::checked(&puzzle.to_json()).words.len(), 3);
    assert_eq!(puzzle.notices(), []);
}

#[test]
fn crossings_cannot_be_none() {
    assert_eq!(code_of(crossword(&POND, "crossings=none").make(1)), "options-clash");
}

#[test]
fn a_missing_clue_is_named_with_the_way_out() {
    let mut spec = crossword(&POND, "");
    spec.add_word("frog", None).unwrap();
    let error = assert_fails(spec.make(1), &["\"frog\"", "set kind to fill-in"]);
    assert_eq!(error.messages()[0].code(), "missing-clues");
    made(&with(spec, "kind=fill-in"), 1);
}

#[test]
fn a_clue_that_holds_its_answer_gets_a_notice() {
    let entries = [
        ("cat", "It may scatter the mice", false),
        ("dog", "A Dog's life", true),
        ("polar bear", "The polar-bear of the north", true),
        ("heron", "Put her only on one leg", false),
        ("école", "L’école, in English", true),
        ("ねこ", "こねこの親", true),
        ("学校", "学ぶところ", false),
        ("שלום", "אומרים שלום", true),
    ];
    for (word, clue, is_given_away) in entries {
        let mut spec = with(Spec::new(), "kind=crossword");
        spec.add_word(word, Some(clue)).unwrap();
        let named = noticed(&spec.make(1).unwrap(), "clue-holds-answer");
        assert_eq!(named, is_given_away.then(|| vec![word.to_string()]), "{word}");
    }
}

#[test]
fn a_pick_takes_words_with_clues_if_there_are_enough() {
    let mut list = WordList::new();
    for (word, nth) in POND.iter().zip(0..) {
        list.add(word, (nth % 2 == 0).then_some("A clue")).unwrap();
    }
    let mut spec = with(Spec::new(), "kind=crossword pick=4");
    spec.add_list(&list).unwrap();
    let texts: Vec<String> = made(&spec, 1).words.into_iter().map(|word| word.text).collect();
    assert_eq!(texts, ["otter", "newt", "tadpole", "dragonfly"]);
    assert_eq!(code_of(with(spec.clone(), "pick=5").make(1)), "missing-clues");
    assert_eq!(code_of(with(spec, "pick=9").make(1)), "too-few-words");
}

#[test]
fn a_pick_suits_the_size_the_letters_and_the_message() {
    let states = list("states50");
    let loners = (0..30)
        .map(|nth| (0..3).map(|at| char::from_u32(0x4e00 + 3 * nth + at).unwrap()).collect());
    let mixed: Vec<String> = loners.chain(states.iter().cloned()).collect();
    for seed in 0..10 {
        let small = made(&crossword(&states, "pick=8 size=10 crossings=some"), seed);
        assert!(small.width.max(small.height) <= 10 && small.pieces() == 1);
        assert_eq!(made(&crossword(&mixed, "pick=8 crossings=some"), seed).pieces(), 1);
        made(&crossword(&states, "pick=5 message=jzx crossings=some"), seed);
    }
}

#[test]
fn given_words_are_written_in_and_must_leave_something_to_solve() {
    for count in 0..POND.len() {
        assert_eq!(
            made(&crossword(&POND, &format!("given={count}")), 1).given_words().len(),
            count
        );
    }
    assert_eq!(code_of(crossword(&POND, "given=8").make(1)), "nothing-to-solve");
}

#[test]
fn a_fill_in_gets_the_fewest_starters() {
    let mut most = 0;
    for seed in 0..60 {
        let words = Dice(seed).words("1 2 3", 8, 4, 4);
        let saved = made(&fill_in(&words, "crossings=some"), seed);
        assert_eq!(saved.given_words().len(), saved.fewest_starters(), "{words:?}");
        most = most.max(saved.given_words().len());
    }
    assert!(most >= 3);
}

#[test]
fn more_starters_get_a_notice_only_if_a_number_was_asked_for() {
    // They can cross only at their first letters, so they can change places.
    let make = |options| fill_in(&["cat", "cow"], options).make(1).unwrap();
    for (options, is_noticed) in [("", false), ("given=0", true), ("given=1", false)] {
        assert_eq!(make(options).given_cells().len(), 3);
        assert_eq!(noticed(&make(options), "more-given").is_some(), is_noticed, "{options}");
    }
}

#[test]
fn many_numbers_of_one_length_make_a_fill_in() {
    let numbers = Dice(1).words(DIGITS, 60, 5, 5);
    assert!(made(&fill_in(&numbers, ""), 1).given_words().len() < 15);
}

#[test]
fn circles_spread_over_the_words_and_keep_off_given_cells() {
    for seed in 0..10 {
        let saved =
            made(&crossword(&list("everyday30"), "message=treason given=5 crossings=some"), seed);
        let circled = &saved.message.as_ref().unwrap().cells;
        assert!(circled.iter().all(|cell| !saved.given.contains(cell)));
        let circles_in =
            |place: &Vec<_>| place.iter().filter(|cell| circled.contains(cell)).count();
        assert_eq!(saved.places().iter().map(circles_in).max(), Some(1));
    }
}

#[test]
fn words_do_not_cross_at_letters_that_the_message_needs_twice() {
    for seed in 0..10 {
        let saved = made(&crossword(&["stone", "notes"], "message=ssttoonn"), seed);
        let cells = saved.message.as_ref().unwrap().cells.len();
        assert_eq!((cells, saved.pieces()), (spelled("ssttoonn").len(), 1));
    }
}

#[test]
fn the_letters_that_a_message_lacks_are_named() {
    let error = assert_fails(
        crossword(&POND, "message=buzz-hh").make(1),
        &["2 more \"Z\"", "1 more \"U\"", "1 more \"H\""],
    );
    assert_eq!(error.messages()[0].code(), "message-letters-missing");
}

#[test]
fn a_class_set_has_different_layouts_even_of_few_words() {
    for (words, count) in [(&POND[..], 30), (&POND[..3], 12)] {
        let set = crossword(words, "").generate_copies(count, 1, &Task::new()).unwrap();
        let places = set.any_puzzles().iter().map(|it| Saved::checked(&it.to_json()).places());
        assert_eq!(BTreeSet::from_iter(places).len(), count);
    }
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let numbers = |count: usize, length: usize| {
        Vec::from_iter((0..count).map(|nth| format!("{nth:0length$}")))
    };
    assert_fails(fill_in(&numbers(501, 4), "").make(1), &["500 words"]);
    assert_fails(fill_in(&numbers(600, 4), "pick=501").make(1), &["500 words"]);
    assert_fails(fill_in(&numbers(2, 51), "").make(1), &["50 letters in a word"]);
    assert_fails(fill_in(&numbers(201, 50), "").make(1), &["10,000 letters"]);
    assert_fails(fill_in(&POND, "size=251x20").make(1), &["the width is 251", "250 cells"]);
}

#[test]
fn long_work_can_be_cancelled() {
    for options in ["effort=100000", "effort=100000 size=11", "effort=100000 size=smallest"] {
        let mut task = Task::new();
        let mut reports = 0;
        task.set_progress(move |_| {
            reports += 1;
            reports < 2
        });
        let error = crossword(&list("everyday30"), options).make_with(1, &task).unwrap_err();
        assert_eq!(error.status(), Status::Cancelled);
    }
}

#[test]
fn a_seed_gives_the_same_layout_everywhere() {
    let saved = made(&crossword(&POND, ""), 1);
    let row = |row: &Vec<Option<String>>| {
        String::from_iter(row.iter().map(|it| it.as_deref().unwrap_or(".")))
    };
    let due = std::fs::read_to_string(path("tests/fixtures/crossword-seed-1.txt")).unwrap();
    assert_eq!(Vec::from_iter(saved.rows.iter().map(row)), Vec::from_iter(due.lines()));
}
