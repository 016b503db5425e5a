//! Making and playing every kind but the word search.

use wordgames::{AnyGame, AnyPuzzle, Direction, Format, Layout, Result, Task, WordList};

use super::calls::{POND, SEED, make_book, spec_of};
use super::case::{Case, Options, Outcome, case, outcome, said};
use super::checks::check_all;

const CLUED: &str = "word,clue\notter,It floats\nheron,It wades\nnewt,It swims\nfrog,It hops";

#[cfg(all(feature = "pdf", feature = "xlsx"))]
pub fn cases() -> Vec<Case> {
    [of_crosswords(), of_snakes(), of_drills(), of_games()].into_iter().flatten().collect()
}

#[test]
fn crosswords_raise_their_codes() {
    check_all(of_crosswords());
}

#[test]
fn snakes_raise_their_codes() {
    check_all(of_snakes());
}

#[test]
fn drills_raise_their_codes() {
    check_all(of_drills());
}

#[test]
fn their_games_raise_their_codes() {
    check_all(of_games());
}

fn of_crosswords() -> Vec<Case> {
    let crossword = |code, run| case(code, run).with("kind", "crossword");
    let fill_in = |code, run| case(code, run).with("kind", "fill-in");
    vec![
        crossword("missing-clues", |options| make(POND, options)).helped_by(&["kind"]),
        crossword("options-clash", clued).with("crossings", "none").helped_by(&["crossings"]),
        crossword("options-clash", clued).with("full", true),
        crossword("word-too-long", clued).with("size", 4).helped_by(&["size"]),
        crossword("no-fit-found", clued).with("size", "5x2").helped_by(&["size"]),
        crossword("message-letters-missing", clued).with("message", "quiz"),
        crossword("nothing-to-solve", clued).with("given", 4),
        crossword("clue-holds-answer", |options| make("word,clue\notter,A sea otter", options)),
        crossword("unused-options", |options| make_book(CLUED, options)).with("shape", "heart"),
        fill_in("stands-apart", |options| make("otter\nheron\nmud", options)),
        fill_in("more-given", |options| make("cat\ncow", options)).with("given", 0),
    ]
}

fn of_snakes() -> Vec<Case> {
    let snake = |code| case(code, |options| make(POND, options)).with("kind", "snake");
    let full = |code| snake(code).with("full", true);
    vec![
        snake("too-few-cells").with("size", 4).helped_by(&["size"]),
        snake("message-misfits")
            .with("size", 6)
            .with("message", "hi")
            .helped_by(&["size", "pad_message"]),
        full("too-many-cells").with("size", 6).helped_by(&["size"]),
        full("too-many-cells").with("size", "6x3").with("pick", 3).helped_by(&["pick"]),
        // No rectangle that is near a square has 13 cells.
        case("too-many-cells", |options| make("otter\nnewt\nfrog", options))
            .with("kind", "snake")
            .with("full", true)
            .with("size", 6)
            .helped_by(&["size"]),
    ]
}

fn of_drills() -> Vec<Case> {
    const SAME_CLUE: &str = "word,clue\notter,It swims\nnewt,It swims";
    let bingo = |code| case(code, clued).with("kind", "bingo");
    vec![
        bingo("too-few-words").helped_by(&["size"]),
        bingo("bad-size").with("size", 12).helped_by(&["size"]),
        case("missing-clues", |options| make(POND, options))
            .with("kind", "match")
            .helped_by(&["kind"]),
        case("same-clue", |options| make(SAME_CLUE, options)).with("kind", "match"),
        case("missing-pictures", |options| {
            let mut layout = Layout::new();
            layout.set_option("show", "pictures")?;
            spec_of(SAME_CLUE, options)?.generate(SEED)?.render(Format::Html, &layout)?;
            Ok(Vec::new())
        }),
        case("theme-in-other-language", |_| {
            Ok(said(WordList::theme_in("volcanoes", &"es".parse()?)?.notices()))
        }),
        case("skipped-kind", |options| {
            Ok(said(spec_of(SAME_CLUE, options)?.generate_pack(SEED, &Task::new())?.notices()))
        }),
    ]
}

fn of_games() -> Vec<Case> {
    let game = |code, run| case(code, run).with("kind", "crossword");
    vec![
        game("wrong-kind", |options| outcome(AnyGame::new(&puzzle(CLUED, options)?)?.claim(&[]))),
        game("no-such-place", |options| enter("otter", Some(Direction::N), options)),
        game("wrong-length", |options| enter("ox", None, options)),
        game("letter-fixed", |options| enter("utter", None, options)),
    ]
}

fn puzzle(file: &str, options: &Options) -> Result<AnyPuzzle> {
    spec_of(file, options)?.make(SEED)
}

fn make(file: &str, options: &Options) -> Outcome {
    Ok(said(&puzzle(file, options)?.notices()))
}

fn clued(options: &Options) -> Outcome {
    make(CLUED, options)
}

/// Writes `text` from the first cell of the first word, once that word is revealed.
fn enter(text: &str, direction: Option<Direction>, options: &Options) -> Outcome {
    let puzzle = puzzle(CLUED, options)?;
    let word = &puzzle.words()[0];
    let mut game = AnyGame::new(&puzzle)?;
    game.reveal_word(0)?;
    outcome(game.enter_word(word.cells[0], direction.or(word.direction).unwrap(), text))
}
