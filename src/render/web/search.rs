//! A word search as a web page. A class set or a book is one page with a chooser.

use std::collections::HashSet;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::document::{Opening, closing, direction, fill, language_tag};
use super::search_tables::Tables;
use crate::grid::Cell;
use crate::message::Result;
use crate::render::layout::{KeyPages, Layout};
use crate::render::markup::escaped;
use crate::render::prompts::{Prompt, prompts, word_bank};
use crate::render::subject::{Sink, Subject};
use crate::render::wording::{GameWording, Phrase};
use crate::search::{Puzzle, Stretch};
use crate::watch::Watch;

const SCRIPTS: [&str; 4] = [
    include_str!("scripts/board.js"),
    include_str!("scripts/selection.js"),
    include_str!("scripts/search.js"),
    include_str!("scripts/chooser.js"),
];

/// The share of a cell that a letter's size is, as the style has it.
const LETTER_SHARE: f32 = 0.76;

/// The least size of the grid's letters in points. A grid that needs smaller ones scrolls.
const SMALLEST_LETTER: f32 = 8.5;
const LARGE_PRINT_LETTER: f32 = 18.0;

/// Around a printed page, in points.
const MARGIN: f32 = 36.0;

/// `font` is that of the page's text, if one was asked for.
pub(crate) fn write(
    subject: Subject<'_>,
    layout: &Layout,
    font: Option<&[u8]>,
    watch: Watch<'_>,
    sink: Sink<'_>,
) -> Result<()> {
    let puzzles = subject.puzzles();
    let first = &puzzles[0];
    let book_title = subject.front_matter().and_then(|front| front.title.as_deref());
    let opening = Opening {
        title: book_title.unwrap_or(layout.wording(first).title()),
        language: &first.spelling().language,
        is_right_to_left: first.is_right_to_left(),
        style: style(layout, font),
        classes: classes(layout),
    };
    sink(opening.html().as_bytes())?;
    let mut tables = Vec::new();
    for (nth, puzzle) in puzzles.iter().enumerate() {
        let prompts = prompts(puzzle, layout)?;
        let sheet = sheet(puzzle, &prompts, layout);
        let sheet = if nth == 0 { sheet } else { format!("<template>{sheet}</template>\n") };
        sink(sheet.as_bytes())?;
        tables.push(Tables::new(puzzle, &prompts, layout)?);
        watch.report((nth + 1) as f64 / puzzles.len() as f64)?;
    }
    if puzzles.len() > 1 {
        sink(chooser(puzzles, layout).as_bytes())?;
    }
    sink(closing(&tables, &SCRIPTS).as_bytes())
}

fn style(layout: &Layout, font: Option<&[u8]>) -> String {
    let (width, height) = layout.page_size();
    let usual_letter = if layout.large_print { LARGE_PRINT_LETTER } else { SMALLEST_LETTER };
    let least_cell = layout.letter_size.unwrap_or(usual_letter) / LETTER_SHARE;
    let mut style = String::from(include_str!("styles/search.css"));
    let [printed_width, printed_height] = [width, height].map(|side| side - 2.0 * MARGIN);
    style += &format!(
        ":root {{ --least-cell: {least_cell:.1}pt; --printed-width: {printed_width:.0}pt; \
         --printed-height: {printed_height:.0}pt; }}\n\
         @page {{ size: {width}pt {height}pt; margin: {MARGIN}pt; }}\n"
    );
    if let Some(font) = font {
        let source = format!("data:font/ttf;base64,{}", BASE64_STANDARD.encode(font));
        style += &format!("@font-face {{ font-family: chosen; src: url({source}); }}\n");
    }
    style
}

/// The page's switches that are on, each of which is a class in the style.
fn classes(layout: &Layout) -> String {
    let switches = [
        ("name-line", layout.name_line),
        ("cell-lines", layout.cell_lines),
        ("large-print", layout.large_print),
        ("tick-boxes", layout.listing.tick_boxes),
        ("answer-lines", layout.listing.answer_lines),
    ];
    let on = switches.into_iter().filter(|&(_, is_on)| is_on).map(|(name, _)| name);
    on.collect::<Vec<_>>().join(" ")
}

