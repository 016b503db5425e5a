//! Making snakes: their promises, sizes, picks and messages, and each way in which it can fail.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use wordgames::{AnyPuzzle, Error, Kind, Shape, Spec, Status, Task};

use crate::snake_oracle::{Snake, blocked};
use crate::support::{assert_fails, fixture, list, path, spec, themed, with};

/// 39 letters.
const PETS: [&str; 7] = ["hamster", "rabbit", "kitten", "parrot", "gecko", "puppy", "fish"];

fn as_snake(mut spec: Spec) -> Spec {
    spec.set_kind(Kind::Snake);
    spec
}

fn snake(words: &[impl AsRef<str>], options: &str) -> Spec {
    with(as_snake(spec(words)), options)
}

#[track_caller]
fn sound(spec: &Spec, seed: u64) -> Snake {
    let snake = Snake::new(&spec.make(seed).unwrap().to_json());
    snake.assert_sound();
    snake
}

fn size(snake: &Snake) -> (u64, u64) {
    (snake.saved["width"].as_u64().unwrap(), snake.saved["height"].as_u64().unwrap())
}

/// Asserts that each remedy of `error` that has a value gives a snake, and returns their options.
#[track_caller]
fn follow_remedies(spec: &Spec, seed: u64, error: &Error) -> Vec<&'static str> {
    let mut options = Vec::new();
    for remedy in error.messages()[0].remedies() {
        let Some(value) = &remedy.value else { continue };
        let mut spec = spec.clone();
        spec.set_option(remedy.option, value).unwrap();
        sound(&spec, seed);
        options.push(remedy.option);
    }
    options
}

/// Asserts that `spec` fails with `code` and the `parts` of a sentence, and that `remedies` work.
#[track_caller]
fn assert_way_out(spec: &Spec, code: &str, parts: &[&str], remedies: &[&str]) -> Error {
    let error = assert_fails(spec.make(1), parts);
    assert_eq!(error.messages()[0].code(), code);
    assert_eq!(follow_remedies(spec, 1, &error), remedies, "{error}");
    error
}

fn book_lists() -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(path("tests/lists/book100.csv")).unwrap();
    let rows: Vec<_> = text.lines().skip(1).filter_map(|line| line.rsplit_once(',')).collect();
    let lists = rows.chunk_by(|one, other| one.0 == other.0);
    lists.map(|rows| rows.iter().map(|row| row.1.to_string()).collect()).collect()
}

#[test]
fn a_seed_gives_the_same_snake_on_every_platform() {
    let snake = sound(&snake(&PETS, "directions=all"), 1);
    let (width, height) = size(&snake);
    let letter = |row, column| snake.grid[&(row as i64, column as i64)].as_str();
    let line = |row| (0..width).map(|column| letter(row, column)).collect::<String>() + "\n";
    assert_eq!((0..height).map(line).collect::<String>(), fixture("snake-seed-1.txt"));
}

#[test]
fn other_seeds_give_other_layouts_and_more_effort_the_same() {
    for options in ["", "full"] {
        let paths = |seed| sound(&snake(&PETS, options), seed).paths;
        assert!((1..10).all(|seed| paths(seed) != paths(0)));
        assert_eq!(sound(&with(snake(&PETS, options), "effort=5"), 3).paths, paths(3));
    }
}

#[test]
fn words_bend_and_are_spread_over_a_comfortable_size() {
    let mut bends = Vec::new();
    for (seed, words) in (0..).zip(&book_lists()[..20]) {
        let snake = sound(&snake(words, ""), seed);
        assert_eq!(snake.saved["directions"], serde_json::json!(["n", "e", "s", "w"]));
        let spare = snake.spare_cells();
        assert!((40..60).contains(&(100 * spare.len() / snake.grid.len())));
        let is_in_a_gap = |&(row, column): &(i64, i64)| {
            (0..36).all(|nth| spare.contains(&(row + nth / 6, column + nth % 6)))
        };
        assert!(!spare.iter().any(is_in_a_gap), "{}", snake.saved);
        bends.extend(snake.bends());
    }
    assert!(100 * bends.iter().filter(|&&count| count >= 2).count() >= 90 * bends.len());
}

#[test]
fn a_pick_fills_a_size_exactly() {
    for seed in 0..46 {
        let steps = ["all", "n,e,s,w"][seed as usize % 2];
        let options = format!("full pick=8 size=6x8 directions={steps}");
        let snake = sound(&as_snake(themed(seed, &options)), seed);
        assert_eq!((snake.paths.len(), snake.grid.len(), snake.spare_cells().len()), (8, 48, 0));
    }
}

