//! A word search as a web page. A class set or a book is one page with a chooser.

use std::collections::HashSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use unicode_segmentation::UnicodeSegmentation;

use super::document::{Opening, closing, direction, fill, language_tag};
use super::search_tables::Tables;
use crate::book::Member;
use crate::grid::Cell;
use crate::message::{Phrases, Result};
use crate::render::{KeyPages, Layout, Shade, Sink, escaped, picture_markup};
use crate::search::{Puzzle, Stretch};
use crate::sheet::Prompt;
use crate::sheet::{Block, Document, Printable, Side};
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

/// Writes the word searches among the `members` of `document`.
pub(crate) fn write(
    document: &Document<'_>,
    members: &[&dyn Member],
    layout: &Layout,
    watch: Watch<'_>,
    sink: Sink<'_>,
) -> Result<()> {
    let puzzles: Vec<&Puzzle> = members.iter().filter_map(|member| member.as_kind()).collect();
    let opening = Opening {
        title: document.title,
        language: &document.locale.language,
        is_right_to_left: document.locale.is_right_to_left,
        style: style(layout),
        classes: classes(layout),
    };
    sink(opening.html().as_bytes())?;
    let mut tables = Vec::new();
    for (nth, puzzle) in puzzles.iter().enumerate() {
        let phrases = layout.sheet.phrases(&puzzle.locale());
        let prompts = puzzle.sought().prompts(&layout.sheet, phrases)?;
        let sheet = sheet(puzzle, &prompts, layout, phrases, layout.shows_level_in(document))?;
        let sheet = if nth == 0 { sheet } else { format!("<template>{sheet}</template>\n") };
        sink(sheet.as_bytes())?;
        tables.push(Tables::new(puzzle, &prompts, phrases)?);
        watch.report((nth + 1) as f64 / puzzles.len() as f64)?;
    }
    if puzzles.len() > 1 {
        sink(
            chooser(&puzzles, layout.number(0), layout.sheet.phrases(&document.locale)).as_bytes(),
        )?;
    }
    sink(closing(&tables, &SCRIPTS).as_bytes())
}

fn style(layout: &Layout) -> String {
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
    style += &look(layout);
    if let Some(font) = layout.font_bytes() {
        let source = format!("data:font/ttf;base64,{}", BASE64_STANDARD.encode(font));
        style += &format!("@font-face {{ font-family: chosen; src: url({source}); }}\n");
    }
    style
}

/// The style's faces, and the user's colour in a form that is legible by day and one for the dark.
fn look(layout: &Layout) -> String {
    /// The lighter of the two grounds that the style sheet has for the dark.
    const DARK_CARD: Shade = Shade([0x1d, 0x22, 0x2c]);
    let mut style = format!("body {{ font-family: chosen, {}; }}\n", layout.design().web_fonts);
    if let Some(accent) = layout.color {
        let (day, night) = (layout.palette().ink, accent.legible_on(DARK_CARD));
        style += &format!(
            ":root {{ --accent: {day}; }}\n\
             @media screen and (prefers-color-scheme: dark) {{ :root {{ --accent: {night}; --on-accent: {DARK_CARD}; }} }}\n\
             h1 {{ color: var(--accent); }}\n\
             #board {{ box-shadow: inset 0 0 0 2px var(--accent); }}\n"
        );
    }
    style
}

/// The page's switches that are on, each of which is a class in the style.
fn classes(layout: &Layout) -> String {
    let switches = [
        ("name-line", layout.name_line),
        ("cell-lines", layout.sheet.cell_lines),
        ("large-print", layout.large_print),
        ("tick-boxes", layout.sheet.listing.tick_boxes),
        ("answer-lines", layout.sheet.listing.answer_lines),
    ];
    let on = switches.into_iter().filter(|&(_, is_on)| is_on).map(|(name, _)| name);
    on.collect::<Vec<_>>().join(" ")
}

