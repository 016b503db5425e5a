//! A matching exercise that is written out by hand. It shows that pages are laid out from the sheet
//! alone, and need no board.

use super::format::Format;
use super::layout::Layout;
use super::write::render;
use crate::message::Result;
use crate::sheet::{
    Block, Board, Document, FrontMatter, Heading, ListRole, Listable, Locale, Pairs, Printable,
    Sheet, SheetOptions, Side,
};
use crate::text::Language;
use crate::watch::Watch;

const ROWS: [[&str; 2]; 3] =
    [["heron", "It builds dams"], ["beaver", "It has eight arms"], ["octopus", "It wades"]];

struct Matching;

impl Printable for Matching {
    fn locale(&self) -> Locale {
        Locale { language: Language::default(), scripts: Vec::new(), is_right_to_left: false }
    }

    fn kind_phrase(&self) -> &'static str {
        "title"
    }

    fn own_title(&self) -> Option<&str> {
        Some("Matching")
    }

    fn chapter(&self) -> Option<&str> {
        None
    }

    fn sheet<'a>(&'a self, side: Side, options: &'a SheetOptions) -> Result<Sheet<'a>> {
        let joins = if side == Side::Key { vec![(0, 2), (1, 0), (2, 1)] } else { Vec::new() };
        let pairs = Pairs { rows: ROWS.map(|row| row.map(String::from)).into(), joins };
        let heading = Heading {
            title: self.shown_title(options),
            level: "",
            instruction: "Solve it.".into(),
        };
        Ok(Sheet { locale: self.locale(), heading, board: None, blocks: vec![Block::Pairs(pairs)] })
    }

    fn board(&self, _: Side, _: &SheetOptions) -> Option<Board<'_>> {
        None
    }

    fn listable(&self) -> Listable<'_> {
        let role = ListRole::AlwaysWords;
        Listable { role, has_clues: true, unclued: Vec::new(), has_passage: false }
    }

    fn text_key(&self) -> String {
        String::new()
    }

    fn table(&self, _: Side) -> Vec<Vec<String>> {
        Vec::new()
    }
}

fn svg(front_matter: Option<&FrontMatter>, key: &str) -> String {
    let document = Document {
        puzzles: vec![&Matching],
        title: "Trials",
        locale: Matching.locale(),
        front_matter,
        rules: Vec::new(),
        has_general_wording: true,
    };
    let mut layout = Layout::new();
    layout.key = Some(key.parse().unwrap());
    let mut bytes = Vec::new();
    render(&document, Format::Svg, &layout, &|_| None, Watch::unattended(), &mut |part| {
        bytes.extend_from_slice(part);
        Ok(())
    })
    .unwrap();
    String::from_utf8(bytes).unwrap()
}

/// The middle of each place where `svg` has just this `text`.
fn places(svg: &str, text: &str) -> Vec<(f32, f32)> {
    let lines = svg.lines().filter(|line| line.ends_with(&format!(">{text}</text>")));
    let number = |line: &str, nth| line.split('"').nth(nth).unwrap().parse().unwrap();
    lines.map(|line| (number(line, 1), number(line, 3))).collect()
}

#[test]
fn a_sheet_needs_no_board_and_its_key_joins_the_pairs() {
    let (puzzle, key) = (svg(None, "none"), svg(None, "only"));
    for [word, clue] in ROWS {
        assert_eq!(places(&puzzle, word)[0].1, places(&puzzle, clue)[0].1);
    }
    assert_eq!(key.matches("<path").count() - puzzle.matches("<path").count(), ROWS.len());
}

#[test]
fn a_book_holds_it_with_its_solution() {
    let front = FrontMatter { contents: true, ..FrontMatter::default() };
    let book = svg(Some(&front), "page");
    // In the contents, and above the solution.
    assert_eq!(places(&book, "1. Matching").len(), 2);
    assert_eq!(places(&book, "heron – It wades").len(), 1);
}