#[test]
fn a_pick_that_cannot_fill_the_size_names_those_that_can() {
    let words = ["lion", "wolf", "bear", "deer", "toad", "zebra", "camel", "horse", "mouse"];
    let spec = snake(&words, "full size=5x4 pick=3");
    let error = assert_way_out(&spec, "too-many-cells", &["4 to 5 words can"], &["pick"]);
    assert_eq!(error.messages()[0].remedies()[0].value.as_deref(), Some("4"));
    assert_way_out(&with(spec, "pick=7"), "too-few-cells", &["20 letters"], &["pick"]);
    assert_way_out(&snake(&words, "full size=9x9 pick=4"), "too-many-cells", &[], &["size"]);
    assert_way_out(&snake(&words, "pick=10"), "too-few-words", &[], &["pick"]);
}

#[test]
fn a_pick_for_a_small_size_has_short_words() {
    let snake = sound(&as_snake(themed(0, "pick=6 size=6")), 1);
    assert!(snake.paths.len() == 6 && snake.spare_cells().len() >= 7);
}

#[test]
fn a_full_snake_of_no_size_is_a_rectangle_with_its_corners_trimmed() {
    for (seed, words) in (0..).zip(&book_lists()[..10]) {
        let snake = sound(&snake(&words[..3 + seed as usize], "full"), seed);
        let (width, height) = size(&snake);
        assert!(snake.spare_cells().is_empty() && width.max(height) <= 2 * width.min(height));
        let from_an_end = |at: u64, side: u64| at.min(side - 1 - at);
        for (row, column) in (0..height * width).map(|at| (at / width, at % width)) {
            let is_at_a_corner = from_an_end(row, height) + from_an_end(column, width) <= 1;
            assert!(is_at_a_corner || snake.grid.contains_key(&(row as i64, column as i64)));
        }
    }
}

#[test]
fn every_shape_can_be_filled_by_square_steps() {
    for (seed, shape) in (0..).zip(Shape::names()) {
        let words = &book_lists()[seed as usize][..14];
        assert!(
            sound(&snake(words, &format!("full shape={shape}")), seed).spare_cells().is_empty()
        );
    }
}

#[test]
fn few_letters_blur_a_full_shape() {
    let codes = |options| {
        let notices = snake(&PETS, options).make(1).unwrap().notices();
        notices.iter().map(|notice| notice.code()).collect::<Vec<_>>()
    };
    assert_eq!(codes("full shape=star directions=all"), ["blurred-shape"]);
    assert!(codes("shape=star").is_empty());
}

#[test]
fn a_size_that_does_not_suit_the_letters_names_one_that_does() {
    let error = assert_way_out(&snake(&PETS, "size=5"), "too-few-cells", &["39", "25"], &["size"]);
    assert!(error.suggested_size().is_some());
    assert_way_out(&snake(&PETS, "size=6 directions=e"), "word-too-long", &["hamster"], &["size"]);
    assert_way_out(&snake(&PETS, "full size=7"), "too-many-cells", &["39", "49"], &["size"]);
    let error = assert_way_out(&snake(&PETS[..5], "full size=4"), "too-few-cells", &[], &["size"]);
    assert_eq!(error.suggested_size().map(|(width, height)| width * height), Some(30));
}

#[test]
fn cells_that_the_steps_cannot_reach_are_refused_at_once() {
    // One has a cell apart, and the other three cells of one colour to one of the other.
    for drawing in ["###.#", "###\n.#."] {
        let mut spec = snake(&["wolf"], "full");
        spec.set_shape(Shape::from_bytes(drawing.as_bytes()).unwrap());
        assert_eq!(assert_fails(spec.make(1), &["these steps"]).status(), Status::Impossible);
    }
}

#[test]
fn the_smallest_size_is_the_least_square_that_holds_the_letters() {
    assert_eq!(size(&sound(&snake(&PETS, "size=smallest"), 1)), (7, 7));
}

#[cfg(feature = "pdf")]
#[test]
fn an_automatic_size_shrinks_to_suit_the_page() {
    let mut spec = snake(&book_lists()[0], "shape=heart");
    let comfortable = size(&sound(&spec, 1));
    let mut layout = wordgames::Layout::new();
    layout.set_option("large_print", "true").unwrap();
    spec.set_layout(&layout);
    assert!(size(&sound(&spec, 1)) < comfortable);
}

#[test]
fn a_message_takes_the_spare_cells_or_the_first_or_some() {
    let made = |options| sound(&with(snake(&PETS, "message=Well-done"), options), 1);
    let exact = made("");
    assert_eq!((exact.grid.len(), exact.spare_cells()), (47, exact.message_cells));
    let padded = made("pad_message");
    assert!(padded.spare_cells().len() > 8 && padded.spare_cells()[..8] == padded.message_cells);
    let scattered = made("scatter_message");
    assert_ne!(scattered.spare_cells()[..8], scattered.message_cells);
    assert_eq!(
        [&scattered, &padded].map(|it| it.saved["message"]["circled"] == true),
        [true, false]
    );
}

