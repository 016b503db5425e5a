//! Sheets that are written out by hand, of a crossword and of a matching exercise. They show that
//! pages are laid out from the sheet alone, and need no word search.

use super::format::Format;
use super::layout::Layout;
use super::write::render;
use crate::grid::{Alphabet, Cell};
use crate::message::{Message, Result};
use crate::sheet::{
    Block, Board, BoardMark, Document, FrontMatter, Heading, Ink, Item, Lines, List, Listable,
    Locale, Pairs, Printable, Sheet, SheetOptions, Side, Square,
};
use crate::text::{Language, Spelling};
use crate::watch::{Share, Supervisor, Watch};

const GRID: [&str; 4] = ["OTTER", "W.O.A", "L.ANT", "..D.."];
const NUMBERS: [(u32, u32); 4] = [(0, 0), (0, 2), (0, 4), (2, 2)];
const ACROSS: [(u32, &str); 2] = [(1, "It floats on its back (5)"), (4, "It lives in a hill (3)")];
const DOWN: [(u32, &str); 3] =
    [(1, "It hoots (3)"), (2, "A warty hopper (4)"), (3, "A large mouse (3)")];
const ROWS: [[&str; 2]; 3] =
    [["heron", "It builds dams"], ["beaver", "It has eight arms"], ["octopus", "It wades"]];

struct Trial {
    is_crossword: bool,
    is_right_to_left: bool,
    /// How many times the clues down are listed.
    times: usize,
    alphabet: Alphabet,
}

impl Trial {
    fn matching() -> Self {
        let mut alphabet = Alphabet::new();
        alphabet.encode(&GRID.concat(), &Spelling::default()).unwrap();
        Self { is_crossword: false, is_right_to_left: false, times: 1, alphabet }
    }

    fn crossword() -> Self {
        Self { is_crossword: true, ..Self::matching() }
    }
}

fn clues(heading: &'static str, clues: &[(u32, &str)]) -> List<'static> {
    let items =
        clues.iter().map(|&(number, text)| Item { number: Some(number), text: text.into() });
    List { heading, items: items.collect(), ..List::default() }
}

impl Printable for Trial {
    fn locale(&self) -> Locale {
        Locale {
            language: Language::default(),
            scripts: Vec::new(),
            is_right_to_left: self.is_right_to_left,
        }
    }

    fn shown_title(&self, _: &SheetOptions) -> &'static str {
        if self.is_crossword { "Crossword" } else { "Matching" }
    }

    fn chapter(&self) -> Option<&str> {
        None
    }

    fn has_title(&self) -> bool {
        false
    }

    fn sheet<'a>(&'a self, side: Side, options: &'a SheetOptions) -> Result<Sheet<'a>> {
        let joins = if side == Side::Key { vec![(0, 2), (1, 0), (2, 1)] } else { Vec::new() };
        let blocks = match (self.is_crossword, side) {
            (true, Side::Key) => Vec::new(),
            (true, _) => vec![Block::Lists(vec![
                clues("Across", &ACROSS),
                clues("Down", &DOWN.repeat(self.times)),
            ])],
            (false, _) => vec![Block::Pairs(Pairs {
                rows: ROWS.map(|row| row.map(String::from)).into(),
                joins,
            })],
        };
        let heading = Heading {
            title: self.shown_title(options),
            level: "",
            instruction: "Solve it.".into(),
        };
        Ok(Sheet { locale: self.locale(), heading, board: self.board(side, options), blocks })
    }

    fn board(&self, side: Side, _: &SheetOptions) -> Option<Board<'_>> {
        let square = |mark: char| match self.alphabet.code(&mark.to_string()) {
            None => Square::Wall,
            Some(code) if side == Side::Key => Square::Letter(code, Ink::Plain),
            Some(_) => Square::Blank,
        };
        let number = |((row, column), number)| BoardMark::Number(Cell { row, column }, number);
        self.is_crossword.then(|| Board {
            width: 5,
            height: 4,
            alphabet: &self.alphabet,
            squares: GRID.concat().chars().map(square).collect(),
            letters: self.alphabet.iter().map(|(_, letter)| letter.as_str()).collect(),
            is_lowercase: false,
            lines: Lines::Boxes,
            marks: NUMBERS.into_iter().zip(1..).map(number).collect(),
        })
    }

    fn listable(&self) -> Listable<'_> {
        Listable { has_clues: true, unclued: Vec::new(), has_passage: false }
    }

    fn text_key(&self) -> String {
        String::new()
    }

    fn table(&self, _: Side) -> Vec<Vec<String>> {
        Vec::new()
    }
}

