//! A sheet's blocks as markup. A script finds the items of a list by their order.

use super::board::box_attribute;
use crate::grid::Cell;
use crate::render::{escaped, picture_markup};
use crate::search::{Puzzle, Stretch};
use crate::sheet::{Block, BoxRow, Card, Item, List, Pairs, Reveal, message_label};

pub(super) fn block(block: &Block<'_>) -> String {
    match block {
        Block::Passage(text) => paragraphs(&escaped(text)),
        Block::Lists(lists) | Block::Groups(lists) => lists.iter().map(list).collect(),
        Block::Pairs(round) => pairs(round),
        Block::Boxes(rows) => {
            format!("<ol class=\"rows\">\n{}</ol>\n", String::from_iter(rows.iter().map(box_row)))
        }
        Block::Card(squares) => card(squares),
        Block::Bank { heading, words } => {
            let (heading, words) = (escaped(heading), escaped(&words.join(" · ")));
            format!("<p id=\"bank\" dir=\"auto\"><strong>{heading}</strong><br>{words}</p>\n")
        }
        Block::Aside(text) => paragraphs(&escaped(text)),
        Block::Note(text) => paragraphs(&escaped(text)),
        Block::Message { hint, reveal } => format!(
            "<p id=\"message-hint\" dir=\"auto\">{}</p>\n<p id=\"blanks\">{}</p>\n",
            escaped(hint),
            blanks(reveal)
        ),
    }
}

fn paragraphs(html: &str) -> String {
    html.lines().map(|paragraph| format!("<p dir=\"auto\">{paragraph}</p>\n")).collect()
}

fn item(item: &Item) -> String {
    let picture = item.picture.as_ref().map(picture_markup).unwrap_or_default();
    format!("{picture}<bdi>{}</bdi>", escaped(&item.text))
}

fn list(list: &List) -> String {
    let entry = |it: &Item| {
        let value = it.number.map(|number| format!(" value=\"{number}\"")).unwrap_or_default();
        format!("<li{value}>{}</li>\n", item(it))
    };
    let heading = match list.heading.as_str() {
        "" => String::new(),
        text => format!("<h2>{}</h2>\n", escaped(text)),
    };
    let class = if list.items.iter().any(|it| it.number.is_some()) { "clues" } else { "words" };
    let entries: String = list.items.iter().map(entry).collect();
    format!("<div class=\"list\">{heading}<ol class=\"{class}\">\n{entries}</ol></div>\n")
}

fn pairs(round: &Pairs) -> String {
    let column = |side: usize, class| {
        let button = |row: &[Item; 2]| {
            let text = item(&row[side]);
            format!(
                "<button type=\"button\" aria-pressed=\"false\">{text}<small></small></button>\n"
            )
        };
        format!(
            "<div class=\"{class}\">\n{}</div>\n",
            String::from_iter(round.rows.iter().map(button))
        )
    };
    let (rows, words, clues) = (round.rows.len(), column(0, "firsts"), column(1, "seconds"));
    format!("<div class=\"pairs\" style=\"--rows: {rows}\">\n{words}{clues}</div>\n")
}

fn box_row(row: &BoxRow) -> String {
    let mut cell = Cell { row: row.number - 1, column: 0 };
    let mut boxes = String::new();
    for part in &row.parts {
        boxes += "<span class=\"part\">";
        for letter_box in part {
            let label = |at| format!(" data-circled data-label=\"{}\"", message_label(at));
            let label = letter_box.place_in_message.map(label).unwrap_or_default();
            let letter = escaped(letter_box.letter.as_deref().unwrap_or_default());
            boxes += &format!("<span{}{label}><span>{letter}</span></span>", box_attribute(cell));
            cell.column += 1;
        }
        boxes += "</span>";
    }
    let (prompt, help) = (escaped(&row.prompt), item(&row.help));
    let question = format!("<strong><bdi>{prompt}</bdi></strong> {help}");
    format!("<li><p class=\"question\">{question}</p><p class=\"answer\">{boxes}</p></li>\n")
}

fn card(card: &Card<'_>) -> String {
    let square = |square: &Option<Item>| match square {
        Some(word) => {
            format!("<button type=\"button\" aria-pressed=\"false\">{}</button>\n", item(word))
        }
        None => format!("<p>{}</p>\n", escaped(card.free)),
    };
    let squares: String = card.squares.iter().map(square).collect();
    format!("<div id=\"card\" style=\"--columns: {}\">\n{squares}</div>\n", card.columns)
}

/// A line for each letter of a message, to write on once the page is printed.
fn blanks(reveal: &Reveal<'_>) -> String {
    let (Reveal::Blanks(lengths) | Reveal::Labelled(lengths)) = reveal else {
        return String::new();
    };
    let mut labels = (0..).map(|at| match reveal {
        Reveal::Labelled(_) => format!("<i>{}</i>", message_label(at)),
        _ => "<i></i>".into(),
    });
    let word =
        |&length| format!("<span>{}</span> ", String::from_iter(labels.by_ref().take(length)));
    lengths.iter().map(word).collect()
}

/// The passage's paragraphs, with the words to find in bold. A secret one is a blank until it is found.
pub(super) fn passage(puzzle: &Puzzle) -> String {
    let marked_up = |stretch: Stretch<'_>| match stretch
        .word
        .and_then(|at| Some((at, puzzle.word(at)?)))
    {
        Some((at, word)) if word.is_secret => format!("<b data-word=\"{at}\">{}</b>", word.blank()),
        Some((at, _)) => format!("<b data-word=\"{at}\">{}</b>", escaped(stretch.text)),
        None => escaped(stretch.text),
    };
    let html: String = puzzle.passage_stretches().into_iter().map(marked_up).collect();
    paragraphs(&html)
}