#[test]
fn a_message_that_misfits_a_size_gets_the_counts() {
    let spec = snake(&PETS, "message=Well-done size=8");
    assert_way_out(&spec, "message-misfits", &["8 letters", "25 cells"], &["size", "pad_message"]);
    assert_way_out(&with(spec, "size=7x6"), "message-misfits", &["3 cells"], &["size"]);
    let picked = sound(&as_snake(themed(0, "message=Well-done size=8 pick=9")), 1);
    assert_eq!((picked.grid.len(), picked.spare_cells()), (64, picked.message_cells));
}

#[test]
fn a_listed_word_in_the_message_is_broken_up() {
    for options in ["", "pad_message", "scatter_message", "pad_message size=20"] {
        let mut spec = snake(&PETS, options);
        spec.set_message("a fish is no puppy, it is a fish").unwrap();
        sound(&spec, 1);
    }
}

#[test]
fn a_full_snake_refuses_what_needs_filler() {
    for options in ["filler=xyz", "message=hi pad_message", "message=hi scatter_message"] {
        assert_way_out(&with(snake(&PETS, "full"), options), "options-clash", &["no filler"], &[]);
    }
}

#[test]
fn words_with_the_same_letters_have_a_path_each() {
    let spec = snake(&["its", "it's", "sun", "sunflower"], "");
    assert_eq!(sound(&spec, 1).paths.len(), 4);
    assert!(spec.make(1).unwrap().notices().is_empty());
}

#[test]
fn a_listed_word_that_is_blocked_is_kept_with_a_notice() {
    let spec = snake(&["sex", "class", "this"], "directions=all");
    sound(&spec, 1);
    assert_eq!(spec.make(1).unwrap().notices()[0].code(), "kept-blocked");
}

#[test]
fn blocked_words_cannot_be_traced_in_a_filler_of_their_letters() {
    for (word, options) in [("TURD", ""), ("MERDE", "language=fr"), ("ZOOM", "")] {
        let is_readable = |is_blocked: bool| {
            let mut spec = with(snake(&["1234"], options), &format!("size=12 filler={word}56"));
            spec.set_blocklist(is_blocked);
            if is_blocked {
                spec.add_blocked_word("zoom").unwrap();
            }
            let snakes = (0..10).map(|seed| Snake::new(&spec.make(seed).unwrap().to_json()));
            snakes.into_iter().any(|snake| snake.is_readable(word))
        };
        assert_eq!([true, false].map(is_readable), [false, true], "{word}");
    }
}

#[test]
fn filler_spells_no_mild_or_foreign_word_in_a_line() {
    assert!(blocked("mild/en").contains(&"POO".into()) && blocked("es").contains(&"PUTA".into()));
    for word in ["POO", "PUTA"] {
        let spec = snake(&["1234"], &format!("size=20 filler={word}56"));
        assert!((0..5).all(|seed| sound(&spec, seed).lines(word).is_empty()));
    }
}

#[test]
fn a_search_that_gives_up_says_what_was_in_the_way() {
    let hopeless = [
        (snake(&["cat"], "size=6 filler=x"), "always-blocked", "\"XXX\""),
        (snake(&["aa"], "size=2 filler=a"), "always-repeated", "\"aa\""),
        (snake(&["hamster"], "size=3 directions=e,s"), "no-fit-found", "3x3"),
    ];
    for (spec, code, part) in hopeless {
        let error = assert_fails(spec.make(1), &[part]);
        assert_eq!(error.messages()[0].code(), code);
        follow_remedies(&spec, 1, &error);
    }
}

#[test]
fn words_of_one_or_two_letters_over_and_over_are_proved_too() {
    for steps in ["all", "n,e,s,w"] {
        let options = format!("directions={steps}");
        sound(&snake(&["a".repeat(12), "b".repeat(5)], &options), 1);
        sound(&snake(&["0110", "10101", "111000", "0011011", "01001010"], &options), 1);
    }
}

#[test]
fn two_hundred_words_make_a_snake() {
    let words: Vec<String> = list("dictionary10000").into_iter().step_by(50).collect();
    for options in ["", "full"] {
        assert_eq!(sound(&snake(&words, options), 1).paths.len(), 200);
    }
}

#[test]
fn too_many_words_or_cells_are_refused() {
    let words = list("dictionary10000");
    for (spec, limit) in [
        (snake(&words[..1_001], ""), "1,000 words"),
        (snake(&words, "pick=1001"), "1,000 words"),
        (snake(&PETS, "size=201x200"), "40,000 cells"),
    ] {
        assert_eq!(assert_fails(spec.make(1), &[limit]).status(), Status::Limit);
    }
}