fn chooser(puzzles: &[Puzzle], layout: &Layout) -> String {
    let wording = layout.wording(&puzzles[0]);
    let has_one_title = puzzles.iter().all(|puzzle| puzzle.title() == puzzles[0].title());
    let option = |(puzzle, number): (&Puzzle, usize)| {
        let text = match puzzle.title() {
            Some(title) if !has_one_title => format!("{number}. {title}"),
            _ => wording.with(Phrase::Puzzle, number),
        };
        format!("<option>{}</option>\n", escaped(&text))
    };
    let options: String = puzzles.iter().zip(1..).map(option).collect();
    let label = escaped(wording.get(Phrase::Contents));
    format!("<select id=\"chooser\" aria-label=\"{label}\">\n{options}</select>\n")
}

fn sheet(puzzle: &Puzzle, prompts: &[Prompt], layout: &Layout) -> String {
    let wording = layout.wording(puzzle);
    fill(include_str!("markup/sheet.html"), |name| match name {
        "grid" => grid(puzzle),
        "words" => prompts.iter().map(list_item).collect(),
        "passage" => passage(puzzle),
        "bank" if layout.listing.word_bank => {
            let words = escaped(&word_bank(puzzle, layout).join(" · "));
            let heading = escaped(wording.get(Phrase::Bank));
            format!("<p id=\"bank\" dir=\"auto\"><strong>{heading}</strong><br>{words}</p>\n")
        }
        "answers" if layout.key == Some(KeyPages::Page) => {
            let label = escaped(wording.get(Phrase::Key));
            format!(
                "<button id=\"answers\" type=\"button\" aria-pressed=\"false\">{label}</button>"
            )
        }
        "bank" | "answers" => String::new(),
        "note" => escaped(puzzle.note().unwrap_or_default()),
        "language" => language_tag(&puzzle.spelling().language),
        "direction" => direction(puzzle.is_right_to_left()),
        "list" => if layout.show().asks_questions() { "clues" } else { "words" }.into(),
        "columns" => puzzle.width().to_string(),
        "rows" => puzzle.height().to_string(),
        "title" => escaped(wording.title()),
        "instruction" => escaped(&wording.instruction()),
        "difficulty" => escaped(wording.difficulty()),
        "secrets" => escaped(&wording.secrets()),
        "message" => escaped(puzzle.message().map_or("", |_| wording.message_hint())),
        "name" => escaped(wording.get(Phrase::Name)),
        "date" => escaped(wording.get(Phrase::Date)),
        "help" => escaped(wording.get(Phrase::Help)),
        "restart" => escaped(wording.get(Phrase::Restart)),
        phrase => escaped(GameWording::of_puzzle(puzzle).get(phrase)),
    })
}

fn grid(puzzle: &Puzzle) -> String {
    let marked: HashSet<&Cell> = puzzle.marked_cells().iter().collect();
    let cell = |cell: Cell| match puzzle.letter(cell) {
        Some(letter) if marked.contains(&cell) => {
            format!("<td class=\"circled\">{}</td>", escaped(letter))
        }
        Some(letter) => format!("<td>{}</td>", escaped(letter)),
        None => "<td class=\"outside\"></td>".into(),
    };
    (0..puzzle.height())
        .map(|row| format!("<tr>{}</tr>\n", puzzle.row(row).map(cell).collect::<String>()))
        .collect()
}

fn list_item(prompt: &Prompt) -> String {
    format!("<li data-word=\"{}\"><bdi>{}</bdi></li>\n", prompt.word, escaped(&prompt.text))
}

/// The passage's paragraphs, with the words to find in bold. A secret one is a blank until it is found.
fn passage(puzzle: &Puzzle) -> String {
    let marked_up = |stretch: Stretch<'_>| match stretch
        .word
        .and_then(|at| Some((at, puzzle.word(at)?)))
    {
        Some((at, word)) if word.is_secret => format!("<b data-word=\"{at}\">{}</b>", word.blank()),
        Some((at, _)) => format!("<b data-word=\"{at}\">{}</b>", escaped(stretch.text)),
        None => escaped(stretch.text),
    };
    let html: String = puzzle.passage_stretches().into_iter().map(marked_up).collect();
    html.lines().map(|paragraph| format!("<p dir=\"auto\">{paragraph}</p>\n")).collect()
}