struct Unwatched;

impl Supervisor for Unwatched {
    fn report(&self, _: Share<'_>) -> Result<()> {
        Ok(())
    }

    fn on_threads(&self, _: usize, work: &(dyn Fn() + Sync)) {
        work();
    }
}

fn write(
    trials: &[Trial],
    front_matter: Option<&FrontMatter>,
    key: &str,
    format: Format,
) -> (String, Vec<Message>) {
    let document = Document {
        puzzles: trials.iter().map(|trial| trial as _).collect(),
        title: "Trials",
        locale: trials[0].locale(),
        front_matter,
        rules: Vec::new(),
    };
    let mut layout = Layout::new();
    layout.key = Some(key.parse().unwrap());
    let mut bytes = Vec::new();
    let notices =
        render(&document, format, &layout, &|_| None, Watch::new(&Unwatched), &mut |part| {
            bytes.extend_from_slice(part);
            Ok(())
        });
    (String::from_utf8(bytes).unwrap(), notices.unwrap())
}

fn svg(trial: Trial, key: &str) -> String {
    write(&[trial], None, key, Format::Svg).0
}

/// The middle of each place where `svg` has just this `text`.
fn places(svg: &str, text: &str) -> Vec<(f32, f32)> {
    let lines = svg.lines().filter(|line| line.ends_with(&format!(">{text}</text>")));
    let number = |line: &str, nth| line.split('"').nth(nth).unwrap().parse().unwrap();
    lines.map(|line| (number(line, 1), number(line, 3))).collect()
}

#[test]
fn across_and_down_stand_side_by_side_in_the_order_of_reading() {
    for is_right_to_left in [false, true] {
        let page = svg(Trial { is_right_to_left, ..Trial::crossword() }, "none");
        let (across, down) = (places(&page, "Across")[0], places(&page, "Down")[0]);
        assert_eq!(across.1, down.1);
        assert_eq!(across.0 > down.0, is_right_to_left);
    }
}

#[test]
fn a_crossword_has_its_numbers_and_only_its_key_has_letters() {
    let (puzzle, key) = (svg(Trial::crossword(), "none"), svg(Trial::crossword(), "only"));
    assert_eq!(["1", "2", "3", "4"].map(|number| places(&puzzle, number).len()), [1; 4]);
    assert_eq!((places(&puzzle, "T").len(), places(&key, "T").len()), (0, 3));
    let text = write(&[Trial::crossword()], None, "none", Format::Text).0;
    assert_eq!(text, "_ _ _ _ _\n_   _   _\n_   _ _ _\n    _\n");
}

#[test]
fn the_longer_of_two_lists_goes_on_to_another_page_whole() {
    let (pages, notices) =
        write(&[Trial { times: 60, ..Trial::crossword() }], None, "none", Format::Svg);
    assert_eq!(places(&pages, DOWN[2].1).len(), 60);
    assert_eq!(places(&pages, "Down").len(), 1);
    assert_eq!(Vec::from_iter(notices.iter().map(Message::code)), ["list-overflows"]);
}

#[test]
fn a_sheet_needs_no_board_and_its_key_joins_the_pairs() {
    let (puzzle, key) = (svg(Trial::matching(), "none"), svg(Trial::matching(), "only"));
    for [word, clue] in ROWS {
        assert_eq!(places(&puzzle, word)[0].1, places(&puzzle, clue)[0].1);
    }
    assert_eq!(key.matches("<path").count() - puzzle.matches("<path").count(), ROWS.len());
}

#[test]
fn a_book_holds_both_with_their_solutions() {
    let front = FrontMatter { contents: true, ..FrontMatter::default() };
    let book = write(&[Trial::crossword(), Trial::matching()], Some(&front), "page", Format::Svg).0;
    // In the contents, and above the solution.
    assert_eq!(["1. Crossword", "2. Matching"].map(|title| places(&book, title).len()), [2, 2]);
    assert_eq!(places(&book, "heron – It wades").len(), 1);
}