#[test]
fn a_long_search_can_be_cancelled() {
    let mut task = Task::new();
    task.set_progress(|share| share == 0.0);
    let spec = snake(&["aa"], "size=2 filler=a effort=100000");
    assert_eq!(spec.make_with(1, &task).unwrap_err().status(), Status::Cancelled);
}

/// A language, a message, and words.
const SCRIPTS: [(&str, &str, &str); 9] = [
    ("en", "Well done", "apple banana cherry fig grape kiwi lemon mango melon olive peach pear"),
    ("fr", "Très bien", "été élève forêt garçon hôtel île maïs noël pâte rivière théâtre zèbre"),
    ("el", "μπραβο σου", "γατα σκυλος αλογο ψαρι πουλι λυκος αρκουδα ελαφι φιδι λαγος ταυρος"),
    ("he", "כל הכבוד", "חתול כלב סוס ציפור אריה נמר דוב קוף ארנב שועל זאב תרנגול"),
    ("ar", "عمل جيد", "قطة حصان سمكة طائر نمر قرد ثعلب غزال جمل فيل زرافة تمساح"),
    ("hi", "बहुत बढ़िया", "कमल गुलाब चमेली सूरज बादल नदी सागर पहाड़ किताब कलम मछली तितली"),
    (
        "ja",
        "よく できました",
        "さくら ひまわり たんぽぽ あさがお すみれ つばき もみじ うめ ゆり あじさい",
    ),
    ("zh", "做得 很好", "熊猫 长颈鹿 老虎 大象 狮子 猴子 企鹅 海豚 骆驼 猫头鹰 北极熊 袋鼠"),
    ("en", "2468", "1066 1492 1776 1815 1914 1969 31415 27182 112358 90210 404 8675309"),
];

/// A request with a bit of everything.
struct Mixed {
    spec: Spec,
    options: String,
    /// Whether there is to be no filler.
    is_exact: bool,
    word_count: usize,
}

fn mixed_request(seed: u64) -> Mixed {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut below = |bound: usize| (random.next_u64() % bound as u64) as usize;
    let (language, message, words) = SCRIPTS[below(SCRIPTS.len())];
    let words: Vec<&str> = words.split(' ').skip(below(6)).collect();
    let steps = ["n,e,s,w", "n,e,s,w", "all", "all", "all", "classic", "e,s,w", "n,s,ne,sw,e,w"];
    let mut options = format!("language={language} directions={}", steps[below(steps.len())]);
    let word_count = if below(3) == 0 { 2 + below(words.len() - 2) } else { words.len() };
    if word_count < words.len() {
        options += &format!(" pick={word_count}");
    }
    if below(4) == 0 {
        let shapes: Vec<&str> = Shape::names().collect();
        options += &format!(" shape={}", shapes[below(shapes.len())]);
    }
    match below(8) {
        0..=2 => options += &format!(" size={}x{}", 4 + below(9), 4 + below(9)),
        3 => options += " size=smallest",
        _ => {}
    }
    let mut spec = snake(&words, "");
    let (has_message, filling) = [
        (false, ""),
        (false, ""),
        (false, "full"),
        (false, "full"),
        (true, "pad_message"),
        (true, "scatter_message"),
        (true, ""),
    ][below(7)];
    if has_message {
        spec.set_message(message).unwrap();
    }
    let is_exact = filling == "full" || (has_message && filling.is_empty());
    options = format!("{options} {filling}");
    Mixed { spec: with(spec, &options), options, is_exact, word_count }
}

/// WORDGAMES_ROUNDS sets how many requests there are.
#[test]
fn mixed_requests_give_a_sound_snake_or_a_way_out() {
    let rounds = std::env::var("WORDGAMES_ROUNDS").map_or(100, |count| count.parse().unwrap());
    let mut made = 0;
    for seed in 0..rounds {
        let Mixed { spec, options, is_exact, word_count } = mixed_request(seed);
        println!("{seed}: {options}");
        match spec.make(seed) {
            Ok(puzzle) => {
                let json = puzzle.to_json();
                let snake = Snake::new(&json);
                snake.assert_sound();
                assert_eq!(snake.paths.len(), word_count);
                assert!(!is_exact || snake.spare_cells() == snake.message_cells);
                assert_eq!(AnyPuzzle::from_json(&json).unwrap().to_json(), json);
                made += 1;
            }
            Err(error) => {
                // Only a size that was given can be wrong for the letters.
                assert!(options.contains("size=") && !options.contains("smallest"), "{error}");
                assert!(!follow_remedies(&spec, seed, &error).is_empty(), "{error}");
            }
        }
    }
    println!("{made} of {rounds} were made as asked, and the others by a remedy");
    assert!(2 * made > rounds);
}