fn chooser(puzzles: &[&Puzzle], first: usize, phrases: Phrases<'_>) -> String {
    let has_one_title = puzzles.windows(2).all(|pair| pair[0].title() == pair[1].title());
    let option = |(puzzle, number): (&&Puzzle, usize)| {
        let text = match puzzle.title() {
            Some(title) if !has_one_title => format!("{number}. {title}"),
            _ => phrases.with("puzzle", &[&number]),
        };
        format!("<option>{}</option>\n", escaped(&text))
    };
    let options: String = puzzles.iter().zip(first..).map(option).collect();
    let label = escaped(phrases.get("contents"));
    format!("<select id=\"chooser\" aria-label=\"{label}\">\n{options}</select>\n")
}

fn sheet(
    puzzle: &Puzzle,
    prompts: &[Prompt],
    layout: &Layout,
    phrases: Phrases<'_>,
    shows_level: bool,
) -> Result<String> {
    let sheet = puzzle.sheet(Side::Puzzle, &layout.sheet)?;
    Ok(fill(include_str!("markup/sheet.html"), |name| match name {
        "grid" => grid(puzzle),
        "words" => prompts.iter().map(list_item).collect(),
        "passage" => passage(puzzle),
        "bank" | "secrets" | "message" | "note" => {
            sheet.blocks.iter().filter_map(|block| part(name, block)).collect()
        }
        "answers" if layout.key == Some(KeyPages::Page) => {
            let label = escaped(phrases.get("key"));
            format!(
                "<button id=\"answers\" type=\"button\" aria-pressed=\"false\">{label}</button>"
            )
        }
        "answers" => String::new(),
        "language" => language_tag(&sheet.locale.language),
        "direction" => direction(sheet.locale.is_right_to_left),
        "list" if layout.sheet.listing.show.asks_questions() => "clues".into(),
        "list" => "words".into(),
        "columns" => puzzle.width().to_string(),
        "rows" => puzzle.height().to_string(),
        "title" => escaped(sheet.heading.title),
        "instruction" => escaped(&sheet.heading.instruction),
        "difficulty" => escaped(if shows_level { sheet.heading.level } else { "" }),
        "footer" => escaped(layout.footer.as_deref().unwrap_or_default()),
        phrase => escaped(phrases.get(phrase)),
    }))
}

/// The markup of `block`, if it fills the template's part of this `name`.
fn part(name: &str, block: &Block<'_>) -> Option<String> {
    Some(match (name, block) {
        ("bank", Block::Bank { heading, words }) => {
            let (heading, words) = (escaped(heading), escaped(&words.join(" · ")));
            format!("<p id=\"bank\" dir=\"auto\"><strong>{heading}</strong><br>{words}</p>\n")
        }
        ("secrets", Block::Aside(text)) => escaped(text),
        ("message", Block::Message { hint: text, .. }) | ("note", Block::Note(text)) => {
            escaped(text)
        }
        _ => return None,
    })
}

fn grid(puzzle: &Puzzle) -> String {
    let marked: HashSet<&Cell> = puzzle.marked_cells().iter().collect();
    let cell = |cell: Cell| match puzzle.letter(cell) {
        Some(letter) => {
            let circle = if marked.contains(&cell) { " class=\"circled\"" } else { "" };
            format!("<td{circle}{}>{}</td>", tile_mark(letter), escaped(letter))
        }
        None => "<td class=\"outside\"></td>".into(),
    };
    (0..puzzle.height())
        .map(|row| format!("<tr>{}</tr>\n", puzzle.row(row).map(cell).collect::<String>()))
        .collect()
}

/// The attribute by which the style sheet fits a tile such as IJ or DZS into its cell.
fn tile_mark(letter: &str) -> &'static str {
    match letter.graphemes(true).count() {
        1 => "",
        2 => " data-tile=\"2\"",
        _ => " data-tile=\"3\"",
    }
}

fn list_item(prompt: &Prompt) -> String {
    let picture = prompt.picture.as_ref().map(picture_markup).unwrap_or_default();
    let Prompt { word, text, .. } = prompt;
    format!("<li data-word=\"{word}\">{picture}<bdi>{}</bdi></li>\n", escaped(text))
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
